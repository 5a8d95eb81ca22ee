#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "property/reach.h"

namespace plumb::test {
namespace {

using enum Exact::Kind;

/// Nearly parallel lines are closest far away, where doubles are coarse.
double slack_at(const Case& made, const dvec3& point) {
  return 1e-9 * made.size() + made.rounding() + 0x1p-50 * glm::length(point);
}

void check_pair(const Case& made, const api::Closest& found, const Exact& a, const Exact& b) {
  const double slack = slack_at(made, found.on_a);
  require_near(distance_outside(found.on_a, a), 0, slack, "the first point's distance from its shape");
  require_near(distance_outside(found.on_b, b), 0, slack, "the second point's distance from its shape");
  require_near(glm::distance(found.on_a, found.on_b), found.distance, slack, "the gap between the points");
  require(found.lower <= found.distance && found.distance <= found.upper,
          "the bounds do not hold the distance");
  require_near(found.upper, found.lower, 1e-9 * made.size() + made.rounding(), "the upper bound");
}

void check_distance(const Case& made, const api::Shape& first, const api::Shape& second) {
  const Exact a = exact(first);
  const Exact b = exact(second);
  const api::Closest found = api::closest(first, second).value();
  const bool overlap = api::overlaps(first, second).value();
  const double distance = api::distance(first, second).value();
  check_pair(made, found, a, b);
  const api::Closest swapped = api::closest(second, first).value();
  require_near(glm::distance(swapped.on_a, found.on_b) + glm::distance(swapped.on_b, found.on_a), 0,
               slack_at(made, found.on_a), "the change on swapping");
  if (a.kind != Cylinder && b.kind != Cylinder) {
    const Q squared = proven_squared_distance(a, b);
    const Q radii = a.radius + b.radius;
    const bool meets = squared <= radii * radii;
    const long double truth =
        meets ? 0 : real(squared - radii * radii) / (std::sqrt(real(squared)) + real(radii));
    require(overlap == meets && (distance == 0) == meets, "the verdict is wrong");
    require_near(found.distance, truth, 1e-12L * truth, "the closest distance");
    require_near(distance, truth, 1e-12L * (made.size() + made.rounding()), "the distance");
    require(found.lower <= truth && truth <= found.upper, "the bounds do not hold the truth");
    return;
  }
  const double slack = 1e-9 * made.size() + 1e-9 * made.rounding();
  require_near(distance, found.distance, slack, "the quick distance");
  require(overlap ? distance == 0 : distance > 0, "the verdict and the distance disagree");
  if (overlap) return;
  const Reach reach(a, b);
  const long double slab =
      -reach.overlap(reach.clear_of_endless(Long3(api::contact(first, second).value().normal)));
  require_near(found.distance, slab, slack, "the distance, beside the slab between them,");
  require(slab <= found.upper + 1e-15 * made.size(), "the upper bound is below a slab that fits");
}

TEST(Property, DistancesAreProven) {
  for_all_cases(6000, [](Case& made) {
    const api::Shape first = made.shape();
    check_distance(made, first, made.shape());
  });
}

/// The three pairs with a path of their own in plain doubles.
TEST(Property, QuickDistancesAreProven) {
  for_all_cases(6000, [](Case& made) {
    constexpr std::array<std::array<std::size_t, 2>, 3> kKinds{{{0, 5}, {3, 3}, {8, 8}}};
    const auto [first_kind, second_kind] = kKinds[made.pick(3)];
    const api::Shape second = made.shape(second_kind);
    check_distance(made, made.shape(first_kind), second);
  });
}

bool is_endless(const Exact& shape) { return shape.kind == Line || shape.kind == Ray || shape.kind == Plane; }

bool is_inseparable(const Exact& a, const Exact& b) {
  if (a.kind != Plane) return b.kind == Plane && is_inseparable(b, a);
  return (b.kind == Line && dot(a.b, b.b) != 0) || (b.kind == Plane && !is_zero(cross(a.b, b.b)));
}

TEST(Property, NoWayOutIsShorterThanTheContactNormal) {
  for_all_cases(4000, [](Case& made) {
    const api::Shape first = made.shape();
    const api::Shape second = made.pick(3) == 0 ? made.shape(8) : made.shape();
    const Exact a = exact(first);
    const Exact b = exact(second);
    const api::Result<api::Contact> result = api::contact(first, second);
    if (is_inseparable(a, b)) {
      require(!result.defined() && result.reason() == api::Reason::Inseparable, "they cannot be parted");
      return;
    }
    const api::Contact found = result.value();
    const double slack = 1e-9 * (made.size() + made.rounding());
    const Reach reach(a, b);
    const Long3 normal = glm::normalize(Long3(found.normal));
    require_near(glm::length(found.normal), 1, 1e-11, "the normal's length");
    require_near(-reach.overlap(normal, 1e-11L), found.signed_distance, slack, "the gap along the normal");
    const double point_slack = 1e-6 * made.size() + slack_at(made, found.on_a);
    require_near(distance_outside(found.on_a, a) + distance_outside(found.on_b, b), 0, point_slack,
                 "the points' distance from their shapes");
    require_near(glm::distance(found.on_a, found.on_b + found.signed_distance * found.normal), 0, point_slack,
                 "the points' mismatch");
    if (a.kind == Cylinder || b.kind == Cylinder) {
      require(reach.min_around(normal, 2e-6L) >= reach.min_within(normal, 2e-7L) - 4e-15L * made.size(),
              "a nearby direction is better");
    }
    if (found.signed_distance >= 0) return;
    const Long3 rival = reach.best_direction();
    if (reach.overlap(rival) >= -found.signed_distance - slack) return;
    // Long double cannot tell nearly parallel lines from parallel ones, so exact numbers judge that move.
    Exact moved = a;
    moved.a = a.a + Q(-found.signed_distance - slack / 2) * exact(dvec3(rival));
    require(is_endless(a) && is_endless(b) && meet(moved, b), "there is a shorter way out");
  });
}

/// Reverses, or rotates the order of, the points that define the shape.
api::Shape reordered(api::Shape shape, std::uint32_t how) {
  std::visit(
      [&](auto& s) {
        if constexpr (requires { s.c; }) {
          for (std::uint32_t turn = 0; turn < how / 2; ++turn) s = {s.b, s.c, s.a};
        }
        if constexpr (requires { s.a.x; }) {
          if (how % 2 == 1) std::swap(s.a, s.b);
        }
      },
      shape);
  return shape;
}

/// A quarter turn and a change of scale that round nothing.
api::Shape turned(api::Shape shape, double scale) {
  const auto turn = [&](dvec3& v) { v = scale * dvec3(v.z, -v.x, -v.y); };
  std::visit(
      [&]<class S>(S& s) {
        if constexpr (std::is_same_v<S, dvec3>) turn(s);
        if constexpr (requires { s.a.x; }) turn(s.a), turn(s.b);
        if constexpr (requires { s.c; }) turn(s.c);
        if constexpr (requires { s.origin; }) turn(s.origin), turn(s.direction);
        if constexpr (requires { s.point; }) turn(s.point), turn(s.normal);
        if constexpr (requires { s.axis; }) turn(s.axis.origin), turn(s.axis.direction);
        if constexpr (requires { s.centre; }) turn(s.centre);
        if constexpr (requires { s.radius; }) s.radius *= scale;
      },
      shape);
  return shape;
}

TEST(Property, OrderMotionAndScaleChangeNothing) {
  for_all_cases(3000, [](Case& made) {
    const api::Shape a = made.shape();
    const api::Shape b = made.shape();
    const double scale = std::ldexp(1.0, static_cast<int>(made.pick(61)) - 30);
    const api::Shape other_a = turned(reordered(a, made.pick(6)), scale);
    const api::Shape other_b = turned(reordered(b, made.pick(6)), scale);
    const api::Result<api::Contact> before = api::contact(a, b);
    const api::Result<api::Contact> after = api::contact(other_b, other_a);
    require(before.defined() == after.defined(), "only one is defined");
    require_near(after.value_or({}).signed_distance / scale, before.value_or({}).signed_distance,
                 1e-9 * (made.size() + made.rounding()), "the signed distance");
  });
}

}  // namespace
}  // namespace plumb::test
