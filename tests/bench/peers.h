#pragma once

#include <plumbline/geometry.h>

#include <cstdint>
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

/// A distance is 0 in an overlap, and a depth is 0 outside one. The last is for a peer's slower routine,
/// where its quickest gets random cases wrong.
enum class Measure : std::uint8_t { Distance, Depth, CarefulDepth };
/// For two oriented boxes, or two hulls.
using SolidBatch = Batch<plumbline::Shape, plumbline::Shape>;
using SolidPairs = std::vector<std::pair<plumbline::Shape, plumbline::Shape>>;

SolidBatch fcl_solids(Measure measure);
SolidBatch bullet_solids(Measure measure);

}  // namespace plumb::bench
