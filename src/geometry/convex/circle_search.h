#pragma once

#include <span>

#include "geometry/convex/penetration_depth.h"
#include "geometry/shapes/primitives.h"

// The point of a circle that is nearest to a body, or deepest in it. A circle is not convex, so this is
// branch and bound over its arcs, with bounds that are proved. It is given as a disc: one vertex, and a disc
// round it.

namespace plumb::geo {

/// As gjk(), with the circle as b. `is_inside` says that a point of it is well inside the body.
GjkResult body_and_circle(const HullAndDisc& body, const HullAndDisc& circle, double goal = kTightestGjkGoal);
GjkResult two_circles(const HullAndDisc& a, const HullAndDisc& b);

struct DeepestPoint {
  Vec3<double> point;
  Penetration way_out;  ///< Of the body, from that point.
};
/// The body is a cone, a cylinder, or a polytope with those faces, whose normals are outward unit vectors.
/// Requires a finite size.
DeepestPoint deepest_point(const HullAndDisc& body, std::span<const Plane<double>> faces,
                           const HullAndDisc& circle);

}  // namespace plumb::geo
