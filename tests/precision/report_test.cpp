#include "precision/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "precision/wording.h"
#include "support/arguments.h"
#include "support/scenes.h"

namespace plumb::precision {
namespace {

using testing::HasSubstr;

Computation computation_in(const std::string& text) {
  const Scene scene(text);
  const std::optional<Computation> computation = computation_of(scene, test::index_of(scene, "it"));
  if (!computation) throw std::runtime_error("no formula in " + text);
  return *computation;
}

Attempt in_float(const std::string& text) { return report_of(computation_in(text)).attempts[0]; }
Attempt in_double(const std::string& text) { return report_of(computation_in(text)).attempts[1]; }
double size_of(const std::optional<Error>& error) { return error ? error->size : NAN; }
double number_in(const Attempt& attempt) { return to_double(attempt.said.numbers.at(0)); }

constexpr const char* kShapes = R"(
L = line(A, B)
K = line(C, u)
R = ray(P, v)
G = segment(P, Q)
H = segment(A, B)
E = plane(A, B, C)
F = plane(Q, u)
T = triangle(A, B, C)
M = surface(T, triangle(A, C, D))
S = sphere(P, r)
O = sphere(C, 2r)
N = capsule(P, Q, r)
X = box(A, B)
Y = cylinder(A, B, r)
U = tube(K, r)
W: 2x - y + 3z = 0.7
R1 = quat_xyzw(u.x, u.y, u.z, r)
R2 = euler("ZYX", v.x, v.y / 2, v.z)
M1 = transform(v, R1, <r, 2r, 1>)
B1 = box(A, <r, 1, 2r>, R1)
B2 = box(B, <1, 2r, 1.5>, quat_wxyz(r, v.x, v.y, v.z))
H1 = hull(A, B, C, D)
)";

constexpr std::array kQueries{"u · v",
                              "u × v",
                              "cross2(Q - P, A - P)",
                              "sign(triple(u, v, B - A))",
                              "|u|^2 - 3r / 2",
                              "length(G)",
                              "unit(-u)",
                              "project(u, v)",
                              "reject(u, v)",
                              "component(u, v)",
                              "reflect(v, u)",
                              "reflect(v, E)",
                              "reflect(P, E)",
                              "slide(v, F)",
                              "lerp(A, B, r)",
                              "midpoint(A, B)",
                              "ratio(P, A, B)",
                              "VectorMA(P, r, v)",
                              "2 · arrow(P, v)",
                              "vector(A, B).y",
                              "max(u.x, min(v.z, r), abs(u.y))",
                              "sin(r) + cos(r) tan(r / 2)",
                              "degrees(atan2(u.x, u.y))",
                              "acos(unit(u).x)",
                              "asin(r / 4)",
                              "sqrt(r)",
                              "if(u.x < 0 or not v.x >= 0, u, v)",
                              "u.x > 0 and u.y <= 0",
                              "u == v",
                              "forward(r, 2r)",
                              "yaw(v)",
                              "pitch(v)",
                              "angle(u, v)",
                              "angle(A, B, C)",
                              "angle(L, K)",
                              "angle(R, E)",
                              "angle(E, F)",
                              "parallel(u, v)",
                              "perpendicular(L, E)",
                              "relation(L, K)",
                              "relation(K, E)",
                              "relation(E, F)",
                              "locate(P, T)",
                              "barycentric(P, T)",
                              "normal(T)",
                              "normal(E)",
                              "area(T)",
                              "slope(T)",
                              "slope(F)",
                              "height(P, E)",
                              "height(P, W)",
                              "height(P, T)",
                              "height(P, M)",
                              "height(P, M, r)",
                              "stand(P, E)",
                              "stand(P, M)",
                              "clearance(P, T)",
                              "undefined(stand(P, T))",
                              "at(G, r) + direction(L)",
                              "plane(L, P)",
                              "distance(P, A)",
                              "distance(P, L)",
                              "distance(A, R)",
                              "distance(H, P)",
                              "distance(P, E)",
                              "distance(P, T)",
                              "distance(P, X)",
                              "distance(P, Y)",
                              "distance(P, M)",
                              "distance(L, K)",
                              "distance(K, E)",
                              "distance(E, F)",
                              "distance(G, H)",
                              "distance(G, E)",
                              "distance(T, G)",
                              "distance(N, M)",
                              "distance(S, U)",
                              "distance(move(S, v), move(T, u))",
                              "overlaps(S, O)",
                              "overlaps(S, X)",
                              "overlaps(N, T)",
                              "overlaps(G, T)",
                              "overlaps(R, T)",
                              "overlaps(X, R)",
                              "overlaps(line(P, v), M)",
                              "overlaps(S, M)",
                              "overlaps(X, box(P, Q))",
                              "contains(Y, P)",
                              "contains(X, P)",
                              "signed_distance(P, E)",
                              "signed_distance(F, P)",
                              "signed_distance(S, E)",
                              "signed_distance(O, S)",
                              "signed_distance(S, M)",
                              "signed_distance(N, H)",
                              "signed_distance(U, L)",
                              "signed_distance(A, N)",
                              "closest(P, L)",
                              "closest(A, R)",
                              "closest(P, H)",
                              "closest(P, E)",
                              "closest(P, T)",
                              "closest(P, X)",
                              "closest(P, O)",
                              "closest(P, M)",
                              "closest(L, K)",
                              "intersect(K, E)",
                              "intersect(R, E)",
                              "intersect(E, G)",
                              "intersect(R, T)",
                              "intersect(line(P, v), T)",
                              "intersect(G, T)",
                              "intersect(R, M)",
                              "intersect(R, O)",
                              "intersect(G, O)",
                              "intersect(R, X)",
                              "intersect(G, X)",
                              "intersect(E, F)",
                              "sweep(S, v, A)",
                              "sweep(S, v, O)",
                              "sweep(S, v, H)",
                              "sweep(S, v, capsule(A, B, r))",
                              "sweep(S, v, E)",
                              "sweep(S, v, T)",
                              "sweep(S, v, M)",
                              "R1 * v",
                              "(R1 * R2) * u",
                              "inverse(R2) * P",
                              "rotation(u, r) * v",
                              "rotation(u, v) * P",
                              "slerp(R1, R2, r) * v",
                              "angle(R1, R2)",
                              "M1 * P",
                              "inverse(M1) * P",
                              "det(M1)",
                              "look_at(A, B, u) * P",
                              "overlaps(B1, B2)",
                              "signed_distance(B1, B2)",
                              "distance(P, B1)",
                              "distance(H1, B2)",
                              "distance(P, cone(A, B, r))",
                              "distance(P, circle(A, r, u))",
                              "intersect(R, B1)",
                              "intersect(R, R2 * X)",
                              "intersect(G, transform(v, R2, <1, 2, 3>) * X)",
                              "intersect(R, disc(A, 2r, u))"};

std::string random_scene(std::mt19937& random, bool is_y_up) {
  const auto number = [&] { return (static_cast<double>(random() % 600'001) - 300'000) / 100'000; };
  std::string text = fmt::format("up {}\nr = {}\n", is_y_up ? 'y' : 'z',
                                 (static_cast<double>(random() % 1000) + 100) / 1000);
  for (const char name : {'P', 'Q', 'A', 'B', 'C', 'D'})
    text += fmt::format("{} = ({}, {}, {})\n", name, number(), number(), number());
  for (const char name : {'u', 'v'})
    text += fmt::format("{} = <{}, {}, {}>\n", name, number(), number(), number());
  return text + kShapes;
}

TEST(PrecisionReport, AwayFromAnyBorderEachFormulaGivesTheExactQuerysAnswer) {
  std::mt19937 random(1);
  for (std::uint32_t trial = 0; trial < test::trials(120) && !HasFailure(); ++trial) {
    std::string text = random_scene(random, trial % 2 == 1);
    for (std::size_t i = 0; i < kQueries.size(); ++i) text += fmt::format("q{} = {}\n", i, kQueries[i]);
    const Scene scene(text);
    ASSERT_THAT(test::problems_of(scene), testing::IsEmpty());
    for (std::size_t i = 0; i < kQueries.size(); ++i) {
      SCOPED_TRACE(fmt::format("{} in trial {}", kQueries[i], trial));
      const std::optional<Computation> computation =
          computation_of(scene, test::index_of(scene, fmt::format("q{}", i)));
      if (!computation) FAIL() << "it has no formula";
      EXPECT_THAT(computation->taken_as_given, testing::IsEmpty());
      const Report report = report_of(*computation);
      for (const Attempt& attempt : report.attempts) {
        EXPECT_EQ(name_of(attempt.said.verdict), name_of(report.exact.verdict));
        const double size = 1 + report.exact.size();
        if (!report.exact.numbers.empty()) {
          EXPECT_LE(size_of(attempt.error), (attempt.format == Format::Float ? 1e-3 : 1e-11) * size * size);
        }
      }
    }
  }
}

/// A formula is found by its function's name, so it must not be taken for another form of that name.
TEST(PrecisionReport, NoFormOfAFunctionGetsAnothersFormula) {
  for (const Function* function : all_functions()) {
    // These formulas take no shear, and the matrices here have some.
    if (function->signature == "rotation(M: matrix)" || function->signature == "scaling(M: matrix)") continue;
    int reported = 0;
    int wrong = 0;
    for (std::uint32_t seed = 2; seed < 120 && function->result != Type::Mesh; seed += 3) {
      test::Arguments arguments(seed);
      std::string call;
      for (const TypeSet& parameter : function->parameters)
        call += (call.empty() ? "" : ", ") + arguments.of(parameter);
      const Scene scene(fmt::format("{}q = {}({})\n", arguments.text, function->name, call));
      const std::optional<std::size_t> object = scene.find("q");
      const std::optional<Computation> computation = object ? computation_of(scene, *object) : std::nullopt;
      if (!computation || !computation->answer().value.is_defined()) continue;
      const Report report = report_of(*computation);
      ++reported;
      wrong += static_cast<int>(report.attempts[1].is_wrong || size_of(report.attempts[1].error) > 1e-6);
    }
    // Small whole numbers often lie on a border, where rounding does flip a verdict.
    EXPECT_LE(5 * wrong, reported) << function->signature;
  }
}

/// Coordinates of -1, 0 and 1 make points coincide and vectors vanish, and a float holds them all.
std::string degenerate_scene(std::mt19937& random) {
  const auto triple = [&] {
    const std::array<int, 3> all{static_cast<int>(random() % 3) - 1, static_cast<int>(random() % 3) - 1,
                                 static_cast<int>(random() % 3) - 1};
    return fmt::format("{}", fmt::join(all, ", "));
  };
  std::string text = fmt::format("r = {}\n", random() % 2);
  for (const char name : {'P', 'Q', 'A', 'B', 'C', 'D'}) text += fmt::format("{} = ({})\n", name, triple());
  for (const char name : {'u', 'v'}) text += fmt::format("{} = <{}>\n", name, triple());
  return text + kShapes;
}

TEST(PrecisionReport, DegenerateInputsThatNeedNoRoundingAreNeverBlamed) {
  std::mt19937 random(1);
  for (std::uint32_t trial = 0; trial < test::trials(60) && !HasFailure(); ++trial) {
    const std::string shapes = degenerate_scene(random);
    for (const char* query : kQueries) {
      SCOPED_TRACE(shapes + query);
      const Computation computation = computation_in(shapes + "it = " + query);
      for (const Attempt& attempt : report_of(computation).attempts) EXPECT_FALSE(attempt.is_inputs_fault);
      for (const std::size_t point : computation.points()) {
        const double distance = flip_of(computation, point).value_or(Flip{}).distance;
        EXPECT_TRUE(distance >= 0 && std::isfinite(distance));
      }
      MapPlan plan = first_plan(computation).value_or(MapPlan{});
      plan.side = 2;
      if (computation.points().empty()) continue;
      EXPECT_EQ(map_of(computation, plan).at(1, 1).said, report_of(computation).attempts[0].said.verdict);
    }
  }
}

TEST(PrecisionReport, RoundsTheInputsAndEachStepAsAProgramDoes) {
  const std::string text =
      "A = (1000.1, 0.2, 0)\nB = (1000.4, 0.9, 0)\nP = (1000.3, 0.1, 0)\nw = P - A\nit = "
      "cross2(direction(segment(A, B)), w)";
  const Attempt single = in_float(text);
  EXPECT_EQ(number_in(single), (1000.4F - 1000.1F) * (0.1F - 0.2F) - (0.9F - 0.2F) * (1000.3F - 1000.1F));
  EXPECT_EQ(number_in(in_double(text)), (1000.4 - 1000.1) * (0.1 - 0.2) - (0.9 - 0.2) * (1000.3 - 1000.1));
  // Doubles hold the differences and products of these floats exactly.
  const auto minus = [](double a, double b) { return a - b; };
  const double for_rounded =
      minus(1000.4F, 1000.1F) * minus(0.1F, 0.2F) - minus(0.9F, 0.2F) * minus(1000.3F, 1000.1F);
  EXPECT_NEAR(size_of(single.error), std::abs(number_in(single) + 0.17), 1e-15);
  EXPECT_NEAR(size_of(single.input_error), std::abs(for_rounded + 0.17), 1e-15);
  EXPECT_NEAR(size_of(single.arithmetic_error), std::abs(number_in(single) - for_rounded), 1e-15);
  EXPECT_DOUBLE_EQ(single.ulps.value_or(0), size_of(single.error) / (std::nextafter(0.17F, 1.0F) - 0.17F));
}

TEST(PrecisionReport, NamesAWrongVerdictAndItsCause) {
  const Attempt parallel = in_double("u = <0.1, 0.2, 0.3>\nit = parallel(u, <0.3, 0.6, 0.9>)");
  EXPECT_EQ(parallel.said.verdict, Verdict::False);
  EXPECT_TRUE(parallel.is_wrong && parallel.is_inputs_fault);

  const Attempt tiny = in_float("it = cross2(<0x1p-80, 0>, <0, 0x1p-80>)");
  EXPECT_EQ(tiny.said.verdict, Verdict::Zero);
  EXPECT_TRUE(tiny.is_wrong && !tiny.is_inputs_fault);

  for (const char* text :
       {"it = unit(<1e-30, 0, 0>)", "it = |<1e30, 0, 0>|", "it = distance((1e60, 0, 0), (0, 0, 0))"}) {
    EXPECT_EQ(in_float(text).said.verdict, Verdict::NotFinite) << text;
    EXPECT_TRUE(in_float(text).is_wrong);
    EXPECT_FALSE(in_double(text).is_wrong);
  }
  EXPECT_EQ(in_double("it = height((1, 1, 1), plane((0, 0, 0), <1, 0, 0>))").said.verdict,
            Verdict::NotFinite);
}

TEST(PrecisionReport, ACrackIsAMissAlthoughThereIsAFloorBelow) {
  // Both triangles' tests of their shared edge, from either end.
  ASSERT_LT(8.5F * (-0.2F + 3) - 7 * (0.4F + 3), 0);
  ASSERT_LT(-8.5F * (-0.2F - 4) + 7 * (0.4F - 5.5F), 0);
  const Report report = report_of(computation_in(R"(A = (-3, -3, 0.5)
C = (5.5, 4, 2)
M = surface(triangle(A, (4, -3, 0), C), triangle(A, C, (-2, 4, 1)), triangle((-9, -9, -5), (9, -9, -5), (0, 9, -5)))
it = height((0.4, -0.2, 3), M))"));
  EXPECT_EQ(report.triangles, 2);
  EXPECT_EQ(report.exact.verdict, Verdict::Hit);
  EXPECT_EQ(report.attempts[0].said.verdict, Verdict::Miss);
  EXPECT_TRUE(report.attempts[0].is_wrong);
}

TEST(PrecisionReport, SaysWhatHasNoFormulaOrCannotBeTold) {
  const Scene scene(R"(P = (1, 2, 3)
d = distance(cylinder((0, 0, 0), (1, 0, 0), 1), cylinder((0, 5, 0), (1, 6, 1), 1))
s = sign(d)
it = d > 1)");
  for (const char* name : {"P", "d", "s"})
    EXPECT_FALSE(computation_of(scene, test::index_of(scene, name))) << name;
  EXPECT_THAT(computation_in(scene.text()).taken_as_given, testing::ElementsAre("d"));
  EXPECT_THAT(error_text(in_double("it = angle(<1, 2, 3>, <3, 1, 1>)")), HasSubstr("Error under "));
}

TEST(PrecisionReport, ALongChainIsCutShort) {
  std::string text = "a0 = 0.1\n";
  for (int i = 1; i <= 5000; ++i) text += fmt::format("a{} = (a{} + a{}) / 2\n", i, i - 1, i - 1);
  EXPECT_EQ(number_in(in_float(text + "it = a5000")), 0.1F);
}

/// For the point P, or -1 if there is none.
double flip_distance(const std::string& text) {
  const Computation computation = computation_in(
      text + "\nT = triangle((0, 0, 0), (4, 0, 0), (0, 3, 0))\nE = plane((0, 0, 0), <3, 0, 4>)");
  const auto point = std::ranges::find(computation.nodes, "P", &Node::name) - computation.nodes.begin();
  const std::optional<Flip> flip = flip_of(computation, static_cast<std::size_t>(point));
  return flip ? flip->distance : -1;
}

TEST(PrecisionFlip, IsTheDistanceToTheBorder) {
  for (const auto& [text, distance] : std::vector<std::pair<std::string, double>>{
           {"P = (0, 5)\nit = sign(cross2((3, 4) - P, (6, 8) - P))", 3},
           {"P = (1, 0, 3)\nit = signed_distance(P, E)", 3},
           {"P = (1, 0, 3)\nit = clearance(P, E)", 3},
           {"P = (1, 0, 3)\nit = not sign(clearance(P, E)) == 1", 3},
           {"P = (4e-20, 7, 0)\nit = signed_distance(P, E)", 2.4e-20},
           {"P = (1, 0.25, 9)\nit = locate(P, T)", 0.25},
           {"P = (7, -4, 9)\nit = barycentric(P, T)", 5},
           {"P = (2, 1, 9)\nit = height(P, T)", 0.4},
           {"P = (2, 1, 9)\nit = height(P, surface(T))", 0.4},
           {"P = (2, 1.5, 9)\nit = stand(P, T)", 0},
           {"P = (2, 1, 9)\nit = intersect(ray(P, <0, 0, -1>), T)", 0.4},
           {"P = (2, 1, 0.1)\nit = intersect(ray(P, <0, 0, -1>), T)", 0.1},
           {"P = (-2, 1, 9)\nit = undefined(intersect(ray(P, <0, 0, -1>), T))", 2},
           {"P = (1, 1, 0.75)\nit = overlaps(sphere(P, 1), T)", 0.25},
           {"P = (1, 1, 5)\nit = sweep(sphere(P, 1), <0, 0, -2>, T)", 2},
           {"P = <3, 4, 9>\nit = parallel(P, <0, 0, 2>)", 5},
           {"P = (3, 4, 0)\nit = |P| < 7 and P.x > 2", 1},
           {"P = (3, 4, 0)\nit = |P| < 7 or P.x > 2", 2},
           {"P = (3, 4, 0)\nit = distance(P, T)", -1}}) {
    EXPECT_NEAR(flip_distance(text), distance, 1e-4 * std::abs(distance)) << text;
  }
}

TEST(PrecisionFlip, CountsTheStepsOfTheCoordinatesThatMatter) {
  const Computation computation =
      computation_in("P = (1e7, 0, 1.25)\nit = signed_distance(P, plane((0, 0, 1), <0, 0, 1>))");
  const Flip flip = flip_of(computation, computation.points().at(0)).value_or(Flip{});
  EXPECT_NEAR(flip.steps(Format::Float), 0x1p21, 1);
  EXPECT_NEAR(flip.steps(Format::Double) / 0x1p50, 1, 1e-6);
}

TEST(PrecisionStatement, LeavesAnOldScenesProductAlone) {
  const Scene old("precision = 2\nd = 3\nprecision d");
  EXPECT_EQ(short_text(old.value(2).value_or(Value{})), "6");
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"precision d: half", "'float' or 'double'"},
           {"precision e: float", "'e' is not defined"},
           {"precision d: float, near P", "'around' or 'from'"},
           {"precision d: float, around d", "a point or a vector"}}) {
    EXPECT_THAT(test::problems_of(Scene("P = (1, 2, 3)\nd = |P|\n" + line)),
                testing::ElementsAre(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace plumb::precision
