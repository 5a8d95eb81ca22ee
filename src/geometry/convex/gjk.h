#pragma once

#include <array>
#include <cstddef>

#include "geometry/vec3.h"

// The iteration for pairs that have no closed form: the distance between two convex bodies, or their depth.
// Gilbert, Johnson and Keerthi, "A fast procedure for computing the distance between complex objects in
// three-dimensional space", 1988.

namespace plumb::geo {

/// The convex hull of a few corners, swept over a disc. A cylinder is its two ends and a disc across its
/// axis.
struct ConvexBody {
  std::array<Vec3<double>, 8> corners;
  std::size_t count = 0;
  Vec3<double> disc_normal;  ///< Not zero, unless the radius is.
  double disc_radius = 0;
};

struct GjkResult {
  double lower = 0;  ///< A slab this thick fits between the bodies.
  double upper = 0;  ///< The distance between the two points.
  double size = 0;   ///< The reach of both bodies from the origin. The bounds are good to its rounding.
  Vec3<double> on_a;
  Vec3<double> on_b;
  Vec3<double> direction;  ///< The slab's unit normal, from b to a. Zero when `lower` is.
  bool is_inside = false;  ///< They overlap, by far more than rounding. False proves nothing.
};

/// Place the origin near the bodies, since the bounds close to `goal` times `size`.
GjkResult gjk(const ConvexBody& a, const ConvexBody& b, double goal = 1e-13);

/// As a share of the discs' radii: a way out that is shorter by less than this may be passed over.
inline constexpr double kDepthTolerance = 1e-10;

struct Penetration {
  double depth = 0;        ///< How far a must go to be clear of b. Minus their distance, if they are apart.
  Vec3<double> direction;  ///< The unit vector that makes that least.
};

/// Requires their separation, of a finite size.
Penetration penetration_depth(const ConvexBody& a, const ConvexBody& b, const GjkResult& found);

}  // namespace plumb::geo
