#pragma once

#include <span>
#include <vector>

#include "figure/vector/artwork.h"
#include "figure/vector/projected_facets.h"

// Strokes, cut where surfaces hide them and joined into polylines.

namespace plumb {

struct Runs {
  std::vector<Stroke> seen;
  std::vector<Stroke> hidden;
};

/// What hides lines: every opaque facet, and those translucent ones that say so.
struct Hiders {
  const ProjectedFacets* opaque = nullptr;
  const ProjectedFacets* translucent = nullptr;
  /// A facet is pushed back by as much as its depth changes over this many pixels, as the renderer does.
  double slack = 0;
};

/// Leaves out what is beyond the view.
Runs runs_of(std::span<const Stroke> strokes, const Hiders& hiders, const Extent& view, Effort& effort);

/// Paints them in order, joining those that continue each other.
void add_strokes(std::span<const Stroke> strokes, std::vector<ArtworkPart>& parts);

}  // namespace plumb
