#pragma once

#include "geometry/answer.h"
#include "geometry/vec3.h"

// Quake's angles. Positive pitch looks down, positive yaw turns left, and positive roll lowers the right
// side.

namespace plumb::geo {

template <class T>
struct Basis {
  Vec3<T> forward;
  Vec3<T> right;
  Vec3<T> up;
};

/// Rz(yaw)·Ry(pitch)·Rx(roll) applied to +X, -Y and +Z.
template <class T>
Basis<T> basis(const T& pitch, const T& yaw, const T& roll, Up up) {
  const Vec3<T> level_ahead{cos(yaw), sin(yaw), 0};
  const Vec3<T> level_right{sin(yaw), -cos(yaw), 0};
  const Vec3<T> vertical{0, 0, 1};
  const Vec3<T> ahead = cos(pitch) * level_ahead - sin(pitch) * vertical;
  const Vec3<T> above = sin(pitch) * level_ahead + cos(pitch) * vertical;
  return {from_z_up(ahead, up), from_z_up(cos(roll) * level_right - sin(roll) * above, up),
          from_z_up(sin(roll) * level_right + cos(roll) * above, up)};
}

/// In (-π, π].
template <class T>
Answer<T> yaw(const Vec3<T>& direction, Up up) {
  const Vec3<T> v = to_z_up(direction, up);
  if (is_zero(v)) return Reason::ZeroVector;
  if (sign(v.x) == 0 && sign(v.y) == 0) return Reason::VerticalDirection;
  return atan2(v.y, v.x);
}

template <class T>
Answer<T> pitch(const Vec3<T>& direction, Up up) {
  const Vec3<T> v = to_z_up(direction, up);
  if (is_zero(v)) return Reason::ZeroVector;
  return -atan2(v.z, sqrt(v.x * v.x + v.y * v.y));
}

}  // namespace plumb::geo
