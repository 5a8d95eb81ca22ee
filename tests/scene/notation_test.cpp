#include <gmock/gmock.h>

#include <cmath>

#include "scene/edit/edit.h"
#include "scene/edit/restructure.h"
#include "scene/functions/aliases.h"
#include "scene/functions/function_table.h"
#include "scene/syntax/problem_text.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kPoints = "A(1, 0, 0)\nB(0, 2, 0)\nC(0, 0, 3)\nP(4, 4, 4)\n";

TEST(Notation, AsksWhatReadsTwoWaysAndEachReadingWorks) {
  for (const auto& [line, first, second] : std::initializer_list<std::array<const char*, 3>>{
           {"d = distance(P, AB)", "d = distance(P, line(AB))", "d = distance(P, segment(AB))"},
           {"d = distance(P, ABC)", "d = distance(P, plane(ABC))", "d = distance(P, triangle(ABC))"},
           {"X = intersect(OP, ABC)", "X = intersect(line(OP), plane(ABC))",
            "X = intersect(segment(OP), triangle(ABC))"},
           {"T = ABC", "T = triangle(ABC)", "T = plane(ABC)"},
           {"Q = reflect(P, A)", "Q = dilate(P, -1, A)", "Q = reflect(P, vector(A))"},
           {"AB = (1, 1, 1)\nBC = (2, 2, 2)\nv = ABC", "v = vector(A, BC)", "v = vector(AB, C)"},
           {"a = (1, 2, 3)\nb = (1, 0, 0)\nv = ab", "v = (a · b)", "v = vector(a, b)"},
           {"unknown t\nQ(t, 0, 0)\ngiven QA = QB", "given |QA| = |QB|", "given vec(QA) = vec(QB)"}}) {
    const Scene scene(std::string(kPoints) + line);
    const std::vector<Diagnostic> found = scene.diagnostics();
    ASSERT_EQ(found.size(), 1) << line;
    ASSERT_EQ(found[0].readings.size(), 2) << line;
    EXPECT_EQ(found[0].readings[0].text, first);
    EXPECT_EQ(found[0].readings[1].text, second);
    for (const Reading& reading : found[0].readings) {
      Scene answered = scene;
      answered.replace_line(found[0].line - 1, reading.text);
      EXPECT_THAT(problems_of(answered), IsEmpty()) << reading.text;
    }
  }
}

TEST(Notation, LeavesTheScenesOwnNamesAlone) {
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"A(1, 0)\nB(0, 1)\nAB = 7\nit = AB", "7"},
           {"A(1, 0)\nB(0, 1)\nAB = <5, 0, 0>\nt = 2\nit = tAB", "<10, 0, 0>"},
           {"A(1, 0)\nB(0, 1)\nC(0, 0)\nAB = B - A\nit = area(ABC)", "0.5"},
           {"O(1, 1)\nA(2, 2)\nit = OA", "<1, 1, 0>"},
           {"xAxis = 4\nit = xAxis", "4"},
           {"x1 = 5\nit: x + x1 y = 0", "plane((0, 0, 0), <1, 5, 0>)"},
           {"A = 8\nA(1/2/4)", "1"},
           {"a = -3\nT = 2\nT(2|a|-1)", "10"}}) {
    const Scene scene(text);
    EXPECT_THAT(problems_of(scene), IsEmpty()) << text;
    EXPECT_EQ(exact_text(scene.value(scene.objects().size() - 1).value_or(Value{})), expected) << text;
  }
}

TEST(Notation, NamesTheLetterThatIsMissing) {
  for (const auto& [text, name] : std::initializer_list<std::pair<const char*, const char*>>{
           {"g: r = (1, p, 2) + λ(1, 0, 1)", "'p' is not defined"},
           {"g: r = a + t<1, 0, 1>", "'a' is not defined"},
           {"E: kx + y = 1", "'k' is not defined"},
           {"E: a x + y = 1", "'unknown a'"}})
    EXPECT_THAT(problems_of(Scene(text)), ElementsAre(HasSubstr(name))) << text;
}

