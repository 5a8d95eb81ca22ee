#pragma once

#include <algorithm>

#include "working/textbook/formulas.h"

// More of the same, for triangles, boxes and moving spheres. They are built on the formulas.

// clang-format off
namespace plumb::textbook {

template <class T>
std::optional<T> height_on_triangle(
    vec3<T> p, vec3<T> a, vec3<T> b, vec3<T> c) {
  // With z up. Either winding will do.
  const T u = cross_2d(c - b, p - b);
  const T v = cross_2d(a - c, p - c);
  const T w = cross_2d(b - a, p - a);
  if ((u < 0 || v < 0 || w < 0) &&
      (u > 0 || v > 0 || w > 0))
    return std::nullopt;
  const vec3<T> n = glm::cross(b - a, c - a);
  if (n.z == 0) return std::nullopt;
  return standing_height(p, a, n);
}

template <class T>
vec3<T> closest_on_triangle(
    vec3<T> p, vec3<T> a, vec3<T> b, vec3<T> c) {
  const vec3<T> n = glm::cross(b - a, c - a);
  const vec3<T> w = barycentric(p, a, b, c);
  if (w.x >= 0 && w.y >= 0 && w.z >= 0)
    return foot_on_plane(p, a, n);
  vec3<T> best = closest_on_segment(p, a, b);
  for (const vec3<T> end : {a, b}) {
    const vec3<T> q =
        closest_on_segment(p, end, c);
    if (glm::length(p - q) <
        glm::length(p - best)) best = q;
  }
  return best;
}

template <class T>
T distance_to_triangle(
    vec3<T> p, vec3<T> a, vec3<T> b, vec3<T> c) {
  return glm::length(
      p - closest_on_triangle(p, a, b, c));
}

template <class T>
T distance_between_segments(
    vec3<T> a, vec3<T> b, vec3<T> c, vec3<T> d) {
  // From the nearest point of the first
  // line, go to the second segment and back.
  const vec3<T> n = glm::cross(b - a, d - c);
  T t = 0;
  if (glm::dot(n, n) > 0)
    t = triple_product(n, c - a, d - c) /
        glm::dot(n, n);
  t = glm::clamp(t, T(0), T(1));
  const vec3<T> q =
      closest_on_segment(a + t * (b - a), c, d);
  return distance_to_segment(q, a, b);
}

template <class T>
T segment_to_triangle(
    vec3<T> p, vec3<T> q,
    vec3<T> a, vec3<T> b, vec3<T> c) {
  const auto hit =
      ray_meets_triangle(p, q - p, a, b, c);
  if (hit && ratio_along(*hit, p, q) <= 1)
    return 0;
  return std::min({
      distance_to_triangle(p, a, b, c),
      distance_to_triangle(q, a, b, c),
      distance_between_segments(p, q, a, b),
      distance_between_segments(p, q, b, c),
      distance_between_segments(p, q, c, a)});
}

template <class T>
std::optional<T> ray_meets_box(
    vec3<T> p, vec3<T> v, vec3<T> box_min, vec3<T> box_max) {
  // The t of the first point p + t v.
  // Along a face, this divides 0 by 0.
  const vec3<T> a = (box_min - p) / v;
  const vec3<T> b = (box_max - p) / v;
  const vec3<T> in = glm::min(a, b);
  const vec3<T> out = glm::max(a, b);
  const T first =
      std::max({in.x, in.y, in.z});
  const T last =
      std::min({out.x, out.y, out.z});
  if (first > last || last < 0)
    return std::nullopt;
  return first < 0 ? last : first;
}

template <class T>
std::optional<T> sphere_reaches_point(
    vec3<T> p, T r, vec3<T> v, vec3<T> a) {
  // The fraction of v before they touch.
  if (glm::length(p - a) <= r) return T(0);
  const auto t = ray_meets_sphere(p, v, a, r);
  if (t && *t <= 1) return t;
  return std::nullopt;
}

template <class T>
std::optional<T> sphere_reaches_edge(
    vec3<T> p, T r, vec3<T> v,
    vec3<T> a, vec3<T> b) {
  // The fraction of v before they touch.
  if (distance_to_segment(p, a, b) <= r)
    return T(0);
  // Seen along the edge, it is a point.
  auto first = sphere_reaches_point(
      slide(p - a, b - a), r,
      slide(v, b - a), vec3<T>(0));
  if (first) {
    const T along =
        ratio_along(p + *first * v, a, b);
    if (along >= 0 && along <= 1) return first;
    first.reset();
  }
  for (const vec3<T> end : {a, b}) {
    const auto t =
        sphere_reaches_point(p, r, v, end);
    if (t && (!first || t < first)) first = t;
  }
  return first;
}

template <class T>
std::optional<T> sphere_reaches_face(
    vec3<T> p, T r, vec3<T> v,
    vec3<T> a, vec3<T> b, vec3<T> c) {
  // Of a triangle: inside, or on an edge.
  const vec3<T> n = glm::cross(b - a, c - a);
  auto first =
      sphere_reaches_plane(p, r, v, a, n);
  if (first) {
    const vec3<T> w =
        barycentric(p + *first * v, a, b, c);
    if (w.x >= 0 && w.y >= 0 && w.z >= 0)
      return first;
    first.reset();
  }
  for (const auto t : {
       sphere_reaches_edge(p, r, v, a, b),
       sphere_reaches_edge(p, r, v, b, c),
       sphere_reaches_edge(p, r, v, c, a)}) {
    if (t && (!first || t < first)) first = t;
  }
  return first;
}

}  // namespace plumb::textbook
// clang-format on
