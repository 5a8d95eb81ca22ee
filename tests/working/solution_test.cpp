#include "working/solution.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "lesson/transcript.h"
#include "scene/functions/function_table.h"
#include "support/arguments.h"
#include "support/workings.h"
#include "value/shape_table.h"
#include "working/snippets.h"

namespace plumb {
namespace {

using test::Arguments;
using test::tetrahedron;
using testing::HasSubstr;

std::string working_of(const std::string& text) {
  const Scene scene(text);
  return plain_working(solution_of(scene.objects().size() - 1, Styles(scene)).steps, "");
}

TEST(Solution, UsesTheScenesOwnNames) {
  EXPECT_EQ(working_of("Q = (0, 0, 1)\nm = <-1, 1, 3>\nS = (0, 3, 4)\nE = plane(Q, m)\ngap = distance(S, E)"),
            "1. From the plane to the point\n"
            "   w = S − Q = (0, 3, 4) − (0, 0, 1) = ⟨0, 3, 3⟩\n"
            "2. The dot product of w and m\n"
            "   m · w = (−1)·0 + 1·3 + 3·3 = 12\n"
            "3. The length of m\n"
            "   |m| = √((−1)^2 + 1^2 + 3^2) = √11 ≈ 3.317\n"
            "4. Divide by that length\n"
            "   gap = |m · w|/|m| = |12|/√11 = 12√11/11 ≈ 3.618\n");
}

TEST(Solution, TakesNoNameThatTheSceneUsesForSomethingElse) {
  EXPECT_THAT(working_of("w = 7\nA = (0, 0, 0)\nB = (3, 4, 0)\nd = distance(A, B)"),
              HasSubstr("d = |w′| = "));
}

TEST(Solution, SaysWhatVanishedAndWhatIsDoneInstead) {
  const std::vector<std::array<std::string, 3>> cases{
      {"distance(line((0,0,0), <1,0,0>), line((0,3,4), <2,0,0>))", "n is zero: the lines are parallel",
       " = 5\n"},
      {"distance((3,4,0), segment((0,0,0), (0,0,0)))", "the segment has collapsed", " = 5\n"},
      {"height((1,2,3), plane((0,0,0), <1,1,0>))", "The up component of n is zero", "the plane is vertical"},
      {"intersect(line((0,0,1), <1,0,0>), plane((0,0,0), <0,0,2>))", "n · v is zero", "they are parallel"},
      {"intersections(line((0,0,1), <1,0,0>), circle((0,0,0), 2, <0,0,1>))", "It is off the plane", "list()"},
      {"angle(<0,0,0>, <1,2,3>)", "u is the zero vector", "is undefined"},
      {"normal(triangle((0,0,0), (1,1,1), (2,2,2)))", "the corners lie on one line", "has collapsed"},
      {"yaw(<0,0,2>)", "Both level components of v are zero", "has no yaw"},
  };
  for (const auto& [query, cause, end] : cases)
    EXPECT_THAT(working_of(query), testing::AllOf(HasSubstr(cause), HasSubstr(end))) << query;
}

TEST(Solution, SaysOnceThatAResultIsUndefined) {
  EXPECT_THAT(working_of("X = intersect(line((0,0,0), i), line((0,0,1), j))"),
              testing::EndsWith("\n   X is undefined: they never meet\n"));
  EXPECT_THAT(working_of("E = plane((0,0,0), <0,0,0>)"),
              testing::EndsWith("\n   E is undefined: the normal is zero\n"));
  EXPECT_THAT(working_of("r = relation(line((0,0,0), <0,0,0>), line((0,0,1), j))"),
              HasSubstr("\n   r is undefined: "));
}

TEST(Solution, DerivesTheClosestPointOfParallelShapes) {
  const std::string given = "A = (1, 0, -1)\nu = <2, 1, 2>\nB = (0, 3, 2)\n";
  // (B − A) · u = 7, and u · u = 9.
  const std::string lines = working_of(given + "F = closest(line(B, -2u), line(A, u))");
  EXPECT_THAT(lines,
              testing::AllOf(HasSubstr("= 7/9"), testing::ContainsRegex("F = A \\+ t.*23/9, 7/9, 5/9")));
  EXPECT_EQ(lines.find("At right angles"), lines.rfind("At right angles"));
  EXPECT_THAT(working_of(given + "F = closest(line(B, <1, 0, -1>), plane(A, u))"),
              testing::ContainsRegex("F = B − t.*14/9, 20/9, 4/9"));
}

TEST(Solution, ShowsTheEvidenceOfAnIteratedQuery) {
  // The tilted cylinder's lowest rim point is √2/2 under its end, so 3 − √2/2 above the other's cap.
  const std::string text =
      working_of("distance(cylinder((0,0,-1), (0,0,0), 5), cylinder((0,0,3), (2,0,5), 1))");
  EXPECT_THAT(text, testing::ContainsRegex("no more\n   2\\.2928932[0-9]*\n.*no less\n   2\\.2928932"));
}

TEST(Solution, ShowsTheTriangleOfAMeshQuery) {
  const std::string mesh =
      "M = surface(triangle((0,0,0), (4,0,0), (0,4,0)), triangle((0,0,1), (4,0,3), (0,4,1)))\n";
  EXPECT_THAT(working_of(mesh + "h = height((2,1,9), M)"),
              testing::AllOf(HasSubstr("Triangle 2 of 2"), HasSubstr(" = 2\n")));
  EXPECT_THAT(working_of(mesh + "d = distance((1,1,-3), M)"),
              testing::AllOf(HasSubstr("Triangle 1 of 2"), HasSubstr("Nothing is nearer")));
  EXPECT_THAT(working_of(fmt::format("encloses({}, (1,1,1))",
                                     tetrahedron({"(0,0,0)", "(9,0,0)", "(0,9,0)", "(0,0,9)"}))),
              HasSubstr("Crossings along v: 1"));
}

TEST(Solution, MovesAShapeBeforeMeasuringIt) {
  EXPECT_THAT(
      working_of("C = (1, 2, 3)\nv = <0, 0, 4>\ndistance(move(sphere(C, 1), v), plane((0, 0, 0), k))"),
      testing::AllOf(HasSubstr("C + v = (1, 2, 3) + ⟨0, 0, 4⟩ = (1, 2, 7)"), HasSubstr(" = 6\n")));
}

TEST(Solution, SaysWhenItDividesAPlanesEquation) {
  EXPECT_THAT(
      working_of("E = plane((1, 1, 1), <2, 4, 6>)"),
      testing::ContainsRegex("2x \\+ 4y \\+ 6z = 12\n.*Divide both sides by 2\n +E: x \\+ 2y \\+ 3z = 6"));
}

TEST(Solution, ShowsTheEquationsThatConditionsBecome) {
  EXPECT_THAT(working_of("u = <1, 2, 2>\nunknown k\ngiven u · <k^2, k, -4> = 0"),
              testing::AllOf(HasSubstr("k^2 + 2k − 8 = 0"), HasSubstr("(k + 4)(k − 2) = 0")));
  EXPECT_THAT(working_of("unknown x\ngiven √(x + 2) = x"),
              testing::AllOf(HasSubstr("x^2 − x − 2 = 0"), HasSubstr("x = −1, which leads to no solution")));
  EXPECT_THAT(working_of("unknown t\nminimise |(t, 1, 0) - (3, 0, t)|"),
              testing::AllOf(HasSubstr("2t^2 − 6t + 10"), HasSubstr("4t = 6")));
}

TEST(Solution, WorksOutThePartsOfAFormula) {
  EXPECT_THAT(working_of("A = (0,0,0)\nB = (2,0,0)\nC = (0,3,0)\ns = |(B - A) × (C - A)| / 2"),
              testing::AllOf(HasSubstr("= ⟨0, 0, 6⟩"), HasSubstr("= 6/2 = 3\n")));
}

/// The recipes use the textbook's formulas, and the queries do not, so each checks the other.
TEST(Solution, BeginsAStepEvenIfTheSceneNamesAllThatIsGiven) {
  const Scene scene(
      "P(1, 2, 3)\nu = <1, 0, 0>\nv = <0, 1, 0>\nw = <0, 0, 1>\nX = intersect(plane(P, u), plane(P, v), "
      "plane(P, w))");
  EXPECT_THAT(plain_working(solution_of(4, Styles(scene)).steps, ""), HasSubstr("(1, 2, 3)"));
}

TEST(Solution, IsWrittenForArgumentsThatNoLineDefines) {
  const std::array names{"O", "i", "pi", "xAxis", "yzPlane", "x + y = 1"};
  int count = 0;
  for (const Function* function : all_functions()) {
    for (std::size_t pick = 0; pick < names.size() * names.size() && function->parameters.size() <= 2;
         ++pick) {
      const std::string second =
          function->parameters.size() == 2 ? std::string(", ") + names[pick / names.size()] : "";
      const Scene scene(fmt::format("it = {}({}{})", function->name, names[pick % names.size()], second));
      if (scene.objects().empty() || !is_measurement(scene, 0)) continue;
      EXPECT_FALSE(solution_of(0, Styles(scene)).steps.empty()) << scene.text();
      ++count;
    }
  }
  EXPECT_GT(count, 500);
}

TEST(Solution, EveryStepOfEveryFunctionIsTrueAndEndsAtTheQuerysValue) {
  int compared = 0;
  for (const Function* function : all_functions()) {
    if (function->result == Type::Mesh) continue;
    const bool has_many_cases = function->signature.find("shape") != std::string_view::npos;
    for (std::uint32_t seed = 0; seed < test::trials(has_many_cases ? 1500 : 150) && !HasFailure(); ++seed) {
      Arguments arguments(seed);
      std::string call;
      for (const TypeSet& parameter : function->parameters)
        call += (call.empty() ? "" : ", ") + arguments.of(parameter);
      const Scene scene(fmt::format("{}{}it = {}({})", seed % 2 == 0 ? "" : "up y\n", arguments.text,
                                    function->name, call));
      const std::size_t object = scene.objects().size() - 1;
      if (!is_measurement(scene, object)) continue;
      const Styles styles(scene);
      const Solution solution = solution_of(object, styles);
      SCOPED_TRACE(scene.text() + "\n" + plain_working(solution.steps, ""));
      EXPECT_FALSE(solution.was_withdrawn);
      EXPECT_THAT(plain_working(solution.steps, ""), testing::Not(HasSubstr("undefined is undefined")));
      ASSERT_FALSE(solution.steps.empty());
      EXPECT_TRUE(solution.code.empty() || !snippet_of(solution.code).empty()) << solution.code;
      compared += test::expect_true_steps(solution.steps, scene.up());
    }
  }
  EXPECT_GT(compared, static_cast<int>(test::trials(50'000)));
}

}  // namespace
}  // namespace plumb
