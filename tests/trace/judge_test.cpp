#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/verdicts.h"
#include "trace/frame.h"
#include "trace/name_filter.h"

namespace plumb::test {
namespace {

using Kind = Verdict::Kind;
using testing::HasSubstr;

Verdict last_of(const std::string& lines) {
  const std::vector<Verdict> verdicts = judge_lines(lines);
  if (verdicts.empty()) throw std::runtime_error("no verdict on " + lines);
  return verdicts.back();
}

void expect_all(const std::string& shapes, Kind kind, std::initializer_list<const char*> claims) {
  for (const char* claim : claims) {
    const Verdict verdict = last_of(shapes + "claim " + claim);
    EXPECT_EQ(verdict.kind, kind) << claim << "\n" << verdict.message;
  }
}

/// z = x/4, so the height at P is 1/4 and the distance is 7/√17 = 1.69774937525433.
constexpr const char* kRamp =
    "P = (1, 1, 2)\nT = triangle((0, 0, 0), (4, 0, 1), (0, 4, 0))\nE = plane((0, 0, 0), <-1, 0, 4>)\n";

TEST(Judge, TheSpellingOfTheNumbersSetsThePrecision) {
  expect_all(
      kRamp, Kind::Agrees,
      {"distance(P, E) = 1.6977494f32", "distance(P, E) = 1.6977493752543307", "distance(P, E) = 1.697749",
       "distance(P, E) = 1.69775", "distance(P, E) = 1.6977493762969971", "distance(P, E) = 0x1.b29fb4p+0",
       "distance(P, E) = 7/sqrt(17)", "height(P, T) = 0.25000003f32"});
  expect_all(kRamp, Kind::Disagrees,
             {"distance(P, E) = 1.6977494f64", "distance(P, E) = 1.6977493752643307", "distance(P, E) = 1.7",
              "distance(P, E) = 1.697849", "distance(P, E) = 1.6978494f32", "height(P, T) = 0.25000003f64",
              "height(P, T) = 0.2501f32"});
}

TEST(Judge, RoundingGrowsWithTheDistanceFromTheOrigin) {
  // Floats are 1/128 apart at 100,000.
  const std::string distant =
      "P = (100001f32, 1f32, 2f32)\nT = triangle((100000f32, 0f32, 0f32), (100004f32, 0f32, 1f32), "
      "(100000f32, 4f32, 0f32))\n";
  expect_all(distant, Kind::Agrees, {"height(P, T) = 0.254f32"});
  expect_all(distant, Kind::Disagrees, {"height(P, T) = 0.75f32", "height(P, T) = undefined"});
  expect_all("P = (1e-6f32, 0, 0)\nQ = (3e-6f32, 0, 0)\n", Kind::Disagrees, {"distance(P, Q) = 2.1e-6f32"});
}

TEST(Judge, AToleranceIsASkinWidth) {
  const std::string ball = std::string(kRamp) + "S = sphere(P, 1.69f32)\nv = <0, 0, -0.001f32>\n";
  expect_all(ball, Kind::Agrees,
             {"overlaps(S, E) = true +- 0.01", "height(P, T) = 0.26 +- 0.011", "sweep(S, v, E) = 0 +- 0.01",
              "overlaps(S, E) = 0"});
  expect_all(ball, Kind::Disagrees,
             {"overlaps(S, E) = true", "overlaps(S, E) = True +- 0.005", "height(P, T) = 0.26 +- 0.009",
              "sweep(S, v, E) = 0"});
}

TEST(Judge, AVerdictMayGoEitherWayOnlyAtItsBoundary) {
  const std::string edge =
      "P = (2f32, 2f32, 2f32)\nT = triangle((0, 0, 0), (4, 0, 1), (0, 4, 0))\nQ = (1, 1, 0.25000003f32)\n";
  expect_all(edge, Kind::Agrees,
             {"height(P, T) = undefined", "height(P, T) = None", "height(P, T) = 0.5",
              "contains(T, Q) = true", "contains(T, Q) = false"});
  expect_all(edge, Kind::Disagrees,
             {"height(Q, T) = undefined", "contains(T, P) = true", "height(P + <0.01, 0, 0>, T) = 0.5"});
}

TEST(Judge, ACrackIsMarkedEvenWhereRoundingReachesTheRim) {
  for (const int at : {0, 1'000'000}) {
    const std::string quad = fmt::format(
        "M = surface(triangle(({0}, 0, 0), ({1}, 0, 0), ({1}, 1, 0)), triangle(({0}, 0, 0), ({1}, 1, 0), "
        "({0}, 1, 0)))\n"
        "P = ({0}.5f32, 0.5f32, 1f32)\nQ = ({1}f32, 0.5f32, 1f32)\n",
        at, at + 1);
    expect_all(quad, Kind::Crack,
               {"height(P, M) = undefined", "height(P, M) = undefined +- 1",
                "intersect(ray(P, <0, 0, -1>), M) = undefined"});
    expect_all(quad, Kind::Agrees, {"height(Q, M) = undefined", "height(P, M) = 0"});
  }
}

TEST(Judge, TheTextbooksTrapsAreMarked) {
  const std::string lines =
      "L = line((0, 0, 0), <1f32, 0, 0>)\nK = line((0, 3, 4), <2f32, 0, 0>)\nv = <1f32, 1f32, 1f32>\n";
  expect_all(lines, Kind::Agrees,
             {"distance(L, K) = 5f32", "yaw(v) = 0.7853982f32", "yaw(<-1f32, 0, 0>) = -3.1415927f32"});
  expect_all(lines, Kind::Disagrees,
             {"distance(L, K) = 0", "distance(L, K) = inf", "yaw(v) = 0.9553166f32",
              "cross(v, <0, 0, 1>) = <-1, 1, 0>"});
  expect_all(lines, Kind::NotANumber,
             {"distance(L, K) = nan", "distance(L, K) = -nan", "unit(v - v) = (nan, nan, nan)"});
  EXPECT_THAT(last_of(lines + "claim yaw(v) = 45").message, HasSubstr("claim degrees(yaw(v))"));
}

TEST(Judge, AnyClosestPointOfATieWillDoButNoOther) {
  const std::string rails = "S = segment((0, 0, 1f32), (4, 0, 1f32))\nG = segment((0, 0, 0), (4, 0, 0))\n";
  expect_all(rails, Kind::Agrees,
             {"closest(S, G) = (0, 0, 0)", "closest(S, G) = (2.5, 0, 0)", "closest(S, G) = (4, 0, 0)"});
  expect_all(rails, Kind::Disagrees,
             {"closest(S, G) = (2, 0, 1)", "closest(S, G) = (2, 0.1, 0)", "closest(S, G) = (5, 0, 0)"});
}

TEST(Judge, ANormalFromTwoPointsIsAsRoughAsTheyAreClose) {
  const std::string floor =
      "M = surface(triangle((990, 990, 0), (1020, 990, 0), (990, 1020, 0)))\nP = (1000f32, 1000f32, "
      "0.5f32)\n";
  expect_all(floor, Kind::Agrees,
             {"contact_normal(P, M) = <0.000122f32, 0, 1>",
              "contact_normal(sphere(P, 0.5), M) = <0.000122f32, 0, 1>"});
  expect_all(floor, Kind::Disagrees,
             {"contact_normal(P, M) = <0.05f32, 0, 1>", "contact_normal(P, M) = <0, 0, -1>"});
}

TEST(Judge, ANeighbouringTrianglesPointMayBeAsCloseButForRounding) {
  // The foot is 0.0001 from the shared edge, whose nearest point is only 5e-9 further from P.
  const std::string floor =
      "M = surface(triangle((0, -1, 0), (0, 1, 0), (1, 0, 0)), triangle((0, 1, 0), (0, -1, 0), (-1, 0, "
      "0)))\nP = (0.0001f32, 0, 1)\n";
  expect_all(floor, Kind::Agrees, {"closest(P, M) = (0, 0, 0)", "contact_normal(P, M) = <0.0001f32, 0, 1>"});
  expect_all(floor, Kind::Disagrees,
             {"closest(P, M) = (0.0002, 0, 0)", "closest(P, M) = (-0.1, 0, 0)",
              "contact_normal(P, M) = <-0.0001f32, 0, 1>"});
}

TEST(Judge, FixedDecimalsAreRoundedButLongExactOnesAreNot) {
  expect_all("P = (1.000, 1.000, 1.000)\n", Kind::Agrees, {"length(P) = 1.732"});
  expect_all("P = (1.000, 1.000, 1.000)\n", Kind::Disagrees, {"length(P) = 1.750"});
  expect_all("P = (500000.125, 0, 0)\nQ = (500003.125, 4, 0)\n", Kind::Disagrees,
             {"distance(P, Q) = 5.3", "distance(P, Q) = 5.01"});
}

TEST(Judge, ReadsWhatOtherLanguagesPrint) {
  for (const char* point :
       {"(1.0f, -2.f, 2.0f)", "(np.float32(1.0), np.float64(-2.0), 2)", "vec3(1.000000, -2.000000, 2.000000)",
        "array([ 1., -2.,  2.])", "array([1., -2., 2.], dtype=float32)", "[ 1. -2.  2. ]", "[1, -2, 2]"})
    expect_all(fmt::format("P = {}  # [1 2 3].py:1\n", point), Kind::Agrees, {"P.y * length(P) = -6.0f"});
  expect_all("", Kind::NotANumber, {"sqrt(4) = -nan(ind)", "sqrt(4) = np.float32(nan)"});
}

TEST(Judge, AMarkNamesBothValuesAndTheSource) {
  const Verdict verdict =
      last_of(std::string(kRamp) + "claim height(P, T) = 0.5f32  # C:\\my game\\walk.cpp:42\n");
  EXPECT_THAT(verdict.message, HasSubstr("height(P, T) is 0.25, but the program claimed 0.5: off by 0.25"));
  EXPECT_EQ(verdict.source, "C:\\my game\\walk.cpp:42");
  EXPECT_EQ(verdict.line, 4);
}

TEST(Judge, ANaNIsMarkedWhereItIsRecordedAndAnInfinityIsNot) {
  const std::vector<Verdict> verdicts =
      judge_lines("P = (nan, 0, 0)\nfar = inf\nclaim length(P) = 1\nclaim far + 1 = 2\n");
  ASSERT_EQ(verdicts.size(), 3);
  EXPECT_EQ(verdicts[0].kind, Kind::NotANumber);
  EXPECT_EQ(verdicts[1].kind, Kind::Untested);
  EXPECT_EQ(verdicts[2].kind, Kind::Untested);
}

TEST(Judge, ANameMeansItsLatestDefinitionSoFar) {
  std::string lines = "first = 7\n";
  for (int i = 0; i < 100; ++i) lines += fmt::format("P = ({0}, 0, 0)\nclaim P.x + first = {1}\n", i, i + 7);
  const std::vector<Verdict> verdicts = judge_lines(lines);
  EXPECT_EQ(std::ranges::count(verdicts, Kind::Agrees, &Verdict::kind), 100);
}

TEST(Judge, ALongChainOfDefinitionsIsNoDeepRecursion) {
  std::string lines = "P = (0.5f32, 0, 0)\n";
  for (int i = 0; i < 20'000; ++i) lines += "P = P + <1, 0, 0>\n";
  EXPECT_EQ(last_of(lines + "claim P.x = 3").kind, Kind::Disagrees);
}

TEST(Judge, AMistakeInALineIsNotTheProgramsFault) {
  for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"claim height(Zed, T) = 1", "'Zed' is not recorded earlier in this frame"},
           {"claim height(P, T) = (1, 2, 3)", "this is a number, but the claim is a point"},
           {"claim height(P, T) = 1 +- -1", "not negative"},
           {"claim hieght(P, T) = 1", "did you mean 'height'"},
           {"expect height(P, T)", "a rule is a test"},
           {"expect prev(P + P) = P", "prev takes one name"},
           {"unknown k", "cannot solve for unknowns"},
           {"given P.x = 1", "cannot solve for unknowns"},
           {"frame one", "only a whole number"},
           {"mesh M 3", "'mesh NAME VERTICES TRIANGLES'"}}) {
    const Verdict verdict = last_of(kRamp + std::string(line));
    EXPECT_EQ(verdict.kind, Kind::BadLine) << line;
    EXPECT_FALSE(verdict.is_marked);
    EXPECT_THAT(verdict.message, HasSubstr(cause));
  }
}

