#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "geometry/shapes/polygon.h"
#include "geometry/shapes/polytope.h"

// Every shape is a core and a radius around it, so that spheres, capsules and tubes need no queries of their
// own. The cores are listed in core.h. To add a shape that has one of them, write its struct here, as Sphere
// is written, and name it in Shape. It must have:
//
//   kIsSolid   whether it has an inside, as opposed to being all surface
//   parts()    which hands each point, vector and size that defines it to a visitor. It unpacks the
//              whole struct, so that a new member cannot be forgotten
//   core() and radius, unless it is itself a core

namespace plumb::geo {

/// An axis-aligned bounding box (AABB), with min <= max on each axis, so that it may be flat. It answers to
/// all that a Polytope does.
template <class T>
struct Box {
  Vec3<T> min;
  Vec3<T> max;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [min, max] = self;
    visit.point(min);
    visit.point(max);
  }

  static constexpr std::size_t corner_count() { return 8; }
  static constexpr std::size_t edge_count() { return 12; }
  static constexpr std::size_t face_count() { return 6; }
  /// Bit i of the index chooses the upper side on axis i.
  [[nodiscard]] Vec3<T> corner(std::size_t index) const {
    return {(index & 1U) != 0 ? max.x : min.x, (index & 2U) != 0 ? max.y : min.y,
            (index & 4U) != 0 ? max.z : min.z};
  }
  /// Four along each axis.
  [[nodiscard]] Span<T> edge(std::size_t i) const {
    const std::size_t axis = i / 4;
    const std::size_t from = ((i & 1U) << ((axis + 1) % 3)) | (((i >> 1U) & 1U) << ((axis + 2) % 3));
    return segment(corner(from), corner(from | (std::size_t{1} << axis)));
  }
  /// The lower and then the upper on each axis.
  [[nodiscard]] Plane<T> face(std::size_t i) const {
    return i % 2 == 0 ? Plane<T>{min, -unit_axis<T>(i / 2)} : Plane<T>{max, unit_axis<T>(i / 2)};
  }
  [[nodiscard]] std::vector<Plane<T>> sides_of_face(std::size_t i) const {
    const std::size_t u = (i / 2 + 1) % 3;
    const std::size_t v = (i / 2 + 2) % 3;
    return {{min, unit_axis<T>(u)}, {max, -unit_axis<T>(u)}, {min, unit_axis<T>(v)}, {max, -unit_axis<T>(v)}};
  }
  /// Of its edges, and of its faces' normals. The first of equally short ways out wins, which should be z.
  static std::vector<Vec3<T>> directions() { return {unit_axis<T>(2), unit_axis<T>(1), unit_axis<T>(0)}; }
};

/// From any two opposite corners.
template <class T>
Box<T> box(Vec3<T> a, Vec3<T> b) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (compare(a[axis], b[axis]) > 0) std::swap(a[axis], b[axis]);
  }
  return {std::move(a), std::move(b)};
}

/// centre ± half.x·axes[0] ± half.y·axes[1] ± half.z·axes[2], often called an OBB. The axes are perpendicular
/// to each other and right-handed. They need not be unit vectors, so that the corners stay exact. Its core is
/// the hull of its corners.
template <class T>
struct OrientedBox {
  Vec3<T> centre;
  Vec3<T> half;
  std::shared_ptr<const std::array<Vec3<T>, 3>> axes;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [centre, half, axes] = self;
    visit.point(centre);
    for (Vec3<T> axis : *axes) visit.vector(axis);  // NOLINT(performance-for-range-copy): it may write.
    for (std::size_t i = 0; i < 3; ++i) visit.size(half[i]);
  }
  [[nodiscard]] std::optional<Reason> flaw() const {
    return std::min({sign(half.x), sign(half.y), sign(half.z)}) < 0 ? std::optional(Reason::NegativeSize)
                                                                    : std::nullopt;
  }

  [[nodiscard]] Vec3<T> half_extents() const {
    return {half.x * length((*axes)[0]), half.y * length((*axes)[1]), half.z * length((*axes)[2])};
  }
  [[nodiscard]] std::array<Vec3<T>, 3> unit_axes() const {
    std::array<Vec3<T>, 3> units = *axes;
    for (Vec3<T>& axis : units) axis = axis / length(axis);
    return units;
  }

  /// In the order of Box::corner().
  [[nodiscard]] std::vector<Vec3<T>> corners() const {
    std::vector<Vec3<T>> all{centre};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const Vec3<T> step = half[axis] * (*axes)[axis];
      const std::size_t count = all.size();
      for (std::size_t i = 0; i < count; ++i) {
        all.push_back(all[i] + step);
        all[i] = all[i] - step;
      }
    }
    return all;
  }
};

