#pragma once

#include "geometry/queries/proximity.h"

namespace plumb::geo {

/// The shortest move of a that makes it just touch b: a.point = b.point + signed_distance·normal.
template <class T>
struct SignedDistance {
  T signed_distance;  ///< Minus the depth when they overlap.
  Vec3<T> normal;     ///< The unit direction in which a moves away from b, or out of it.
  Contact<T> a;
  Contact<T> b;
};

/// A point of the core that is furthest along the direction. Empty if it goes on for ever that way.
std::optional<Vec> support_point(const Core<Number>& core, const Vec& direction);

/// A circle is not convex, so unless the other is a plane, it is the move that frees the circle's deepest
/// point. Undefined for some shapes in a concave polygon, and otherwise only where no move separates them, as
/// for a line through a plane. Of ways out that are equally short, it takes a plane's or triangle's normal
/// first, and swapping two shapes that differ turns the normal round. Compiled for Number.
template <class T>
Answer<SignedDistance<T>> signed_distance(const Shape<T>& a, const Shape<T>& b);
template <class T>
Answer<SignedDistance<T>> signed_distance(const Rounded<T>& a, const Rounded<T>& b);

}  // namespace plumb::geo
