#include <fmt/format.h>
#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "cli/pixels.h"
#include "window/window.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Teaching : public WindowTest {
 protected:
  [[nodiscard]] std::string texts() const {
    const nlohmann::json shown = settled_screen();
    return shown["texts"].dump() + shown["labels"].dump();
  }

  void enter(const std::string& text) {
    xdotool(fmt::format("key ctrl+a type -- '{}'", text));
    xdotool("key Return");
  }
};

/// Each exercise has one problem: the distance is 21/7 = 3.
constexpr const char* kQuiz = R"(title "Quiz"
n = <0, 0, 1>
P = (1, 1, 1)
E = plane((0, 0, 0), n)
d = distance(P, E)
exercise "How far is {P} from {E}?": d
vary n among <2, 3, 6>
vary P among (3, 1, 2)
exercise "Drag {P} onto {E}.": drag P until d = 0 +- 0.05; key closest(P, E)
vary P among (1, 1, 2)
)";

TEST_F(WindowTest, EscapeCancelsTheSearchForAnExerciseThatCannotBeMet) {
  write(folder.path() / "hills.plumb", R"(seed = 1
M = hills(seed, 150, 1, 5)
exercise "Never.": seed when area(M) < 0
vary seed from 2 to 999999
exercise "Halve 1.": 1/2
)");
  open("hills.plumb");
  text_at("Exercise");
  xdotool("key q");
  text_at("Choosing the numbers");
  xdotool("key Escape");
  EXPECT_TRUE(eventually([&] { return screen()["texts"].dump().find("Choosing") == std::string::npos; }));
  EXPECT_THAT(screen()["texts"].dump(), testing::Not(testing::HasSubstr("no numbers were found")));
  xdotool("key q");
  text_at("Halve");
}

TEST_F(Teaching, AnExerciseHidesItsAnswerUntilATryAndProgressIsKept) {
  write(folder / "quiz.plumb", kQuiz);
  open("quiz.plumb");
  xdotool("key q");
  text_at("How far is");
  EXPECT_THAT(texts(), testing::AllOf(Not(HasSubstr("d = 3")), Not(HasSubstr("WORKED OUT"))));
  enter("2 +");
  text_at("That cannot be read");
  EXPECT_THAT(texts(), Not(HasSubstr("d = 3")));
  enter("21");
  text_at("to be divided by |n|. Try once more.");
  text_at("HINTS");
  EXPECT_THAT(texts(), testing::AllOf(Not(HasSubstr("d = 3")), Not(HasSubstr("WORKED OUT")),
                                      Not(HasSubstr("your answer"))));
  enter("4");
  text_at("WORKED OUT");
  EXPECT_THAT(settled_screen()["labels"].dump(), HasSubstr("your answer"));
  text_at("d = 3");
  text_at("0 of 1 right first time");

  kill_program();
  open("quiz.plumb");
  text_at("0 of 1 right first time");
  xdotool("key q");
  text_at("Drag P onto E");
  click(text_at("Show the answer"));
  expect_in_scene("P = (1, 1, 0)");
  xdotool("key q");
  text_at("How far is");
  enter("21/7");
  text_at("1 of 3 right first time");
  EXPECT_EQ(read(folder / "quiz.plumb"), kQuiz);
}

TEST_F(Teaching, AProblemComesAgainUntilItIsTriedOrSkipped) {
  write(folder / "quiz.plumb", kQuiz);
  open("quiz.plumb");
  xdotool("key q");
  click(text_at("Back to the lesson"));
  EXPECT_THAT(texts(), Not(HasSubstr("How far is")));
  xdotool("key q");
  text_at("How far is");
  click(text_at("Next problem"));
  text_at("Drag P onto E");
}

