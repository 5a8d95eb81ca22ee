#pragma once

#include <vector>

#include "figure/vector/artwork.h"
#include "figure/vector/layers.h"

namespace plumb {

/// Paints the layers in order. One of a single colour is one fill. One whose colour varies is a stack, like a
/// contour map: each fill covers all that is lighter than a level, so that no seam can open between two.
void add_fills(const std::vector<Layer>& layers, const ProjectedFacets& facets_in_view, Effort& effort,
               std::vector<ArtworkPart>& parts);

}  // namespace plumb
