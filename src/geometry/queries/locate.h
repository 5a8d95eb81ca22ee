#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry/shapes/shapes.h"

// Where a point lies in a triangle, seen along some direction.

namespace plumb::geo {

using plumbline::Place;

/// Point, for a place outside the triangle.
constexpr plumbline::Feature feature_at(Place place) {
  using enum plumbline::Feature;
  return std::array{Face, Edge, Vertex, Point}[static_cast<std::size_t>(place)];
}

template <class T>
struct Location {
  Place place = Place::Outside;
  std::size_t index = 0;     ///< Which edge or vertex. Means nothing inside or outside.
  std::array<int, 3> sides;  ///< For each edge: 1 on its inner side, 0 on its line, -1 beyond it.
  std::array<T, 3> areas;  ///< For each edge, its cross product with the vector to the point, along the view.
};

/// Requires a view that is not in the triangle's plane. Either winding gives the same place.
template <class T>
Location<T> locate_along(const Vec3<T>& p, const Triangle<T>& triangle, const Vec3<T>& view, int facing) {
  Location<T> location{};
  int on_lines = 0;
  bool beyond = false;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3<T>& from = triangle.corners[i];
    location.areas[i] = triple(view, triangle.corners[(i + 1) % 3] - from, p - from);
    location.sides[i] = facing * sign(location.areas[i]);
    beyond = beyond || location.sides[i] < 0;
    on_lines += static_cast<int>(location.sides[i] == 0);
  }
  if (beyond) return location;
  location.place = std::array{Place::Inside, Place::Edge, Place::Vertex,
                              Place::Vertex}[static_cast<std::size_t>(on_lines)];
  for (std::size_t i = 0; i < 3; ++i) {
    const bool follows_a_zero = location.sides[(i + 2) % 3] == 0;
    if (location.sides[i] == 0 && (on_lines == 1 || follows_a_zero)) location.index = i;
  }
  return location;
}

/// Seen along the triangle's normal, so it says nothing of being in the plane.
template <class T>
Answer<Location<T>> locate(const Vec3<T>& p, const Triangle<T>& triangle) {
  const Vec3<T> normal = triangle.normal();
  if (is_zero(normal)) return Reason::CollapsedTriangle;
  return locate_along(p, triangle, normal, 1);
}

/// The weights of the corners at p's foot.
template <class T>
Answer<Vec3<T>> barycentric(const Vec3<T>& p, const Triangle<T>& triangle) {
  const Answer<Location<T>> location = locate(p, triangle);
  if (!location) return location.reason();
  const auto& areas = location->areas;
  return Vec3<T>{areas[1], areas[2], areas[0]} / squared_length(triangle.normal());
}

}  // namespace plumb::geo
