#include "geometry/convex/gjk.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "geometry/convex/penetration_depth.h"
#include "support/trials.h"

// GJK on bodies that it knows only by their support functions. Most cases are made backwards: from a point of
// the surface, go out along its normal by a known distance.

namespace plumb::geo {
namespace {

using Rough = Vec3<double>;

/// About the z axis, with its base on z = 0.
struct UprightCone {
  double radius;
  double height;

  [[nodiscard]] double reach() const { return std::max(radius, height); }
  [[nodiscard]] static Rough any_point() { return {}; }
  template <class R>
  [[nodiscard]] auto support(double scale) const {
    return [r = R{radius * scale}, h = R{height * scale}](const Vec3<R>& direction) {
      const Vec3<R> on_rim = r * unit_vector<R>({direction.x, direction.y, 0});
      return h * direction.z > dot(on_rim, direction) ? Vec3<R>{0, 0, h} : on_rim;
    };
  }
};

struct Ellipsoid {
  Rough centre;
  Rough radii;

  [[nodiscard]] double reach() const {
    return std::hypot(centre.x, centre.y, centre.z) + std::max({radii.x, radii.y, radii.z});
  }
  [[nodiscard]] Rough any_point() const { return centre; }
  template <class R>
  [[nodiscard]] auto support(double scale) const {
    return [c = scaled<R>(centre, scale), r = scaled<R>(radii, scale)](const Vec3<R>& direction) {
      const Vec3<R> u = unit_vector<R>({r.x * direction.x, r.y * direction.y, r.z * direction.z});
      return c + Vec3<R>{r.x * u.x, r.y * u.y, r.z * u.z};
    };
  }
};

Ellipsoid ball_at(const Rough& centre, double radius = 0) { return {centre, {radius, radius, radius}}; }

void expect_distance(const GjkResult& found, double expected) {
  EXPECT_LE(found.lower, expected + 1e-14 * found.size);
  EXPECT_GE(found.upper, expected - 1e-14 * found.size);
  EXPECT_LT(found.upper - found.lower, 1e-9 * found.size);
}

Rough random_direction(std::mt19937& random) {
  const auto coordinate = [&] { return static_cast<double>(random() % 2001) - 1000.5; };
  return unit_vector(Rough{coordinate(), coordinate(), coordinate()});
}

TEST(Gjk, FindsTheSideApexRimAndBaseOfACone) {
  const UprightCone cone{3, 4};
  // On the side, (1.5, 2) from the axis has the normal (4, 3) / 5. Here that is turned to the heading (3, 4)
  // / 5.
  expect_distance(gjk(cone, ball_at({5.5 * 0.6, 5.5 * 0.8, 5})), 5);
  expect_distance(gjk(cone, ball_at({1, 2, 6})), 3);
  expect_distance(gjk(cone, ball_at({-3.6, 4.8, -4}, 2)), 3);
  expect_distance(gjk(ball_at({1, 1, -7}, 1), cone), 6);
  expect_distance(gjk(cone, ball_at({0.3, 0.2, 1}, 0.5)), 0);
  // With a ball, every support point is in one plane, so no simplex can surround the origin.
  EXPECT_TRUE(gjk(cone, Ellipsoid{{0.3, 0.2, 1}, {0.2, 0.7, 0.5}}).is_inside);
}

TEST(Gjk, FindsTheGapBetweenEllipsoidsOfAnySize) {
  std::mt19937 random(1);
  for (const double size : {1e-200, 1.0, 1e200}) {
    for (int trial = 0; trial < 50; ++trial) {
      // The point (a·u.x, b·u.y, c·u.z) has the normal (u.x / a, u.y / b, u.z / c). The other is the same
      // ellipsoid, whose opposite point has the opposite normal.
      const Rough u = random_direction(random);
      const Rough on_surface{u.x, 2 * u.y, 5 * u.z};
      const Rough normal = unit_vector(Rough{u.x, u.y / 2, u.z / 5});
      const Rough radii = size * Rough{1, 2, 5};
      expect_distance(gjk(Ellipsoid{{}, radii}, Ellipsoid{size * (2 * on_surface + 0.5 * normal), radii}),
                      0.5 * size);
    }
  }
}

TEST(Gjk, FindsTheVerticesAndSidesOfAHullOfTenThousandPoints) {
  // A prism on a regular polygon, whose corners are 1 from the axis.
  constexpr int kSides = 5000;
  const auto heading = [](double side) {
    return Rough{std::cos(2 * std::numbers::pi * side / kSides),
                 std::sin(2 * std::numbers::pi * side / kSides), 0};
  };
  std::vector<Rough> vertices;
  for (int i = 0; i < kSides; ++i) vertices.insert(vertices.end(), {heading(i), heading(i) + Rough{0, 0, 1}});
  const HullAndDisc prism{vertices};
  for (const int side : {0, 777, 4999}) {
    expect_distance(gjk(prism, ball_at(4 * heading(side) + Rough{0, 0, 5})), 5);
    expect_distance(gjk(prism, ball_at(3 * heading(side + 0.5) + Rough{0, 0, 0.25}, 1)),
                    2 - std::cos(std::numbers::pi / kSides));
  }
}

/// How far the hull must move along a unit direction to be clear of a cylinder that starts at the origin.
double way_out(const std::vector<Rough>& hull, const Rough& axis, double radius, const Rough& direction) {
  double behind = -1e9;
  for (const Rough& vertex : hull) behind = std::max(behind, -dot(vertex, direction));
  return behind + std::max(dot(axis, direction), 0.0) +
         radius * std::sqrt(squared_length(cross(unit_vector(axis), direction)));
}

TEST(SeededPenetration, NoWayOutOfACylinderIsShorterForAnyHull) {
  std::mt19937 random(1);
  for (std::uint32_t trial = 0; trial < test::trials(400); ++trial) {
    // Eight points are no box here. Every pair of them stands in for the edges.
    std::vector<Rough> hull(4 + trial % 5);
    const Rough centre = random_direction(random);
    for (Rough& vertex : hull) vertex = centre + random_direction(random);
    std::vector<Vec3<Wide>> edges;
    for (std::size_t i = 0; i < hull.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) edges.push_back(scaled<Wide>(hull[i] - hull[j], 1));
    }
    const std::array ends{Rough{}, random_direction(random)};
    edges.push_back(scaled<Wide>(ends[1], 1));
    const HullAndDisc cylinder{ends, {ends[1], 0.75}};
    const Penetration found = penetration_depth({hull}, cylinder, edges, gjk(HullAndDisc{hull}, cylinder));
    ASSERT_NEAR(way_out(hull, ends[1], 0.75, found.direction), found.depth, 1e-12) << trial;
    // Both anywhere, and ever nearer to its direction.
    for (int attempt = 0; attempt < 4000; ++attempt) {
      const Rough other =
          unit_vector(found.direction + std::ldexp(64.0, -(attempt % 20)) * random_direction(random));
      ASSERT_GT(way_out(hull, ends[1], 0.75, other), found.depth - 1e-9) << trial;
    }
  }
}

}  // namespace
}  // namespace plumb::geo