TEST_F(Teaching, AProblemForTheClassIsNotScored) {
  write(folder / "quiz.plumb", kQuiz);
  open("quiz.plumb --present");
  xdotool("key q");
  text_at("How far is");
  xdotool("key Next");
  text_at("d = 3");
  xdotool("key q");
  text_at("Drag P onto E");
  const auto kept = nlohmann::json::parse(read(folder / "state/plumbline/progress.json"));
  EXPECT_EQ(kept["lessons"].front()["tried"], 0);
}

TEST_F(Teaching, AClickerGoesThroughEachMeasurementOfOnesOwnScene) {
  write(folder / "mine.plumb", "a = <1, 2, 2>\nb = <4, 5, 6>\ns = a · b\nl = |a|\n");
  open("mine.plumb lesson:vectors --present");
  text_at("s = 26");
  xdotool("key Next");
  EXPECT_THAT(texts(), testing::AllOf(HasSubstr("Multiply matching"), Not(HasSubstr("l = 3"))));
  xdotool("key Next");
  text_at("HOW l IS WORKED OUT");
  xdotool("key Next");
  text_at("2 / 2");
  xdotool("key Prior");
  text_at("HOW l IS WORKED OUT");
  xdotool("key Prior");
  text_at("HOW s IS WORKED OUT");
  xdotool("key Prior");
  EXPECT_THAT(texts(), testing::AllOf(HasSubstr("s = 26"), HasSubstr("l = 3"), Not(HasSubstr("WORKED OUT"))));
}

TEST_F(Teaching, ADragIsCheckedWhereItEnds) {
  write(folder / "drag.plumb",
        "P = (3, 2)\nG = (1, 1)\nview flat\nexercise \"Drag {P} onto {G}.\": drag P until P = G +- 0.1; key "
        "G\n");
  open("drag.plumb");
  xdotool("key q");
  text_at("Drag P onto G");
  EXPECT_EQ(settled_screen()["handles"].size(), 1U) << "the goal can be dragged";
  const dvec2 start = handle_at("P");
  drag(start, start - dvec2(40, 0));
  xdotool("mouseup 1");
  const std::string scene = settled_screen()["scene"];
  const double unit = 40 / (3 - std::stod(scene.substr(scene.find('(') + 1)));
  drag(handle_at("P"), start + unit * dvec2(-2, 1));
  xdotool("mouseup 1");
  click(text_at("Check"));
  text_at("1 of 1 right first time");
}

TEST_F(Teaching, ALineKeepsTheParameterThatItWasTypedWith) {
  write(folder / "a.plumb", "L: x = μ, y = 2μ, z = 3\ntext \"It is {=L}.\"\n");
  open("a.plumb");
  text_at("It is x = μ, y = 2μ, z = 3.");
  EXPECT_THAT(settled_screen()["texts"].dump(), testing::Not(testing::HasSubstr("2t")));
}

TEST_F(Teaching, ProgressOfVersion1OpensAndKeepsWhatItDoesNotKnow) {
  std::filesystem::create_directories(folder / "state/plumbline");
  write(folder / "state/plumbline/progress.json",
        R"({"version": 1, "later": 5, "lessons": {"lesson:vectors": {"posed": 9, "tried": 8, "right": 7}}})");
  open("lesson:vectors");
  xdotool("key q");
  text_at("EXERCISE");
  text_at("7 of 8 right first time");
  click(text_at("Show the answer"));
  text_at("7 of 9 right first time");
  const auto kept = nlohmann::json::parse(read(folder / "state/plumbline/progress.json"));
  EXPECT_EQ(kept["lessons"]["lesson:vectors"]["posed"], 10);
  EXPECT_EQ(kept["later"], 5);
}

TEST_F(Teaching, ThereIsNoAnswerToShowUntilSomethingIsAsked) {
  write(folder / "given.plumb", "E: x + y + z = 3\nP = (2, 3, 4)\n");
  open("given.plumb --hide-answers");
  text_at("Stop hiding the answers");
  EXPECT_THAT(texts(), Not(HasSubstr("Show the answer")));
  write(folder / "given.plumb", "E: x + y + z = 3\nP = (2, 3, 4)\nd = distance(P, E)\n");
  text_at("Show the answer");
}