TEST(Judge, OnlyAWordThatNearbyInputsCouldGivePasses) {
  const std::string flats = "L = line((0, 0, 0), <1, 0, 0>)\nE = plane((0, 0, 0), <0, 0, 1>)\n";
  expect_all(flats, Kind::Agrees,
             {R"(relation(L, L) = "identical")", R"(relation(L, L) = "parallel")",
              R"(relation(L, E) = "contained")"});
  expect_all(
      flats, Kind::Disagrees,
      {R"(relation(L, L) = "banana")", R"(relation(L, L) = "")", R"(relation(L, L) = "Identical")",
       R"(relation(L, L) = "contained")", R"(relation(L, E) = "identical")", R"(relation(E, E) = "skew")",
       R"(relation(E, E) = "inside" +- 1)", "relation(L, L) = undefined"});
  const std::string edge =
      "T = triangle((0, 0, 0), (4, 0, 0), (0, 4, 0))\nP = (2, -1e-8f32, 0)\nQ = (2, 1e-8f32, 0)\nC = "
      "(-1e-8f32, 0, 0)\n"
      "U = triangle((0, 0, 0), (1, 0, 0), (2, 0, 0))\n";
  expect_all(edge, Kind::Agrees,
             {R"(locate(P, T) = "edge")", R"(locate(P, T) = "inside")", R"(locate(Q, T) = "edge")",
              R"(locate(C, T) = "vertex")"});
  expect_all(edge, Kind::Disagrees,
             {R"(locate(P, T) = "banana")", R"(locate(P, T) = "vertex")", R"(locate(Q, T) = "vertex")",
              R"(locate(P, T) == "banana")", R"(locate(P, U) = "banana")"});
}

TEST(Judge, AnAnswerOfTheWrongKindNeverPasses) {
  expect_all(
      kRamp, Kind::BadLine,
      {"overlaps(T, E) = 0.37", R"(overlaps(T, E) = "true")", "distance(P, E) = true", "relation(E, E) = 1",
       "height((9, 9, 9), T) = 1/0", "height((9, 9, 9), T) = unit(<0, 0, 0>)", "distance(P, E)"});
  expect_all(kRamp, Kind::NotANumber,
             {"length((nan, 0, 0)) = 1", "overlaps(T, E) = nan", "relation(E, E) = nan"});
  expect_all(kRamp, Kind::Disagrees, {"overlaps(T, E) = inf", "overlaps(T, E) = null"});
}

TEST(NameFilter, TakesAnyWantedWordAndNoUnwantedOne) {
  const NameFilter filter("foot, RAY -debug");
  EXPECT_TRUE(filter.takes("leftFoot") && filter.takes("ray2") && NameFilter("-a").takes("b") &&
              NameFilter().takes(""));
  EXPECT_FALSE(filter.takes("hand") || filter.takes("debug_ray"));
}

}  // namespace
}  // namespace plumb::test
