#pragma once

#include <variant>
#include <vector>

#include "geometry/shapes/shapes.h"

// What the queries work on: a core, and a radius around it. All here is compiled for Number.

namespace plumb::geo {

/// The order matters to comes_after(), and to nothing else.
template <class T>
using Core = std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Polytope<T>, Polygon<T>, Disc<T>,
                          Cone<T>, Cylinder<T>, Circle<T>>;

/// Everything within the radius of the core: their Minkowski sum with a ball.
template <class T>
struct Rounded {
  Core<T> core;
  T radius;  ///< Zero for a core that is curved.
};

template <class T>
Rounded<T> rounded(const Shape<T>& shape);

/// The core, as a shape: a sphere's centre, or a capsule's axis.
template <class T>
Shape<T> without_radius(const Shape<T>& shape);

Shape<Number> shape_of(Core<Number> core);

template <class T>
bool is_collapsed(const Core<T>& core);

/// A disc, a cone, a cylinder or a circle.
bool is_curved(const Core<Number>& core);
/// A line, a ray or a plane.
bool is_endless(const Core<Number>& core);
/// A polytope or a polygon, which may have any number of corners. Null for any other.
const Vertices* shared_vertices(const Core<Number>& core);
/// Requires a core that is neither curved nor endless.
Vertices vertices_of(const Core<Number>& core);
/// Null unless it is a circle or a disc.
const Ring<Number>* ring_of(const Core<Number>& core);
/// Null unless it is a polygon that is not convex.
const Polygon<Number>* concave_polygon(const Core<Number>& core);

/// What a curved core is made by turning. The axis of a circle or a disc is a line through its centre.
struct Revolution {
  Span<Number> axis;
  Number radius;
};
Revolution revolution_of(const Core<Number>& curved);

/// A point of it, or the centre of a circle, and a length within which all of it lies from there.
struct Reach {
  Vec from;
  Number length;
};
/// Requires a core that is not endless.
Reach reach_of(const Core<Number>& core);
/// The mean of a finite core's corners, or the middle of its axis. For an endless one, its origin.
Vec middle_of(const Core<Number>& core);

/// Whether turning about one line leaves both as they are. Requires that the second is curved.
bool are_coaxial(const Core<Number>& a, const Core<Number>& curved);

/// A line, a plane and what is curved have none.
template <class T>
std::vector<Vec3<T>> corners_of(const Core<T>& core);

/// The straight ones that have not collapsed. A line, ray or segment is its own edge.
template <class T>
std::vector<Span<T>> edges_of(const Core<T>& core);

/// A fixed order of shapes, which makes ties come out the same whichever was named first. Unlike cores are in
/// the order of Core, so a query that has sorted its pair need look for a curved one only in the second
/// place.
template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b);

}  // namespace plumb::geo
