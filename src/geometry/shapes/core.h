#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <variant>
#include <vector>

#include "geometry/shapes/shapes.h"

// Every shape is a core and a radius around it, so that spheres, capsules and tubes need no queries of their
// own.

namespace plumb::geo {

template <class T>
using Core = std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Cylinder<T>>;

template <class T>
struct Rounded {
  Core<T> core;
  T radius;
};

template <class T>
Rounded<T> rounded(const Shape<T>& shape) {
  return std::visit(
      []<class S>(const S& s) -> Rounded<T> {
        if constexpr (std::is_same_v<S, Sphere<T>>) {
          return {s.centre, s.radius};
        } else if constexpr (std::is_same_v<S, Capsule<T>>) {
          return {s.axis, s.radius};
        } else {
          return {s, 0};
        }
      },
      shape);
}

template <class T>
Shape<T> as_shape(const Core<T>& core) {
  return std::visit([](const auto& s) { return Shape<T>(s); }, core);
}

template <class T>
bool is_solid(const Shape<T>& shape) {
  return std::holds_alternative<Box<T>>(shape) || std::holds_alternative<Sphere<T>>(shape) ||
         std::holds_alternative<Capsule<T>>(shape) || std::holds_alternative<Cylinder<T>>(shape);
}

template <class T>
bool is_collapsed(const Core<T>& core) {
  if (const auto* span = std::get_if<Span<T>>(&core)) return is_zero(span->direction);
  const auto* triangle = std::get_if<Triangle<T>>(&core);
  return triangle != nullptr && is_zero(triangle->normal());
}

/// A line, a plane and a cylinder have none.
template <class T>
std::vector<Vec3<T>> corners_of(const Core<T>& core) {
  std::vector<Vec3<T>> corners;
  if (const auto* point = std::get_if<Vec3<T>>(&core)) {
    corners.push_back(*point);
  } else if (const auto* span = std::get_if<Span<T>>(&core)) {
    if (span->has_start()) corners.push_back(span->origin);
    if (span->has_end()) corners.push_back(span->end());
  } else if (const auto* triangle = std::get_if<Triangle<T>>(&core)) {
    corners.assign(triangle->corners.begin(), triangle->corners.end());
  } else if (const auto* box = std::get_if<Box<T>>(&core)) {
    for (std::size_t i = 0; i < 8; ++i) corners.push_back(box->corner(i));
  }
  return corners;
}

/// The straight ones that have not collapsed. A line, ray or segment is its own edge.
template <class T>
std::vector<Span<T>> edges_of(const Core<T>& core) {
  std::vector<Span<T>> edges;
  if (const auto* span = std::get_if<Span<T>>(&core)) {
    edges.push_back(*span);
  } else if (const auto* triangle = std::get_if<Triangle<T>>(&core)) {
    for (std::size_t i = 0; i < 3; ++i) edges.push_back(triangle->edge(i));
  } else if (const auto* box = std::get_if<Box<T>>(&core)) {
    for (std::size_t i = 0; i < 12; ++i) edges.push_back(box->edge(i));
  }
  std::erase_if(edges, [](const Span<T>& edge) { return is_zero(edge.direction); });
  return edges;
}

/// Any fixed order of two shapes will do: it makes ties come out the same whichever was named first.
template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b) {
  if (a.core.index() != b.core.index()) return a.core.index() > b.core.index();
  const auto numbers = [](const Rounded<T>& shape) {
    std::array<double, 10> all{to_double(shape.radius)};
    std::size_t count = 1;
    const auto add_number = [&](const T& number) { all[count++] = to_double(number); };
    const auto add = [&](const Vec3<T>& v) {
      for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
    };
    for_each_part(shape.core, add, add, add_number);
    if (const auto* span = std::get_if<Span<T>>(&shape.core)) all[count] = static_cast<int>(span->extent);
    return all;
  };
  return numbers(a) > numbers(b);
}

}  // namespace plumb::geo
