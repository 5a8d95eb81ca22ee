// Oriented boxes, hulls and polygons, against each other and all that is flat-sided or has a radius.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "property/polyhedron.h"

namespace plumb::test {
namespace {

/// A shape, and the reference's idea of it.
struct Faceted {
  api::Shape shape;
  std::vector<Polyhedron> pieces;

  Faceted(api::Shape made_shape, const Case& made)
      : shape(std::move(made_shape)), pieces(pieces_of(shape, made)) {}
  Faceted(Case& made, std::size_t kind) : Faceted(made.shape(kind), made) {}
};

std::size_t new_kind(Case& made) { return std::array{11, 12, 11, 12, 14}[made.pick(5)]; }

std::size_t flat_sided_kind(Case& made) {
  return made.pick(2) == 0 ? new_kind(made) : std::array{0, 1, 2, 3, 4, 5, 6, 7, 9, 10}[made.pick(10)];
}

/// The shapes' extent is a few times the case's size.
double exact_slack(const Case& made) { return 4e-12 * (made.size() + made.rounding()); }

std::vector<Polyhedron> all_moved(std::vector<Polyhedron> pieces, const Q3& by) {
  for (Polyhedron& piece : pieces) piece = moved(piece, by);
  return pieces;
}

/// How far a must go along the unit vector to be past b. What is endless may lean by rounding.
long double overlap_along(const Polyhedron& a, const Polyhedron& b, const dvec3& normal) {
  const Q3 n = exact(normal);
  const auto reach = [&](const Polyhedron& shape, int sense) {
    for (const Q3& direction : shape.endless) {
      require(sense * real(dot(n, direction)) <= 1e-11L * std::sqrt(real(dot(direction, direction))),
              "the normal runs along what is endless");
    }
    long double max = -HUGE_VALL;
    for (const Q3& point : shape.points) {
      const Q3 offset = point - b.points[0];
      max = std::max<long double>(
          max, sense * glm::dot(normal, dvec3(offset[0].get_d(), offset[1].get_d(), offset[2].get_d())));
    }
    return max + real(shape.radius);
  };
  return reach(a, -1) + reach(b, 1);
}

void require_on(const Case& made, const dvec3& point, const std::vector<Polyhedron>& pieces) {
  require(signed_gap({hull_of({exact(point)})}, pieces) <=
              exact_slack(made) + made.rounding() + 0x1p-50 * glm::length(point),
          "a point is off its shape");
}

void check_quick_distance(const Case& made, const Faceted& a, const Faceted& b, long double gap) {
  require(api::overlaps(a.shape, b.shape).value() == (gap <= 0), "the verdict is wrong");
  const double distance = api::distance(a.shape, b.shape).value();
  require((distance == 0) == (gap <= 0), "the distance is zero for a gap, or is not for none");
  require_near(distance, std::max(gap, 0.0L), exact_slack(made), "the distance");
}

void check_closest(const Case& made, const Faceted& a, const Faceted& b, long double gap) {
  const api::Closest found = api::closest(a.shape, b.shape).value();
  const long double truth = std::max(gap, 0.0L);
  require_near(found.distance, truth, 1e-15L * truth, "the closest distance");
  require(found.lower <= truth && truth <= found.upper, "the bounds do not hold the truth");
  require_near(glm::distance(found.on_a, found.on_b), truth, exact_slack(made) + 2 * made.rounding(),
               "the gap between the points");
  require_on(made, found.on_a, a.pieces);
  require_on(made, found.on_b, b.pieces);
}

void check_contact_points(const Case& made, const Faceted& a, const Faceted& b, const api::Contact& found) {
  require_near(glm::length(found.normal), 1, 1e-14, "the normal's length");
  require_near(glm::distance(found.on_a, found.on_b + found.signed_distance * found.normal), 0,
               exact_slack(made) + 2 * made.rounding(), "the points' mismatch");
  require_on(made, found.on_a, a.pieces);
  require_on(made, found.on_b, b.pieces);
}

void check_convex_pair(Case& made, const Faceted& a, const Faceted& b) {
  const long double gap = signed_gap(a.pieces, b.pieces);
  check_quick_distance(made, a, b, gap);
  const auto check_way = [&](double signed_distance, const dvec3& normal, long double slack) {
    require_near(signed_distance, gap, slack, "the signed distance");
    require_near(-overlap_along(a.pieces[0], b.pieces[0], normal), gap, exact_slack(made),
                 "the gap along the normal");
  };
  if (made.pick(3) == 0) {
    const api::Separation found = api::separation(a.shape, b.shape).value();
    check_way(found.signed_distance, found.normal, exact_slack(made));
    require((found.signed_distance > 0) == (gap > 0) && (found.signed_distance < 0) == (gap < 0),
            "the sign is wrong");
  } else if (made.pick(2) == 0) {
    check_closest(made, a, b, gap);
  } else {
    const api::Contact found = api::contact(a.shape, b.shape).value();
    check_way(found.signed_distance, found.normal, 1e-15L * std::abs(gap));
    check_contact_points(made, a, b, found);
  }
}

/// A case is one pair in one order: `distance`, `overlaps`, and one of `separation`, `closest` and `contact`.
TEST(Property, PolyhedraAgreeWithBruteForce) {
  for_all_cases(6000, [](Case& made) {
    const auto convex = [&](std::size_t kind) {
      Faceted found(made, kind);
      return found.pieces.size() == 1 ? found : Faceted(made, 12);
    };
    const Faceted a = convex(new_kind(made));
    const Faceted b = convex(flat_sided_kind(made));
    const bool is_swapped = made.pick(2) == 1;
    check_convex_pair(made, is_swapped ? b : a, is_swapped ? a : b);
  });
}

/// Two corners of the triangle all but meet at the box's centre, so that rounding dents EPA's polytope.
TEST(Polyhedra, ADentedPolytopeStillGivesTheDepth) {
  const api::OrientedBox box{
      {7487964.313272782, -14820548.44414603, 5097557.122412762},
      {412118.0031386204, 2581145.1924578673, 2374255.3022182295},
      api::Quaternion::xyzw(3.989178437759766e-07, 4.501691191454062e-07, -2.9231425301672097e-06, 1)};
  const api::Triangle sliver{{7487964.313273309, -14820548.444145534, 5097557.1224125745},
                             {7487964.313273422, -14820548.444145909, 5097557.122411902},
                             {5292115.840801009, -17985764.778093986, 10005577.316395003}};
  EXPECT_NEAR(api::separation(box, sliver).value().signed_distance,
              static_cast<double>(signed_gap(polyhedron_of(box), polyhedron_of(exact(sliver)))), 1e-5);
}

/// One is far off by its points and the other by its pose, so doubles misplace them by more than the gap.
TEST(Polyhedra, HullsFarFromTheOriginKeepATinyGap) {
  const std::vector<dvec3> ends{{1e7, -1e7, 0},
                                {10000001.016416641, -10000000.238350293, 0.9539844591897317}};
  const std::vector<dvec3> corners{{0.5082083208048982, -0.11917514661532552, 0.47699222959486587},
                                   {0, 0, 0},
                                   {0.6883947902740538, 0.03604523732632017, -0.724440027600374}};
  const api::Hull rod(ends);
  api::Hull sail(corners);
  sail.rotation = api::Quaternion::xyzw(-1, -1, 1, 0);
  sail.translation = {10000000.25410416, -10000000.059587574, 0.23849611479743293};
  const auto gap = static_cast<double>(signed_gap(polyhedron_of(rod, ends), polyhedron_of(sail, corners)));
  ASSERT_GT(gap, 1e-10);
  EXPECT_FALSE(api::overlaps(rod, sail).value());
  EXPECT_NEAR(api::distance(rod, sail).value(), gap, 1e-12);
}

TEST(Property, LargerHullsAgreeWithBruteForce) {
  for_all_cases(
      200,
      [](Case& made) {
        const Faceted a(made.hull(6 + made.pick(10)), made);
        check_convex_pair(made, a, Faceted(made.hull(6 + made.pick(10)), made));
      },
      100);
}

/// The move leaves no piece deep, and none of the shorter moves that the pieces suggest leaves them all.
void check_way_out_of_pieces(Case& made, const Faceted& a, const Faceted& b, const api::Contact& found) {
  const double slack = 10 * exact_slack(made);
  const Q3 move = Q(-found.signed_distance) * exact(found.normal);
  require_near(signed_gap(all_moved(a.pieces, move), b.pieces), 0, slack, "the gap after the move");
  const double shorter = -found.signed_distance - slack;
  if (shorter <= 0) return;
  std::vector<dvec3> rivals{found.normal, made.vector()};
  for (const Polyhedron& p : a.pieces) {
    for (const Polyhedron& q : b.pieces) {
      const Q3 n = widest_slab(p, q).value_or(Slab{}).normal;
      const Q size = abs(n[0]) + abs(n[1]) + abs(n[2]);
      if (size != 0)
        rivals.emplace_back(Q(n[0] / size).get_d(), Q(n[1] / size).get_d(), Q(n[2] / size).get_d());
    }
  }
  for (const dvec3& rival : rivals) {
    if (rival == dvec3(0)) continue;
    require(signed_gap(all_moved(a.pieces, Q(shorter) * exact(glm::normalize(rival))), b.pieces) <= 0,
            "there is a shorter way out");
  }
}

TEST(Property, ConcavePolygonsAgreeWithBruteForce) {
  for_all_cases(
      600,
      [](Case& made) {
        const Faceted flat(made, 14);
        const Faceted other(made, flat_sided_kind(made));
        const bool is_swapped = made.pick(2) == 1;
        const Faceted& a = is_swapped ? other : flat;
        const Faceted& b = is_swapped ? flat : other;
        const long double gap = signed_gap(a.pieces, b.pieces);
        check_quick_distance(made, a, b, gap);
        check_closest(made, a, b, gap);
        const api::Result<api::Contact> result = api::contact(a.shape, b.shape);
        if (!result.defined()) {
          // Only what has a radius, or is flat and no span, may go without.
          const Polyhedron& piece = other.pieces[0];
          const bool is_flat = piece.points.size() > 2 && signed_gap(piece, piece) == 0;
          require(
              result.reason() == api::Reason::NoShortestWayOut && gap <= 0 && (piece.radius > 0 || is_flat),
              "there is no contact: " + std::string(describe(result.reason())));
          return;
        }
        check_contact_points(made, a, b, result.value());
        if (gap > 0) require_near(result.value().signed_distance, gap, 1e-15L * gap, "the signed distance");
        check_way_out_of_pieces(made, a, b, result.value());
      },
      20);
}

/// The part of the span up to t, which may be nothing.
std::optional<Polyhedron> span_up_to(const Exact& span, const Q& t) {
  if (span.kind == Exact::Kind::Line) return Polyhedron{{span.a + t * span.b}, {}, {Q(-1) * span.b}, 0};
  if (t < 0) return std::nullopt;
  return hull_of({span.a, span.a + (span.kind == Exact::Kind::Segment ? std::min(t, Q(1)) : t) * span.b});
}

bool meets_faces(const std::optional<Polyhedron>& span, const std::vector<Polyhedron>& pieces) {
  if (!span || signed_gap({*span}, pieces) > 0) return false;
  return !span->endless.empty() || std::ranges::any_of(span->points, [&](const Q3& end) {
    return signed_gap({hull_of({end})}, pieces) >= 0;
  });
}

TEST(Property, AnIntersectionWithAPolyhedronIsItsFirstPoint) {
  for_all_cases(
      3000,
      [](Case& made) {
        const Faceted target(made, new_kind(made));
        const api::Shape path = made.shape(1 + made.pick(3));
        const Exact span = exact(path);
        const auto result = std::visit(
            [&]<class Kind>(const Kind& kind) -> api::Result<api::Hit> {
              if constexpr (std::is_constructible_v<api::Span, Kind>)
                return api::intersect(api::Span(kind), target.shape);
              return api::Reason::OutOfDomain;
            },
            path);
        if (!result.defined()) {
          require(!meets_faces(polyhedron_of(span), target.pieces), "it missed");
          const bool is_inside = signed_gap({polyhedron_of(span)}, target.pieces) <= 0;
          require(is_inside == (result.reason() == api::Reason::StaysInside), "the kind of miss is wrong");
          return;
        }
        const double t = result.value().t;
        const Q step = 1e-15 * std::abs(t) + 1e-100;
        require(!meets_faces(span_up_to(span, t - step), target.pieces), "it meets the shape sooner");
        require(meets_faces(span_up_to(span, t + step), target.pieces), "it has not met the shape by then");
        require_on(made, result.value().point, target.pieces);
      },
      4);
}

api::Result<api::Impact> sweep_of(const api::Shape& mover, const dvec3& motion, const api::Shape& shape) {
  return std::visit(
      [&]<class Kind>(const Kind& kind) -> api::Result<api::Impact> {
        if constexpr (std::is_constructible_v<api::Solid, Kind>) return api::sweep(kind, motion, shape);
        return api::Reason::OutOfDomain;
      },
      mover);
}

TEST(Property, ASweptPolyhedronStopsAtTheFirstTouch) {
  for_all_cases(
      2000,
      [](Case& made) {
        const Faceted mover(made, std::array{11, 12, 11, 12, 6, 7, 9, 10}[made.pick(8)]);
        const Faceted still(made, flat_sided_kind(made));
        const dvec3 motion = std::array{1.0, 4.0}[made.pick(2)] * made.vector();
        const Q3 way = exact(motion);
        const auto has_touched = [&](const Q& t) {
          return signed_gap({swept(mover.pieces[0], std::min(t, Q(1)) * way)}, still.pieces) <= 0;
        };
        const api::Result<api::Impact> result = sweep_of(mover.shape, motion, still.shape);
        if (!result.defined()) {
          require(result.reason() == api::Reason::Miss,
                  "it fails: " + std::string(describe(result.reason())));
          require(!has_touched(1), "it passed through");
          return;
        }
        const auto [t, point, normal] = result.value();
        require(t >= 0 && t <= 1 && has_touched(t * (1 + Q(2e-12))), "it has not touched by then");
        if (t == 0) return;
        require(!has_touched(t * (1 - Q(2e-12))), "it touches sooner");
        require(glm::dot(normal, motion) <= 1e-11 * glm::length(motion),
                "the normal faces away from the mover");
        const Polyhedron there = moved(mover.pieces[0], Q(t) * way);
        if (still.pieces.size() == 1 && there.endless.empty()) {
          require_near(overlap_along(there, still.pieces[0], normal), 0,
                       1e-9 * (made.size() + made.rounding()), "the overlap along the normal");
        }
        require_on(made, point, still.pieces);
      },
      10);
}

}  // namespace
}  // namespace plumb::test