TEST(Notation, RenamingFollowsIntoRuns) {
  Scene scene(std::string(kPoints) +
              "t = 2\nv = tAB + OA\ns = area(ABC) + cos(∠BAC)\nE: tx + y = |AP|\ntext \"{=|AB|}\"\n");
  rename(scene, index_of(scene, "A"), "Q1");
  rename(scene, index_of(scene, "t"), "m");
  EXPECT_THAT(scene.text(),
              testing::EndsWith(
                  "v = mQ1B + OQ1\ns = area(Q1BC) + cos(∠BQ1C)\nE: mx + y = |Q1P|\ntext \"{=|Q1B|}\"\n"));
}

TEST(Notation, ADragKeepsTheWayThatAPointIsWritten) {
  Scene scene(
      "A(1,5|2|3)\nB(3/5/-4)\nC(1; 2)\nD = \\begin{pmatrix} \\frac{1}{2} \\\\ 2 \\\\ 3 \\end{pmatrix}\n");
  for (std::size_t object = 0; object < 4; ++object)
    write_coordinates(scene, {object, {}}, {"-1/3", std::nullopt, "0.5"});
  EXPECT_EQ(scene.text(),
            "A(-1/3|2|0.5)\nB((-1/3)/5/0.5)\nC(-1/3; 2; 0.5)\nD = \\begin{pmatrix} -1/3 \\\\ 2 \\\\ 0.5 "
            "\\end{pmatrix}\n");
  EXPECT_EQ(exact_text(value_of(scene, "B")), "(-1/3, 5, 0.5)");
}

TEST(Notation, ASolidLettersItsOtherCorners) {
  const auto names_in = [](const std::string& text) {
    std::string names;
    const Scene scene(text);
    for (const Object& object : scene.objects()) names += object.name + " ";
    return names;
  };
  const std::string base = "A(0, 0)\nB(1, 0)\nC(1, 1)\n";
  EXPECT_EQ(names_in(base + "W = cube(ABC)\nE: x = 1"), "A B C W D E' F G H E ");
  EXPECT_EQ(names_in(base + "K = prism(triangle(A, B, C), k)"), "A B C K D E F ");
  EXPECT_EQ(names_in(base + "K = pyramid(ABC, 2)"), "A B C K D ");
  EXPECT_EQ(names_in("a = i\nb = j\nc = k\nK = tetrahedron(O, a, b, c)"), "a b c K A B C ");
  EXPECT_EQ(names_in("K = parallelepiped(O, i, j, k)"), "K A D B C E F G ");
  Scene scene(base + "W = cube(A, B, C)\nd = |AG|\n");
  rename(scene, index_of(scene, "G"), "S");
  EXPECT_THAT(scene.text(), testing::EndsWith("d = |AS|\nS = corner(W, 7)\n"));
  EXPECT_FALSE(scene.defines("G"));
  scene.edit_lines(deletion_of(scene, {index_of(scene, "H")}));
  EXPECT_EQ(scene.text(), base);
}

