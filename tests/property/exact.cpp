#include "property/exact.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "geometry/queries/proximity.h"
#include "number/number.h"

namespace plumb::test {
namespace {

using enum Exact::Kind;

struct Converter {
  /// pieces_of() takes the rest.
  Exact operator()(const auto& /*other*/) const {
    throw std::logic_error("this shape is not one simple core");
  }
  Exact operator()(const dvec3& p) const { return exact_segment(exact(p), exact(p)); }
  Exact operator()(const api::Line& s) const { return {Line, exact(s.origin), exact(s.direction), {}, 0}; }
  Exact operator()(const api::Ray& s) const { return {Ray, exact(s.origin), exact(s.direction), {}, 0}; }
  Exact operator()(const api::Segment& s) const { return exact_segment(exact(s.a), exact(s.b)); }
  Exact operator()(const api::Plane& s) const { return {Plane, exact(s.point), exact(s.normal), {}, 0}; }
  Exact operator()(const api::Triangle& s) const { return {Triangle, exact(s.a), exact(s.b), exact(s.c), 0}; }
  Exact operator()(const api::Sphere& s) const { return {Segment, exact(s.centre), {}, {}, s.radius}; }
  Exact operator()(const api::Capsule& s) const {
    return {Segment, exact(s.a), exact(s.b) - exact(s.a), {}, s.radius};
  }
  Exact operator()(const api::Cylinder& s) const {
    return {Cylinder, exact(s.a), exact(s.b) - exact(s.a), {}, s.radius};
  }
  Exact operator()(const api::Cone& s) const {
    return {Cone, exact(s.base), exact(s.apex) - exact(s.base), {}, s.radius};
  }
  Exact operator()(const api::Disc& s) const {
    return {Disc, exact(s.centre), exact(s.normal), {}, s.radius};
  }
  Exact operator()(const api::Tube& s) const {
    return {Line, exact(s.axis.origin), exact(s.axis.direction), {}, s.radius};
  }
  Exact operator()(const api::Box& s) const {
    Exact box{Box, exact(s.a), exact(s.b), {}, 0};
    for (std::size_t i = 0; i < 3; ++i) {
      if (box.a[i] > box.b[i]) std::swap(box.a[i], box.b[i]);
    }
    return box;
  }
};

geo::Vec3<Number> for_query(const Q3& v) {
  const auto number = [](const Q& q) {
    return Number(Rational::from_digits(q.get_num().get_str(16), 16) /
                  Rational::from_digits(q.get_den().get_str(16), 16));
  };
  return {number(v[0]), number(v[1]), number(v[2])};
}

geo::Core<Number> for_query(const Exact& s) {
  const geo::Vec3<Number> a = for_query(s.a);
  const geo::Vec3<Number> b = for_query(s.b);
  switch (s.kind) {
    case Line: return geo::Span<Number>{a, b, geo::Extent::Line};
    case Ray: return geo::Span<Number>{a, b, geo::Extent::Ray};
    case Plane: return geo::Plane<Number>{a, b};
    case Triangle: return geo::Triangle<Number>{{a, b, for_query(s.c)}};
    case Box: return geo::Box<Number>{a, b};
    default: return is_zero(s.b) ? geo::Core<Number>(a) : geo::Span<Number>{a, b, geo::Extent::Segment};
  }
}

Q3 from_query(const geo::Vec3<Number>& v) {
  Q3 result;
  for (std::size_t i = 0; i < 3; ++i) {
    require(v[i].rational() != nullptr, "a closest point is not rational");
    result[i] = Q(v[i].rational()->to_string());
  }
  return result;
}

bool is_in_core(const Q3& p, const Exact& s) {
  const Q3 w = p - s.a;
  if (s.kind == Plane) return dot(w, s.b) == 0;
  if (s.kind == Box)
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int i) { return s.a[i] <= p[i] && p[i] <= s.b[i]; });
  if (s.kind == Triangle) {
    const Q3 n = cross(s.b - s.a, s.c - s.a);
    if (is_zero(n)) return is_in_core(p, exact_segment(s.a, s.b)) || is_in_core(p, exact_segment(s.a, s.c));
    return dot(n, w) == 0 && dot(n, cross(s.a - p, s.b - p)) >= 0 && dot(n, cross(s.b - p, s.c - p)) >= 0 &&
           dot(n, cross(s.c - p, s.a - p)) >= 0;
  }
  if (is_zero(s.b)) return is_zero(w);
  return is_zero(cross(w, s.b)) && (s.kind == Line || dot(w, s.b) >= 0) &&
         (s.kind != Segment || dot(w, s.b) <= dot(s.b, s.b));
}

/// Whether no point of the core is further along `direction` than p is.
bool stops_at(const Exact& s, const Q3& p, const Q3& direction) {
  const auto behind = [&](const Q3& v) { return dot(v - p, direction) <= 0; };
  switch (s.kind) {
    case Line: return behind(s.a) && dot(s.b, direction) == 0;
    case Ray: return behind(s.a) && dot(s.b, direction) <= 0;
    case Plane: return behind(s.a) && is_zero(cross(s.b, direction));
    case Triangle: return behind(s.a) && behind(s.b) && behind(s.c);
    case Box:
      return behind({direction[0] > 0 ? s.b[0] : s.a[0], direction[1] > 0 ? s.b[1] : s.a[1],
                     direction[2] > 0 ? s.b[2] : s.a[2]});
    default: return behind(s.a) && behind(s.a + s.b);
  }
}

