#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <optional>

// The textbook formulas in plain C++ and GLM. The window shows their text, one paragraph to a function, and
// the tests compare them with the exact queries. Lines are short, to fit the panel.

// clang-format off
namespace plumb::textbook {

using glm::dvec3;

inline double dot_product(dvec3 u, dvec3 v) {
  // The same as glm::dot(u, v).
  return u.x * v.x + u.y * v.y + u.z * v.z;
}

inline dvec3 cross_product(dvec3 u, dvec3 v) {
  // The same as glm::cross(u, v).
  return {u.y * v.z - u.z * v.y,
          u.z * v.x - u.x * v.z,
          u.x * v.y - u.y * v.x};
}

inline double cross_2d(dvec3 u, dvec3 v) {
  return u.x * v.y - u.y * v.x;
}

inline double triple_product(
    dvec3 u, dvec3 v, dvec3 w) {
  return glm::dot(u, glm::cross(v, w));
}

inline double vector_length(dvec3 v) {
  // The same as glm::length(v).
  return std::sqrt(glm::dot(v, v));
}

inline dvec3 unit_vector(dvec3 v) {
  // Requires that v is not zero.
  return v / glm::length(v);
}

inline dvec3 projection(dvec3 v, dvec3 n) {
  // Requires that n is not zero.
  return glm::dot(v, n) / glm::dot(n, n) * n;
}

inline double component(dvec3 v, dvec3 n) {
  return glm::dot(v, n) / glm::length(n);
}

inline dvec3 slide(dvec3 v, dvec3 n) {
  return v - projection(v, n);
}

inline dvec3 bounce(dvec3 v, dvec3 n) {
  return v - 2.0 * projection(v, n);
}

inline dvec3 foot_on_plane(
    dvec3 p, dvec3 p0, dvec3 n) {
  return p - projection(p - p0, n);
}

inline dvec3 mirror_image(
    dvec3 p, dvec3 p0, dvec3 n) {
  return p - 2.0 * projection(p - p0, n);
}

inline dvec3 between(
    dvec3 a, dvec3 b, double t) {
  // The same as glm::mix(a, b, t).
  return (1 - t) * a + t * b;
}

inline double ratio_along(
    dvec3 p, dvec3 a, dvec3 b) {
  // Requires that a and b differ.
  const dvec3 v = b - a;
  return glm::dot(p - a, v) / glm::dot(v, v);
}

inline double angle_between(dvec3 u, dvec3 v) {
  // In radians. Unlike acos, atan2 keeps
  // small angles, and never gives NaN.
  return std::atan2(
      glm::length(glm::cross(u, v)),
      glm::dot(u, v));
}

inline double acute_angle(dvec3 u, dvec3 v) {
  // Of two directions, or two normals.
  return std::atan2(
      glm::length(glm::cross(u, v)),
      std::abs(glm::dot(u, v)));
}

inline double angle_to_plane(dvec3 v, dvec3 n) {
  return std::atan2(
      std::abs(glm::dot(v, n)),
      glm::length(glm::cross(v, n)));
}

inline dvec3 forward(double pitch, double yaw) {
  // In radians, with z up.
  return {std::cos(yaw) * std::cos(pitch),
          std::sin(yaw) * std::cos(pitch),
          -std::sin(pitch)};
}

inline double yaw_of(dvec3 v) {
  return std::atan2(v.y, v.x);
}

inline double pitch_of(dvec3 v) {
  return -std::atan2(v.z, std::hypot(v.x, v.y));
}

inline glm::dvec4 plane_through(
    dvec3 p0, dvec3 n) {
  // (a, b, c, d) of ax + by + cz = d.
  return {n, glm::dot(n, p0)};
}

inline dvec3 triangle_normal(
    dvec3 a, dvec3 b, dvec3 c) {
  // Requires a triangle with some area.
  return glm::normalize(
      glm::cross(b - a, c - a));
}

inline double triangle_area(
    dvec3 a, dvec3 b, dvec3 c) {
  const dvec3 n = glm::cross(b - a, c - a);
  return glm::length(n) / 2;
}

inline dvec3 barycentric(
    dvec3 p, dvec3 a, dvec3 b, dvec3 c) {
  // p is in the triangle when no weight
  // is negative. Requires some area.
  const dvec3 n = glm::cross(b - a, c - a);
  const dvec3 tests{
      glm::dot(n, glm::cross(c - b, p - b)),
      glm::dot(n, glm::cross(a - c, p - c)),
      glm::dot(n, glm::cross(b - a, p - a))};
  return tests / glm::dot(n, n);
}

inline double standing_height(
    dvec3 p, dvec3 p0, dvec3 n) {
  // Requires that n.z is not 0: a wall.
  return p0.z - (n.x * (p.x - p0.x) +
                 n.y * (p.y - p0.y)) / n.z;
}

inline double standing_height_y_up(
    dvec3 p, dvec3 p0, dvec3 n) {
  // Requires that n.y is not 0: a wall.
  return p0.y - (n.x * (p.x - p0.x) +
                 n.z * (p.z - p0.z)) / n.y;
}

inline double point_distance(dvec3 a, dvec3 b) {
  return glm::length(b - a);
}

inline double distance_to_line(
    dvec3 p, dvec3 a, dvec3 v) {
  // Requires that v is not zero.
  const dvec3 c = glm::cross(v, p - a);
  return glm::length(c) / glm::length(v);
}

inline double signed_distance_to_plane(
    dvec3 p, dvec3 p0, dvec3 n) {
  // Requires that n is not zero.
  return glm::dot(n, p - p0) / glm::length(n);
}

inline double distance_to_plane(
    dvec3 p, dvec3 p0, dvec3 n) {
  // Requires that n is not zero.
  return std::abs(glm::dot(n, p - p0)) /
         glm::length(n);
}

inline double distance_between_lines(
    dvec3 p1, dvec3 v1, dvec3 p2, dvec3 v2) {
  const dvec3 n = glm::cross(v1, v2);
  // Nearly parallel lines lose digits here.
  if (n == dvec3(0))
    return distance_to_line(p2, p1, v1);
  return std::abs(glm::dot(n, p2 - p1)) /
         glm::length(n);
}

inline dvec3 closest_on_segment(
    dvec3 p, dvec3 a, dvec3 b) {
  if (a == b) return a;
  const double t = ratio_along(p, a, b);
  return a + glm::clamp(t, 0.0, 1.0) * (b - a);
}

inline double distance_to_segment(
    dvec3 p, dvec3 a, dvec3 b) {
  return glm::length(
      p - closest_on_segment(p, a, b));
}

inline double distance_to_box(
    dvec3 p, dvec3 least, dvec3 most) {
  return glm::length(
      p - glm::clamp(p, least, most));
}

inline double distance_to_cylinder(
    dvec3 p, dvec3 a, dvec3 b, double r) {
  const double l = glm::length(b - a);
  const dvec3 u = (b - a) / l;
  const double h = glm::dot(p - a, u);
  const double q = glm::length(p - a - h * u);
  return std::hypot(
      h - glm::clamp(h, 0.0, l),
      glm::max(q - r, 0.0));
}

inline std::optional<dvec3> line_meets_plane(
    dvec3 a, dvec3 v, dvec3 p0, dvec3 n) {
  const double speed = glm::dot(n, v);
  if (speed == 0) return std::nullopt;
  return a + glm::dot(n, p0 - a) / speed * v;
}

inline std::optional<dvec3> ray_meets_triangle(
    dvec3 p, dvec3 v,
    dvec3 a, dvec3 b, dvec3 c) {
  const dvec3 n = glm::cross(b - a, c - a);
  const double speed = glm::dot(n, v);
  if (speed == 0) return std::nullopt;
  const double t = glm::dot(n, a - p) / speed;
  const dvec3 q = p + t * v;
  const dvec3 w = barycentric(q, a, b, c);
  if (t < 0 || w.x < 0 || w.y < 0 || w.z < 0)
    return std::nullopt;
  return q;
}

inline std::optional<double> ray_meets_sphere(
    dvec3 p, dvec3 v, dvec3 centre, double r) {
  // The t of the first point p + t v.
  const dvec3 m = p - centre;
  const double a = glm::dot(v, v);
  const double b = glm::dot(m, v);
  const double c = glm::dot(m, m) - r * r;
  const double d = b * b - a * c;
  if (d < 0) return std::nullopt;
  double t = (-b - std::sqrt(d)) / a;
  if (t < 0) t = (-b + std::sqrt(d)) / a;
  if (t < 0) return std::nullopt;
  return t;
}

inline std::optional<dvec3> planes_meet(
    dvec3 p1, dvec3 n1, dvec3 p2, dvec3 n2) {
  // A point of the line. It runs along v.
  const dvec3 v = glm::cross(n1, n2);
  return line_meets_plane(
      p1, glm::cross(v, n1), p2, n2);
}

inline std::optional<double> sphere_reaches_plane(
    dvec3 c, double r, dvec3 v,
    dvec3 p0, dvec3 n) {
  // The fraction of v before they touch.
  const dvec3 u = glm::normalize(n);
  const double h = glm::dot(u, c - p0);
  const double q = glm::dot(u, v);
  if (std::abs(h) <= r) return 0.0;
  if (h * q >= 0) return std::nullopt;
  const double t = (std::copysign(r, h) - h) / q;
  if (t > 1) return std::nullopt;
  return t;
}

}  // namespace plumb::textbook
// clang-format on
