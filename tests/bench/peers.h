#pragma once

#include <plumbline/geometry.h>

#include <functional>
#include <utility>
#include <vector>

// Other libraries' distances. Each is empty if its library was not installed.

namespace plumb::bench {

/// Fills in a distance for each pair, or NaN where the library fails.
using Run = std::function<void(std::vector<double>&)>;
/// Converts the pairs to the library's own types, which is not timed. The pairs must outlive the result.
template <class A, class B>
using Batch = std::function<Run(const std::vector<std::pair<A, B>>&)>;

Batch<glm::dvec3, plumbline::Triangle> cgal_point_triangle();
Batch<plumbline::Segment, plumbline::Segment> cgal_segment_segment();
Batch<plumbline::Cylinder, plumbline::Cylinder> fcl_cylinder_cylinder();

}  // namespace plumb::bench
