#pragma once

#include <variant>
#include <vector>

#include "geometry/shapes/polytope.h"
#include "geometry/shapes/shapes.h"

// What the queries work on: a core, and a radius around it. All here is compiled for Number.

namespace plumb::geo {

/// The order matters to comes_after(), and to nothing else.
template <class T>
using Core = std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Polytope<T>, Cylinder<T>>;

/// Everything within the radius of the core: their Minkowski sum with a ball.
template <class T>
struct Rounded {
  Core<T> core;
  T radius;  ///< Zero for a cylinder.
};

template <class T>
Rounded<T> rounded(const Shape<T>& shape);

/// The core, as a shape: a sphere's centre, or a capsule's axis.
template <class T>
Shape<T> without_radius(const Shape<T>& shape);

template <class T>
bool is_collapsed(const Core<T>& core);

/// A line, a plane and a cylinder have none.
template <class T>
std::vector<Vec3<T>> corners_of(const Core<T>& core);

/// The straight ones that have not collapsed. A line, ray or segment is its own edge.
template <class T>
std::vector<Span<T>> edges_of(const Core<T>& core);

/// A fixed order of shapes, which makes ties come out the same whichever was named first. Unlike cores are in
/// the order of Core, so a query that has sorted its pair need look for a cylinder only in the second place.
template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b);

}  // namespace plumb::geo
