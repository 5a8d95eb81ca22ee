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

/// About the origin.
struct Disc {
  Vec3<double> normal;  ///< Not zero, unless the radius is.
  double radius = 0;
};

/// The Minkowski sum of a disc and the convex hull of some points, which every finite core is. A polytope has
/// no disc, and a cylinder is its axis and a disc across it.
struct HullAndDisc {
  std::span<const Vec3<double>> vertices;  ///< At least one.
  Disc disc = {};

  /// The support point of a Minkowski sum is the sum of its terms' support points.
  template <class R>
  class Support {
   public:
    Support(const HullAndDisc& body, double scale)
        : vertices_(body.vertices), scale_(scale), radius_(body.disc.radius * scale) {
      if (radius_ > 0) normal_ = unit_vector(scaled<R>(body.disc.normal, 1));
    }

    Vec3<R> operator()(const Vec3<R>& direction) const {
      Vec3<R> best = vertex(0);
      for (std::size_t i = 1; i < vertices_.size(); ++i) {
        if (const Vec3<R> next = vertex(i); dot(next - best, direction) > 0) best = next;
      }
      if (radius_ == 0) return best;
      // Two cross products stay in the disc's plane even when the direction is almost its normal. What is
      // left within their rounding says nothing, and then the centre is as far along as any point.
      const Vec3<R> across = cross(cross(normal_, direction), normal_);
      const R squared = dot(across, across);
      constexpr R kRounding = 16 * std::numeric_limits<R>::epsilon();
      if (!(squared > kRounding * kRounding * dot(direction, direction))) return best;
      return best + (radius_ / std::sqrt(squared)) * across;
    }

    [[nodiscard]] std::size_t vertex_count() const { return vertices_.size(); }
    [[nodiscard]] Vec3<R> vertex(std::size_t i) const { return scaled<R>(vertices_[i], scale_); }
    /// A unit vector, or zero if there is no disc.
    [[nodiscard]] const Vec3<R>& normal() const { return normal_; }
    [[nodiscard]] R radius() const { return radius_; }

   private:
    std::span<const Vec3<double>> vertices_;
    double scale_;
    Vec3<R> normal_;
    R radius_;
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