TEST(Notation, LatexBecomesTheLinesThatItMeans) {
  for (const auto& [latex, lines] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(\vec{a} = \begin{pmatrix} 1 \\ 2 \\ 3 \end{pmatrix})", "a = ⟨1, 2, 3⟩\n"},
           {R"(P\left(\frac{1}{2}, \sqrt{5}, 0\right))", "P((1/2), √5, 0)\n"},
           {R"(\overrightarrow{AB} \cdot \overrightarrow{AC})", "AB · AC\n"},
           {R"(the line $l$ has equation $\mathbf{r} = \mathbf{i} + \lambda(2\mathbf{j} - \mathbf{k})$)",
            "l: r = i + λ(2j - k)\n"},
           {R"(Die Punkte $A(1{,}5 \mid 2 \mid -3)$, $B(0|1|2)$ und $E\colon 2x_1 - x_{2} = 4$.)",
            "A(1.5, 2, -3)\nB(0, 1, 2)\nE: 2x_1 - x_2 = 4\n"},
           {"\\[ g: \\vec{x} = \\left(\\begin{array}{c} 1 \\\\\n 0,5 \\\\ 2 \\end{array}\\right) + t \\cdot "
            "\\vec u, \\quad t \\in \\mathbb{R} \\]",
            "g: x = ⟨1, 0.5, 2⟩ + t · u\n"},
           {R"(\left(\frac{1}{2}, 2, 0\right))", "((1/2), 2, 0)\n"},
           {R"(Let $A(1, 2, 3)$. Find $|\overrightarrow{OA}|$.)", "A(1, 2, 3)\n# |OA|\n"},
           {"A(1, 2, 3), B(4, 5, 6) and C(0|0|1)", "A(1, 2, 3)\nB(4, 5, 6)\nC(0|0|1)"}})
    EXPECT_EQ(as_scene_lines(latex), lines) << latex;
  EXPECT_THAT(problems_of(Scene("a = \\int x")), ElementsAre(HasSubstr("\\int means nothing here")));
  EXPECT_FALSE(is_problem_text("$1 = {x = 1, y = 2, z = 3}\n$2 = {x = 4, y = 5, z = 6}"));
  EXPECT_FALSE(is_problem_text("C:\\games\\vectors\\log.txt: (1, 2, 3)"));
}

TEST(Notation, NoPartOfANumberOrFormulaIsReadAsSomethingElse) {
  const auto number_of = [](const std::string& lines) {
    return to_double(test::value_of(Scene(lines), "a").number());
  };
  EXPECT_DOUBLE_EQ(number_of("β = 0.25 rad\na = \\sin 2\\beta"), std::sin(0.5));
  EXPECT_EQ(number_of(R"(a = \begin{vmatrix}1\\2\\2\end{vmatrix})"), 3);
  EXPECT_EQ(number_of(R"(a = 1{,}25\cdot 2)"), 2.5);
  for (const char* text :
       {"a = (1,5e1; 2; 3)", "a = (1,5f32; 2; 3)", "b = 1\na = b{,}5\\cdot 1", R"(a = 1.5{,}5\cdot 1)",
        R"(a = 0.\overline{3})", R"(a = 1.2\overline{3})", R"(a = 0.\bar{3})", R"(a = 0.\dot{3})"})
    EXPECT_THAT(problems_of(Scene(text)), testing::SizeIs(1)) << text;
}

TEST(Notation, AMistakeIsNamedInTheLinesOwnTerms) {
  EXPECT_THAT(problems_of(Scene("f(x) = x^2")), ElementsAre(HasSubstr("no functions or curves")));
  EXPECT_THAT(problems_of(Scene("f(x, y) = xy")), ElementsAre(HasSubstr("no functions or curves")));
  EXPECT_THAT(problems_of(Scene("r(2i + 2j + 3k) = 1")), ElementsAre(HasSubstr("·")));
  EXPECT_THAT(
      problems_of(Scene("A(0, 0, 0)\nB(2, 0, 0)\nP(1, 1, 0)\nunknown t\nQ = (t, 1, 0)\ngiven QA = QB")),
      testing::Contains(HasSubstr("|QA| = |QB|")));
}

