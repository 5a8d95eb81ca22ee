#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "property/reach.h"

namespace plumb::test {
namespace {

using enum Exact::Kind;

api::Span span_of(const api::Shape& shape) {
  if (const auto* line = std::get_if<api::Line>(&shape)) return *line;
  if (const auto* ray = std::get_if<api::Ray>(&shape)) return *ray;
  return std::get<api::Segment>(shape);
}

/// The part of the span up to t, which may be nothing.
std::optional<Exact> up_to(const Exact& span, const Q& t) {
  if (span.kind == Line) return Exact{Ray, span.a + t * span.b, Q(-1) * span.b, {}, 0};
  if (t < 0) return std::nullopt;
  return exact_segment(span.a, span.a + (span.kind == Segment ? std::min(t, Q(1)) : t) * span.b);
}

/// For a convex shape: the span has a point in it, and a point that is not strictly inside.
bool meets_surface(const std::optional<Exact>& span, const Exact& shape) {
  if (!span || !meet(*span, shape)) return false;
  if (!is_strictly_inside(span->a, shape)) return true;
  if (span->kind == Segment) return !is_strictly_inside(span->a + span->b, shape);
  return shape.kind != Line || !is_zero(cross(span->b, shape.b));
}

void check_intersect(const api::Shape& path, const api::Shape& target) {
  const Exact span = exact(path);
  const Exact shape = exact(target);
  const api::Result<api::Hit> result = api::intersect(span_of(path), target);
  if (!result.defined()) {
    const bool meets = meets_surface(span, shape);
    require(meets == (result.reason() == api::Reason::NoFirstPoint),
            "the reason is wrong: " + std::string(describe(result.reason())));
    if (meets)
      require(span.kind == Line && meets_surface(up_to(span, Q(-1e200)), shape), "there is a first point");
    if (!meets)
      require(meet(span, shape) == (result.reason() == api::Reason::StaysInside),
              "the kind of miss is wrong");
    return;
  }
  const api::Hit hit = result.value();
  require(std::isfinite(hit.t), "t is not finite");
  const Q step = 2e-12 * std::abs(hit.t) + 1e-100;
  require(!meets_surface(up_to(span, hit.t - step), shape), "it meets the shape sooner");
  require(meets_surface(up_to(span, hit.t + step), shape), "it has not met the shape by then");
}

TEST(Property, AnIntersectionIsTheFirstPointOnTheSurface) {
  for_all_cases(8000, [](Case& made) {
    const api::Shape target = made.shape();
    const api::Shape path = made.shape(1 + made.pick(3));
    check_intersect(path, target);
    if (const api::Result<api::Hit> hit = api::intersect(span_of(path), target); hit.defined()) {
      const dvec3 point = hit.value().point;
      const Exact span = exact(path);
      const Q3 miss = span.a + Q(hit.value().t) * span.b - exact(point);
      require_near(std::sqrt(real(dot(miss, miss))), 0,
                   made.rounding() + 1e-11 * (made.size() + glm::length(point)), "the point's error");
    }
  });
}

TEST(Property, NothingFallsBetweenTrianglesThatShareAnEdgeOrAVertex) {
  for_all_cases(4000, [](Case& made) {
    // A fan around a hub, level enough to cover the hub's surroundings as seen from above.
    const dvec3 hub = made.point();
    const double reach = made.radius() + glm::length(made.vector()) + 1e6 * made.rounding() + 1e-30;
    std::vector<dvec3> rim;
    for (int i = 0; i < 5; ++i) {
      const double angle = (i + made.pick(100) / 200.0) * 1.2566;
      rim.push_back(hub + reach * dvec3(std::cos(angle), std::sin(angle), made.pick(100) / 250.0));
    }
    const dvec3 aim = hub + std::array{0.0, 0.5, 1.0 / 3, 0.1}[made.pick(4)] * (rim[0] - hub);
    const dvec3 eye = aim + reach * dvec3(made.pick(100) / 333.0, made.pick(100) / 333.0, 3);
    int hits = 0;
    int floors = 0;
    for (std::size_t i = 0; i < 5; ++i) {
      const api::Triangle triangle = made.pick(2) == 0 ? api::Triangle{hub, rim[i], rim[(i + 1) % 5]}
                                                       : api::Triangle{rim[(i + 1) % 5], rim[i], hub};
      hits += static_cast<int>(api::intersect(api::Ray{eye, aim - eye}, triangle).defined());
      floors += static_cast<int>(api::height(aim, triangle).defined());
    }
    require(hits > 0 && floors > 0, "it fell through");
  });
}

/// Whether the mover has touched the shape by time t. The axis of a capsule sweeps out two triangles.
bool has_touched(const Exact& mover, const Q3& motion, const Q& t, const Exact& shape) {
  const Q3 end = mover.a + mover.b;
  const Q3 shift = t * motion;
  if (is_zero(mover.b)) return meet({Segment, mover.a, shift, {}, mover.radius}, shape);
  return meet({Triangle, mover.a, end, end + shift, mover.radius}, shape) ||
         meet({Triangle, mover.a, mover.a + shift, end + shift, mover.radius}, shape);
}

/// The width of a slab that parts the cylinder from the whole path up to time t, measured by the reference.
long double clearance_until(const api::Capsule& mover, const dvec3& motion, double t,
                            const api::Cylinder& cylinder) {
  // Near the origin, so that the path's corners round finely.
  const api::Cylinder local{dvec3(0), cylinder.b - cylinder.a, cylinder.radius};
  const dvec3 a = mover.a - cylinder.a;
  const dvec3 b = mover.b - cylinder.a;
  long double min = INFINITY;
  for (const api::Triangle& half :
       {api::Triangle{a, b, b + t * motion}, api::Triangle{a, a + t * motion, b + t * motion}}) {
    const Long3 direction(api::contact(half, local).value().normal);
    min = std::min(min, -Reach(exact(half), exact(local)).overlap(direction));
  }
  return min - mover.radius;
}

TEST(Property, ASweepStopsAtTheFirstTouch) {
  for_all_cases(3000, [](Case& made) {
    const api::Shape target = made.shape();
    const bool is_sphere = made.pick(2) == 0;
    auto capsule = made.make<api::Capsule>();
    if (is_sphere) capsule.b = capsule.a;
    const dvec3 motion = made.pick(2) == 0 ? made.vector() : 2.0 * (made.point() - capsule.a);
    const api::Result<api::Impact> result =
        is_sphere ? api::sweep(api::Sphere{capsule.a, capsule.radius}, motion, target)
                  : api::sweep(capsule, motion, target);
    require(result.defined() || result.reason() == api::Reason::Miss, std::string(describe(result.reason())));
    const api::Impact impact = result.value_or({1, {}, {}});
    require(impact.t >= 0 && impact.t <= 1, "t is out of range");
    const Exact mover = exact(capsule);
    const Exact shape = exact(target);
    const double slack = 1e-9 * made.size() + made.rounding();
    if (const auto* cylinder = std::get_if<api::Cylinder>(&target)) {
      if (impact.t > 0)
        require(clearance_until(capsule, motion, impact.t, *cylinder) > -slack, "it went in sooner");
    } else if (!result.defined()) {
      require(!has_touched(mover, exact(motion), 1, shape), "it does touch");
    } else {
      require(impact.t == 0 || !has_touched(mover, exact(motion), impact.t * (1 - 2e-12), shape),
              "it touches sooner");
      require(has_touched(mover, exact(motion), impact.t * (1 + 2e-12), shape), "it has not touched by then");
    }
    if (!result.defined()) return;
    Exact stopped = mover;
    stopped.a = mover.a + Q(impact.t) * exact(motion);
    require_near(distance_outside(impact.point, shape), 0, 1e3 * slack,
                 "the contact's distance from the shape");
    require_near(glm::length(impact.normal), 1, 1e-9, "the normal's length");
    if (impact.t == 0) {
      require(api::contact(capsule, target).value().signed_distance <= slack, "they start apart");
    } else {
      require_near(distance_outside(impact.point, stopped), 0, 2 * slack,
                   "the contact's distance from the mover");
    }
  });
}

}  // namespace
}  // namespace plumb::test
