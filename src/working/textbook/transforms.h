#pragma once

#include <algorithm>

#include "working/textbook/contacts.h"

// More of the same, for rotations and the solids that turn.

// clang-format off
namespace plumb::textbook {

template <class T>
vec3<T> rotate_by_quaternion(
    T w, vec3<T> u, vec3<T> v) {
  // The quaternion (w, u) has length 1.
  const vec3<T> t = T(2) * glm::cross(u, v);
  return v + w * t + glm::cross(u, t);
}

template <class T>
T distance_to_oriented_box(
    vec3<T> p, vec3<T> centre,
    vec3<T> half, T w, vec3<T> u) {
  // Turn p back, into the box's frame.
  const vec3<T> q =
      rotate_by_quaternion(w, -u, p - centre);
  return distance_to_box(q, -half, half);
}

template <class T>
T gap_between_boxes(
    vec3<T> c1, vec3<T> h1, const vec3<T>* a,
    vec3<T> c2, vec3<T> h2, const vec3<T>* b) {
  // The separating axis test. Above 0 they
  // are apart. Below it is minus the depth.
  T best = -INFINITY;
  for (int i = 0; i < 15; ++i) {
    vec3<T> n = i < 3 ? a[i] : b[i % 3];
    if (i >= 6) n = glm::cross(a[i / 3 - 2], n);
    // Parallel edges give no axis.
    if (glm::length(n) < 1e-6) continue;
    n = glm::normalize(n);
    T gap = std::abs(glm::dot(n, c1 - c2));
    for (int j = 0; j < 3; ++j) {
      gap -= h1[j] * std::abs(glm::dot(n, a[j]));
      gap -= h2[j] * std::abs(glm::dot(n, b[j]));
    }
    best = std::max(best, gap);
  }
  return best;
}

template <class T>
T distance_to_ring(
    vec3<T> p, vec3<T> c, T r, vec3<T> n,
    bool is_disc) {
  const vec3<T> u = glm::normalize(n);
  const T h = glm::dot(p - c, u);
  const T q = glm::length(p - c - h * u) - r;
  if (is_disc && q < 0) return std::abs(h);
  return std::sqrt(h * h + q * q);
}

template <class T>
T distance_to_cone(
    vec3<T> p, vec3<T> c, vec3<T> apex, T r) {
  // In the half plane through the axis and
  // p, the cone is a right triangle.
  const T l = glm::length(apex - c);
  const vec3<T> u = (apex - c) / l;
  const T h = glm::dot(p - c, u);
  const T q = glm::length(p - c - h * u);
  if (h < 0 && q < r) return -h;
  if (h >= 0 && q * l <= r * (l - h) && h <= l)
    return 0;
  return distance_to_segment(
      vec3<T>(q, h, 0), vec3<T>(r, 0, 0),
      vec3<T>(0, l, 0));
}

}  // namespace plumb::textbook
// clang-format on
