#pragma once

#include "geometry/queries/locate.h"
#include "geometry/shapes/shapes.h"

// Standing on a surface: the point straight under or over a given one.

namespace plumb::geo {

/// Solves n · (P − P0) = 0 for the up coordinate of P.
template <class T>
Answer<Vec3<T>> stand(const Vec3<T>& p, const Plane<T>& plane, Up up) {
  const std::size_t u = axis_of(up);
  if (sign(plane.normal[u]) == 0) return Reason::VerticalPlane;
  Vec3<T> foot = p;
  Vec3<T> level_offset = p - plane.origin;
  level_offset[u] = 0;
  foot[u] = plane.origin[u] - dot(plane.normal, level_offset) / plane.normal[u];
  return foot;
}

/// Tests containment along gravity, not along the normal. Edges and corners count, so no point falls between
/// two triangles that share one.
template <class T>
Answer<Vec3<T>> stand(const Vec3<T>& p, const Triangle<T>& triangle, Up up) {
  const Vec3<T> normal = triangle.normal();
  if (is_zero(normal)) return Reason::CollapsedTriangle;
  const int facing = sign(normal[axis_of(up)]);
  if (facing == 0) return Reason::VerticalTriangle;
  if (locate_along(p, triangle, unit_axis<T>(axis_of(up)), facing).place == Place::Outside) {
    return Reason::OffTheTriangle;
  }
  return stand(p, Plane<T>{triangle.corners[0], normal}, up);
}

/// The angle from level, 0 to π/2, of a surface with this non-zero normal.
template <class T>
T slope(const Vec3<T>& normal, Up up) {
  const Vec3<T> n = to_z_up(normal, up);
  return atan2(sqrt(n.x * n.x + n.y * n.y), abs(n.z));
}

}  // namespace plumb::geo