template <class T>
OrientedBox<T> oriented_box(Vec3<T> centre, Vec3<T> half, std::array<Vec3<T>, 3> axes) {
  return {std::move(centre), std::move(half),
          std::make_shared<const std::array<Vec3<T>, 3>>(std::move(axes))};
}

template <class T>
struct Sphere {
  Vec3<T> centre;
  T radius;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [centre, radius] = self;
    visit.point(centre);
    visit.size(radius);
  }
  [[nodiscard]] const Vec3<T>& core() const { return centre; }
};

/// Everything within the radius of the axis: a capsule around a segment, or an endless tube around a line.
template <class T>
struct Capsule {
  Span<T> axis;
  T radius;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [axis, radius] = self;
    Span<T>::parts(axis, visit);
    visit.size(radius);
  }
  [[nodiscard]] const Span<T>& core() const { return axis; }
};

/// It has flat caps, so it is a core, with a radius of its own. The axis is a segment that is not collapsed.
template <class T>
struct Cylinder {
  Span<T> axis;
  T radius;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [axis, radius] = self;
    Span<T>::parts(axis, visit);
    visit.size(radius);
  }
  [[nodiscard]] std::optional<Reason> flaw() const {
    return is_zero(axis.direction) ? std::optional(Reason::CollapsedCylinder) : std::nullopt;
  }
};

/// Solid. The axis is a segment from the centre of the base to the apex, and is not collapsed.
template <class T>
struct Cone {
  Span<T> axis;
  T radius;

  static constexpr bool kIsSolid = true;
  static void parts(auto& self, auto& visit) {
    auto& [axis, radius] = self;
    Span<T>::parts(axis, visit);
    visit.size(radius);
  }
  [[nodiscard]] std::optional<Reason> flaw() const {
    return is_zero(axis.direction) ? std::optional(Reason::CollapsedCone) : std::nullopt;
  }
};

/// What a circle and a disc share. The normal is not zero, and need not be a unit vector.
template <class T>
struct Ring {
  Vec3<T> centre;
  T radius;
  Vec3<T> normal;

  static constexpr bool kIsSolid = false;
  static void parts(auto& self, auto& visit) {
    auto& [centre, radius, normal] = self;
    visit.point(centre);
    visit.size(radius);
    visit.vector(normal);
  }
  [[nodiscard]] Plane<T> plane() const { return {centre, normal}; }
  [[nodiscard]] std::optional<Reason> flaw() const { return plane().flaw(); }
};

/// The curve alone, which is not convex.
template <class T>
struct Circle : Ring<T> {};

template <class T>
struct Disc : Ring<T> {};

/// A hull is a Polytope, or if it is flat, a Polygon or a segment.
template <class T>
using Shape = std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Sphere<T>, Capsule<T>,
                           Cylinder<T>, OrientedBox<T>, Polytope<T>, Polygon<T>, Cone<T>, Circle<T>, Disc<T>>;

/// What a shape's parts() is given.
template <class OnPoint, class OnVector, class OnSize>
struct PartVisitor {
  OnPoint& point;
  OnVector& vector;
  OnSize& size;
};

/// Calls `point`, `vector` or `size` on each part that defines a Shape or a Core, which may be const.
template <class AnyShape, class OnPoint, class OnVector, class OnSize>
void for_each_part(AnyShape& shape, OnPoint point, OnVector vector, OnSize size) {
  const PartVisitor<OnPoint, OnVector, OnSize> visitor{point, vector, size};
  std::visit(
      [&]<class Kind>(Kind& s) {
        static_assert(requires { Kind::parts(s, visitor); }, "A shape must list what defines it, in parts()");
        Kind::parts(s, visitor);
      },
      shape);
}

template <class T>
bool is_solid(const Shape<T>& shape) {
  return std::visit(
      []<class Kind>(const Kind&) {
        static_assert(requires { Kind::kIsSolid; }, "A shape must say whether it is solid, in kIsSolid");
        return Kind::kIsSolid;
      },
      shape);
}

template <class AnyShape, class T>
AnyShape moved(AnyShape shape, const Vec3<T>& by) {
  if (auto* solid = std::get_if<Polytope<T>>(&shape)) {
    solid->vertices = solid->vertices.moved(by);
  } else if (auto* flat = std::get_if<Polygon<T>>(&shape)) {
    flat->vertices = flat->vertices.moved(by);
  } else {
    for_each_part(shape, [&](Vec3<T>& p) { p = p + by; }, [](Vec3<T>&) {}, [](T&) {});
  }
  return shape;
}

/// What keeps these numbers from being a shape, if anything: its own flaw(), its core's, or a negative size.
/// Queries require shapes without a flaw. Compiled for Number.
template <class T>
std::optional<Reason> flaw(const Shape<T>& shape);

}  // namespace plumb::geo
