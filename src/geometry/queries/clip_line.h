#pragma once

#include <cstddef>
#include <optional>

#include "geometry/shapes/shapes.h"

// The stretch of a whole line that lies in a convex shape, as a range of its parameter.

namespace plumb::geo {

/// Both ends are included. One that is empty is endless.
template <class T>
struct Interval {
  std::optional<T> from;
  std::optional<T> to;
};

/// Empty when the line misses.
template <class T>
using Stretch = std::optional<Interval<T>>;

template <class T>
Stretch<T> all_if(bool holds) {
  return holds ? Stretch<T>(Interval<T>{}) : std::nullopt;
}

template <class T>
Stretch<T> common(const Stretch<T>& a, const Stretch<T>& b) {
  if (!a || !b) return std::nullopt;
  const bool from_b = !a->from || (b->from && compare(*b->from, *a->from) > 0);
  const bool to_b = !a->to || (b->to && compare(*b->to, *a->to) < 0);
  Interval<T> both{from_b ? b->from : a->from, to_b ? b->to : a->to};
  if (from_b != to_b && both.from && both.to && compare(*both.from, *both.to) > 0) return std::nullopt;
  return both;
}

/// For two parts of one convex shape.
template <class T>
Stretch<T> joined(const Stretch<T>& a, const Stretch<T>& b) {
  if (!a || !b) return a ? a : b;
  return Interval<T>{!a->from || (b->from && compare(*a->from, *b->from) <= 0) ? a->from : b->from,
                     !a->to || (b->to && compare(*a->to, *b->to) >= 0) ? a->to : b->to};
}

/// Where the line is on the side of the plane that the normal points to, or on the plane.
template <class T>
Stretch<T> in_front_of(const Span<T>& line, const Plane<T>& plane) {
  const T height = dot(plane.normal, line.origin - plane.origin);
  const T rate = dot(plane.normal, line.direction);
  const int heading = sign(rate);
  if (heading == 0) return all_if<T>(sign(height) >= 0);
  Interval<T> half;
  (heading > 0 ? half.from : half.to) = -height / rate;
  return half;
}

/// The line is clipped to the inner side of each face in turn. Empty for a zero direction too.
template <class T>
Stretch<T> through_polytope(const Span<T>& line, const Polytope<T>& solid) {
  Stretch<T> stretch = all_if<T>(!is_zero(line.direction));
  for (std::size_t i = 0; i < solid.face_count() && stretch; ++i) {
    const Plane<T> face = solid.face(i);
    stretch = common(stretch, in_front_of(line, {face.origin, -face.normal}));
  }
  return stretch;
}

/// The slab test, which is the same with no dot products.
template <class T>
Stretch<T> through_polytope(const Span<T>& line, const Box<T>& box) {
  Interval<T> range;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const int heading = sign(line.direction[axis]);
    const T to_min = box.min[axis] - line.origin[axis];
    const T to_max = box.max[axis] - line.origin[axis];
    if (heading == 0) {
      if (sign(to_min) > 0 || sign(to_max) < 0) return std::nullopt;
      continue;
    }
    const T enter = (heading > 0 ? to_min : to_max) / line.direction[axis];
    const T leave = (heading > 0 ? to_max : to_min) / line.direction[axis];
    if (!range.from || compare(enter, *range.from) > 0) range.from = enter;
    if (!range.to || compare(leave, *range.to) < 0) range.to = leave;
  }
  if (!range.from || !range.to || compare(*range.from, *range.to) > 0) return std::nullopt;
  return range;
}

/// Where |offset + t·rate|² is at most `squared`.
template <class T>
Stretch<T> within(const Vec3<T>& offset, const Vec3<T>& rate, const T& squared) {
  if (is_zero(rate)) return all_if<T>(compare(squared_length(offset), squared) <= 0);
  const T pace = squared_length(rate);
  // Lagrange's identity gives the discriminant without the cancellation that loses a small, distant sphere.
  const T discriminant = pace * squared - squared_length(cross(offset, rate));
  const int roots = sign(discriminant);
  if (roots < 0) return std::nullopt;
  const T middle = -dot(offset, rate) / pace;
  const T half = roots == 0 ? T(0) : sqrt(discriminant) / pace;
  return Interval<T>{middle - half, middle + half};
}

template <class T>
Stretch<T> through_ball(const Span<T>& line, const Vec3<T>& centre, const T& radius) {
  return within(line.origin - centre, line.direction, radius * radius);
}

/// Within the radius of a non-zero axis, and cut off square at any ends that it has.
template <class T>
Stretch<T> through_barrel(const Span<T>& line, const Span<T>& axis, const T& radius) {
  const Vec3<T>& u = axis.direction;
  Stretch<T> stretch =
      within(cross(line.origin - axis.origin, u), cross(line.direction, u), radius * radius * dot(u, u));
  if (stretch && axis.has_start()) stretch = common(stretch, in_front_of(line, {axis.origin, u}));
  if (stretch && axis.has_end()) stretch = common(stretch, in_front_of(line, {axis.end(), -u}));
  return stretch;
}

/// Within the cone's side and over its base. The side's equation holds on a second cone beyond the apex too.
template <class T>
Stretch<T> through_cone(const Span<T>& line, const Cone<T>& cone) {
  const Vec3<T>& axis = cone.axis.direction;
  const Vec3<T> from_apex = line.origin - cone.axis.end();
  // |p × axis|²·|axis|² <= r²(p·axis)², with p measured from the apex.
  const auto product = [&](const Vec3<T>& p, const Vec3<T>& q) {
    return dot(cross(p, axis), cross(q, axis)) * dot(axis, axis) -
           cone.radius * cone.radius * dot(p, axis) * dot(q, axis);
  };
  const T a = product(line.direction, line.direction);
  const T b = product(from_apex, line.direction);
  const T c = product(from_apex, from_apex);
  Stretch<T> stretch = Interval<T>{};
  if (sign(a) != 0) {
    const T discriminant = b * b - a * c;
    if (sign(discriminant) < 0) return std::nullopt;
    const T half = sign(discriminant) == 0 ? T(0) : sqrt(discriminant) / abs(a);
    stretch = Interval<T>{-b / a - half, -b / a + half};
    // A line that is steeper than the side is in one cone up to a root, and in the other from the next.
    if (sign(a) < 0 && sign(dot(line.direction, axis)) > 0) stretch = Interval<T>{{}, stretch->from};
    if (sign(a) < 0 && sign(dot(line.direction, axis)) < 0) stretch = Interval<T>{stretch->to, {}};
  } else if (sign(b) != 0) {
    (sign(b) > 0 ? stretch->to : stretch->from) = -c / (2 * b);
  } else if (sign(c) > 0) {
    return std::nullopt;
  }
  return common(common(stretch, in_front_of(line, {cone.axis.origin, axis})),
                in_front_of(line, {cone.axis.end(), -axis}));
}

}  // namespace plumb::geo
