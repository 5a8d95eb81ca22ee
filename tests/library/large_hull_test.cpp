#include <gtest/gtest.h>
#include <plumbline/geometry.h>

#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

constexpr int kManyPoints = 10'000;

/// On the unit sphere, along a Fibonacci spiral. Its faces are less than 1e-3 inside the sphere.
Hull ball() {
  std::vector<glm::dvec3> points;
  points.reserve(kManyPoints);
  for (int i = 0; i < kManyPoints; ++i) {
    const double z = 1 - (2.0 * i + 1) / kManyPoints;
    const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
    points.emplace_back(std::sqrt(1 - z * z) * std::cos(angle), std::sqrt(1 - z * z) * std::sin(angle), z);
  }
  return Hull(points);
}

TEST(LargeHull, OnASphereAnswersAsTheSphereDoes) {
  const Hull hull = ball();
  ASSERT_EQ(hull.corners().size(), kManyPoints);
  Hull other = hull;
  other.rotation = Quaternion::wxyz(1, 2, 3, 4);
  other.translation = {3, 0, 4};
  EXPECT_NEAR(distance(hull, other).value(), 3, 2e-3);
  EXPECT_NEAR(closest(hull, other).value().distance, 3, 2e-3);
  EXPECT_NEAR(sweep(other, {-3, 0, -4}, hull).value().t, 0.6, 1e-3);
  other.translation = {0.6, 0, 0.8};
  EXPECT_NEAR(separation(hull, other).value().signed_distance, -1, 2e-3);
  EXPECT_NEAR(contact(hull, other).value().signed_distance, -1, 2e-3);
  EXPECT_NEAR(intersect(Ray{{3, 0, 4}, {-3, 0, -4}}, hull).value().t, 0.8, 1e-3);
  EXPECT_NEAR(sweep(Sphere{{3, 0, 4}, 1}, {-3, 0, -4}, hull).value().t, 0.6, 1e-3);
  EXPECT_NEAR(contact(hull, Cone{{0, 0, 3}, {0, 0, 0.5}, 1}).value().signed_distance, -0.5, 2e-3);
  EXPECT_NEAR(distance(hull, Circle{{3, 0, 0}, 1, {0, 0, 1}}).value(), 1, 1e-3);
}

/// Every direction is then almost as good as the best.
TEST(LargeHull, HasADepthAtItsMiddle) {
  const Hull hull = ball();
  EXPECT_NEAR(contact(glm::dvec3(0), hull).value().signed_distance, -1, 1e-3);
  EXPECT_NEAR(separation(hull, hull).value().signed_distance, -2, 2e-3);
  EXPECT_NEAR(contact(hull, Circle{{0, 0, 0}, 0.5, {0, 0, 1}}).value().signed_distance, -0.5, 1e-3);
  EXPECT_NEAR(contact(hull, Disc{{0, 0, 0}, 0.5, {0, 0, 1}}).value().signed_distance, -1, 1e-3);
}

TEST(LargeHull, OnAGridIsABox) {
  std::vector<glm::dvec3> points;
  points.reserve(kManyPoints);
  for (int i = 0; i < kManyPoints; ++i) points.emplace_back(i % 20, i / 20 % 20, i / 400);
  const Hull hull(points);
  EXPECT_EQ(hull.corners().size(), 8);
  EXPECT_EQ(contact(glm::dvec3(9, 9, 21), hull).value().signed_distance, -3);
}

/// A parabola's points are exact, and all are corners.
TEST(LargeHull, ThatIsFlatKeepsItsOutline) {
  std::vector<glm::dvec3> points;
  points.reserve(kManyPoints);
  for (int i = 0; i < kManyPoints; ++i) {
    const double x = (i * 37 % kManyPoints - 5'000) / 4096.0;
    points.emplace_back(x, x * x, 0);
  }
  const Hull hull(points);
  ASSERT_EQ(hull.corners().size(), kManyPoints);
  EXPECT_EQ(closest(glm::dvec3(0, -3, 4), hull).value().distance, 5);
  EXPECT_EQ(closest(glm::dvec3(0, 1, 4), hull).value().distance, 4);
  EXPECT_EQ(intersect(Ray{{0, -2, 0}, {0, 1, 0}}, hull).value().t, 2);
  EXPECT_EQ(contact(Segment{{0, 0.25, -1}, {0, 0.25, 0.125}}, hull).value().signed_distance, -0.125);
  EXPECT_EQ(sweep(Sphere{{0, 1, 3}, 1}, {0, 0, -4}, hull).value().t, 0.5);
  EXPECT_EQ(contact(hull, hull).value().signed_distance, 0);
}

/// Its two faces have 5,000 corners each.
TEST(LargeHull, ThatIsAPrismKeepsItsFaces) {
  std::vector<glm::dvec3> points;
  points.reserve(kManyPoints);
  for (int i = 0; i < kManyPoints; ++i) {
    const double x = (i % 5'000 - 2'500) / 2048.0;
    points.emplace_back(x, x * x, i < 5'000 ? 0 : 1);
  }
  const Hull hull(points);
  ASSERT_EQ(hull.corners().size(), kManyPoints);
  Hull above = hull;
  above.translation = {0, 0, 0.875};
  EXPECT_EQ(contact(above, hull).value().signed_distance, -0.125);
  EXPECT_EQ(closest(glm::dvec3(0, 1, 4), hull).value().feature_b, Feature::Face);
}

}  // namespace
}  // namespace plumbline
