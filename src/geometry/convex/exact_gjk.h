#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/convex/simplex.h"
#include "geometry/shapes/vertices.h"

// Distance and depth between the hulls of two sets of points, in exact numbers. Doubles find the corners that
// matter, and exact numbers prove them, so the cost hardly depends on how many others there are.

namespace plumb::geo {

/// The face of a simplex that is nearest to the origin, and its nearest point.
struct NearestFace {
  std::vector<std::size_t> kept;  ///< Which of the simplex's points it has.
  std::vector<Number> weights;    ///< Theirs, which are positive and add up to 1.
  Vec point;
};
/// Requires one to four exact points.
NearestFace nearest_face(std::span<const Vec> simplex);

/// A point of each hull, as the same weights of some of their corners.
struct ClosestCorners {
  std::vector<CornerPair> pairs;
  Vec on_a;
  Vec on_b;
};
/// Where the hulls meet, the points are one. Corners that are not exact give points with their error.
ClosestCorners closest_corners(const Vertices& a, const Vertices& b);

/// A direction, of any length, in which `a` has the shortest way out of `b`. Requires hulls that meet.
Vec penetration_direction(const Vertices& a, const Vertices& b);

/// Where their arithmetic together is not exact, the two above choose among corners that are rounded to
/// doubles. This is how far that may move a distance, and it is 0 for any other corners.
double snapping_error(const Vertices& a, const Vertices& b);

}  // namespace plumb::geo
