#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "geometry/answer.h"
#include "geometry/vec3.h"

// The shapes that the others are made of. shapes.h says what a shape's struct must have.

namespace plumb::geo {

enum class Extent : std::uint8_t { Line, Ray, Segment };

/// origin + t·direction, for every t, for t >= 0 or for 0 <= t <= 1. Only a segment's direction may be zero.
template <class T>
struct Span {
  Vec3<T> origin;
  Vec3<T> direction;
  Extent extent = Extent::Line;

  static constexpr bool kIsSolid = false;
  static void parts(auto& self, auto& visit) {
    auto& [origin, direction, extent] = self;
    visit.point(origin);
    visit.vector(direction);
  }
  [[nodiscard]] std::optional<Reason> flaw() const {
    return !has_end() && is_zero(direction) ? std::optional(Reason::ZeroDirection) : std::nullopt;
  }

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

  static constexpr bool kIsSolid = false;
  static void parts(auto& self, auto& visit) {
    auto& [origin, normal] = self;
    visit.point(origin);
    visit.vector(normal);
  }
  [[nodiscard]] std::optional<Reason> flaw() const {
    return is_zero(normal) ? std::optional(Reason::ZeroNormal) : std::nullopt;
  }

  /// 1 on the side that the normal points to, 0 on the plane and -1 behind it.
  [[nodiscard]] int side_of(const Vec3<T>& p) const { return sign(dot(normal, p - origin)); }
};

/// May be collapsed to a segment or a point.
template <class T>
struct Triangle {
  std::array<Vec3<T>, 3> corners;

  static constexpr bool kIsSolid = false;
  static void parts(auto& self, auto& visit) {
    auto& [corners] = self;
    for (auto& corner : corners) visit.point(corner);
  }

  /// From corner i to the next.
  [[nodiscard]] Span<T> edge(std::size_t i) const { return segment(corners[i], corners[(i + 1) % 3]); }
  /// Twice the area long.
  [[nodiscard]] Vec3<T> normal() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

}  // namespace plumb::geo
