#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <optional>

// The textbook formulas in plain C++ and GLM, for T = float or double. The window shows their text with
// double for T, one paragraph to a function, and the tests compare them with the exact queries. Lines are
// short, to fit the panel.

// clang-format off
namespace plumb::textbook {

template <class T>
using vec3 = glm::vec<3, T>;

template <class T>
T dot_product(vec3<T> u, vec3<T> v) {
  // The same as glm::dot(u, v).
  return u.x * v.x + u.y * v.y + u.z * v.z;
}

template <class T>
vec3<T> cross_product(vec3<T> u, vec3<T> v) {
  // The same as glm::cross(u, v).
  return {u.y * v.z - u.z * v.y,
          u.z * v.x - u.x * v.z,
          u.x * v.y - u.y * v.x};
}

template <class T>
T cross_2d(vec3<T> u, vec3<T> v) {
  return u.x * v.y - u.y * v.x;
}

template <class T>
T triple_product(
    vec3<T> u, vec3<T> v, vec3<T> w) {
  return glm::dot(u, glm::cross(v, w));
}

template <class T>
T vector_length(vec3<T> v) {
  // The same as glm::length(v).
  return std::sqrt(glm::dot(v, v));
}

template <class T>
vec3<T> unit_vector(vec3<T> v) {
  // Requires that v is not zero.
  return v / glm::length(v);
}

template <class T>
vec3<T> projection(vec3<T> v, vec3<T> n) {
  // Requires that n is not zero.
  return glm::dot(v, n) / glm::dot(n, n) * n;
}

template <class T>
T component(vec3<T> v, vec3<T> n) {
  return glm::dot(v, n) / glm::length(n);
}

template <class T>
vec3<T> slide(vec3<T> v, vec3<T> n) {
  return v - projection(v, n);
}

template <class T>
vec3<T> bounce(vec3<T> v, vec3<T> n) {
  return v - T(2) * projection(v, n);
}

template <class T>
vec3<T> foot_on_plane(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  return p - projection(p - p0, n);
}

template <class T>
vec3<T> mirror_image(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  return p - T(2) * projection(p - p0, n);
}

template <class T>
vec3<T> between(
    vec3<T> a, vec3<T> b, T t) {
  // The same as glm::mix(a, b, t).
  return (1 - t) * a + t * b;
}

template <class T>
T ratio_along(
    vec3<T> p, vec3<T> a, vec3<T> b) {
  // Requires that a and b differ.
  const vec3<T> v = b - a;
  return glm::dot(p - a, v) / glm::dot(v, v);
}

template <class T>
T angle_between(vec3<T> u, vec3<T> v) {
  // In radians. Unlike acos, atan2 keeps
  // small angles, and never gives NaN.
  return std::atan2(
      glm::length(glm::cross(u, v)),
      glm::dot(u, v));
}

template <class T>
T acute_angle(vec3<T> u, vec3<T> v) {
  // Of two directions, or two normals.
  return std::atan2(
      glm::length(glm::cross(u, v)),
      std::abs(glm::dot(u, v)));
}

template <class T>
T angle_to_plane(vec3<T> v, vec3<T> n) {
  return std::atan2(
      std::abs(glm::dot(v, n)),
      glm::length(glm::cross(v, n)));
}

template <class T>
vec3<T> forward(T pitch, T yaw) {
  // In radians, with z up.
  return {std::cos(yaw) * std::cos(pitch),
          std::sin(yaw) * std::cos(pitch),
          -std::sin(pitch)};
}

template <class T>
T yaw_of(vec3<T> v) {
  return std::atan2(v.y, v.x);
}

template <class T>
T pitch_of(vec3<T> v) {
  return -std::atan2(v.z, std::hypot(v.x, v.y));
}

template <class T>
glm::vec<4, T> plane_through(
    vec3<T> p0, vec3<T> n) {
  // (a, b, c, d) of ax + by + cz = d.
  return {n, glm::dot(n, p0)};
}

template <class T>
vec3<T> triangle_normal(
    vec3<T> a, vec3<T> b, vec3<T> c) {
  // Requires a triangle with some area.
  return glm::normalize(
      glm::cross(b - a, c - a));
}

template <class T>
T triangle_area(
    vec3<T> a, vec3<T> b, vec3<T> c) {
  const vec3<T> n = glm::cross(b - a, c - a);
  return glm::length(n) / 2;
}

template <class T>
vec3<T> barycentric(
    vec3<T> p, vec3<T> a, vec3<T> b, vec3<T> c) {
  // p is in the triangle when no weight
  // is negative. Requires some area.
  const vec3<T> n = glm::cross(b - a, c - a);
  const vec3<T> tests{
      glm::dot(n, glm::cross(c - b, p - b)),
      glm::dot(n, glm::cross(a - c, p - c)),
      glm::dot(n, glm::cross(b - a, p - a))};
  return tests / glm::dot(n, n);
}

template <class T>
T standing_height(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  // Requires that n.z is not 0: a wall.
  return p0.z - (n.x * (p.x - p0.x) +
                 n.y * (p.y - p0.y)) / n.z;
}

template <class T>
T standing_height_y_up(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  // Requires that n.y is not 0: a wall.
  return p0.y - (n.x * (p.x - p0.x) +
                 n.z * (p.z - p0.z)) / n.y;
}

template <class T>
T point_distance(vec3<T> a, vec3<T> b) {
  return glm::length(b - a);
}

template <class T>
T distance_to_line(
    vec3<T> p, vec3<T> a, vec3<T> v) {
  // Requires that v is not zero.
  const vec3<T> c = glm::cross(v, p - a);
  return glm::length(c) / glm::length(v);
}

template <class T>
T signed_distance_to_plane(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  // Requires that n is not zero.
  return glm::dot(n, p - p0) / glm::length(n);
}

template <class T>
T distance_to_plane(
    vec3<T> p, vec3<T> p0, vec3<T> n) {
  // Requires that n is not zero.
  return std::abs(glm::dot(n, p - p0)) /
         glm::length(n);
}

template <class T>
T distance_between_lines(
    vec3<T> p1, vec3<T> v1, vec3<T> p2, vec3<T> v2) {
  const vec3<T> n = glm::cross(v1, v2);
  // Nearly parallel lines lose digits here.
  if (n == vec3<T>(0))
    return distance_to_line(p2, p1, v1);
  return std::abs(glm::dot(n, p2 - p1)) /
         glm::length(n);
}

template <class T>
vec3<T> closest_on_segment(
    vec3<T> p, vec3<T> a, vec3<T> b) {
  if (a == b) return a;
  const T t = ratio_along(p, a, b);
  return a + glm::clamp(t, T(0), T(1)) * (b - a);
}

template <class T>
T distance_to_segment(
    vec3<T> p, vec3<T> a, vec3<T> b) {
  return glm::length(
      p - closest_on_segment(p, a, b));
}

template <class T>
T distance_to_box(
    vec3<T> p, vec3<T> box_min, vec3<T> box_max) {
  return glm::length(
      p - glm::clamp(p, box_min, box_max));
}

template <class T>
T distance_to_cylinder(
    vec3<T> p, vec3<T> a, vec3<T> b, T r) {
  const T l = glm::length(b - a);
  const vec3<T> u = (b - a) / l;
  const T h = glm::dot(p - a, u);
  const T q = glm::length(p - a - h * u);
  return std::hypot(
      h - glm::clamp(h, T(0), l),
      glm::max(q - r, T(0)));
}

template <class T>
std::optional<vec3<T>> line_meets_plane(
    vec3<T> a, vec3<T> v, vec3<T> p0, vec3<T> n) {
  const T speed = glm::dot(n, v);
  if (speed == 0) return std::nullopt;
  return a + glm::dot(n, p0 - a) / speed * v;
}

template <class T>
std::optional<vec3<T>> ray_meets_triangle(
    vec3<T> p, vec3<T> v,
    vec3<T> a, vec3<T> b, vec3<T> c) {
  const vec3<T> n = glm::cross(b - a, c - a);
  const T speed = glm::dot(n, v);
  if (speed == 0) return std::nullopt;
  const T t = glm::dot(n, a - p) / speed;
  const vec3<T> q = p + t * v;
  const vec3<T> w = barycentric(q, a, b, c);
  if (t < 0 || w.x < 0 || w.y < 0 || w.z < 0)
    return std::nullopt;
  return q;
}

template <class T>
std::optional<T> ray_meets_sphere(
    vec3<T> p, vec3<T> v, vec3<T> centre, T r) {
  // The t of the first point p + t v.
  const vec3<T> m = p - centre;
  const T a = glm::dot(v, v);
  const T b = glm::dot(m, v);
  const T c = glm::dot(m, m) - r * r;
  const T d = b * b - a * c;
  if (d < 0) return std::nullopt;
  T t = (-b - std::sqrt(d)) / a;
  if (t < 0) t = (-b + std::sqrt(d)) / a;
  if (t < 0) return std::nullopt;
  return t;
}

template <class T>
std::optional<vec3<T>> planes_meet(
    vec3<T> p1, vec3<T> n1, vec3<T> p2, vec3<T> n2) {
  // A point of the line. It runs along v.
  const vec3<T> v = glm::cross(n1, n2);
  return line_meets_plane(
      p1, glm::cross(v, n1), p2, n2);
}

template <class T>
std::optional<T> sphere_reaches_plane(
    vec3<T> c, T r, vec3<T> v,
    vec3<T> p0, vec3<T> n) {
  // The fraction of v before they touch.
  const vec3<T> u = glm::normalize(n);
  const T h = glm::dot(u, c - p0);
  const T q = glm::dot(u, v);
  if (std::abs(h) <= r) return T(0);
  if (h * q >= 0) return std::nullopt;
  const T t = (std::copysign(r, h) - h) / q;
  if (t > 1) return std::nullopt;
  return t;
}

}  // namespace plumb::textbook
// clang-format on
