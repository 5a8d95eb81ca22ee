#pragma once

#include <vector>

#include "figure/vector/projected_facets.h"

// Which parts of the surfaces show, and in what order they are painted.

namespace plumb {

struct Piece {
  const ProjectedFacet* projected = nullptr;
  Polygon shape;
};

/// Pieces of one sheet that do not overlap, and are painted together.
using Layer = std::vector<Piece>;

/// What shows of each opaque sheet. The layers do not overlap, so any order will do.
std::vector<Layer> opaque_layers(const ProjectedFacets& opaque, Effort& effort);

/// What the opaque facets leave of the translucent ones, from back to front at every pixel. A sheet stays
/// whole unless it crosses another or is in a cycle of overlaps. Such sheets are cut by how many of them lie
/// behind, so every cut is along an edge or a crossing, where a seam does not show.
std::vector<Layer> translucent_layers(const ProjectedFacets& translucent, const ProjectedFacets& opaque,
                                      Effort& effort);

}  // namespace plumb
