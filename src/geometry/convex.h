#pragma once

#include <array>
#include <cstddef>

#include "geometry/vec3.h"

// The one iterative method: the distance between two convex bodies, for pairs that have no closed form.
// Gilbert, Johnson and Keerthi, "A fast procedure for computing the distance between complex objects in
// three-dimensional space", 1988.

namespace plumb::geo {

/// The convex hull of a few corners, swept over a disc. A cylinder is its two ends and a disc across its
/// axis.
struct Convex {
  std::array<Vec3<double>, 8> corners;
  std::size_t count = 0;
  Vec3<double> disc_normal;  ///< Not zero, unless the radius is.
  double disc_radius = 0;
};

struct Separation {
  double lower = 0;  ///< A slab this thick fits between the bodies.
  double upper = 0;  ///< The distance between the two points.
  double size = 0;   ///< The reach of both bodies from the origin. The bounds are good to its rounding.
  Vec3<double> on_a;
  Vec3<double> on_b;
};

/// Place the origin near the bodies, since the bounds close to about 1e-12 of `size`.
Separation separation(const Convex& a, const Convex& b);

}  // namespace plumb::geo
