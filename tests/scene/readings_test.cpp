#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "scene/edit/edit.h"
#include "scene/eval/expectations.h"
#include "support/scenes.h"

// Lines that could be read in two ways: each is read as it was meant, or asks.

namespace plumb {
namespace {

using test::problems_of;
using test::value_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kGivens = R"(A(3, -1, 5)
B(5, 3, 1)
C(7, -3, 9)
P(2, 2, 3)
F: x + y + z = 4
L = line(A, B)
u = (1, 4, 1)
v = (-1, -1, -4)
n = <0, 3, 4>
m = <1, 0, 0>
a = angle(<1, 0, 0>, <1, 1, 0>)
b = 30°
t = slider(30, 0, 90)
s = slider(1, 0, 6.28)
e1 = <1, 0, 0>
e2 = <0, 1, 0>
)";

Scene with_givens(const std::string& lines) { return Scene(std::string(kGivens) + lines); }

void expect_holds(const std::string& lines) {
  const Scene scene = with_givens(lines);
  const CheckReport report = check_expectations(scene);
  EXPECT_THAT(problems_of(scene), IsEmpty()) << lines;
  EXPECT_GT(report.passed, 0U) << lines;
  for (const Diagnostic& failure : report.failures) ADD_FAILURE() << lines << "\n" << failure.message;
}

/// The texts that the first line offers. Each must be a line with no problem.
std::vector<std::string> readings_of(const std::string& lines) {
  const Scene scene = with_givens(lines);
  std::vector<std::string> texts;
  EXPECT_EQ(scene.text(), std::string(kGivens) + lines);
  for (const Diagnostic& found : scene.diagnostics()) {
    for (const Reading& reading : found.readings) {
      Scene answered = scene;
      answered.replace_line(found.line - 1, reading.text);
      EXPECT_THAT(problems_of(answered), IsEmpty()) << reading.text;
      EXPECT_NE(reading.label, "");
      texts.push_back(reading.text);
    }
  }
  return texts;
}

TEST(Readings, AskAboutWhatMeansSomethingElseInGeoGebra) {
  EXPECT_THAT(readings_of("Q = Rotate(P, 90°, A)"),
              ElementsAre("Q = Rotate(P, 90°, line(A, <0, 0, 1>))", "Q = Rotate(P, 90°, vector(A))"));
  EXPECT_THAT(readings_of("k = Slider(-5, 5, 10)"), ElementsAre("k = slider(-5, -5, 5)"));
  EXPECT_THAT(readings_of("k = Slider(0, 5, 0.1)"), ElementsAre("k = slider(0, 0, 5)"));
  EXPECT_THAT(readings_of("Q = (2; 90°; 30°)"), ElementsAre("Q = from_spherical(2, 90°, 90° - (30°))"));
  EXPECT_THAT(readings_of("Q = (2; a; b)"), ElementsAre("Q = from_spherical(2, a, 90° - (b))"));
  EXPECT_THAT(readings_of("Q = (2; 2b + 10°)"), ElementsAre("Q = from_spherical(2, 2b + 10°, 90°)"));
  EXPECT_THAT(readings_of("Q = A + (2; -30°)"), ElementsAre("Q = A + from_spherical(2, -30°, 90°)"));
  EXPECT_THAT(problems_of(with_givens("K = Cone((0, 0, 0), n, 30°)")),
              ElementsAre(HasSubstr("this is an angle")));
  expect_holds(
      "expect from_spherical(2, 90°, 90° - (30°)) = (0, √3, 1)\nexpect (2, 90°, 0) = (2, π/2, 0)\n"
      "expect (90°; 90°; 0) = (π/2, π/2, 0)\nexpect rotate(P, 90°, (0, 0, 1)) = (-2, 2, 3)\nexpect Slider(2, "
      "0, 5) = 2");
}

TEST(Readings, AFunctionThatIsLackingIsNotTakenForAnother) {
  for (const std::string name : {"ln", "floor", "Solve", "Abstand"})
    EXPECT_THAT(problems_of(Scene("a = " + name + "(2)")),
                ElementsAre(testing::Not(HasSubstr("did you mean"))));
}

TEST(Readings, AskWhereWIsAndWhatAMatrixMoves) {
  EXPECT_THAT(readings_of("R = quat(0, 0, 1, 1)"),
              ElementsAre("R = quat_xyzw(0, 0, 1, 1)", "R = quat_wxyz(0, 0, 1, 1)"));
  EXPECT_THAT(
      readings_of("w = translation(n) * v"),
      testing::UnorderedElementsAre("w = translation(n) * vector(v)", "w = translation(n) * point(v)"));
  EXPECT_THAT(readings_of("R = rotation(n, 90)"),
              ElementsAre("R = rotation(n, 90°)", "R = rotation(n, 90 rad)"));
  EXPECT_THAT(readings_of("M = perspective(60, 16/9, 1, 100)"),
              ElementsAre("M = perspective(60°, 16/9, 1, 100)", "M = perspective(60 rad, 16/9, 1, 100)"));
}

TEST(Readings, CountEachPointAsOneAndEachVectorAsNothing) {
  const auto type_of = [](const char* sum) {
    return value_of(with_givens(fmt::format("it = {}", sum)), "it").type;
  };
  for (const char* point : {"B + C - A", "2B - A", "(3B - A)/2", "A + B + C - 2P", "(1 + s)B - s A",
                            "A + s B - s A", "(s B - t A)/(s - t)", "-(A - B - C)", "2·B - A", "A - n",
                            "P - 2v", "P - s(1, 2, 3)", "A + B", "2A", "(A + B + C)/3", "point(n)"})
    EXPECT_EQ(type_of(point), Type::Point) << point;
  for (const char* vector : {"B - A", "-A + B", "2A - B - C", "A + B - 2C", "(B + C)/2 - A", "s A - s B",
                             "n - A + B", "(A + B) - (C + P)", "A × B", "vector(A)", "u - v"})
    EXPECT_EQ(type_of(vector), Type::Vector) << vector;
  expect_holds("D = B + C - A\nexpect intersect(line(A, D), line(B, C)) = (6, 0, 5)");
}

TEST(Readings, AskWhereOnlyTheValuesOfNamesMakeASumAPoint) {
  EXPECT_THAT(readings_of("S = B + C\nD = S - A\ng = line(A, D)"),
              ElementsAre("g = line(A, vector(D))", "g = line(A, point(D))"));
  EXPECT_EQ(readings_of("r = 2\nD = r B - A\ng = line(A, D)").size(), 2U);
  expect_holds(
      "S = B + C\nAS = S - A\nw = S - A\nexpect parallel(line(P, AS), line(P, w)) and parallel(line(P, S - "
      "A), w)");
}

TEST(Readings, TakeTheVectorsOfAPlaneAsDirections) {
  expect_holds(R"(
expect distance((0, 0, 0), plane((4, 5, -19), <1, 4, 1>, <-1, 2, 2>)) = 35/3
expect distance((0, 0, 0), plane(line((1, 0, 0), <0, 1, 0>), <0, 0, 1>)) = 1
expect distance((0, 0, 0), plane((2, 0, 0), (2, 5, 0), <0, 0, 1>)) = 2
expect distance((0, 0, 0), plane((2, 0, 0), <0, 0, 1>, (2, 5, 0))) = 2
expect distance((0, 0, 0), plane(<0, 1, 0>, <0, 0, 1>, (2, 5, 0))) = 2
expect distance((0, 0, 0), plane(<1, 0, 0>, <0, 1, 0>, <0, 0, 1>)) = 1/√3
expect undefined(plane(A, n, 2n))
)");
}

TEST(Readings, AskWhetherASmallLetterInRoundBracketsIsADirection) {
  EXPECT_THAT(readings_of("g = line(P, v)"), ElementsAre("g = line(P, vector(v))", "g = line(P, point(v))"));
  EXPECT_THAT(readings_of("G = plane(P, u, v)"),
              ElementsAre("G = plane(P, vector(u), vector(v))", "G = plane(P, point(u), point(v))"));
  for (const char* line :
       {"ray(P, 2v)", "line(P, u + v)", "line(P, 2u - v)", "plane(L, v)", "plane(A, B, v)", "reflect(v, F)",
        "line((1, 2, 3), v)", "line(A, P - v)", "line(P, w)\nw = 3v", "line(P, dir)\ndir = (0, 0, 1)",
        "line(p, v)\np = (0, 0, 1)", "line(P, q)\nq(1, 1, 1)"})
    EXPECT_EQ(readings_of(fmt::format("it = {}", line)).size(), 2U) << line;
  expect_holds(R"(
expect intersect(line(P, vector(v)), F) = (1.5, 1.5, 1)
expect direction(line(P, point(v))) = <-3, -3, -7>
p = (1, 2, 3)
q = (1, 2, 5)
hit = (2, 2, 4)
expect direction(line(p, q)) = <0, 0, 2>
expect direction(line(u, v)) = <-2, -5, -5>
expect direction(line(P, q - p)) = <0, 0, 2>
expect direction(line(P, hit)) = <0, 0, 1>
expect direction(line(P, P + v)) = v
expect distance(P, plane(P, v)) = 0
expect reflect(p, plane(P, k)) = p
)");
}

TEST(Readings, AskWhereAVectorStandsForAPoint) {
  EXPECT_THAT(readings_of("G = plane(n, P)"), ElementsAre("G = plane(P, n)", "G = plane(point(n), P)"));
  EXPECT_THAT(readings_of("K = cylinder(P, n, 2)"),
              ElementsAre("K = cylinder(P, P + n, 2)", "K = cylinder(P, point(n), 2)"));
  EXPECT_THAT(
      readings_of("K = box(P, n + m)"),
      ElementsAre("K = box(P, P + n + m)", "K = box(P, point(n + m))", "K = box(P - (n + m), P + n + m)"));
  expect_holds("expect length(segment((0, 0, 0), n)) = 5\nexpect area(triangle(0n, n, m)) = 2.5");
}

TEST(Readings, AskWhetherAPlainNumberIsDegrees) {
  EXPECT_THAT(readings_of("c = 180 - a  # the rest"),
              ElementsAre("c = 180° - a  # the rest", "c = 180 rad - a  # the rest"));
  EXPECT_THAT(readings_of("c = sin(t) + cos(2t)"),
              ElementsAre("c = sin(t°) + cos((2t)°)", "c = sin(t rad) + cos((2t) rad)"));
  EXPECT_THAT(readings_of("f = forward(-2, 90)"),
              ElementsAre("f = forward(-2°, 90°)", "f = forward(-2 rad, 90 rad)"));
  EXPECT_THAT(readings_of("expect a = 45 +- 1"),
              ElementsAre("expect a = 45° +- 1°", "expect a = 45 rad +- 1 rad"));
  EXPECT_THAT(readings_of("c = sin(30)\nrad = 2"), ElementsAre("c = sin(30°)", "c = sin((30 + 0°))"));
  EXPECT_THAT(readings_of(R"(text "a \"half\" is {=sin(30)}")"),
              ElementsAre(R"(text "a \"half\" is {=sin(30°)}")", R"(text "a \"half\" is {=sin(30 rad)}")"));
  for (const char* line : {"a < 90",
                           "10 < a <= 90",
                           "a == 45",
                           "expect a = 45° +- 1",
                           "expect a = 45° +- 0.1",
                           "expect a < 90",
                           "expect 45 = a",
                           "forward(0, 90)",
                           "tan(22.5)",
                           "cos(-60)",
                           "b + 1",
                           "45° + 0.5",
                           "min(a, 60)",
                           "slider(30°, 0, 90)",
                           "slider(30, 0°, 90°)",
                           "if(true, a, 90)",
                           "sin(t/2 + 10)",
                           "sin(360/7)",
                           "360/b",
                           "a/360",
                           "degrees(30)",
                           "sin(degrees(a))",
                           "sin(c)\nc = 30",
                           "sin(c)\nc = 90 - t",
                           "G: x cos(30) + y = 1",
                           "draw forward(0, 45)",
                           "exercise \"?\": b\nvary b from 0 to 90 by 15"})
    EXPECT_EQ(readings_of(line).size(), 2U) << line;
  EXPECT_THAT(readings_of("c = sin(b°)"), ElementsAre("c = sin(b)"));
}

TEST(Readings, LeaveRadiansAlone) {
  expect_holds(R"(
expect sin(1.5) + cos(pi/3) = 1.4974949866040546 +- 1e-15
expect sin(s) = 0.8414709848078965 +- 1e-15
expect sin(2s) < 1 and sin(10s) < 1 and sin(2) < 1 and sin(12.57) < 1 and sin(1e22) < 1
expect sin(t pi/180) = 1/2
expect sin(t*3.14159/180) = 0.5 +- 1e-6
expect sin(t/57.3) = 0.5 +- 1e-3
expect sin(30 rad) = -0.9880316240928618 +- 1e-15
expect pi/3 rad = 60°
expect a = 0.785 +- 0.005
expect a = 45° +- 1e-6
expect a = 45° +- 1°
expect 0 < a < 1 and a < pi and 2a == 90° and a/2 < 45°
expect 30° = 0.5235987755982988
expect 1.5 + 0° = 1.5 rad
expect 180/pi * a < 90 and a*180/3.14 < 90 and degrees(a) == 45
expect forward(0, 1.2).z = 0
)");
  expect_holds("rad = 2\nexpect 3 rad^2 = 12");
}

TEST(Readings, AskHowALineDivides) {
  EXPECT_THAT(readings_of("c = sin(45/2°)"), ElementsAre("c = sin((45/2)°)", "c = sin(45/(2°))"));
  EXPECT_THAT(readings_of("c = 2e1 - 3e2"), ElementsAre("c = 2*e1 - 3*e2", "c = 20 - 300"));
  EXPECT_THAT(readings_of("Q = (1 -2 -3)"), ElementsAre("Q = (1, -2, -3)", "Q = (1 - 2 - 3)"));
  EXPECT_THAT(readings_of("Q = (1, 2 -3)"), ElementsAre("Q = (1, 2, -3)", "Q = (1, 2 - 3)"));
  EXPECT_THAT(readings_of("w = [1 -2 3]"), ElementsAre("w = [1, -2, 3]"));
  EXPECT_THAT(readings_of("c = 1/2s"), ElementsAre("c = (1/2)s", "c = 1/(2s)"));
  EXPECT_THAT(readings_of("c = 2 3"), ElementsAre("c = 2*3", "c = 23"));
  EXPECT_THAT(readings_of("c = n * m"), ElementsAre("c = n · m", "c = n × m"));
  EXPECT_THAT(readings_of("c = 6/2×3"), ElementsAre("c = (6/2)×3", "c = 6/(2×3)"));
  EXPECT_THAT(readings_of("c = 3i + 2k\nk = n"), ElementsAre("c = 3i + 2[0, 0, 1]", "c = 3[1, 0, 0] + 2k"));
  expect_holds("expect (1 - 2 - 3) = (1-2-3)\nexpect 2e3 = 2000\nexpect b/2° = 15\nexpect (s -1) = 0");
}

TEST(Readings, GiveTheMeantValueOnceTheLikelierIsTaken) {
  for (const auto& [line, meant] : {std::pair{"it = 180 - a", 3 * std::numbers::pi / 4},
                                    {"it = sin(t)", 0.5},
                                    {"it = sin(45/2°)", std::sin(std::numbers::pi / 8)},
                                    {"it = |2e1 - 3e2|", std::sqrt(13.0)},
                                    {"it = intersect(line(P, v), F).x", 1.5}}) {
    const std::vector<std::string> texts = readings_of(line);
    ASSERT_THAT(texts, testing::SizeIs(2)) << line;
    EXPECT_NEAR(to_double(value_of(with_givens(texts[0]), "it").number()), meant, 1e-15) << line;
  }
}

TEST(Readings, FollowAnEditOfTheNumberThatTheyAreAbout) {
  Scene scene("t = 1\nc = sin(t)\nexpect cos(t) > 0");
  scene.replace_line(0, "t = 30");
  EXPECT_THAT(problems_of(scene), ElementsAre(HasSubstr("t° for degrees"), HasSubstr("t° for degrees")));
  scene.replace_line(0, "t = 0.5");
  EXPECT_THAT(problems_of(scene), IsEmpty());
}

TEST(Readings, OfSeveralEnteredLinesKeepTheOthers) {
  Scene scene;
  const Entered entered = enter_statements(scene, "d = 2c\r\nc = sin(30)\r\nQ = (1, 2)");
  ASSERT_TRUE(entered.problem);
  EXPECT_EQ(entered.problem.value_or(Diagnostic{}).readings.at(0).text,
            "d = 2c\r\nc = sin(30°)\r\nQ = (1, 2)");
}

TEST(Readings, AreLiteralInLinesThatAProgramWrote) {
  Scene scene = with_givens("g = line(P, v)\nc = sin(30) + direction(g).x\nh = 2e1");
  scene.take_literally();
  EXPECT_THAT(problems_of(scene), IsEmpty());
  EXPECT_NEAR(to_double(value_of(scene, "c").number()), std::sin(30.0) - 3, 1e-15);
  EXPECT_EQ(full_text(value_of(scene, "h")), "20");
}

}  // namespace
}  // namespace plumb
