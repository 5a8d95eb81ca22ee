#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <span>

#include "geometry/convex/gjk.h"

namespace plumb::geo {

template <class R, class From>
Vec3<R> scaled(const Vec3<From>& v, double factor) {
  return {static_cast<R>(v.x * factor), static_cast<R>(v.y * factor), static_cast<R>(v.z * factor)};
}

/// A body in the working precision, shrunk by a power of two to a size near 1.
template <class R>
class Body {
 public:
  Body(const ConvexBody& body, double factor) : count_(body.count), radius_(body.disc_radius * factor) {
    for (std::size_t i = 0; i < count_; ++i) corners_[i] = scaled<R>(body.corners[i], factor);
    if (radius_ > 0) {
      const Vec3<double>& n = body.disc_normal;
      normal_ = scaled<R>(n, std::ldexp(1.0, -std::ilogb(std::hypot(n.x, n.y, n.z))));
      normal_ = normal_ / std::sqrt(dot(normal_, normal_));
    }
  }

  [[nodiscard]] Vec3<R> furthest_along(const Vec3<R>& direction) const {
    std::size_t best = 0;
    for (std::size_t i = 1; i < count_; ++i) {
      if (dot(corners_[i] - corners_[best], direction) > 0) best = i;
    }
    // Two cross products stay in the disc's plane even when the direction is almost its normal.
    const Vec3<R> across = cross(cross(normal_, direction), normal_);
    const R squared = dot(across, across);
    const R noise = 16 * std::numeric_limits<R>::epsilon();
    if (!(squared > noise * noise * dot(direction, direction))) return corners_[best];
    return corners_[best] + (radius_ / std::sqrt(squared)) * across;
  }

  [[nodiscard]] std::span<const Vec3<R>> corners() const { return {corners_.data(), count_}; }
  /// A unit vector, or zero if there is no disc.
  [[nodiscard]] const Vec3<R>& normal() const { return normal_; }
  [[nodiscard]] R radius() const { return radius_; }

 private:
  std::array<Vec3<R>, 8> corners_;
  std::size_t count_;
  Vec3<R> normal_;
  R radius_;
};

}  // namespace plumb::geo
