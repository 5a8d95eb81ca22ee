#pragma once

#include <cstdint>

#include "geometry/queries/nearest.h"
#include "geometry/shapes/core.h"

namespace plumb::geo {

enum class Passage : std::uint8_t {
  Crosses,    ///< A shape that is not solid, in one point.
  RunsAlong,  ///< It lies in such a shape for a stretch, and this is the start of that.
  Enters,
  Leaves,
  Touches,  ///< A solid, without going in.
};

template <class T>
struct Crossing {
  T t;
  Contact<T> contact;  ///< The point, and the shape's feature there.
  Passage passage = Passage::Crosses;
};

/// The least t at which the span is on the shape, or on a solid's surface. Ends and tangents count.
/// Compiled for Number.
template <class T>
Answer<Crossing<T>> intersect(const Span<T>& span, const Shape<T>& shape);
template <class T>
Answer<Crossing<T>> intersect(const Span<T>& span, const Rounded<T>& target, bool is_solid);

/// Its direction is a's normal × b's, and its origin is its point nearest to a's origin.
template <class T>
Answer<Span<T>> intersect(const Plane<T>& a, const Plane<T>& b);

}  // namespace plumb::geo
