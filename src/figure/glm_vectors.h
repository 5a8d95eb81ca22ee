#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "geometry/vec3.h"
#include "number/hypotenuse.h"

// The plain doubles that pictures are made of.

namespace plumb {

using glm::dvec2;
using glm::dvec3;

template <class T>
dvec3 to_glm(const geo::Vec3<T>& v) {
  if constexpr (std::is_same_v<T, double>) {
    return {v.x, v.y, v.z};
  } else {
    return to_glm(geo::to_double(v));
  }
}

inline geo::Vec3<double> from_glm(const dvec3& v) { return {v.x, v.y, v.z}; }

inline dvec3 axis_vector(std::size_t axis) { return to_glm(geo::unit_axis<double>(axis)); }

inline dvec3 up_vector(geo::Up up) { return axis_vector(geo::axis_of(up)); }

inline bool is_finite(const dvec3& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// The unit vector, at any scale, or zero for zero.
inline dvec3 direction_of(const dvec3& v) {
  const double size = hypotenuse(v.x, v.y, v.z);
  return size > 0 && std::isfinite(size) ? v / size : dvec3(0);
}

/// Two unit vectors at right angles to the normal and to each other. The first is level.
inline std::array<dvec3, 2> across(const dvec3& normal, geo::Up up) {
  const dvec3 n = direction_of(normal);
  dvec3 level = direction_of(glm::cross(up_vector(up), n));
  if (level == dvec3(0)) level = {1, 0, 0};
  return {level, glm::cross(n == dvec3(0) ? up_vector(up) : n, level)};
}

inline double distance_to_segment(dvec2 point, dvec2 a, dvec2 b) {
  const double squared = glm::dot(b - a, b - a);
  const double share = squared > 0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0;
  return glm::distance(point, a + share * (b - a));
}

}  // namespace plumb
