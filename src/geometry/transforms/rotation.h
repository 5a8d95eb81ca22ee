#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "geometry/transforms/matrix.h"

namespace plumb::geo {

/// Right-handed. It is held as its matrix, which is exact for a quaternion of rationals, and which keeps the
/// exact entries that turns of 30° and 45° have in turn.
struct Rotation {
  Columns axes = identity_columns();
};

/// Of any length.
struct Quaternion {
  Number w;
  Vec v;
};

Answer<Rotation> rotation_of(const Quaternion& q);
Answer<Rotation> rotation_about(const Vec& axis, const Number& angle);
/// The shortest. For opposite vectors it is one of the half turns that are perpendicular to them.
Answer<Rotation> rotation_between(const Vec& from, const Vec& to);

inline Rotation operator*(const Rotation& a, const Rotation& b) { return {a.axes * b.axes}; }
inline Rotation inverse(const Rotation& r) { return {transposed(r.axes)}; }

/// It is exact where the matrix is, and so is seldom of unit length. Its w is not negative, and if that is
/// zero, its first part that is not zero is positive.
Quaternion quaternion_of(const Rotation& r);
Quaternion normalised(const Quaternion& q);
/// From 0 to π.
Number angle_of(const Rotation& r);
/// A unit vector.
Answer<Vec> axis_of(const Rotation& r);
/// The short way round, at an even pace. `t` may be any number.
Rotation slerp(const Rotation& from, const Rotation& to, const Number& t);

/// Three axes in the order that their angles are given.
struct EulerOrder {
  std::array<std::size_t, 3> axes{};
  bool is_intrinsic = true;  ///< The axes turn with the body. Otherwise they stay with the world.
};
/// Such as "ZYX" for intrinsic turns and "xyz" for extrinsic ones, as in SciPy.
std::optional<EulerOrder> euler_order(std::string_view letters);
Rotation rotation_of(const EulerOrder& order, const std::array<Number, 3>& angles);

struct EulerAngles {
  /// The first and last are above −π and up to π. The second is from −π/2 to π/2, or if the first and last
  /// axes are the same, from 0 to π.
  std::array<Number, 3> angles;
  bool is_locked = false;  ///< The first and last axes line up, so the last angle is taken as 0.
};
EulerAngles euler_angles(const Rotation& r, const EulerOrder& order);

}  // namespace plumb::geo
