#pragma once

#include "geometry/queries/nearest.h"
#include "geometry/shapes/shapes.h"

// Closest points among points, lines, rays, segments and planes. A collapsed segment is its one point.

namespace plumb::geo {

/// Whether the span includes t = top / bottom, for a positive bottom.
template <class T>
bool includes(const Span<T>& span, const T& top, const T& bottom) {
  return (!span.has_start() || sign(top) >= 0) && (!span.has_end() || compare(top, bottom) <= 0);
}

/// The span's point nearest to t = top / bottom. The bottom is positive, or both are zero.
template <class T>
Contact<T> clamped(const Span<T>& span, const T& top, const T& bottom) {
  if (span.has_start() && sign(top) <= 0) return {span.origin, Feature::Start};
  if (span.has_end() && compare(top, bottom) >= 0) return {span.end(), Feature::End};
  return {span.at(top / bottom), Feature::Along};
}

template <class T>
Contact<T> foot(const Vec3<T>& p, const Span<T>& span) {
  return clamped(span, dot(p - span.origin, span.direction), squared_length(span.direction));
}

template <class T>
Contact<T> origin_of(const Span<T>& span) {
  return {span.origin, span.has_start() ? Feature::Start : Feature::Along};
}

template <class T>
Nearest<T> nearest(const Vec3<T>& a, const Vec3<T>& b) {
  return between<T>({a}, {b});
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Span<T>& span) {
  return between<T>({p}, foot(p, span));
}

template <class T>
Nearest<T> nearest(const Vec3<T>& p, const Plane<T>& plane) {
  const T along = dot(plane.normal, p - plane.origin);
  const T steps = along / squared_length(plane.normal);
  return {along * steps, {p}, {p - steps * plane.normal, Feature::Face}};
}

/// Parallel spans that overlap along their length are equally close all the way; this gives the pair at the
/// start of the overlap, or at a's origin for two lines.
template <class T>
Nearest<T> nearest(const Span<T>& a, const Span<T>& b) {
  const Vec3<T> normal = cross(a.direction, b.direction);
  const bool parallel = is_zero(normal);
  // Take the point of a nearest to b's whole line, then its foot on b. If b's end got in the way, that end is
  // the answer on b, and its own foot is the answer on a.
  Contact<T> on_a =
      parallel ? origin_of(a)
               : clamped(a, triple(normal, b.origin - a.origin, b.direction), squared_length(normal));
  const Contact<T> on_b = foot(on_a.point, b);
  if (on_b.feature != Feature::Along) on_a = foot(on_b.point, a);
  return between(on_a, on_b, parallel && !is_zero(a.direction) && !is_zero(b.direction));
}

template <class T>
Nearest<T> nearest(const Span<T>& span, const Plane<T>& plane) {
  const T rate = dot(plane.normal, span.direction);
  const int heading = sign(rate);
  Contact<T> on_span = origin_of(span);
  if (heading != 0) {
    on_span = clamped(span, T(heading) * dot(plane.normal, plane.origin - span.origin), T(heading) * rate);
    if (on_span.feature == Feature::Along) return meeting(on_span, Feature::Face);
  }
  Nearest<T> pair = nearest(on_span.point, plane);
  pair.a = on_span;
  pair.parallel = heading == 0 && !is_zero(span.direction);
  return pair;
}

/// The line where two planes that are not parallel meet. Its origin is its point nearest to a's origin.
template <class T>
Span<T> common_line(const Plane<T>& a, const Plane<T>& b) {
  const Vec3<T> direction = cross(a.normal, b.normal);
  const T steps = dot(b.normal, b.origin - a.origin) / squared_length(direction);
  return {a.origin + steps * cross(direction, a.normal), direction, Extent::Line};
}

template <class T>
Nearest<T> nearest(const Plane<T>& a, const Plane<T>& b) {
  if (!is_zero(cross(a.normal, b.normal)))
    return meeting<T>({common_line(a, b).origin, Feature::Face}, Feature::Face);
  Nearest<T> pair = nearest(a.origin, b);
  pair.a.feature = Feature::Face;
  pair.parallel = true;
  return pair;
}

}  // namespace plumb::geo
