// Distances, overlaps, crossings and sweeps.
#include "working/textbook/contacts.h"

#include <algorithm>
#include <limits>

#include "precision/rules/rule.h"

namespace plumb::precision {
namespace {

/// The least that `measure` finds on a triangle, or on those of a mesh. Only finding nothing else gives NaN.
template <class T, class Measure>
std::optional<T> min_over(const Held<T>& surface, Measure measure) {
  if (surface.type == Type::Triangle) return measure(surface.a, surface.b, surface.c);
  std::optional<T> min;
  for (const auto& [a, b, c] : surface.triangles) {
    const std::optional<T> one = measure(a, b, c);
    if (one) min = std::fmin(*one, min.value_or(*one));
  }
  return min;
}

template <class T>
constexpr T kEndless = std::numeric_limits<T>::infinity();

/// Empty if there is no formula.
template <class T>
std::optional<T> from_point(V<T> p, const Held<T>& to) {
  switch (core_of(to.type)) {
    case Type::Point: return textbook::point_distance(p, to.a);
    case Type::Ray:
      if (glm::dot(p - to.a, to.v) <= 0) return textbook::point_distance(p, to.a);
      [[fallthrough]];
    case Type::Line: return textbook::distance_to_line(p, to.a, to.v);
    case Type::Segment: return textbook::distance_to_segment(p, to.a, to.b);
    case Type::Plane: return textbook::distance_to_plane(p, to.a, to.v);
    case Type::Box: return textbook::distance_to_box(p, to.a, to.b);
    case Type::Cylinder: return textbook::distance_to_cylinder(p, to.a, to.b, to.x);
    case Type::Triangle:
    case Type::Mesh:
      return min_over(to, [&](V<T> a, V<T> b, V<T> c) { return textbook::distance_to_triangle(p, a, b, c); })
          .value_or(kEndless<T>);
    default: return std::nullopt;
  }
}

template <class T>
std::optional<T> from_segment(V<T> p, V<T> q, const Held<T>& to) {
  const Type core = core_of(to.type);
  if (core == Type::Segment) return textbook::distance_between_segments(p, q, to.a, to.b);
  if (core == Type::Plane) {
    const T first = textbook::signed_distance_to_plane(p, to.a, to.v);
    const T second = textbook::signed_distance_to_plane(q, to.a, to.v);
    return (first < 0) != (second < 0) ? 0 : std::min(std::abs(first), std::abs(second));
  }
  if (core != Type::Triangle && core != Type::Mesh) return std::nullopt;
  return min_over(to, [&](V<T> a, V<T> b, V<T> c) { return textbook::segment_to_triangle(p, q, a, b, c); })
      .value_or(kEndless<T>);
}

/// The formulas take the simpler shape first: a point, then a line, a segment or a plane.
bool is_simpler(Type a, Type b) {
  for (const Type core : {Type::Point, Type::Line, Type::Ray, Type::Segment, Type::Plane}) {
    if (core_of(b) == core) return false;
    if (core_of(a) == core) return true;
  }
  return false;
}

template <class T>
std::optional<T> between_cores(const Held<T>& a, const Held<T>& b) {
  const Type first = core_of(a.type);
  const Type second = core_of(b.type);
  if (is_simpler(second, first)) return between_cores(b, a);
  if (first == Type::Point) return from_point(a.a, b);
  if (first == Type::Segment) return from_segment(a.a, a.b, b);
  if (first == Type::Line && second == Type::Line)
    return textbook::distance_between_lines(a.a, a.v, b.a, b.v);
  if (first == Type::Ray || second != Type::Plane) return std::nullopt;
  const bool is_parallel = first == Type::Line ? glm::dot(a.v, b.v) == 0 : glm::cross(a.v, b.v) == V<T>(0);
  return is_parallel ? textbook::distance_to_plane(a.a, b.a, b.v) : 0;
}

template <class T>
Computed<T> distance(const Given<T>& in) {
  const std::optional<T> apart = between_cores(in[0], in[1]);
  if (!apart) return std::nullopt;
  return std::max(*apart - (radius_of(in[0]) + radius_of(in[1])), T(0));
}

template <class T>
Computed<T> signed_distance(const Given<T>& in) {
  const bool is_in_order = !is_simpler(in[1].type, in[0].type);
  const Held<T>& a = in[is_in_order ? 0 : 1];
  const Held<T>& b = in[is_in_order ? 1 : 0];
  if (has_coordinates(a.type) && b.type == Type::Plane)
    return textbook::signed_distance_to_plane(a.a, b.a, b.v);
  if (has_coordinates(a.type) && b.type == Type::Mesh) return std::nullopt;
  // Where one core can pass through the other, their distance does not tell the depth.
  const bool can_pierce =
      core_of(a.type) == Type::Point ? is_solid(core_of(b.type)) : !is_span(core_of(b.type));
  const std::optional<T> apart = can_pierce ? std::nullopt : between_cores(a, b);
  if (!apart) return std::nullopt;
  return *apart - (radius_of(a) + radius_of(b));
}

template <class T>
Computed<T> closest(const Given<T>& in) {
  const V<T> p = in[0].a;
  const Held<T>& to = in[1];
  if (in[0].type == Type::Line && to.type == Type::Line)
    return Held<T>(textbook::line_meets_plane(to.a, to.v, p, glm::cross(in[0].v, glm::cross(in[0].v, to.v))));
  if (!has_coordinates(in[0].type)) return std::nullopt;
  if (is_ball(to.type))
    return glm::length(p - to.a) <= to.x ? p : to.a + to.x * textbook::unit_vector(p - to.a);
  switch (to.type) {
    case Type::Line: return to.a + textbook::projection(p - to.a, to.v);
    case Type::Ray: return glm::dot(p - to.a, to.v) <= 0 ? to.a : to.a + textbook::projection(p - to.a, to.v);
    case Type::Segment: return textbook::closest_on_segment(p, to.a, to.b);
    case Type::Plane: return textbook::foot_on_plane(p, to.a, to.v);
    case Type::Triangle: return textbook::closest_on_triangle(p, to.a, to.b, to.c);
    case Type::Box: return glm::clamp(p, to.a, to.b);

    case Type::Mesh: break;
    default: return std::nullopt;
  }
  std::optional<V<T>> best;
  for (const auto& [a, b, c] : to.triangles) {
    const V<T> q = textbook::closest_on_triangle(p, a, b, c);
    if (!best || glm::length(p - q) < glm::length(p - *best)) best = q;
  }
  return Held<T>(best);
}

/// The t that line_meets_plane and ray_meets_triangle work out on their way.
template <class T>
T time_to_plane(const Held<T>& span, V<T> p0, V<T> n) {
  return glm::dot(n, p0 - span.a) / glm::dot(n, span.v);
}

template <class T>
std::optional<T> time_to_triangle(const Held<T>& span, V<T> a, V<T> b, V<T> c) {
  const T t = time_to_plane(span, a, glm::cross(b - a, c - a));
  if (is_beyond_ends(span, t) || !textbook::ray_meets_triangle(span.a, t < 0 ? -span.v : span.v, a, b, c))
    return std::nullopt;
  return t;
}

template <class T>
Computed<T> span_meets(const Held<T>& span, const Held<T>& target) {
  std::optional<T> t;
  if (target.type == Type::Plane) {
    if (is_beyond_ends(span, time_to_plane(span, target.a, target.v))) return Held<T>::missing();
    return Held<T>(textbook::line_meets_plane(span.a, span.v, target.a, target.v));
  }
  if (target.type == Type::Triangle || target.type == Type::Mesh) {
    t = min_over(target, [&](V<T> a, V<T> b, V<T> c) { return time_to_triangle(span, a, b, c); });
  } else if (is_ball(target.type) && span.type != Type::Line) {
    t = textbook::ray_meets_sphere(span.a, span.v, target.a, target.x);
  } else if (target.type == Type::Box && span.type != Type::Line) {
    t = textbook::ray_meets_box(span.a, span.v, target.a, target.b);
  } else {
    return std::nullopt;
  }
  return !t || is_beyond_ends(span, *t) ? Held<T>::missing() : span.a + *t * span.v;
}

template <class T>
Computed<T> intersect(const Given<T>& in) {
  if (in[0].type == Type::Plane && in[1].type == Type::Plane) {
    Held<T> line = textbook::planes_meet(in[0].a, in[0].v, in[1].a, in[1].v);
    line.v = glm::cross(in[0].v, in[1].v);
    return line;
  }
  const bool is_first = is_span(in[0].type);
  return span_meets(in[is_first ? 0 : 1], in[is_first ? 1 : 0]);
}

template <class T>
Computed<T> overlaps(const Given<T>& in) {
  if (in[0].type == Type::Box && in[1].type == Type::Box)
    return glm::all(glm::lessThanEqual(glm::max(in[0].a, in[1].a), glm::min(in[0].b, in[1].b)));
  if (const std::optional<T> apart = between_cores(in[0], in[1]))
    return *apart <= radius_of(in[0]) + radius_of(in[1]);
  for (std::size_t i = 0; i < 2; ++i) {
    if (in[i].type != Type::Line && in[i].type != Type::Ray) continue;
    if (const Computed<T> hit = span_meets(in[i], in[1 - i])) return !hit->is_missing;
  }
  return std::nullopt;
}

template <class T>
Computed<T> sweep(const Given<T>& in) {
  if (!is_ball(in[0].type)) return std::nullopt;
  const V<T> p = in[0].a;
  const V<T> v = in[1].a;
  const Held<T>& target = in[2];
  const T r = in[0].x + radius_of(target);
  switch (core_of(target.type)) {
    case Type::Point: return Held<T>(textbook::sphere_reaches_point(p, r, v, target.a));
    case Type::Segment: return Held<T>(textbook::sphere_reaches_edge(p, r, v, target.a, target.b));
    case Type::Plane: return Held<T>(textbook::sphere_reaches_plane(p, r, v, target.a, target.v));
    case Type::Triangle:
    case Type::Mesh:
      return Held<T>(min_over(
          target, [&](V<T> a, V<T> b, V<T> c) { return textbook::sphere_reaches_face(p, r, v, a, b, c); }));
    default: return std::nullopt;
  }
}

}  // namespace

template <class T>
Rules<T> contact_rules() {
  return {
      {{"distance"}, distance}, {{"overlaps", "contains"}, overlaps}, {{"signed_distance"}, signed_distance},
      {{"closest"}, closest},   {{"intersect"}, intersect},           {{"sweep"}, sweep}};
}

template Rules<float> contact_rules();
template Rules<double> contact_rules();

}  // namespace plumb::precision
