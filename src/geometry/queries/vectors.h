#pragma once

#include "geometry/answer.h"
#include "geometry/vec3.h"

// Questions about vectors and points alone.

namespace plumb::geo {

template <class T>
Answer<Vec3<T>> unit(const Vec3<T>& v) {
  if (is_zero(v)) return Reason::ZeroVector;
  return v / length(v);
}

/// The part of v along u.
template <class T>
Answer<Vec3<T>> project(const Vec3<T>& v, const Vec3<T>& u) {
  if (is_zero(u)) return Reason::ZeroVector;
  return (dot(v, u) / dot(u, u)) * u;
}

/// v with `times` its part along u taken away: once to slide along a surface with normal u, twice to bounce.
template <class T>
Answer<Vec3<T>> without_part_along(const Vec3<T>& v, const Vec3<T>& u, int times) {
  const Answer<Vec3<T>> along = project(v, u);
  if (!along) return along.reason();
  return v - T(times) * *along;
}

/// The signed length of v along u.
template <class T>
Answer<T> component(const Vec3<T>& v, const Vec3<T>& u) {
  if (is_zero(u)) return Reason::ZeroVector;
  return dot(v, u) / length(u);
}

/// From 0 to π. Unlike the arc cosine of a rounded cosine, this keeps small angles and cannot leave its
/// domain.
template <class T>
Answer<T> angle(const Vec3<T>& u, const Vec3<T>& v) {
  if (is_zero(u) || is_zero(v)) return Reason::ZeroVector;
  return atan2(length(cross(u, v)), dot(u, v));
}

/// The signed t at which lerp(a, b, t) is the foot of p.
template <class T>
Answer<T> ratio(const Vec3<T>& p, const Vec3<T>& a, const Vec3<T>& b) {
  const Vec3<T> along = b - a;
  if (is_zero(along)) return Reason::CoincidentPoints;
  return dot(p - a, along) / dot(along, along);
}

}  // namespace plumb::geo
