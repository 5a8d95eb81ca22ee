#pragma once

#include <cstdint>

#include "geometry/shapes/shapes.h"

// How directions, lines and planes lie to each other.

namespace plumb::geo {

/// A line, by a point and its direction, or a plane, by a point and its normal.
template <class T>
struct Flat {
  Vec3<T> origin;
  Vec3<T> vector;
  bool is_plane = false;
};

using plumbline::Relation;

/// A zero vector is parallel to everything, since its cross product with anything is zero.
template <class T>
bool parallel(const Flat<T>& a, const Flat<T>& b) {
  return a.is_plane == b.is_plane ? is_zero(cross(a.vector, b.vector)) : sign(dot(a.vector, b.vector)) == 0;
}

/// A zero vector is perpendicular to everything, since its dot product with anything is zero.
template <class T>
bool perpendicular(const Flat<T>& a, const Flat<T>& b) {
  return parallel(a, Flat<T>{b.origin, b.vector, !b.is_plane});
}

/// From 0 to π/2.
template <class T>
Answer<T> acute_angle(const Flat<T>& a, const Flat<T>& b) {
  if (is_zero(a.vector) || is_zero(b.vector)) return Reason::ZeroVector;
  const T across = length(cross(a.vector, b.vector));
  const T along = abs(dot(a.vector, b.vector));
  return a.is_plane == b.is_plane ? atan2(across, along) : atan2(along, across);
}

/// Requires non-zero vectors.
template <class T>
Relation relation(const Flat<T>& a, const Flat<T>& b) {
  if (b.is_plane && !a.is_plane) return relation(b, a);
  const Vec3<T> between = b.origin - a.origin;
  if (a.is_plane) {
    if (!parallel(a, b)) return Relation::Intersecting;
    if (sign(dot(a.vector, between)) != 0) return Relation::Parallel;
    return b.is_plane ? Relation::Identical : Relation::Contained;
  }
  if (parallel(a, b)) return is_zero(cross(a.vector, between)) ? Relation::Identical : Relation::Parallel;
  return sign(triple(between, a.vector, b.vector)) == 0 ? Relation::Intersecting : Relation::Skew;
}

}  // namespace plumb::geo
