#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "geometry/queries/clip_line.h"
#include "geometry/queries/nearest_triangle.h"
#include "geometry/shapes/shapes.h"

// Closest points to an axis-aligned box, in closed form. A triangle that does not meet it is closest along an
// edge of one, and where they do meet, an edge of one is in the other. A tie goes to the earlier edge.

namespace plumb::geo {

/// The feature that a point of a box is on, if it is in the planes of that many faces.
constexpr Feature feature_on_faces(std::size_t count) {
  return std::array{Feature::Inside, Feature::Face, Feature::Edge,
                    Feature::Vertex}[std::min<std::size_t>(count, 3)];
}

/// The closest pair between `other`, as a, and the box's edges, as b.
template <class Other, class T>
Closest<T> nearest_to_edges(const Other& other, const Box<T>& solid) {
  const auto to_edge = [&](std::size_t i) {
    Nearest<T> pair;
    if constexpr (std::is_same_v<Other, Vec3<T>>) {
      pair = nearest(other, solid.edge(i));
    } else {
      pair = swapped(nearest(solid.edge(i), other));
    }
    pair.b.feature = pair.b.feature == Feature::Along ? Feature::Edge : Feature::Vertex;
    return pair;
  };
  Closest<T> closest(to_edge(0));
  for (std::size_t i = 1; i < solid.edge_count(); ++i) closest.offer(to_edge(i));
  return closest;
}

/// The box's point nearest to p, which is p itself inside.
template <class T>
Contact<T> foot(const Vec3<T>& p, const Box<T>& box) {
  Contact<T> contact{p};
  std::size_t on_faces = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const bool below = compare(p[axis], box.min[axis]) <= 0;
    if (!below && compare(p[axis], box.max[axis]) < 0) continue;
    contact.point[axis] = below ? box.min[axis] : box.max[axis];
    ++on_faces;
  }
  contact.feature = feature_on_faces(on_faces);
  return contact;
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Box<T>& solid) {
  return between<T>({p}, foot(p, solid));
}

template <class T>
Nearest<T> nearest(const Span<T>& span, const Box<T>& solid) {
  if (const Stretch<T> inside = through_polytope(span, solid);
      inside && inside->from && includes(span, *inside->from, T(1))) {
    const Contact<T> entry = clamped(span, *inside->from, T(1));
    return meeting(entry, foot(entry.point, solid).feature);
  }
  Closest<T> closest = nearest_to_edges(span, solid);
  offer_ends(closest, span, solid);
  return closest.best();
}

template <class T>
Nearest<T> nearest(const Plane<T>& plane, const Box<T>& solid) {
  return nearest_to_edges(plane, solid).best();
}

template <class T>
Nearest<T> nearest(const Triangle<T>& triangle, const Box<T>& solid) {
  return nearest_along_edges<T>(triangle, solid);
}

/// Axis-aligned boxes can be taken an axis at a time. Where they overlap on one, the points are in the middle
/// of the overlap.
template <class T>
Nearest<T> nearest(const Box<T>& a, const Box<T>& b) {
  Vec3<T> middle;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const T& from = compare(a.min[axis], b.min[axis]) > 0 ? a.min[axis] : b.min[axis];
    const T& to = compare(a.max[axis], b.max[axis]) < 0 ? a.max[axis] : b.max[axis];
    middle[axis] = (from + to) / 2;
  }
  return between(foot(middle, a), foot(middle, b));
}

}  // namespace plumb::geo
