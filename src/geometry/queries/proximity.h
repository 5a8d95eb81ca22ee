#pragma once

#include <cstdint>
#include <optional>

#include "geometry/queries/nearest.h"
#include "geometry/shapes/core.h"

namespace plumb::geo {

enum class Arrangement : std::uint8_t { General, Parallel, Collapsed };

/// What proves a distance that GJK found: a slab this thick fits between the shapes, and two points are this
/// close.
struct DistanceBounds {
  double lower = 0;
  double upper = 0;
};

template <class T>
struct Proximity {
  T distance;    ///< 0 when the shapes touch or overlap.
  Contact<T> a;  ///< When they overlap, a and b are one point that both contain.
  Contact<T> b;
  bool overlap = false;  ///< The boundary counts.
  Arrangement arrangement = Arrangement::General;
  std::optional<DistanceBounds> bounds;  ///< Empty for a closed form.
};

/// The distance and closest points of any two shapes. Swapping the shapes swaps the points, even in a tie.
/// Compiled for Number.
template <class T>
Proximity<T> proximity(const Shape<T>& a, const Shape<T>& b);
template <class T>
Proximity<T> proximity(const Rounded<T>& a, const Rounded<T>& b);

/// Requires that neither is curved, unless the other is a point or a plane. Compiled for Number.
template <class T>
Nearest<T> nearest_cores(const Core<T>& a, const Core<T>& b);

}  // namespace plumb::geo
