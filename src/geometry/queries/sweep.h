#pragma once

#include <optional>

#include "geometry/queries/signed_distance.h"

namespace plumb::geo {

/// The least t from 0 to 1 at which the sphere or capsule, moved by t·motion, touches the shape. It is 0 if
/// they start in contact, whichever way it moves. Compiled for Number, as is the next.
template <class T>
Answer<T> sweep(const Shape<T>& mover, const Vec3<T>& motion, const Shape<T>& shape);

/// Where they touch at the t that sweep() gave, with the shape's normal there. Empty only on overflow.
template <class T>
std::optional<SignedDistance<T>> contact_after(const Shape<T>& mover, const Vec3<T>& motion, const T& t,
                                               const Shape<T>& shape);

}  // namespace plumb::geo
