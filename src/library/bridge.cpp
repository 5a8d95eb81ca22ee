#include "library/bridge.h"

#include <algorithm>
#include <cmath>

#include "geometry/transforms/image.h"
#include "library/hull.h"

namespace plumbline {
namespace {

constexpr double kAccuracy = 1e-12;

struct Converter {
  using Result = geo::Shape<Number>;
  Bridge& bridge;

  [[nodiscard]] geo::Span<Number> line(const Line& s) const {
    return {bridge.point_in(s.origin), bridge.in(s.direction), geo::Extent::Line};
  }
  [[nodiscard]] geo::Span<Number> between(const glm::dvec3& a, const glm::dvec3& b) const {
    return geo::segment(bridge.point_in(a), bridge.point_in(b));
  }

  Result operator()(const glm::dvec3& p) const { return bridge.point_in(p); }
  Result operator()(const Line& s) const { return line(s); }
  Result operator()(const Ray& s) const {
    return geo::Span<Number>{bridge.point_in(s.origin), bridge.in(s.direction), geo::Extent::Ray};
  }
  Result operator()(const Segment& s) const { return between(s.a, s.b); }
  Result operator()(const Plane& s) const {
    return geo::Plane<Number>{bridge.point_in(s.point), bridge.in(s.normal)};
  }
  Result operator()(const Triangle& s) const {
    return geo::Triangle<Number>{{bridge.point_in(s.a), bridge.point_in(s.b), bridge.point_in(s.c)}};
  }
  Result operator()(const Sphere& s) const {
    return geo::Sphere<Number>{bridge.point_in(s.centre), bridge.in(s.radius)};
  }
  Result operator()(const Capsule& s) const {
    return geo::Capsule<Number>{between(s.a, s.b), bridge.in(s.radius)};
  }
  Result operator()(const Cylinder& s) const {
    return geo::Cylinder<Number>{between(s.a, s.b), bridge.in(s.radius)};
  }
  Result operator()(const Tube& s) const { return geo::Capsule<Number>{line(s.axis), bridge.in(s.radius)}; }
  Result operator()(const Box& s) const { return geo::box(bridge.point_in(s.a), bridge.point_in(s.b)); }
  Result operator()(const OrientedBox& s) const {
    return geo::oriented_box(bridge.point_in(s.centre), bridge.in(s.half), bridge.in(s.rotation).axes);
  }
  Result operator()(const Hull& s) const {
    if (const std::optional<Reason> flaw = s.built().flaw) throw Undefined(*flaw);
    const geo::Matrix pose(bridge.in(s.rotation).axes, bridge.point_in(s.translation));
    const Result unposed = geo::shape_of(s.built().core);
    const bool is_turned = s.rotation.x != 0 || s.rotation.y != 0 || s.rotation.z != 0;
    return is_turned ? *geo::image_of(unposed, pose) : geo::moved(unposed, pose.column(3));
  }
  Result operator()(const Cone& s) const {
    return geo::Cone<Number>{between(s.base, s.apex), bridge.in(s.radius)};
  }
  Result operator()(const Polygon& s) const {
    std::vector<Vec> corners(s.corners.size());
    std::ranges::transform(s.corners, corners.begin(),
                           [&](const glm::dvec3& p) { return bridge.point_in(p); });
    const geo::Answer<geo::Polygon<Number>> made = geo::polygon(corners);
    if (!made) throw Undefined(made.reason());
    return *made;
  }
  Result operator()(const Circle& s) const {
    return geo::Circle<Number>{{bridge.point_in(s.centre), bridge.in(s.radius), bridge.in(s.normal)}};
  }
  Result operator()(const Disc& s) const {
    return geo::Disc<Number>{{bridge.point_in(s.centre), bridge.in(s.radius), bridge.in(s.normal)}};
  }
};

}  // namespace

Number Bridge::in(double value) const {
  if (!std::isfinite(value)) throw Undefined(Reason::NotFinite);
  return exact_ ? Number::from_double(value) : Number(plumb::Bounded{value, 0, std::abs(value)});
}

geo::Rotation Bridge::in(const Quaternion& q) const {
  const geo::Answer<geo::Rotation> rotation = geo::rotation_of({in(q.w), {in(q.x), in(q.y), in(q.z)}});
  if (!rotation) throw Undefined(rotation.reason());
  return *rotation;
}

Vec Bridge::point_in(const glm::dvec3& point) {
  min_ = {std::min(min_.x, point.x), std::min(min_.y, point.y), std::min(min_.z, point.z)};
  max_ = {std::max(max_.x, point.x), std::max(max_.y, point.y), std::max(max_.z, point.z)};
  return in(point);
}

geo::Shape<Number> Bridge::shape_in(const Shape& shape) {
  geo::Shape<Number> converted = std::visit(Converter{*this}, shape);
  if (const std::optional<Reason> reason = geo::flaw(converted)) throw Undefined(*reason);
  return converted;
}

geo::Flat<Number> Bridge::flat_in(const Flat& flat) {
  const geo::Shape<Number> shape = one_of(flat);
  if (const auto* plane = std::get_if<geo::Plane<Number>>(&shape))
    return {plane->origin, plane->normal, true};
  const auto& line = std::get<geo::Span<Number>>(shape);
  return {line.origin, line.direction, false};
}

double Bridge::checked(const Number& value, double size) {
  const plumb::Bounded rough = value.bounded();
  if (!rough.is_finite()) {
    accurate_ = false;
    throw Undefined(Reason::Overflow);
  }
  const double allowed =
      size > 0 ? kAccuracy * size + 0x1p-51 * std::abs(rough.value) : kAccuracy * std::abs(rough.value);
  accurate_ = accurate_ && rough.error <= allowed;
  return value.nearest_double() + 0.0;
}

glm::dvec3 Bridge::out(const Vec& vector) {
  const geo::Vec3<double> v = to_double(vector);
  const double size = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
  return {checked(vector.x, size), checked(vector.y, size), checked(vector.z, size)};
}

glm::dvec3 Bridge::point_out(const Vec& point) {
  const double size = std::max({max_.x - min_.x, max_.y - min_.y, max_.z - min_.z});
  return {checked(point.x, size), checked(point.y, size), checked(point.z, size)};
}

}  // namespace plumbline
