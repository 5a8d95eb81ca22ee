#pragma once

#include <cstddef>
#include <type_traits>

#include "geometry/queries/locate.h"
#include "geometry/queries/nearest_span.h"

// Closest points to a triangle. Unless the answer is inside the face, it lies on an edge; so a collapsed
// triangle, which is all edges, needs no case of its own. A tie goes to the earlier edge.

namespace plumb::geo {

/// A contact on edge i of a triangle, in the triangle's own terms.
template <class T>
Contact<T> on_edge(Contact<T> contact, std::size_t i) {
  contact.index = contact.feature == Feature::End ? (i + 1) % 3 : i;
  contact.feature = contact.feature == Feature::Along ? Feature::Edge : Feature::Vertex;
  return contact;
}

/// The closest pair between `other`, as a, and the triangle's three edges, as b.
template <class T, class Other>
Closest<T> nearest_to_edges(const Other& other, const Triangle<T>& triangle) {
  const auto to_edge = [&](std::size_t i) {
    Nearest<T> pair;
    if constexpr (std::is_same_v<Other, Vec3<T>> || std::is_same_v<Other, Span<T>>) {
      pair = nearest(other, triangle.edge(i));
    } else {
      pair = swapped(nearest(triangle.edge(i), other));
    }
    pair.b = on_edge(pair.b, i);
    return pair;
  };
  Closest<T> closest(to_edge(0));
  closest.offer(to_edge(1));
  closest.offer(to_edge(2));
  return closest;
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Triangle<T>& triangle) {
  const Vec3<T> normal = triangle.normal();
  if (!is_zero(normal) && locate_along(p, triangle, normal, 1).place == Place::Inside) {
    return nearest(p, Plane<T>{triangle.corners[0], normal});
  }
  return nearest_to_edges(p, triangle).best();
}

/// Offers the pairs from the span's ends, if it has any, to the other shape.
template <class T, class Other>
void offer_ends(Closest<T>& closest, const Span<T>& span, const Other& other) {
  const auto offer = [&](const Vec3<T>& end, Feature feature) {
    Nearest<T> pair = nearest(end, other);
    pair.a.feature = feature;
    closest.offer(pair);
  };
  if (span.has_start()) offer(span.origin, Feature::Start);
  if (span.has_end()) offer(span.end(), Feature::End);
}

template <class T>
Nearest<T> nearest(const Span<T>& span, const Triangle<T>& triangle) {
  const Vec3<T> normal = triangle.normal();
  const T rate = dot(normal, span.direction);
  if (const int facing = sign(rate); facing != 0) {
    const T top = T(facing) * dot(normal, triangle.corners[0] - span.origin);
    const T bottom = T(facing) * rate;
    if (includes(span, top, bottom) &&
        locate_along(span.origin, triangle, span.direction, facing).place == Place::Inside) {
      return meeting(clamped(span, top, bottom), Feature::Face);
    }
  }
  Closest<T> closest = nearest_to_edges(span, triangle);
  offer_ends(closest, span, triangle);
  return closest.best();
}

template <class T>
Nearest<T> nearest(const Plane<T>& plane, const Triangle<T>& triangle) {
  return nearest_to_edges(plane, triangle).best();
}

/// The closest of all the pairs that have a point on an edge of either.
template <class T, class A, class B>
Nearest<T> nearest_along_edges(const A& a, const B& b) {
  Closest<T> closest = nearest_to_edges(a, b);
  closest.offer(swapped(nearest_to_edges(b, a).best()));
  return closest.best();
}

template <class T>
Nearest<T> nearest(const Triangle<T>& a, const Triangle<T>& b) {
  return nearest_along_edges<T>(a, b);
}

}  // namespace plumb::geo
