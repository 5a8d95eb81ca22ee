#pragma once

#include <algorithm>

#include "geometry/vec3.h"

// The nearest point of a triangle in plain doubles, with few branches to mispredict. It has no error bounds,
// so its callers must judge the answer. nearest_triangle.h is the exact query.

namespace plumb::geo {

/// Two doubles in one register, on any processor. Its comparisons select, and never branch.
using DoublePair = double __attribute__((vector_size(16)));

/// Added to a squared length before dividing by it, in case it is zero.
inline constexpr double kTinySquare = 1e-290;

inline Vec3<DoublePair> paired(const Vec3<double>& first, const Vec3<double>& second) {
  return {DoublePair{first.x, second.x}, DoublePair{first.y, second.y}, DoublePair{first.z, second.z}};
}

/// 0 for NaN.
inline DoublePair from_0_to_1(DoublePair share) {
  const DoublePair low = share > DoublePair{0, 0} ? share : DoublePair{0, 0};
  return low < DoublePair{1, 1} ? low : DoublePair{1, 1};
}

inline double from_0_to_1(double share) { return from_0_to_1(DoublePair{share, share})[0]; }

/// A point P and a triangle ABC. It is all inline, so that a caller pays only for what it reads.
class PointAndTriangle {
 public:
  [[gnu::always_inline]] PointAndTriangle(const Vec3<double>& ap, const Vec3<double>& ab,
                                          const Vec3<double>& ac)
      : ap_(ap), ab_(ab), ac_(ac), normal_(cross(ab, ac)), squared_normal_(dot(normal_, normal_)) {
    const Vec3<double> turned = cross(ap, normal_);
    weights_ = dot(paired(turned, turned), paired(ab, ac)) * DoublePair{1, -1};
  }

  /// The square of twice the area.
  [[nodiscard]] double squared_normal() const { return squared_normal_; }
  /// Of AB and AC.
  [[gnu::always_inline, nodiscard]] DoublePair squared_edges() const {
    return squared_length(paired(ab_, ac_));
  }

  /// Accurate unless the triangle is a sliver.
  [[gnu::always_inline, nodiscard]] double squared_distance() const {
    const double height = dot(normal_, ap_);
    const double to_bc = squared_length(from_bc());
    const DoublePair to_others = squared_length(from_ab_and_ac());
    return is_over_face() ? height * height / squared_normal_ : std::min({to_others[0], to_others[1], to_bc});
  }

  /// To P from the nearest point. Even for a sliver it is from some point of the triangle, to within
  /// rounding.
  [[gnu::always_inline, nodiscard]] Vec3<double> offset() const {
    if (is_over_face()) {
      const DoublePair shares = weights_ / squared_normal_;
      return ap_ - shares[1] * ab_ - shares[0] * ac_;
    }
    const Vec3<DoublePair> others = from_ab_and_ac();
    const DoublePair squares = squared_length(others);
    const int nearer = squares[1] < squares[0] ? 1 : 0;
    const Vec3<double> third = from_bc();
    return squared_length(third) < squares[nearer]
               ? third
               : Vec3<double>{others.x[nearer], others.y[nearer], others.z[nearer]};
  }

 private:
  [[gnu::always_inline, nodiscard]] bool is_over_face() const {
    return std::min({weights_[0], weights_[1], squared_normal_ - weights_[0] - weights_[1]}) > 0;
  }
  /// To P from its feet on those edges.
  [[gnu::always_inline, nodiscard]] Vec3<DoublePair> from_ab_and_ac() const {
    const Vec3<DoublePair> edges = paired(ab_, ac_);
    const Vec3<DoublePair> ap = paired(ap_, ap_);
    return ap - from_0_to_1(dot(ap, edges) / (squared_edges() + kTinySquare)) * edges;
  }
  [[gnu::always_inline, nodiscard]] Vec3<double> from_bc() const {
    const Vec3<double> bc = ac_ - ab_;
    const Vec3<double> bp = ap_ - ab_;
    return bp - from_0_to_1(dot(bp, bc) / (dot(bc, bc) + kTinySquare)) * bc;
  }

  Vec3<double> ap_;
  Vec3<double> ab_;
  Vec3<double> ac_;
  Vec3<double> normal_;
  double squared_normal_;
  DoublePair weights_;  ///< The barycentric coordinates of C and of B at P's foot, times the squared normal.
};

}  // namespace plumb::geo
