#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "geometry/queries/nearest_triangle.h"

// Closest points to a solid box, in closed form: two polytopes that do not meet are closest along an edge of
// one.

namespace plumb::geo {

/// The box's point nearest to p, which is p itself inside.
template <class T>
Contact<T> foot(const Vec3<T>& p, const Box<T>& box) {
  Contact<T> contact{p};
  std::size_t on_sides = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const bool below = compare(p[axis], box.min[axis]) <= 0;
    if (!below && compare(p[axis], box.max[axis]) < 0) continue;
    contact.point[axis] = below ? box.min[axis] : box.max[axis];
    ++on_sides;
  }
  contact.feature = std::array{Feature::Inside, Feature::Face, Feature::Edge, Feature::Vertex}[on_sides];
  return contact;
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Box<T>& box) {
  return between<T>({p}, foot(p, box));
}

/// The parameters between which the span's whole line is in the box. Requires a non-zero direction.
template <class T>
std::optional<std::pair<T, T>> line_through(const Span<T>& span, const Box<T>& box) {
  std::optional<std::pair<T, T>> range;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const int heading = sign(span.direction[axis]);
    const T to_min = box.min[axis] - span.origin[axis];
    const T to_max = box.max[axis] - span.origin[axis];
    if (heading == 0) {
      if (sign(to_min) > 0 || sign(to_max) < 0) return std::nullopt;
      continue;
    }
    const T enter = (heading > 0 ? to_min : to_max) / span.direction[axis];
    const T leave = (heading > 0 ? to_max : to_min) / span.direction[axis];
    if (!range) range.emplace(enter, leave);
    if (compare(enter, range->first) > 0) range->first = enter;
    if (compare(leave, range->second) < 0) range->second = leave;
  }
  if (range && compare(range->first, range->second) > 0) return std::nullopt;
  return range;
}

/// The closest pair between `other`, as a, and the box's twelve edges, as b.
template <class T, class Other>
Closest<T> nearest_to_edges(const Other& other, const Box<T>& box) {
  const auto to_edge = [&](std::size_t i) {
    Nearest<T> pair = swapped(nearest(box.edge(i), other));
    pair.b.feature = pair.b.feature == Feature::Along ? Feature::Edge : Feature::Vertex;
    return pair;
  };
  Closest<T> closest(to_edge(0));
  for (std::size_t i = 1; i < 12; ++i) closest.offer(to_edge(i));
  return closest;
}

template <class T>
Nearest<T> nearest(const Span<T>& span, const Box<T>& box) {
  if (const auto range = line_through(span, box); range && includes(span, range->first, T(1))) {
    const Contact<T> entry = clamped(span, range->first, T(1));
    return meeting(entry, foot(entry.point, box).feature);
  }
  Closest<T> closest = nearest_to_edges(span, box);
  offer_ends(closest, span, box);
  return closest.best();
}

template <class T>
Nearest<T> nearest(const Plane<T>& plane, const Box<T>& box) {
  return nearest_to_edges(plane, box).best();
}

template <class T>
Nearest<T> nearest(const Triangle<T>& triangle, const Box<T>& box) {
  Closest<T> closest = nearest_to_edges(triangle, box);
  closest.offer(swapped(nearest_to_edges(box, triangle).best()));
  return closest.best();
}

/// On an axis where the boxes overlap, the points are in the middle of the overlap.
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
