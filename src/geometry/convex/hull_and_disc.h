#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <span>

#include "geometry/convex/gjk.h"

namespace plumb::geo {

/// Of a vector of any size. Zero for zero.
template <class R>
Vec3<R> unit_vector(const Vec3<R>& v) {
  const R largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
  if (!(largest > 0)) return {};
  const Vec3<R> moderate = std::ldexp(R{1}, -std::ilogb(largest)) * v;
  return moderate / std::sqrt(dot(moderate, moderate));
}

/// Some unit vector at right angles to a unit vector.
template <class R>
Vec3<R> square_to(const Vec3<R>& axis) {
  // One of x and y is at least 30° from the axis.
  return unit_vector(cross(axis, unit_axis<R>(std::abs(axis.x) < R{0.5} ? 0 : 1)));
}

/// About the origin.
struct RoughDisc {
  Vec3<double> normal;  ///< Not zero, unless the radius is.
  double radius = 0;
};

/// The Minkowski sum of a disc and the convex hull of some points. A polytope has no disc, and a cylinder is
/// its axis and a disc across it. With the two further members, every finite convex core is one, and so is
/// all that it passes through as it moves.
struct HullAndDisc {
  std::span<const Vec3<double>> vertices;  ///< At least one.
  RoughDisc disc = {};
  bool is_cone = false;  ///< There are two vertices, and the second is an apex, which has no disc round it.
  Vec3<double> travel = {};

  /// The support point of a Minkowski sum is the sum of its terms' support points.
  template <class R>
  class Support {
   public:
    Support(const HullAndDisc& body, double scale)
        : vertices_(body.vertices),
          scale_(scale),
          radius_(body.disc.radius * scale),
          travel_(scaled<R>(body.travel, scale)),
          is_cone_(body.is_cone) {
      if (radius_ > 0) normal_ = unit_vector(scaled<R>(body.disc.normal, 1));
    }

    Vec3<R> operator()(const Vec3<R>& direction) const {
      const Vec3<R> rim = on_disc(direction);
      Vec3<R> best = is_cone_ ? vertex(0) + rim : vertex(0);
      for (std::size_t i = 1; i < vertices_.size(); ++i) {
        if (const Vec3<R> next = vertex(i); dot(next - best, direction) > 0) best = next;
      }
      if (!is_cone_) best = best + rim;
      return dot(travel_, direction) > 0 ? best + travel_ : best;
    }

    [[nodiscard]] std::size_t vertex_count() const { return vertices_.size(); }
    [[nodiscard]] Vec3<R> vertex(std::size_t i) const { return scaled<R>(vertices_[i], scale_); }
    /// A unit vector, or zero if there is no disc.
    [[nodiscard]] const Vec3<R>& normal() const { return normal_; }
    [[nodiscard]] R radius() const { return radius_; }

   private:
    [[nodiscard]] Vec3<R> on_disc(const Vec3<R>& direction) const {
      if (radius_ == 0) return {};
      // Two cross products stay in the disc's plane even when the direction is almost its normal. What is
      // left within their rounding says nothing, and then the centre is as far along as any point.
      const Vec3<R> across = cross(cross(normal_, direction), normal_);
      const R squared = dot(across, across);
      constexpr R kRounding = 16 * std::numeric_limits<R>::epsilon();
      if (!(squared > kRounding * kRounding * dot(direction, direction))) return {};
      return (radius_ / std::sqrt(squared)) * across;
    }

    std::span<const Vec3<double>> vertices_;
    double scale_;
    Vec3<R> normal_;
    R radius_;
    Vec3<R> travel_;
    bool is_cone_;
  };

  [[nodiscard]] double reach() const;
  [[nodiscard]] const Vec3<double>& any_point() const { return vertices[0]; }
  template <class R>
  [[nodiscard]] Support<R> support(double scale) const {
    return {*this, scale};
  }
};

extern template GjkResult gjk(const HullAndDisc&, const HullAndDisc&, double);

}  // namespace plumb::geo
