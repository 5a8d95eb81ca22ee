#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/scenes.h"

namespace plumb {
namespace {

constexpr const char* kCan = "cylinder((0, 0, 0), (0, 0, 4), 3)";

Value with_can(const std::string& expression) {
  return test::value_of(Scene(fmt::format("K = {}\nit = {}", kCan, expression)), "it");
}

TEST(Contacts, EachResultNamesItsCase) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"intersect(ray((0, 0, 9), -k), K)", "enters at the cap"},
      {"intersect(ray((0, 0, 1), i), K)", "leaves at the side"},
      {"intersect(line((3, 0, 4), j), K)", "touches the rim"},
      {"intersect(segment((0, 0, 1), (0, 0, 2)), K)",
       "it stays inside the solid, and never meets its surface"},
      {"intersect(ray((1, 0, 1), -k), triangle((0, 0), (4, 0), (0, 4)))", "crosses at the edge"},
      {"intersect(line((0, 0, 1), i), plane((0, 0), k))", "they are parallel"},
      {"intersect(plane((1, 0), 2k), plane((0, 0), k))", "they are the same plane"},
      {"signed_distance(sphere((0, 0, 3.5), 1), K)", "overlapping; surface to cap"},
      {"signed_distance(sphere((3.6, 0, 4.8), 1), K)", "touching; surface to rim"},
      {"signed_distance(line((2.7, 0, 3.6), <4, 0, -3>), K)", "overlapping; line to rim"},
      {"signed_distance(K, box((-5, -5, -2), (5, 5, 0)))", "touching; cap to face; zero within rounding"},
      {"signed_distance(K, box((-1e6, -1e6, -1), (1e6, 1e6, 0.0001)))", "overlapping; cap to face"},
      {"distance(box((0, 0, 1), (1, 1, 2)), triangle((0, 0), (4, 0), (0, 4)))", "parallel; face to face"},
      {"overlaps(box((1, 1, 3), (9, 9, 9)), K)", "they touch or overlap"},
      {"sweep(sphere((3.6, 0, 9), 1), -9k, K)", "first touch: surface to rim"},
      {"sweep(sphere((0, 0, 4), 1), k, K)", "in contact from the start"},
      {"height((2, 0, 9), triangle((0, 0), (4, 0), (0, 4)))", "on an edge"},
      {"angle(line((0, 0), k), plane((0, 0), k))", "perpendicular"},
  };
  for (const auto& [expression, name] : cases) EXPECT_EQ(case_text(with_can(expression)), name) << expression;
}

TEST(Contacts, ClosedFormsAreExact) {
  EXPECT_EQ(exact_text(with_can("sweep(sphere((9, 1, 2), 1), -9i, K)")), "(9 - √15)/9");
  EXPECT_EQ(exact_text(with_can("contact_normal((1, 2, 2), K)")), "<√5/5, 2√5/5, 0>");
  EXPECT_EQ(exact_text(with_can("intersect(ray((0, 1, 1), i), K)")), "(2√2, 1, 1)");
}

TEST(Contacts, OverflowIsUndefined) {
  for (const char* expression : {"distance(1e308 i, -1e308 i)",
                                 "signed_distance(box(-1e308 (1, 1, 1), 1e308 (1, 1, 1)), move(K, -1e308 i))",
                                 "intersect(line((0, 0, 1), <1, 0, 1e-320>), plane((0, 0), k))"}) {
    EXPECT_FALSE(with_can(expression).is_defined()) << expression;
  }
}

/// Each link adds about ten bits, so the exact numbers give way to bounded ones well before the end.
TEST(Contacts, AChainOfConstructionsKeepsItsDigitsBounded) {
  std::string text = "P0 = (5, 6, 7)\n";
  for (int i = 1; i <= 1000; ++i) text += fmt::format("P{} = lerp((1, 1, 1), P{}, 1008/1009)\n", i, i - 1);
  const Scene scene(text);
  EXPECT_TRUE(test::value_of(scene, "P400").vec().x.is_exact());
  EXPECT_FALSE(test::value_of(scene, "P420").vec().x.is_exact());
  EXPECT_NEAR(to_double(test::value_of(scene, "P1000").vec().y), 1 + 5 * std::pow(1008.0 / 1009, 1000),
              1e-11);
}

}  // namespace
}  // namespace plumb
