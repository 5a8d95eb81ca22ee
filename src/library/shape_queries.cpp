#include <algorithm>
#include <cmath>

#include "geometry/queries/height.h"
#include "geometry/queries/intersect.h"
#include "geometry/queries/sweep.h"
#include "library/bridge.h"
#include "library/quick_distance.h"
#include "library/quick_separation.h"

namespace plumbline {
namespace {

/// An iterated answer is never tight enough to keep the first attempt, so it would only be found twice. A
/// polytope's queries use doubles by themselves, as far as they can.
bool is_worth_bounding(const Shape& shape) {
  return !std::holds_alternative<Cylinder>(shape) && shape.index() <= Shape(Box{}).index();
}

bool has_closed_form(const Shape& a, const Shape& b) { return is_worth_bounding(a) && is_worth_bounding(b); }

geo::Triangle<Number> triangle_in(Bridge& bridge, const Triangle& triangle) {
  return std::get<geo::Triangle<Number>>(bridge.shape_in(triangle));
}

geo::Plane<Number> plane_in(Bridge& bridge, const Plane& plane) {
  return std::get<geo::Plane<Number>>(bridge.shape_in(plane));
}

template <class Value, class Read>
Result<Value> from_proximity(const Shape& a, const Shape& b, Read read) {
  return answer<Value>(
      [&](Bridge& bridge) {
        const geo::Shape<Number> first = bridge.shape_in(a);
        const geo::Proximity<Number> found = geo::proximity(first, bridge.shape_in(b));
        return read(bridge, found);
      },
      has_closed_form(a, b));
}

double distance_out(Bridge& bridge, const geo::Proximity<Number>& found) {
  const double distance = bridge.out(found.distance);
  return found.overlap ? 0 : distance;
}

}  // namespace

Result<double> careful_distance(const Shape& a, const Shape& b) {
  return from_proximity<double>(a, b, distance_out);
}

Result<Closest> closest(const Shape& a, const Shape& b) {
  return from_proximity<Closest>(a, b, [](Bridge& bridge, const geo::Proximity<Number>& found) {
    const double distance = distance_out(bridge, found);
    const double error = found.overlap ? 0 : found.distance.bounded().error + 0x1p-51 * distance;
    const geo::DistanceBounds bounds =
        found.bounds.value_or(geo::DistanceBounds{std::max(distance - error, 0.0), distance + error});
    return Closest{distance,
                   bounds.lower,
                   bounds.upper,
                   bridge.point_out(found.a.point),
                   bridge.point_out(found.b.point),
                   found.a.feature,
                   found.b.feature};
  });
}

Result<bool> overlaps(const Shape& a, const Shape& b) {
  if (const std::optional<double> quick = quick_distance(a, b)) return *quick == 0;
  return from_proximity<bool>(a, b, [](Bridge&, const geo::Proximity<Number>& found) -> Result<bool> {
    if (found.bounds && !std::isfinite(found.bounds->upper)) return Reason::Overflow;
    return found.overlap;
  });
}

Result<Contact> contact(const Shape& a, const Shape& b) {
  return answer<Contact>(
      [&](Bridge& bridge) -> Result<Contact> {
        const geo::Shape<Number> first = bridge.shape_in(a);
        const auto found = geo::signed_distance(first, bridge.shape_in(b));
        if (!found) return found.reason();
        return Contact{bridge.out(found->signed_distance), bridge.out(found->normal),
                       bridge.point_out(found->a.point), bridge.point_out(found->b.point)};
      },
      has_closed_form(a, b));
}

Result<Separation> separation(const Shape& a, const Shape& b) {
  if (const std::optional<Separation> quick = quick_separation(a, b, true)) return *quick;
  const Result<Contact> found = contact(a, b);
  if (!found.defined()) return found.reason();
  return Separation{found.value().signed_distance, found.value().normal};
}

Result<double> signed_distance(const glm::dvec3& point, const Plane& plane) {
  return answer<double>([&](Bridge& bridge) {
    const geo::Plane<Number> surface = plane_in(bridge, plane);
    return bridge.out(dot(surface.normal, bridge.in(point)-surface.origin) / length(surface.normal));
  });
}

Result<Hit> intersect(const Span& span, const Shape& shape) {
  return answer<Hit>(
      [&](Bridge& bridge) -> Result<Hit> {
        const auto path = std::get<geo::Span<Number>>(bridge.one_of(span));
        const auto found = geo::intersect(path, bridge.shape_in(shape));
        if (!found) return found.reason();
        return Hit{bridge.out(found->t), bridge.point_out(found->contact.point), found->contact.feature};
      },
      std::holds_alternative<Cylinder>(shape) || is_worth_bounding(shape));
}

Result<Line> intersect(const Plane& a, const Plane& b) {
  return answer<Line>([&](Bridge& bridge) -> Result<Line> {
    const geo::Plane<Number> first = plane_in(bridge, a);
    const auto found = geo::intersect(first, plane_in(bridge, b));
    if (!found) return found.reason();
    return Line{bridge.point_out(found->origin), bridge.out(found->direction / length(found->direction))};
  });
}

Result<Impact> sweep(const Solid& mover, const glm::dvec3& motion, const Shape& shape) {
  return answer<Impact>(
      [&](Bridge& bridge) -> Result<Impact> {
        const geo::Shape<Number> moving = bridge.one_of(mover);
        const Vec path = bridge.in(motion);
        const geo::Answer<Number> t = geo::sweep(moving, path, bridge.shape_in(shape));
        if (!t) return t.reason();
        // The contact is found at a touch, where error bounds would leave every sign in doubt.
        Bridge exact(true);
        const auto found =
            geo::contact_after(exact.one_of(mover), exact.in(motion), *t, exact.shape_in(shape));
        if (!found) return Reason::Overflow;
        return Impact{bridge.out(*t), exact.point_out(found->b.point), exact.out(found->normal)};
      },
      has_closed_form(std::visit([](const auto& solid) { return Shape(solid); }, mover), shape));
}

Result<Place> locate(const glm::dvec3& point, const Triangle& triangle) {
  return answer<Place>([&](Bridge& bridge) -> Result<Place> {
    const auto found = geo::locate(bridge.in(point), triangle_in(bridge, triangle));
    if (!found) return found.reason();
    return found->place;
  });
}

Result<glm::dvec3> barycentric(const glm::dvec3& point, const Triangle& triangle) {
  return answer<glm::dvec3>([&](Bridge& bridge) {
    return bridge.out(geo::barycentric(bridge.in(point), triangle_in(bridge, triangle)));
  });
}

Result<double> height(const glm::dvec3& point, const std::variant<Plane, Triangle>& ground, Up up) {
  return answer<double>([&](Bridge& bridge) -> Result<double> {
    const Vec p = bridge.in(point);
    const auto* plane = std::get_if<Plane>(&ground);
    const geo::Answer<Vec> foot = plane != nullptr
                                      ? geo::stand(p, plane_in(bridge, *plane), up)
                                      : geo::stand(p, triangle_in(bridge, std::get<Triangle>(ground)), up);
    if (!foot) return foot.reason();
    return bridge.out((*foot)[geo::axis_of(up)]);
  });
}

}  // namespace plumbline
