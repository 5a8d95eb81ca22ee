#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>

#include "geometry/convex/simplex.h"

// GJK: the distance between two convex bodies, for pairs that have no closed form. That is the distance from
// the origin to their Minkowski difference a − b, which a simplex of its support points closes in on.
// Gilbert, Johnson and Keerthi, "A fast procedure for computing the distance between complex objects in
// three-dimensional space", 1988.

namespace plumb::geo {

/// All that GJK needs to know of a body.
template <class Body>
concept ConvexBody = requires(const Body& body, double scale) {
  // No point of it is further than this from the origin. Infinite if its numbers are not finite.
  { body.reach() } -> std::same_as<double>;
  // Only to start from.
  { body.any_point() } -> std::convertible_to<Vec3<double>>;
  // The support function of the body times `scale`, a power of two. It gives a point that is furthest along a
  // direction, which may have any length, or be zero.
  { body.template support<double>(scale)(Vec3<double>{}) } -> std::same_as<Vec3<double>>;
  { body.template support<Wide>(scale)(Vec3<Wide>{}) } -> std::same_as<Vec3<Wide>>;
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

/// Some hundreds of times the rounding of a double.
inline constexpr double kTightestGjkGoal = 1e-13;

template <class R, class From>
Vec3<R> scaled(const Vec3<From>& v, double factor) {
  return {static_cast<R>(v.x * factor), static_cast<R>(v.y * factor), static_cast<R>(v.z * factor)};
}

/// The power of two that brings a size to between 1 and 2, so that its products neither overflow nor
/// underflow.
inline double scale_for(double size) { return std::ldexp(1.0, -std::ilogb(size)); }

/// One run of GJK, in the precision R.
template <class R, ConvexBody A, ConvexBody B>
GjkResult gjk_in(const A& a, const B& b, double size, double goal) {
  // Polytopes take a few steps, and curved bodies a few dozen. This only ends a run that rounding has
  // stalled.
  constexpr int kMaxSteps = 200;
  const double scale = scale_for(size);
  const auto support_of_a = a.template support<R>(scale);
  const auto support_of_b = b.template support<R>(scale);
  Simplex<R> simplex;
  simplex.away = scaled<R>(a.any_point() - b.any_point(), scale);
  Vec3<R> best_on_a;
  Vec3<R> best_difference;
  Vec3<R> direction;
  R lower = 0;
  R upper = std::numeric_limits<R>::infinity();
  for (int step = 0; step < kMaxSteps && simplex.count < 4 && upper - lower > goal; ++step) {
    const Vec3<R> on_a = support_of_a(-simplex.away);
    const Vec3<R> difference = on_a - support_of_b(simplex.away);
    // All of a − b lies beyond the plane through that support point, whose distance is therefore a lower
    // bound.
    const R reach = std::sqrt(squared_length(simplex.away));
    if (reach > 0 && dot(difference, simplex.away) / reach > lower) {
      lower = dot(difference, simplex.away) / reach;
      direction = simplex.away / reach;
    }
    // The simplex lies within a − b, so its distance is an upper bound.
    extend(simplex, {difference, on_a});
    if (const R distance = std::sqrt(squared_length(simplex.nearest)); distance < upper) {
      upper = distance;
      best_difference = simplex.nearest;
      best_on_a = {};
      for (std::size_t i = 0; i < simplex.count; ++i)
        best_on_a = best_on_a + simplex.vertices[i].weight * simplex.vertices[i].on_a;
    }
  }
  return {static_cast<double>(std::min(lower, upper)) / scale,
          static_cast<double>(upper) / scale,
          size,
          scaled<double>(best_on_a, 1 / scale),
          scaled<double>(best_on_a - best_difference, 1 / scale),
          scaled<double>(direction, 1),
          surrounds_origin(simplex)};
}

/// Place the origin near the bodies, since the bounds close to `goal` times `size`. It allocates nothing.
template <ConvexBody A, ConvexBody B>
GjkResult gjk(const A& a, const B& b, double goal = kTightestGjkGoal) {
  const double size = std::max({a.reach(), b.reach(), std::numeric_limits<double>::min()});
  if (!std::isfinite(size)) return {0, size, size, {}, {}, {}};
  const GjkResult quick = gjk_in<double>(a, b, size, goal);
  // Doubles are good enough if they come within twice the goal.
  return quick.upper - quick.lower <= 2 * goal * size ? quick : gjk_in<Wide>(a, b, size, goal);
}

}  // namespace plumb::geo