/// Cuts the span to the slab between the caps, and takes its point there that is nearest to the axis.
bool meets_cylinder(const Exact& span, const Exact& cylinder) {
  const Q3& axis = cylinder.b;
  const Q height = dot(span.a - cylinder.a, axis);
  const Q rate = dot(span.b, axis);
  std::optional<Q> min = span.kind == Line ? std::nullopt : std::optional<Q>(0);
  std::optional<Q> max = span.kind == Segment ? std::optional<Q>(1) : std::nullopt;
  if (rate != 0) {
    const Q first = -height / rate;
    const Q second = (dot(axis, axis) - height) / rate;
    const Q from = std::max(min.value_or(std::min(first, second)), std::min(first, second));
    const Q to = std::min(max.value_or(std::max(first, second)), std::max(first, second));
    if (from > to) return false;
    min = from;
    max = to;
  } else if (height < 0 || height > dot(axis, axis)) {
    return false;
  }
  const Q3 offset = cross(span.a - cylinder.a, axis);
  const Q3 drift = cross(span.b, axis);
  Q t = is_zero(drift) ? Q(0) : Q(-dot(offset, drift) / dot(drift, drift));
  t = std::min(std::max(t, min.value_or(t)), max.value_or(std::max(t, min.value_or(t))));
  return dot(offset + t * drift, offset + t * drift) <= cylinder.radius * cylinder.radius * dot(axis, axis);
}

}  // namespace

Q3 exact(const dvec3& v) {
  require(std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z), "a point is not finite");
  return {v.x, v.y, v.z};
}
Q3 operator+(const Q3& a, const Q3& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
Q3 operator-(const Q3& a, const Q3& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
Q3 operator*(const Q& s, const Q3& a) { return {s * a[0], s * a[1], s * a[2]}; }
Q dot(const Q3& a, const Q3& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Q3 cross(const Q3& a, const Q3& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
bool is_zero(const Q3& a) { return a[0] == 0 && a[1] == 0 && a[2] == 0; }

long double real(const Q& q) {
  const double head = q.get_d();
  return static_cast<long double>(head) + Q(q - head).get_d();
}

Exact exact(const api::Shape& shape) { return std::visit(Converter{}, shape); }

Exact exact_segment(const Q3& a, const Q3& b) { return {Segment, a, b - a, {}, 0}; }

Q proven_squared_distance(const Exact& a, const Exact& b) {
  const UnlimitedDigits unlimited;
  const geo::Nearest<Number> proposed = geo::nearest_cores(for_query(a), for_query(b));
  const Q3 p = from_query(proposed.a.point);
  const Q3 q = from_query(proposed.b.point);
  require(is_in_core(p, a) && is_in_core(q, b), "an exact closest point is off its shape");
  require(stops_at(a, p, q - p) && stops_at(b, q, p - q), "a closer pair exists");
  return dot(q - p, q - p);
}

bool meet(const Exact& a, const Exact& b) {
  if (b.kind == Cylinder) return meets_cylinder(a, b);
  return proven_squared_distance(a, b) <= (a.radius + b.radius) * (a.radius + b.radius);
}

bool is_strictly_inside(const Q3& p, const Exact& solid) {
  const Q squared_radius = solid.radius * solid.radius;
  if (solid.kind == Box)
    return std::ranges::all_of(std::array{0, 1, 2},
                               [&](int i) { return solid.a[i] < p[i] && p[i] < solid.b[i]; });
  if (solid.kind != Cylinder)
    return solid.radius > 0 && proven_squared_distance(exact_segment(p, p), solid) < squared_radius;
  const Q height = dot(p - solid.a, solid.b);
  const Q3 offset = cross(p - solid.a, solid.b);
  return height > 0 && height < dot(solid.b, solid.b) &&
         dot(offset, offset) < squared_radius * dot(solid.b, solid.b);
}

long double distance_outside(const dvec3& p, const Exact& shape) {
  if (!shape.is_curved())
    return std::max(
        std::sqrt(real(proven_squared_distance(exact(api::Shape(p)), shape))) - real(shape.radius), 0.0L);
  const Q squared = dot(shape.b, shape.b);
  const Q3 offset = cross(exact(p) - shape.a, shape.b);
  const long double top = shape.kind == Disc ? 0 : std::sqrt(real(squared));
  const long double up = real(dot(exact(p) - shape.a, shape.b)) / std::sqrt(real(squared));
  const long double out = std::sqrt(real(dot(offset, offset) / squared));
  const long double radius = real(shape.radius);
  const long double to_cylinder = std::hypot(std::max({-up, up - top, 0.0L}), std::max(out - radius, 0.0L));
  if (shape.kind != Cone || (out <= radius && up <= top && out * top <= radius * (top - up)))
    return to_cylinder;
  const long double share =
      std::clamp((up * top + (radius - out) * radius) / (top * top + radius * radius), 0.0L, 1.0L);
  return std::hypot(up - share * top, out - (1 - share) * radius);
}

Q3 rotated(const api::Quaternion& q, const Q3& v) {
  // The product q·v·q⁻¹.
  const Q w = q.w;
  const Q3 u{q.x, q.y, q.z};
  const Q3 first = w * v + cross(u, v);
  return Q(1 / (w * w + dot(u, u))) * (dot(u, v) * u + w * first + cross(u, first));
}

}  // namespace plumb::test
