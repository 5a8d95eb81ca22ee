#include <gtest/gtest.h>

#include "support/verdicts.h"
#include "trace/frame.h"

// Where moving the inputs at random would explain too much, or too little.

namespace plumb {
namespace {

bool is_marked(const std::string& lines) {
  const Verdict verdict = judge_lines(lines + "\n").at(0);
  EXPECT_NE(verdict.kind, Verdict::Kind::BadLine) << verdict.message;
  return verdict.is_marked;
}

TEST(RoundingTolerance, ALineBesideAPlaneDoesNotMeetItNearby) {
  const std::string claim = "claim intersect(line((0, 0, 1f64), <1, 0, 0>), plane((0, 0, 0), <0, 0, 1>)) = ";
  EXPECT_TRUE(is_marked(claim + "(0, 0, 0)"));
  EXPECT_TRUE(is_marked(claim + "(0, 0, 1)"));
  EXPECT_FALSE(is_marked(claim + "(1e17, 0, 0)"));
}

TEST(RoundingTolerance, ParallelTubesThatAreApartDoNotOverlap) {
  const std::string claim =
      "claim overlaps(tube(line((0, 0, 0), <1f64, 0, 0>), 1), tube(line((0, 3, 4), <2, 0, 0>), ";
  EXPECT_TRUE(is_marked(claim + "1)) = true"));
  EXPECT_FALSE(is_marked(claim + "3.9999999999999996f64)) = true"));
}

TEST(RoundingTolerance, ARayInABoxsFaceMayEnterAnywhereOnIt) {
  const auto entering = [](const std::string& height, const std::string& x) {
    return "claim intersect(ray((-5, 0, " + height + "), <1f32, 0, 0>), box((-1, -1, -1), (1, 1, 1))) = (" +
           x + ", 0, " + height + ")";
  };
  EXPECT_FALSE(is_marked(entering("1f32", "0.5f32")));
  EXPECT_TRUE(is_marked(entering("1f32", "1.5f32")));
  EXPECT_TRUE(is_marked(entering("0.5f32", "1f32")));
}

TEST(RoundingTolerance, AMeshsRimIsAsBlurredAsItsCorners) {
  const auto beside_by = [](const std::string& gap) {
    return "M = surface(triangle((-3f32, 0, 0), (3, 0, 0), (0, 5, 0)))\nclaim height((0, -" + gap +
           ", 0), M) = 0";
  };
  EXPECT_FALSE(is_marked(beside_by("1e-8f32")));
  EXPECT_TRUE(is_marked(beside_by("1e-3f32")));
}

TEST(RoundingTolerance, ASharpCornerIsAsBlurredAsAnEdge) {
  for (const char* claim :
       {"height(P, T) = 0", R"(locate(P, T) = "edge")", R"((locate(P, T) != "outside") = true)"}) {
    const auto beyond_by = [&](const std::string& gap) {
      return "T = triangle((0, 0, 0), (4f32, 0.01, 0), (4, 0.011, 0))\nP = (-" + gap + ", 0, 0)\nclaim " +
             claim;
    };
    EXPECT_FALSE(is_marked(beyond_by("1e-7f32"))) << claim;
    EXPECT_TRUE(is_marked(beyond_by("1e-3f32"))) << claim;
  }
}

TEST(RoundingTolerance, AHitAtTheOriginIsAsBlurredAsTheShapes) {
  const std::string claim =
      "claim intersect(ray((0, 0, 0), <-3f64, -4, 0>), triangle((1, 3, -0.7), (0, 1, 2), (0, 0, 0))) = ";
  EXPECT_FALSE(is_marked(claim + "(-3e-16f64, -4e-16f64, 0)"));
  EXPECT_TRUE(is_marked(claim + "(-3e-13f64, -4e-13f64, 0)"));
}

TEST(RoundingTolerance, ASkimmingRayMayMeetATriangleWhereverItIsAsNear) {
  // It falls 1e-6 for each unit, and meets a sliver that no trial is likely to hit.
  const std::string claim =
      "claim intersect(ray((0, 0, 2e-6), <1f32, 0, -1e-6>), triangle((1, 0, 0), (3, 1e-9, 0), (3, -1e-9, "
      "0))) = ";
  EXPECT_FALSE(is_marked(claim + "(2.5, 0, 0)"));
  EXPECT_TRUE(
      is_marked("claim intersect(ray((0, 0, 0.02), <1f32, 0, -0.01>), triangle((1, 0, 0), (3, 1, 0), (3, -1, "
                "0))) = (2.5, 0, 0)"));
}

TEST(RoundingTolerance, AnIteratedVerdictHoldsOnlyToItsBound) {
  // A rim passes over the other's by about 6e-14.
  const auto with_radius = [](const std::string& r) {
    return "claim overlaps(cylinder((0.001f64, 2, 1), (-2, 4, 1), " + r +
           "), cylinder((0, 0, 0), (0, 0, -1), 2)) = false";
  };
  EXPECT_FALSE(is_marked(with_radius("1")));
  EXPECT_TRUE(is_marked(with_radius("1.001")));
}

TEST(RoundingTolerance, ABallThatSlidesAlongAPlaneMayTouchItAtAnyMoment) {
  // The normal is 3.5 long, so the centre is 6.125 / 3.5 from the plane.
  const auto moving = [](const std::string& by) {
    return "claim sweep(sphere((0, 0, 0), 1.75f32), " + by + ", plane((-16, 4.5, 5.75), <1, 3, 1.5>)) = ";
  };
  for (const char* moment : {"0.03", "0.5", "1"}) EXPECT_FALSE(is_marked(moving("<-6, 6.5, -9>") + moment));
  EXPECT_TRUE(is_marked(moving("<-6, 6.6, -9>") + "0.5"));
  EXPECT_TRUE(is_marked(moving("<2, 6, 3>") + "0.5"));  // Where it leaves the far side.
}

}  // namespace
}  // namespace plumb
