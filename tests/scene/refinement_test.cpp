#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "scene/eval/expectations.h"
#include "support/scenes.h"

// Values whose bounds in doubles are too wide, and are worked out again with more bits.

namespace plumb {
namespace {

using test::problems_of;
using test::value_of;

void expect_all_hold(const std::string& text) {
  const Scene scene(text);
  const CheckReport report = check_expectations(scene);
  EXPECT_THAT(problems_of(scene), testing::IsEmpty());
  EXPECT_GT(report.passed, 0U);
  for (const Diagnostic& failure : report.failures) ADD_FAILURE() << failure.message;
}

/// Each pair of reflections turns by 10°.
std::string between_mirrors(int count) {
  std::string text = "n0 = forward(0°, 20°)\nn1 = forward(0°, 25°)\nv0 = <1, 0, 0>\n";
  for (int i = 1; i <= count; ++i) text += fmt::format("v{} = reflect(v{}, n{})\n", i, i - 1, i % 2);
  return text;
}

TEST(Refinement, FollowsLongChainsOfInexactSteps) {
  expect_all_hold(between_mirrors(720) +
                  "expect v18 = <0, -1, 0>\nexpect v72 = v0\nexpect v720 = v0\nexpect v74 != v0\n"
                  "expect parallel(v36, v0)\nexpect not undefined(v719)");
  std::string turns = "c = cos(10°)\ns = sin(10°)\nP0 = (1, 0)\n";
  for (int i = 1; i <= 100; ++i)
    turns += fmt::format("P{0} = (c P{1}.x - s P{1}.y, s P{1}.x + c P{1}.y)\n", i, i - 1);
  expect_all_hold(turns + "expect P100 = (cos(280°), sin(280°))\nexpect P90 = (-1, 0)");
}

TEST(Refinement, FollowsAChainOfFractionsThatOutgrowTheirLimit) {
  std::string text = "v0 = <1, 2, 3>\n";
  for (int i = 1; i <= 600; ++i) text += fmt::format("v{} = reflect(v{}, <{}, 7, 11>)\n", i, i - 1, 100 + i);
  EXPECT_FALSE(value_of(Scene(text), "v600").vec().x.is_exact());
  expect_all_hold(text + "expect |v600| = √14");
}

TEST(Refinement, MeasuresSmallThingsFarFromTheOrigin) {
  constexpr double kDegree = std::numbers::pi / 180;
  for (const char* place : {"(500000.1, 4000000.2, 10)", "(1e12, -1e12, 1e9)", "(1e40, 1e40, 0)"}) {
    const Scene scene(fmt::format(R"(A = {}
B = A + 0.001 forward(0°, 20°)
C = A + 0.001 forward(0°, 21°)
corner = angle(B, A, C)
size = area(triangle(A, B, C))
gap = distance(C, line(A, B))
E: (x - B.x) cos(20°) + (y - B.y) sin(20°) = 0
reach = distance(A, E))",
                                  place));
    for (const auto& [name, meant] : {std::pair{"corner", kDegree},
                                      {"size", 0.5e-6 * std::sin(kDegree)},
                                      {"gap", 1e-3 * std::sin(kDegree)},
                                      {"reach", 1e-3}}) {
      const Value found = value_of(scene, name);
      ASSERT_TRUE(found.is_defined()) << name << " at " << place;
      EXPECT_NEAR(to_double(found.number()), meant, 1e-12 * meant) << name << " at " << place;
    }
  }
}

TEST(Refinement, KeepsTheDigitsThatCancellationWouldLose) {
  // From the first terms of each series.
  expect_all_hold(R"(
expect (1 - cos(1e-9))/1e-18 = 0.5 +- 1e-15
expect (1e-6 - sin(1e-6))*6e18 = 1 +- 1e-12
expect (2^(1e-12) - 1)*1e12 = 0.6931471805601855 +- 1e-15
expect (√2 + √3 + 1e20) - 1e20 = 3.1462643699419726 +- 1e-15
expect (atan2(1, -1e-30) - 90°)*1e30 = 1 rad +- 1e-12
expect (atan2(-1e-30, -1) + 180°)*1e30 = 1 rad +- 1e-12
expect sin(1e22 + 1/3)^2 + cos(1e22 + 1/3)^2 = 1
expect double(sin(20°)) = 0x1.5e3a8748a0bf5p-2
)");
}

TEST(Refinement, LeavesEqualityWithinTheRoundingOfADouble) {
  expect_all_hold("expect sin(20°) = 0.3420201433256687\nexpect sin(20°) - 0.3420201433256687 = 0\n" +
                  between_mirrors(74) + "expect v74.x == 0.984807753012208");
}

TEST(Refinement, FindsWholeNumbersWithinRounding) {
  expect_all_hold(R"(
one = |forward(20°, 35°)|
expect whole(one) and whole(-3one) and whole(1e20 one) and whole(sin(1) - sin(1))
expect not whole(one/2) and not whole(one + 1e-9) and not whole(1e20 one + 0.5) and not whole(√2)
expect (-2)^(3one) = -8
expect area(hills(one, 2one, 1, 0)) = 4
)");
}

TEST(Refinement, FollowsADrag) {
  Scene scene(between_mirrors(72));
  scene.replace_line(2, "v0 = <0, 2, 1>");
  EXPECT_TRUE(are_equal(value_of(scene, "v72"), value_of("<0, 2, 1>")));
}

TEST(Refinement, GivesUpAtItsLimitAndSaysSo) {
  // Each step multiplies the bound by 1e100, which takes 333 bits.
  std::string text = "a0 = sin(1)\n";
  for (int i = 1; i <= 14; ++i) text += fmt::format("a{0} = (a{1} - sin(1))*1e100 + sin(1)\n", i, i - 1);
  const CheckReport report = check_expectations(
      Scene(text + "expect a11 = a0\nexpect a14 = a0\nexpect undefined(a14)\nexpect a14 != a0"));
  EXPECT_EQ(report.passed, 1U);
  ASSERT_EQ(report.failures.size(), 3U);
  EXPECT_THAT(report.failures[0].message, testing::HasSubstr("precision lost"));
}

TEST(Refinement, APartOfALineThatOverflowsIsLostPrecision) {
  const Scene scene(
      "L = line((-1, 1e300, √2), (0, 1e7, 0.5))\n"
      "H = hull((-1, 1/3, 1e300), (1e-9, -1, 1), (1e300, 1, 1), (0, 0, 1))\nd = distance(L, H)");
  EXPECT_EQ(test::value_of(scene, "d").reason(), Reason::PrecisionLost);
}

}  // namespace
}  // namespace plumb
