#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

// The working and the worksheets that the program prints.

namespace plumb::test {
namespace {

using testing::HasSubstr;

class Printing : public ProgramTest {
 protected:
  std::string found(const std::string& xpath) {
    return run("xmllint --xpath '" + xpath + "' sheet.html").out;
  }
};

constexpr const char* kScene = "E: x + y + 2z = 1\nP_1 = (1, 0, 1)\nd = distance(P_1, E)\n";

TEST_F(Printing, EvalPrintsTheStepsAndOnlyWhenAsked) {
  write(folder / "a.plumb", kScene);
  EXPECT_THAT(run("plumbline eval a.plumb --steps").out, HasSubstr("= |2|/√6 = √6/3 ≈ 0.816"));
  EXPECT_FALSE(
      nlohmann::json::parse(run("plumbline eval a.plumb --json").out)["objects"]["d"].contains("steps"));
  const auto steps =
      nlohmann::json::parse(run("plumbline eval a.plumb --json --steps").out)["objects"]["d"]["steps"];
  EXPECT_THAT(steps.back().dump(), HasSubstr("√6/3"));
}

TEST_F(Printing, TheLatexOfEveryLessonCompiles) {
  write(folder / "a.plumb", kScene);
  write(folder / "all.tex",
        R"(\documentclass{article}\usepackage{amsmath}\begin{document}\input{steps}\end{document})");
  ASSERT_EQ(
      run("set -e; { plumbline eval a.plumb --latex; for name in $(plumbline lessons | cut -d' ' -f1); do "
          "plumbline eval lesson:$name --latex; plumbline eval lesson:$name --preset 2 --latex; done; } > "
          "steps.tex")
          .status,
      0);
  EXPECT_THAT(read(folder / "steps.tex"), HasSubstr("\\frac{\\sqrt{6}}{3}"));
  const Finished done = run("pdflatex -interaction=nonstopmode -halt-on-error all.tex");
  EXPECT_EQ(done.status, 0) << done.out;
  EXPECT_THAT(read(folder / "all.log"), testing::Not(HasSubstr("Missing character")));
}

TEST_F(Printing, AWorksheetIsOneFileWithFiguresAndAKeyAndFollowsItsSeed) {
  ASSERT_EQ(run("plumbline worksheet point-plane lesson:two-lines --count 7 --seed 5 -o sheet.html").status,
            0);
  EXPECT_EQ(found(R"(count(//section[@class="problem"]/*[local-name()="svg"]))"), "7\n");
  EXPECT_EQ(found(R"(count(//*[@id="key"]//div[@class="answer"]))"), "7\n");
  EXPECT_EQ(found("count(//@src | //@href | //script | //link)"), "0\n");
  EXPECT_EQ(run("plumbline worksheet point-plane two-lines --count 7 --seed 5 -o same.html").status, 0);
  EXPECT_EQ(run("plumbline worksheet point-plane two-lines --count 7 --seed 6 -o other.html").status, 0);
  EXPECT_EQ(read(folder / "same.html"), read(folder / "sheet.html"));
  EXPECT_NE(run("xmllint --xpath '//*[@class=\"answers\"]' other.html").out,
            found(R"(//*[@class="answers"])"));
}

TEST_F(Printing, AWorksheetKeepsTextAsTextAndTheAnswerOutOfTheProblem) {
  write(folder / "a.plumb",
        "title \"</title><script>&amp;\"\nA = (0, 0, 0)\nB = (12, 35, 0)\nd = distance(A, B)\nstyle A: label "
        "\"<b>%_\"\n"
        "exercise \"Is <i>{A}</i> & {B} far?\": d\n");
  ASSERT_EQ(run("plumbline worksheet a.plumb --count 1 -o sheet.html").status, 0);
  EXPECT_EQ(found("string(//head/title)"), "</title><script>&amp;\n");
  EXPECT_THAT(
      found(R"(string(//section[@class="problem"]))"),
      testing::AllOf(HasSubstr("Is <i>A</i> & B far?"), HasSubstr("<b>%_"), testing::Not(HasSubstr("37"))));
  EXPECT_THAT(found(R"(string(//*[@id="key"]))"), HasSubstr("d = 37"));
}

TEST_F(Printing, AWorksheetThatCannotBeMadeSaysWhyAndKeepsTheOldFile) {
  write(folder / "none.plumb", "a = 1\n");
  write(folder / "never.plumb", "a = 1\nexercise \"What?\": a + 1 when a > 9\nvary a from 1 to 3\n");
  write(folder / "bad.plumb", "a = 1\nexercise \"What?\": a + b\n");
  write(folder / "sheet.html", "old");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"none.plumb -o sheet.html", "none.plumb has no exercise"},
           {"never.plumb -o sheet.html", "line 2: no numbers were found"},
           {"bad.plumb -o sheet.html", "bad.plumb:2:"},
           {"vectros -o sheet.html", "vectors"},
           {"vectors --count 501 -o sheet.html", "500"},
           {"vectors --seed -1 -o sheet.html", "--seed"},
           {"vectors -o sheet.pdf", "must end in .html"}}) {
    const Finished done = run("plumbline worksheet " + arguments);
    EXPECT_EQ(done.status, 2) << arguments;
    EXPECT_THAT(done.err, HasSubstr(cause));
  }
  EXPECT_EQ(read(folder / "sheet.html"), "old");
}

}  // namespace
}  // namespace plumb::test
