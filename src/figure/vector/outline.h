#pragma once

#include <span>
#include <vector>

#include "figure/vector/projected_facets.h"

namespace plumb {

/// The boundary of polygons of positive area that do not overlap, to be filled by the non-zero rule. An edge
/// cancels with the one that runs back along it. Where rounding defeats that, both stay, and fill the same.
std::vector<Polygon> outline_of(std::span<const Polygon> polygons, Effort& effort);

/// Leaves out the points that are within the tolerance of the rest (Douglas and Peucker, 1973).
std::vector<dvec2> simplified(const std::vector<dvec2>& path, double tolerance);

}  // namespace plumb
