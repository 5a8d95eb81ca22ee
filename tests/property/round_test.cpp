// Cones, discs, circles and cylinders against everything: that their stated bounds hold.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "geometry/queries/sweep.h"
#include "library/bridge.h"
#include "property/reach.h"

namespace plumb::test {
namespace {

/// Any shape but a circle, and the reference's idea of it.
struct AnyBody {
  api::Shape shape;
  std::optional<Exact> curved;
  std::vector<Polyhedron> pieces;

  AnyBody(Case& made, std::size_t kind) : shape(made.shape(kind)) {
    if (kind == 8 || kind == 13 || kind == 16) {
      curved = exact(shape);
    } else {
      pieces = pieces_of(shape, made);
    }
  }

  [[nodiscard]] long double distance_from(const dvec3& p) const {
    return curved ? distance_outside(p, *curved) : std::max(signed_gap({hull_of({exact(p)})}, pieces), 0.0L);
  }
};

std::size_t any_but_circle(Case& made) {
  const std::size_t kind = made.pick(16);
  return kind == 15 ? 16 : kind;
}

double iterated_slack(const Case& made) { return 1e-9 * (made.size() + made.rounding()); }

/// Points that far apart prove the upper bound.
template <class Outside>
api::Closest checked_closest(Case& made, const AnyBody& a, const api::Shape& b, Outside outside_b) {
  const bool is_swapped = made.pick(2) == 1;
  api::Closest found = api::closest(is_swapped ? b : a.shape, is_swapped ? a.shape : b).value();
  if (is_swapped) std::swap(found.on_a, found.on_b);
  const double slack = iterated_slack(made) + 2 * made.rounding();
  require_near(a.distance_from(found.on_a), 0, slack, "the first point's distance from its shape");
  require_near(outside_b(found.on_b), 0, slack, "the second point's distance from its shape");
  require_near(glm::distance(found.on_a, found.on_b), found.distance, slack, "the gap between the points");
  require(found.lower <= found.distance && found.distance <= found.upper,
          "the bounds do not hold the distance");
  require(api::overlaps(a.shape, b).value() == (found.distance == 0),
          "the verdict and the distance disagree");
  return found;
}

TEST(Property, RoundShapesKeepTheirBounds) {
  for_all_cases(
      800,
      [](Case& made) {
        const AnyBody b(made, std::array{13, 16, 13, 8}[made.pick(4)]);
        const AnyBody a(made, any_but_circle(made));
        const Exact round = exact(b.shape);
        const api::Closest found =
            checked_closest(made, a, b.shape, [&](const dvec3& p) { return b.distance_from(p); });
        const double slack = iterated_slack(made);
        require_near(found.upper, found.lower, slack, "the upper bound");

        const api::Result<api::Contact> result = api::contact(a.shape, b.shape);
        if (a.pieces.size() > 1 && !result.defined()) {
          require(result.reason() == api::Reason::NoShortestWayOut && found.distance == 0,
                  "there is no contact");
          return;
        }
        const api::Contact way = result.value();
        require_near(std::max(way.signed_distance, 0.0), found.distance, slack, "the signed distance");
        require_near(glm::length(way.normal), 1, 1e-11, "the normal's length");
        const double point_slack = 1e-6 * made.size() + slack + 2 * made.rounding();
        require_near(a.distance_from(way.on_a) + b.distance_from(way.on_b), 0, point_slack,
                     "the points' distance from their shapes");
        require_near(glm::distance(way.on_a, way.on_b + way.signed_distance * way.normal), 0, point_slack,
                     "the points' mismatch");
        if (a.pieces.size() > 1) {
          // After the move, each piece has a direction in which it is clear.
          for (const Polyhedron& piece : a.pieces) {
            const Polyhedron after = moved(piece, Q(-way.signed_distance) * exact(way.normal));
            std::vector<dvec3> corners;
            corners.reserve(after.points.size());
            for (const Q3& p : after.points) corners.emplace_back(p[0].get_d(), p[1].get_d(), p[2].get_d());
            const Long3 normal(api::contact(api::Hull(corners), b.shape).value().normal);
            require(Reach(after, round).overlap(normal) <= slack + 8 * made.rounding(),
                    "the move leaves a piece deep");
          }
          return;
        }
        const Reach reach = a.curved ? Reach(*a.curved, round) : Reach(a.pieces[0], round);
        const long double slab = -reach.overlap(reach.best_direction());
        require(slab <= way.signed_distance + slack, "there is a shorter way out");
        const long double own = -reach.overlap(glm::normalize(Long3(way.normal)), 1e-11L);
        require_near(own, way.signed_distance, slack, "the gap along the normal");
        require(std::max(slab, own) <= found.upper + 1e-15 * made.size(),
                "the upper bound is below a slab that fits");
      },
      20);
}

/// The least of a function round a circle: by samples, and then by thirds near the best.
template <class Measure>
long double min_round(const api::Circle& circle, Measure measure) {
  const dvec3 normal = glm::normalize(circle.normal);
  const dvec3 u =
      glm::normalize(glm::cross(normal, std::abs(normal.z) < 0.6 ? dvec3(0, 0, 1) : dvec3(1, 0, 0)));
  const dvec3 v = glm::cross(normal, u);
  long double min = INFINITY;
  double best = 0;
  const auto offer = [&](double angle) {
    const long double found =
        measure(circle.centre + circle.radius * (std::cos(angle) * u + std::sin(angle) * v));
    if (found < min) std::tie(min, best) = std::pair(found, angle);
  };
  constexpr int kSamples = 12;
  double step = 2 * std::numbers::pi / kSamples;
  for (int i = 0; i < kSamples; ++i) offer(i * step);
  for (int i = 0; i < 12; ++i) {
    step /= 2;
    for (const double angle : {best - step, best + step}) offer(angle);
  }
  return min;
}

long double distance_from_circle(const dvec3& p, const api::Circle& circle) {
  const Q3 normal = exact(circle.normal);
  const Q3 offset = exact(p) - exact(circle.centre);
  const Q squared_height = dot(offset, normal) * dot(offset, normal) / dot(normal, normal);
  return std::hypot(std::sqrt(real(squared_height)),
                    std::sqrt(real(dot(offset, offset) - squared_height)) - circle.radius);
}

/// The distance of a point from each shape has tests of its own, and no search.
TEST(Property, NoPointOfACircleIsNearerOrDeeper) {
  for_all_cases(
      600,
      [](Case& made) {
        const auto circle = made.make<api::Circle>();
        const AnyBody a(made, any_but_circle(made));
        const api::Closest found =
            checked_closest(made, a, circle, [&](const dvec3& p) { return distance_from_circle(p, circle); });
        const double slack = iterated_slack(made) + 2 * made.rounding();
        const long double least = min_round(circle, [&](const dvec3& p) {
          const api::Result<api::Separation> way = api::separation(p, a.shape);
          return way.defined() ? way.value().signed_distance : 0;
        });
        require(found.lower <= std::max(least, 0.0L) + 2 * made.rounding(),
                "a point is nearer than the lower bound");
        require(found.distance <= std::max(least, 0.0L) + slack, "a point is nearer");
        const api::Contact way = api::contact(a.shape, circle).value();
        require_near(glm::length(way.normal), 1, 1e-11, "the normal's length");
        if (std::holds_alternative<api::Plane>(a.shape)) return;
        require(way.signed_distance <= least + slack, "a point is deeper");
        require_near(distance_from_circle(way.on_b, circle), 0, slack,
                     "the deepest point's distance from the circle");
        require_near(api::separation(way.on_b, a.shape).value().signed_distance, way.signed_distance, slack,
                     "that point's own depth");
      },
      100);
}

/// The needle is 1e-7 off the axis, so every way out through the side is almost as short.
TEST(Round, TheBestOfARingOfWaysOutIsFound) {
  const api::Cone cone{{0, 0, 0}, {0, 0, 4}, 3};
  for (const double angle : {0.3, 1.9, 4.4}) {
    const dvec3 off = 1e-7 * dvec3(std::cos(angle), std::sin(angle), 0);
    const api::Triangle needle{off + dvec3(0, 0, 2), off + dvec3(0, 0, 3), off + dvec3(0, 0, 2.5)};
    // The side is 12/5 from the centre of the base, and its normal is (4/5, 3/5).
    EXPECT_NEAR(api::contact(needle, cone).value().signed_distance, 0.8e-7 + 0.6 * 2 - 2.4, 1e-12);
  }
}

TEST(Round, ACircleThatAlmostTiesAllRoundHasTightBounds) {
  const api::Circle ring{{0, 0, 0}, 5, {0, 0, 1}};
  const api::Closest rod = api::closest(api::Segment{{3e-8, 4e-8, -1}, {3e-8, 4e-8, 1}}, ring).value();
  EXPECT_NEAR(rod.lower, 5 - 5e-8, 1e-11);
  EXPECT_NEAR(rod.upper, 5 - 5e-8, 1e-11);
  const api::Closest drum = api::closest(api::Cylinder{{3e-8, 4e-8, 4}, {3e-8, 4e-8, 9}, 2}, ring).value();
  EXPECT_NEAR(drum.lower, 5 - 3e-8, 1e-11);
  EXPECT_NEAR(drum.upper, 5 - 3e-8, 1e-11);
  // The ball passes through with 1e-7 to spare.
  EXPECT_EQ(api::sweep(api::Sphere{{1e-7, 0, -9}, 5 - 2e-7}, {0, 0, 18}, ring).reason(), api::Reason::Miss);
}

/// Close to the touch, the slabs that separate them are almost perpendicular to its axis.
TEST(Round, AConeThatLandsOnACircleHasAnImpact) {
  const api::Cone cone{{10004204.706168925, -10038074.987538943, 44178.940713608754},
                       {9907108.768300464, -9994167.305674927, 51916.16573581814},
                       23600.744340805817};
  const api::Circle ring{{10067248.773129134, -10010892.36405442, -10679.123088018736},
                         22356.388050398993,
                         {160139.9960873311, -16725.06632210214, -62595.28990696047}};
  const dvec3 motion{83155.05782851006, 1602.7351654717058, -96622.3877594799};
  const api::Impact impact = api::sweep(cone, motion, ring).value();
  EXPECT_NEAR(static_cast<double>(distance_from_circle(impact.point, ring)), 0, 1e-6);
  EXPECT_NEAR(static_cast<double>(distance_outside(impact.point - impact.t * motion, exact(cone))), 0, 1e-6);
}

TEST(Round, APointIsSweptExactlyAgainstACircle) {
  const api::Circle ring{{0, 0, 0}, 1e-4, {0, 0, 1}};
  EXPECT_EQ(api::sweep(api::Sphere{{0, 0, 0}, 0}, {1e9, 0, 1e9}, ring).reason(), api::Reason::Miss);
  EXPECT_DOUBLE_EQ(api::sweep(api::Sphere{{0, 0, 0}, 0}, {1e9, 0, 0}, ring).value().t, 1e-13);
}

TEST(Round, ASegmentThatAllButTouchesACircleHasAContact) {
  const api::Circle ring{{9900000, -10100000, -100000}, 50000, {0, -1, 0}};
  const api::Segment spoke{{9899999.99999999, -10100000.00000001, -99999.99999999}, {10100000, -10100000, 0}};
  EXPECT_NEAR(api::contact(spoke, ring).value().signed_distance, 0, 2e-8);
}

TEST(Property, TwoCirclesKeepTheirBounds) {
  for_all_cases(
      1000,
      [](Case& made) {
        const auto a = made.make<api::Circle>();
        const auto b = made.make<api::Circle>();
        const api::Closest found = api::closest(a, b).value();
        const double slack = iterated_slack(made) + 2 * made.rounding();
        require_near(distance_from_circle(found.on_a, a) + distance_from_circle(found.on_b, b), 0, slack,
                     "the points' distance from their circles");
        require_near(glm::distance(found.on_a, found.on_b), found.distance, slack,
                     "the gap between the points");
        const long double least = min_round(a, [&](const dvec3& p) { return distance_from_circle(p, b); });
        require(found.lower <= least + 2 * made.rounding(), "a point is nearer than the lower bound");
        require(found.distance <= least + slack, "a point is nearer");
        const api::Contact way = api::contact(a, b).value();
        require_near(way.signed_distance, found.distance, slack, "the signed distance");
        require_near(glm::length(way.normal), 1, 1e-11, "the normal's length");
      },
      20);
}

/// Above zero outside the shape, zero on its surface, and below zero inside.
int side_of_round(const Q3& p, const Exact& shape) {
  const Q squared = dot(shape.b, shape.b);
  const Q up = dot(p - shape.a, shape.b) / squared;
  const Q3 out = p - shape.a - up * shape.b;
  const Q radius = shape.kind == Exact::Kind::Cone ? Q((1 - up) * shape.radius) : shape.radius;
  return std::max({sgn(-up), sgn(shape.kind == Exact::Kind::Cone ? Q(up - 1) : up),
                   sgn(dot(out, out) - radius * radius)});
}

TEST(Property, AnIntersectionWithAConeOrADiscIsItsFirstPoint) {
  for_all_cases(
      3000,
      [](Case& made) {
        const api::Shape shape = made.shape(made.pick(3) == 0 ? 16 : 13);
        const Exact round = exact(shape);
        const auto path = made.make<api::Segment>();
        const Q3 way = exact(path.b) - exact(path.a);
        const auto side_at = [&](const Q& t) { return side_of_round(exact(path.a) + t * way, round); };
        const api::Result<api::Hit> hit = api::intersect(path, shape);
        const int start = side_at(0);
        require((hit.defined() && hit.value().t == 0) == (start == 0), "it is wrong about its start");
        const Q end = hit.defined() ? hit.value().t * (1 - 2e-12) : 1;
        for (int i = 0; i <= 12; ++i) require(side_at(end * i / 12) == start, "it meets the surface sooner");
        if (!hit.defined()) {
          require((hit.reason() == api::Reason::StaysInside) == (start < 0), "the kind of miss is wrong");
          require(start < 0 || api::contact(path, shape).value().signed_distance >= -iterated_slack(made),
                  "it missed");
          return;
        }
        require_near(api::contact(hit.value().point, shape).value().signed_distance, 0,
                     iterated_slack(made) + made.rounding(), "the point's distance from the surface");
      },
      10);
}

/// The distances that judge it are those which the tests above check.
TEST(Property, ARoundSweepStopsAtTheFirstTouch) {
  for_all_cases(
      800,
      [](Case& made) {
        const bool moves_round = made.pick(2) == 0;
        const api::Shape first = made.shape(moves_round ? std::array{8, 13}[made.pick(2)]
                                                        : std::array{6, 7, 9, 10, 11, 12}[made.pick(6)]);
        const api::Shape second =
            made.shape(moves_round ? made.pick(17) : std::array{8, 13, 15, 16}[made.pick(4)]);
        const dvec3 motion = std::array{1.0, 4.0}[made.pick(2)] * made.vector();
        const UnlimitedDigits unlimited;
        api::Bridge bridge(true);
        const geo::Shape<Number> mover = bridge.shape_in(first);
        const geo::Shape<Number> still = bridge.shape_in(second);
        const geo::Answer<Number> t = geo::sweep(mover, bridge.in(motion), still);
        require(t || t.reason() == api::Reason::Miss, "it fails");

        const auto distance_at = [&](double time) {
          const SignAudit audit;
          const auto found =
              geo::proximity(geo::moved(mover, Number::from_double(time) * bridge.in(motion)), still);
          return found.overlap && audit.certainty() == Certainty::Proven ? -1 : to_double(found.distance);
        };
        const Bounded time = t ? t->bounded() : Bounded{1, 0, 1};
        const double clear_until = time.value - 2 * time.error;
        double best = 0;
        double min = INFINITY;
        const auto offer = [&](double share) {
          if (share < 0 || share > 1 || clear_until <= 0) return;
          const double found = distance_at(share * clear_until);
          require(found >= 0, "it overlaps sooner");
          if (found < min) std::tie(min, best) = std::pair(found, share);
        };
        for (int i = 0; i <= 4; ++i) offer(i / 4.0);
        for (int i = 3; i < 9; ++i) {
          for (const double share : {best - std::ldexp(1.0, -i), best + std::ldexp(1.0, -i)}) offer(share);
        }
        if (!t) return;
        require(distance_at(time.value) <= 4 * iterated_slack(made), "it has not touched by then");
        const api::Result<api::Impact> impact = std::visit(
            [&]<class Kind>(const Kind& kind) -> api::Result<api::Impact> {
              if constexpr (std::is_constructible_v<api::Solid, Kind>)
                return api::sweep(kind, motion, second);
              return api::Reason::OutOfDomain;
            },
            first);
        require_near(impact.value().t, time.value, 2 * time.error, "the library's time");
        require_near(glm::length(impact.value().normal), 1, 1e-11, "the normal's length");
      },
      100);
}

}  // namespace
}  // namespace plumb::test
