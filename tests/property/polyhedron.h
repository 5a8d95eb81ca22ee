#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "property/exact.h"

// The reference for flat-sided shapes: brute force over their features, in GMP's numbers.

namespace plumb::test {

/// Everything within the radius of the hull of some points, which runs on for ever in some directions.
struct Polyhedron {
  std::vector<Q3> points;
  std::vector<std::array<std::size_t, 2>> edges;  ///< Pairs of points, among which are all its finite edges.
  std::vector<Q3> endless;
  Q radius;
};

Polyhedron hull_of(std::vector<Q3> points);
/// Requires one that is not curved.
Polyhedron polyhedron_of(const Exact& shape);
Polyhedron polyhedron_of(const api::OrientedBox& box);
/// Of those points, in the hull's pose.
Polyhedron polyhedron_of(const api::Hull& hull, const std::vector<dvec3>& points);
/// Convex parts that make up a shape that is not curved. A hull or a polygon must be the case's latest.
std::vector<Polyhedron> pieces_of(const api::Shape& shape, const Case& made);
Polyhedron moved(Polyhedron shape, const Q3& by);
/// All that it passes through on that way.
Polyhedron swept(const Polyhedron& shape, const Q3& by);

/// The widest slab between two cores, or minus their depth.
struct Slab {
  Q signed_square;  ///< Its width times the size of its width.
  Q3 normal;        ///< From b to a, of any length.

  /// Less the radii, with no cancellation.
  [[nodiscard]] long double gap(const Q& radii) const;
};

/// It tries each direction that two corners, a corner and an edge, or two edges give. Empty if no direction
/// will do, as for a line through a plane, or for two shapes on one line that meet.
std::optional<Slab> widest_slab(const Polyhedron& a, const Polyhedron& b);
/// With the radii. Exactly zero for a touch, and where no direction will do.
long double signed_gap(const Polyhedron& a, const Polyhedron& b);
/// The least for any two pieces.
long double signed_gap(const std::vector<Polyhedron>& a, const std::vector<Polyhedron>& b);

}  // namespace plumb::test
