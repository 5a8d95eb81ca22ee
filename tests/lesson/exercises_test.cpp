#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <thread>

#include "interact/handles.h"
#include "lesson/axes.h"
#include "lesson/by_hand.h"
#include "lesson/marking.h"
#include "lesson/problem.h"
#include "lesson/proofreading.h"
#include "support/scenes.h"
#include "support/workings.h"

namespace plumb {
namespace {

using testing::HasSubstr;

void expect_right_key(const Problem& problem, const std::string& by_hand) {
  const std::vector<Slip>& slips = problem.solution.slips;
  const Judgement judgement = judge(by_hand, problem.key, slips);
  EXPECT_EQ(judgement.mark, Mark::Right) << by_hand << ": " << judgement.message;
  EXPECT_EQ(judge(plain_text(problem.key_line), problem.key, slips).mark, Mark::Right);
  for (const Slip& slip : slips) {
    const std::optional<std::string> typed = exact_text(slip.value);
    if (!typed || has_extent(slip.value.type)) continue;
    const Judgement slipped = judge(*typed, problem.key, slips);
    EXPECT_NE(slipped.mark, Mark::Right) << *typed;
    const auto is_named = [&](const Slip& any) { return slipped.message.ends_with(any.text); };
    EXPECT_TRUE(slipped.mark != Mark::Wrong || std::ranges::any_of(slips, is_named))
        << *typed << ": " << slipped.message;
  }
}

void expect_solvable_drag(Scene scene, std::size_t exercise) {
  Styles styles(scene);
  veil_problem(exercise, styles);
  EXPECT_FALSE(problem_of(exercise, styles).is_reached);
  const std::size_t dragged = test::index_of(
      scene, std::get<Exercise>(scene.statements()[exercise].body).drag.value_or(Exercise::Drag{}).who.text);
  EXPECT_FALSE(styles.is_veiled(dragged));
  for (const Handle& handle : handles_of(styles)) EXPECT_EQ(handle.inputs.at(0).object, dragged);
  drag_to_key(scene, exercise);
  EXPECT_TRUE(problem_of(exercise, Styles(scene)).is_reached);
}

void expect_good_problems(const std::string& name, const Scene& lesson, std::uint32_t seeds) {
  std::size_t typed = 0;
  const std::vector<std::size_t> exercises = exercises_of(lesson);
  for (const std::size_t exercise : exercises) {
    std::map<std::string, std::string> key_of_prompt;
    bool is_drag = false;
    for (std::uint32_t seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
      Scene scene = lesson;
      pose(scene, exercise, seed);
      const Problem problem = problem_of(exercise, Styles(scene));
      const std::string prompt = plain_text(problem.prompt);
      const std::string key = plain_text(problem.key_line);
      SCOPED_TRACE(prompt);
      SCOPED_TRACE(key);
      is_drag = problem.is_drag;
      if (is_drag) {
        expect_solvable_drag(scene, exercise);
        continue;
      }
      expect_right_key(problem, test::answers_by_hand(name, scene).at(typed));
      EXPECT_EQ(key_of_prompt.try_emplace(prompt, key).first->second, key)
          << "the prose does not decide the answer";
      EXPECT_FALSE(problem.solution.was_withdrawn || problem.solution.steps.empty());
      test::expect_true_steps(problem.solution.steps, scene.up());
    }
    EXPECT_TRUE(is_drag || key_of_prompt.size() >= seeds / 25)
        << lesson.line(lesson.statements()[exercise].line);
    typed += is_drag ? 0 : 1;
  }
  EXPECT_GT(typed, 0U);
  EXPECT_GT(exercises.size(), typed) << "there is nothing to drag";
}

class ExercisesOf : public testing::TestWithParam<std::string> {};

TEST_P(ExercisesOf, HaveTheRightKeyForAThousandSeeds) {
  expect_good_problems(GetParam(), test::lesson_scene(GetParam()), test::trials(1000));
}

TEST_P(ExercisesOf, HaveTheRightKeyWithYUp) {
  const Scene lesson = test::lesson_scene(GetParam());
  expect_good_problems(GetParam(), Scene(turned_to_y_up(lesson).value_or(lesson.text())), test::trials(60));
}

INSTANTIATE_TEST_SUITE_P(Lessons, ExercisesOf, testing::ValuesIn(test::lesson_names()),
                         [](const auto& lesson) {
                           return std::regex_replace(lesson.param, std::regex("-"), "_");
                         });

TEST(Exercises, AProblemShowsWhatItGivesAndWorksOutWhatItDoesNot) {
  Scene scene(R"(a = <1, 2, 0>
b = <0, 0, 3>
other = (5, 5, 5)
c = a × b
s = |c|
exercise "How long is {=a} × {=b}?": s
)");
  const std::size_t exercise = exercises_of(scene).at(0);
  Styles styles(scene);
  veil_problem(exercise, styles);
  for (const std::string name : {"a", "b", "other", "c", "s"})
    EXPECT_EQ(styles.is_veiled(test::index_of(scene, name)), name != "a" && name != "b") << name;
  EXPECT_THAT(handles_of(styles), testing::IsEmpty());
  const std::vector<WorkedStep> steps = problem_of(exercise, styles).solution.steps;
  EXPECT_THAT(plain_text(steps.at(0).lines.at(0)), HasSubstr("⟨6, −3, 0⟩"));
  EXPECT_THAT(plain_text(steps.back().lines.back()), HasSubstr("3√5"));
}

TEST(Exercises, ThatCannotBeMetStopAtTheLimitOnWork) {
  std::string sum = "a";
  for (int i = 0; i < 150; ++i) sum += " + a";
  const Scene long_sums(
      fmt::format("a = 1\nb = {0}\nc = {0}\nexercise \"?\": b when b + c < 0\nvary a from 1 to 9", sum));
  // Each draw takes 302 of the 5 million operations, which is more than its share of the 20,000 draws.
  Posing adding(long_sums, exercises_of(long_sums).at(0), 1);
  adding.draw();
  EXPECT_DOUBLE_EQ(adding.share(), 302 / 5e6);

  // Each draw makes 20,000 triangles, which is a five-hundredth of the limit.
  const Scene hills(
      "s = 1\nM = hills(s, 100, 1, 1)\nexercise \"?\": s when area(M) < 0\nvary s from 2 to 999999");
  Posing posing(hills, exercises_of(hills).at(0), 1);
  for (int i = 0; i < 5; ++i) EXPECT_EQ(posing.draw(), Posing::State::Searching);
  EXPECT_DOUBLE_EQ(posing.share(), 0.01);
}

TEST(Exercises, GetTheSameNumbersWhileMeshesAreMadeInTheBackground) {
  const Scene lesson(
      "s = 1\nM = hills(s, 200, 1, 1)\nexercise \"?\": s when area(M) > 0 and whole(s/3)\nvary s from 2 to "
      "999");
  const std::size_t exercise = exercises_of(lesson).at(0);
  Scene waited = lesson;
  pose(waited, exercise, 4);
  Posing posing(lesson, exercise, 4, MeshStore::Manner::Background);
  while (posing.draw() != Posing::State::Done) std::this_thread::yield();
  Scene sliced = lesson;
  posing.write_to(sliced);
  EXPECT_EQ(sliced.text(), waited.text());
  EXPECT_NE(sliced.text(), lesson.text());
}

TEST(Exercises, AStepWhoseFormulaIsUntrueIsFound) {
  const Scene scene("v = <3, 4>\nd = |v|\nstep \"\": d = √(v.x^2 + v.y^2)\nstep \"\": d = v.x + v.y");
  const std::vector<Diagnostic> found = untrue_steps(scene);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(located("", found[0]), ":4:1: the step's formula gives 7, but d is 5");
}

TEST(Exercises, BadLinesNameTheirCause) {
  const std::string given = "A = (1, 2, 3)\nd = |A|\n";
  for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
           {"vary A from 1 to 3", "exercise"},
           {"exercise \"?\": d <1, 0, 0>", "read as less than"},
           {"exercise \"?\": e", "'e' is not defined"},
           {"exercise \"?\": d\nvary B from 1 to 3", "'B' is not defined"},
           {"exercise \"?\": drag A until d = 1", "key"},
           {"exercise \"?\": sphere(A, 1)", "sphere"}}) {
    EXPECT_THAT(test::problems_of(Scene(given + lines)), testing::ElementsAre(HasSubstr(cause))) << lines;
  }
}

}  // namespace
}  // namespace plumb
