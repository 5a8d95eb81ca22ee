#pragma once

#include <optional>

#include "geometry/queries/signed_distance.h"

namespace plumb::geo {

/// The least t from 0 to 1 at which the mover, moved by t·motion, touches the shape. It is 0 if they start in
/// contact, whichever way it moves. Requires a mover that is no plane or circle. All here is compiled for
/// Number.
template <class T>
Answer<T> sweep(const Shape<T>& mover, const Vec3<T>& motion, const Shape<T>& shape);
template <class T>
Answer<T> sweep(const Rounded<T>& moving, const Vec3<T>& motion, const Rounded<T>& still);

/// Where they touch at the t that sweep() gave, with the shape's normal there. Empty only on overflow.
template <class T>
std::optional<SignedDistance<T>> contact_after(const Shape<T>& mover, const Vec3<T>& motion, const T& t,
                                               const Shape<T>& shape);

}  // namespace plumb::geo