TEST_F(Teaching, AMeasurementOfOnesOwnHasWorkingCodeAndAnAnswerBox) {
  write(folder / "mine.plumb", "a = <1, 2, 3>\nb = <4, 5, 6>\nc = a × b\n");
  open("mine.plumb");
  xdotool("key shift+Tab");
  text_at("HOW c IS WORKED OUT");
  EXPECT_THAT(texts(), Not(HasSubstr("MY ANSWER")));
  xdotool("key b");
  text_at("MY ANSWER FOR c");
  enter("(3, -6, 3)");
  text_at("That is b × a, not a × b");
  EXPECT_THAT(texts(), Not(HasSubstr("−3, 6, −3")));
  enter("(3, 6, 3)");
  text_at("(−3, 6, −3)");
  EXPECT_THAT(settled_screen()["labels"].dump(), HasSubstr("your answer"));
  xdotool("key ctrl+shift+w");
  text_at("Copied the working");
  EXPECT_THAT(clipboard(), HasSubstr("\\vec{a} \\times  \\vec{b}"));
  xdotool("key ctrl+shift+k");
  text_at("Copied the C++");
  EXPECT_THAT(clipboard(), HasSubstr("#include <glm/glm.hpp>"));
}

TEST_F(Teaching, AClickerStepsThroughTheWorkingAndThenTheScenes) {
  open("lesson:point-plane lesson:cross-product --present");
  text_at("≈ 3.618");
  EXPECT_THAT(texts(), Not(HasSubstr("File")));
  xdotool("key Next");
  EXPECT_THAT(texts(), testing::AllOf(HasSubstr("The vector from P"), Not(HasSubstr("3.618")),
                                      Not(HasSubstr("foot of the perpendicular"))));
  xdotool("key Next key Next key Next");
  text_at("≈ 3.618");
  xdotool("key Next");
  text_at("2 / 2");
  xdotool("key Prior");
  text_at("foot of the perpendicular");
  xdotool("key b");
  EXPECT_THAT(texts(), Not(HasSubstr("foot of the perpendicular")));
  xdotool("key b key Escape");
  text_at("File");
}

TEST_F(Teaching, ALessonTurnsToYUpAndALeftHandedViewMirrorsIt) {
  open("lesson:point-plane");
  const dvec2 usual = handle_at("P") - handle_at("P0");
  choose("View", {"Axes", "As in Godot"});
  expect_in_scene("P = (0, 4, -3)");
  text_at("≈ 3.618");
  choose("View", {"Axes", "As in Unreal"});
  expect_in_scene("P = (0, 3, 4)");
  text_at("Z up, left-handed");
  const dvec2 mirrored = handle_at("P") - handle_at("P0");
  EXPECT_NEAR(mirrored.x, -usual.x, 1);
  EXPECT_NEAR(mirrored.y, usual.y, 1);
  const dvec2 goal = handle_at("P") + dvec2(50, 20);
  drag(handle_at("P"), goal);
  EXPECT_LT(glm::distance(handle_at("P"), goal), 2);
}

TEST_F(Teaching, TheWindowExportsEachFormat) {
  open("lesson:point-plane");
  for (const std::string file : {"out.png", "out.svg", "out.tex"}) {
    xdotool("key ctrl+e");
    text_at("Export the picture");
    enter(file);
    text_at("/" + file);
  }
  EXPECT_GT(read_png(folder / "out.png").width, 400);
  EXPECT_THAT(run("xmllint --xpath 'string(/)' out.svg").out, HasSubstr("d = 12√11/11"));
  EXPECT_THAT(read(folder / "out.tex"), HasSubstr("\\begin{tikzpicture}"));
}

}  // namespace
}  // namespace plumb::test
