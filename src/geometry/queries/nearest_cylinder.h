#pragma once

#include <cstddef>
#include <optional>

#include "geometry/queries/nearest_span.h"

// The closed forms for a flat-capped cylinder: against a point and a parallel cylinder.

namespace plumb::geo {

/// A point by how far along the axis it is, as a fraction, and its offset straight out from there.
template <class T>
struct AxialPlace {
  T along;
  Vec3<T> outward;
};

template <class T>
AxialPlace<T> axial_place(const Vec3<T>& p, const Span<T>& axis) {
  const T along = dot(p - axis.origin, axis.direction) / squared_length(axis.direction);
  return {along, p - axis.at(along)};
}

constexpr Feature cylinder_feature(bool at_an_end, bool at_the_side) {
  if (at_an_end) return at_the_side ? Feature::Rim : Feature::Cap;
  return at_the_side ? Feature::Side : Feature::Inside;
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Cylinder<T>& cylinder) {
  const auto [along, outward] = axial_place(p, cylinder.axis);
  const Contact<T> on_axis = clamped(cylinder.axis, along, T(1));
  const int beyond = compare(squared_length(outward), cylinder.radius * cylinder.radius);
  Nearest<T> pair{squared_length(p - outward - on_axis.point),
                  {p},
                  {on_axis.point + outward, cylinder_feature(on_axis.feature != Feature::Along, beyond >= 0),
                   on_axis.feature == Feature::End ? 1U : 0U}};
  if (beyond > 0) {
    const T reach = length(outward);
    const T gap = reach - cylinder.radius;
    pair.squared = pair.squared + gap * gap;
    pair.b.point = on_axis.point + (cylinder.radius / reach) * outward;
  }
  return pair;
}

/// The cylinder's point furthest along a direction. A tie gives the middle of the cap, or the side's start.
template <class T>
Contact<T> furthest_along(const Cylinder<T>& cylinder, const Vec3<T>& direction) {
  const Vec3<T>& axis = cylinder.axis.direction;
  const int heading = sign(dot(direction, axis));
  const Vec3<T> across = cross(cross(axis, direction), axis);
  const bool tilted = !is_zero(across);
  Contact<T> contact{heading > 0 ? cylinder.axis.end() : cylinder.axis.origin,
                     cylinder_feature(heading != 0, tilted), heading > 0 ? 1U : 0U};
  if (tilted) contact.point = contact.point + (cylinder.radius / length(across)) * across;
  return contact;
}

/// With parallel axes the gap along them and the gap across them are the two sides of a right triangle.
template <class T>
std::optional<Nearest<T>> nearest_if_parallel(const Cylinder<T>& a, const Cylinder<T>& b) {
  if (!is_zero(cross(a.axis.direction, b.axis.direction))) return std::nullopt;
  const Nearest<T> axes = nearest(a.axis, b.axis);
  const Vec3<T> outward = axial_place(b.axis.origin, a.axis).outward;
  const T lengthwise = squared_length(axes.b.point - outward - axes.a.point);
  const T radii = a.radius + b.radius;
  const bool clear = compare(squared_length(outward), radii * radii) > 0;
  const Feature feature = cylinder_feature(sign(lengthwise) > 0, clear);
  Nearest<T> pair{lengthwise,
                  {axes.a.point, feature, axes.a.feature == Feature::End ? 1U : 0U},
                  {axes.b.point, feature, axes.b.feature == Feature::End ? 1U : 0U},
                  true};
  if (is_zero(outward)) return pair;
  const T reach = clear ? length(outward) : radii;
  pair.a.point = pair.a.point + (a.radius / reach) * outward;
  pair.b.point = pair.b.point - (b.radius / reach) * outward;
  pair.squared = pair.squared + (reach - radii) * (reach - radii);
  return pair;
}

}  // namespace plumb::geo
