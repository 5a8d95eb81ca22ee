#pragma once

#include <cstddef>

#include "geometry/convex/gjk.h"
#include "geometry/queries/nearest_span.h"
#include "geometry/shapes/core.h"
#include "number/bounded.h"

// Into the doubles of the iteration, and back out with error bounds.

namespace plumb::geo {

/// A span is cut to a segment that runs well past the cylinder both ways, which has the same distance and
/// depth.
template <class T>
Core<T> trimmed(const Core<T>& core, const Cylinder<T>& cylinder) {
  const auto* span = std::get_if<Span<T>>(&core);
  if (span == nullptr) return core;
  // Between one and two times the length, with no root.
  const auto rough_length = [](const Vec3<T>& v) { return abs(v.x) + abs(v.y) + abs(v.z); };
  // Beside a distant cylinder it must be long too, or its direction would be lost in the rounding.
  const T distance = rough_length(foot(cylinder.axis.origin, *span).point - cylinder.axis.origin);
  const T beyond = (3 * (rough_length(cylinder.axis.direction) + cylinder.radius) + distance / 4) *
                   rough_length(span->direction);
  const T middle = dot(cylinder.axis.origin - span->origin, span->direction);
  const T squared = squared_length(span->direction);
  return segment(clamped(*span, middle - beyond, squared).point,
                 clamped(*span, middle + beyond, squared).point);
}

/// Requires a finite core.
template <class T>
ConvexBody body_of(const Core<T>& core, const Vec3<T>& origin) {
  ConvexBody body;
  const auto* cylinder = std::get_if<Cylinder<T>>(&core);
  for (const Vec3<T>& corner : corners_of(cylinder != nullptr ? Core<T>(cylinder->axis) : core))
    body.corners[body.count++] = to_double(corner - origin);
  if (cylinder != nullptr) {
    body.disc_normal = to_double(cylinder->axis.direction);
    body.disc_radius = to_double(cylinder->radius);
  }
  return body;
}

/// How far the true shape may be from its numbers, where those are not exact.
template <class T>
double uncertainty(const Core<T>& core) {
  double sum = 0;
  const auto add_number = [&](const T& n) { sum += n.is_exact() ? 0 : n.bounded().error; };
  const auto add = [&](const Vec3<T>& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  for_each_part(core, add, add, add_number);
  // An error in the axis tilts the caps.
  const auto* cylinder = std::get_if<Cylinder<T>>(&core);
  if (cylinder != nullptr && sum > 0)
    sum *= 1 + to_double(cylinder->radius / length(cylinder->axis.direction));
  return sum;
}

/// A finite core and a cylinder, measured from the start of the cylinder's axis, with their separation.
template <class T>
class ConvexPair {
 public:
  ConvexPair(const Core<T>& core, const Cylinder<T>& cylinder)
      : a(body_of(core, cylinder.axis.origin)),
        b(body_of<T>(cylinder, cylinder.axis.origin)),
        found(gjk(a, b)),
        rounding(0x1p-48 * found.size + uncertainty(core) + uncertainty<T>(cylinder)) {}

  /// Of the distance, and of the closest points' places in their shapes.
  [[nodiscard]] double error() const { return found.upper - found.lower + rounding; }
  [[nodiscard]] double depth_error() const {
    return kDepthTolerance * (a.disc_radius + b.disc_radius) + rounding;
  }
  [[nodiscard]] T bounded(double value) const { return T(Bounded{value, error(), found.size}); }
  [[nodiscard]] Vec3<T> bounded(const Vec3<double>& p) const {
    return {bounded(p.x), bounded(p.y), bounded(p.z)};
  }

  ConvexBody a;
  ConvexBody b;
  GjkResult found;
  double rounding;  ///< How far the bodies may be from the true shapes.
};

}  // namespace plumb::geo
