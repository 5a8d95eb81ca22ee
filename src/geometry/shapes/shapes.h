#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

#include "geometry/answer.h"
#include "geometry/vec3.h"

namespace plumb::geo {

enum class Extent : std::uint8_t { Line, Ray, Segment };

/// origin + t·direction, for every t, for t >= 0 or for 0 <= t <= 1. Only a segment's direction may be zero.
template <class T>
struct Span {
  Vec3<T> origin;
  Vec3<T> direction;
  Extent extent = Extent::Line;

  [[nodiscard]] bool has_start() const { return extent != Extent::Line; }
  [[nodiscard]] bool has_end() const { return extent == Extent::Segment; }
  [[nodiscard]] Vec3<T> at(const T& t) const { return origin + t * direction; }
  [[nodiscard]] Vec3<T> end() const { return origin + direction; }
};

template <class T>
Span<T> segment(const Vec3<T>& a, const Vec3<T>& b) {
  return {a, b - a, Extent::Segment};
}

/// The normal is not zero, and need not be a unit vector.
template <class T>
struct Plane {
  Vec3<T> origin;
  Vec3<T> normal;
};

/// May be collapsed to a segment or a point.
template <class T>
struct Triangle {
  std::array<Vec3<T>, 3> corners;

  /// From corner i to the next.
  [[nodiscard]] Span<T> edge(std::size_t i) const { return segment(corners[i], corners[(i + 1) % 3]); }
  /// Twice the area long.
  [[nodiscard]] Vec3<T> normal() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

/// Solid and axis-aligned, with least <= most on each axis.
template <class T>
struct Box {
  Vec3<T> min;
  Vec3<T> max;

  /// Bit i of the index chooses the upper side on axis i.
  [[nodiscard]] Vec3<T> corner(std::size_t index) const {
    return {(index & 1U) != 0 ? max.x : min.x, (index & 2U) != 0 ? max.y : min.y,
            (index & 4U) != 0 ? max.z : min.z};
  }
  /// Twelve in all, four along each axis.
  [[nodiscard]] Span<T> edge(std::size_t i) const {
    const std::size_t axis = i / 4;
    const std::size_t from = ((i & 1U) << ((axis + 1) % 3)) | (((i >> 1U) & 1U) << ((axis + 2) % 3));
    return segment(corner(from), corner(from | (std::size_t{1} << axis)));
  }
};

/// From any two opposite corners.
template <class T>
Box<T> box(Vec3<T> a, Vec3<T> b) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (compare(a[axis], b[axis]) > 0) std::swap(a[axis], b[axis]);
  }
  return {std::move(a), std::move(b)};
}

template <class T>
struct Sphere {
  Vec3<T> centre;
  T radius;
};

/// Everything within the radius of the axis: a capsule around a segment, or an endless tube around a line.
template <class T>
struct Capsule {
  Span<T> axis;
  T radius;
};

/// Solid, with flat caps. The axis is a segment that is not collapsed.
template <class T>
struct Cylinder {
  Span<T> axis;
  T radius;
};

template <class T>
using Shape =
    std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Sphere<T>, Capsule<T>, Cylinder<T>>;

/// Calls `point`, `vector` or `size` on each part that defines the shape. Works on a const shape too.
template <class AnyShape, class OnPoint, class OnVector, class OnSize>
void for_each_part(AnyShape& shape, OnPoint point, OnVector vector, OnSize size) {
  std::visit(
      [&](auto& s) {
        if constexpr (requires { s.x; }) point(s);
        if constexpr (requires { s.origin; }) point(s.origin);
        if constexpr (requires { s.centre; }) point(s.centre);
        if constexpr (requires { s.direction; }) vector(s.direction);
        if constexpr (requires { s.normal.x; }) vector(s.normal);
        if constexpr (requires { s.corners; }) {
          for (auto& corner : s.corners) point(corner);
        }
        if constexpr (requires { s.min; }) {
          point(s.min);
          point(s.max);
        }
        if constexpr (requires { s.axis; }) {
          point(s.axis.origin);
          vector(s.axis.direction);
        }
        if constexpr (requires { s.radius; }) size(s.radius);
      },
      shape);
}

template <class AnyShape, class T>
AnyShape moved(AnyShape shape, const Vec3<T>& by) {
  for_each_part(shape, [&](Vec3<T>& p) { p = p + by; }, [](Vec3<T>&) {}, [](T&) {});
  return shape;
}

/// What keeps these numbers from being a shape, if anything. Queries require shapes without a flaw.
template <class T>
std::optional<Reason> flaw(const Shape<T>& shape) {
  if (const auto* span = std::get_if<Span<T>>(&shape)) {
    if (!span->has_end() && is_zero(span->direction)) return Reason::ZeroDirection;
  } else if (const auto* plane = std::get_if<Plane<T>>(&shape)) {
    if (is_zero(plane->normal)) return Reason::ZeroNormal;
  } else if (const auto* cylinder = std::get_if<Cylinder<T>>(&shape)) {
    if (is_zero(cylinder->axis.direction)) return Reason::CollapsedCylinder;
  } else if (const auto* tube = std::get_if<Capsule<T>>(&shape)) {
    if (!tube->axis.has_end() && is_zero(tube->axis.direction)) return Reason::ZeroDirection;
  }
  bool negative = false;
  for_each_part(
      shape, [](const Vec3<T>&) {}, [](const Vec3<T>&) {}, [&](const T& r) { negative = sign(r) < 0; });
  return negative ? std::optional(Reason::NegativeRadius) : std::nullopt;
}

}  // namespace plumb::geo