TEST(Notation, AProblemsProseLeavesItsPointsAndEquations) {
  for (const auto& [text, lines] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(The points \(P\) and \(Q\) are at \(i + 2j\) and \(3j - \mu k\).)",
            "unknown μ\nP = i + 2j\nQ = 3j - μ k\n"},
           {R"(The line $m$ passes $A$, which is at $i + k$, along $2j - k$.)", "A = i + k\nv1 = 2j - k\n"},
           {R"(Find the angle between \(x + y = 4\) and \(y - z = 5\).)", "E1: x + y = 4\nE2: y - z = 5\n"},
           {R"(The plane $q$ is $x + by + z = d$, and $\vec{AE} = k \vec{AC}$.)",
            "unknown b, d\nq: x + by + z = d\n# AE = k AC\n"},
           {"Der Punkt :math:`M(-3|2|7)` liegt in :math:`E: x_1 + x_2 = -1`.",
            "M(-3, 2, 7)\nE: x_1 + x_2 = -1\n"},
           {"Hier sind die Punkte M1 (1|2|3) und M2 (−3| − 2|1) gegeben. a) Zeichne sie.",
            "M1(1, 2, 3)\nM2(-3, -2, 1)\n"},
           {"Wir betrachten nun E: 2x + ky + z = 5 und A(1|2|3).",
            "unknown k\nE: 2x + ky + z = 5\nA(1, 2, 3)\n"},
           {"Take the plane 2x + aby + z = 4 in the picture.", "E1: 2x + aby + z = 4\n"},
           {"2点の距離が3となるxを求める。\nA(2, -3, -3), D(x, 0, 0)",
            "unknown x\nA(2, -3, -3)\nD(x, 0, 0)\n"},
           {R"(c = \cos 60^\circ + \sin\theta)", "c = cos(60°) + sin(θ)\n"}})
    EXPECT_EQ(as_scene_lines(text), lines) << text;
  EXPECT_FALSE(is_problem_text("the player was hit at x = 1, y = 2, z = 3"));
  EXPECT_FALSE(is_problem_text("A(1|2|3) # as the book has it\nd = |OA|"));
}

TEST(Notation, ARunThatFailsSaysWhichPieceIsMissing) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"A(1, 2, 3)\nd = |AB|", "neither is its point B"},
           {"P(0, 0, 0)\nR(1, 0, 0)\nPQ = <1, 2, 3>\nd = ∠QPR", "add the line 'Q = P + PQ'"},
           {"C(0, 0, 1)\nP = sphere(C, 1) ∩ xyPlane\nd = |CP|", "P is a circle"},
           {"E: x + by = 1", "'unknown b'"},
           {"A(1, 0, 0)\nB(0, 1, 0)\nC(0, 0, 1)\nK = sphere(O, ABC)", "write plane(ABC) or A, B, C"},
           {"x + y = 1\nd = distance(O, _1)", "name that line"},
           {"P = 2i - 2j + k\nQ = reflect(P, line((4, 8, 1), i))", "'P' reads two ways"},
           {"OP = <1, 2, 3>\nQ = reflect(OP, x = 1)", "'OP' reads two ways"},
           {"P = <1, 2, 3>\nQ = rotate(P, 90°, line((4, 8, 1), i))", "'P' reads two ways"},
           {"P = <1, 2, 3>\nQ = dilate(P, 2, (1, 1, 1))", "'P' reads two ways"},
           {"A(0, 0, 0)\nG(5, 5, 5)\nW = cube(ABCDEFGH)", "neither is its point B"},
           {"A(1, 0, 0)\nAP = <1, 2, 3>\nd = |OP|", "add the line 'P = A + AP'"},
           {"A = i + j\nB = 2i + k\nL = line(A, B)", "'B' reads two ways"}})
    EXPECT_THAT(problems_of(Scene(text)), ElementsAre(HasSubstr(message))) << text;
}

TEST(Notation, EachOtherNameLeadsToAFunction) {
  for (const Alias& alias : aliases()) {
    const std::string call =
        alias.name() == alias.theirs ? std::string(alias.theirs) + "(a)" : std::string(alias.theirs);
    // It hides none of a function's own forms.
    if (const Overloads* forms = find_function(alias.name())) {
      const auto count = static_cast<std::size_t>(std::ranges::count(call, ',') + 1);
      for (const Function& form : *forms) EXPECT_NE(form.parameters.size(), count) << call;
    }
    // It gets as far as its arguments.
    EXPECT_THAT(problems_of(Scene("it = " + call)), ElementsAre(HasSubstr("is not defined"))) << call;
  }
}

TEST(Notation, SuggestsOnlyAFunctionThatTakesThatManyArguments) {
  EXPECT_THAT(problems_of(Scene("it = lacate(1, 2)")), ElementsAre(HasSubstr("'locate'")));
  EXPECT_THAT(problems_of(Scene("it = lacate(1, 2, 3, 4)")),
              ElementsAre(testing::Not(HasSubstr("'locate'"))));
}

}  // namespace
}  // namespace plumb::test
