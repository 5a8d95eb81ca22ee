#include "lesson/worksheet.h"

#include <fmt/format.h>
#include <algorithm>

#include "interact/handles.h"
#include "lesson/page.h"
#include "lesson/posing.h"
#include "text/language.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string topic_of(const WorksheetLesson& lesson, std::string Title::* which) {
  const Title* title = title_of(lesson.scene);
  return title != nullptr ? lesson.scene.translated(title->*which) : lesson.name;
}

/// Each problem's lesson, where the first lessons take any that are left over.
std::vector<std::size_t> even_shares(std::size_t lessons, std::size_t count) {
  std::vector<std::size_t> plan(count);
  for (std::size_t i = 0; i < count; ++i) plan[i] = i * std::min(lessons, count) / count;
  return plan;
}

/// The same, such that no exercise is set twice before each has been set once.
std::vector<std::size_t> shares_by_exercise(const std::vector<WorksheetLesson>& lessons, std::size_t count) {
  std::size_t max_exercises = 1;
  for (const WorksheetLesson& lesson : lessons)
    max_exercises = std::max(max_exercises, lesson.exercises.size());
  std::vector<std::size_t> plan;
  for (std::size_t turn = 0; plan.size() < count; ++turn) {
    const std::size_t lesson = turn % lessons.size();
    if (turn / lessons.size() % max_exercises < lessons[lesson].exercises.size()) plan.push_back(lesson);
  }
  std::ranges::sort(plan);
  return plan;
}

/// Tries for a problem that the sheet does not have yet, and at first for one whose answer is a new number
/// too.
Scene fresh_problem(const WorksheetLesson& lesson, std::size_t exercise, std::mt19937_64& seeds,
                    std::set<std::string>& set_already, std::set<std::string>& answers) {
  constexpr int kMaxRepeats = 20;
  constexpr int kMaxRepeatedAnswers = 8;
  Scene scene = lesson.scene;
  try {
    for (int tries = 0; tries < kMaxRepeatedAnswers + kMaxRepeats; ++tries) {
      pose(scene, exercise, seeds());
      const Value key = scene.try_evaluate(exercise_at(scene, exercise).key).value_or(Value{});
      const bool is_new =
          !is_scalar(key.type) || answers.insert(fmt::format("{}\n{}", exercise, short_text(key))).second;
      if (!is_new && tries < kMaxRepeatedAnswers) continue;
      if (set_already.insert(fmt::format("{}\n{}", exercise, scene.text())).second) break;
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", lesson.name, error.what()));
  }
  return scene;
}

}  // namespace

std::vector<std::size_t> written_exercises_of(const Scene& scene) {
  std::vector<std::size_t> written = exercises_of(scene);
  std::erase_if(written,
                [&](std::size_t statement) { return exercise_at(scene, statement).drag.has_value(); });
  return written;
}

Worksheet::Worksheet(std::vector<WorksheetLesson> lessons, int count, std::uint64_t seed)
    : lessons_(std::move(lessons)), used_(lessons_.size()), count_(count), seed_(seed), seeds_(seed) {
  const bool are_chosen = !lessons_.at(0).exercises.empty();
  for (WorksheetLesson& lesson : lessons_) {
    if (lesson.exercises.empty()) lesson.exercises = written_exercises_of(lesson.scene);
    if (lesson.exercises.empty())
      throw std::runtime_error(
          tr("{} has no exercise with an answer to write down; add a line such as: exercise \"Find d.\": d",
             lesson.name));
  }
  const auto size = static_cast<std::size_t>(count);
  plan_ = are_chosen ? shares_by_exercise(lessons_, size) : even_shares(lessons_.size(), size);
}

std::size_t Worksheet::left_out() const {
  std::size_t exercises = 0;
  for (const WorksheetLesson& lesson : lessons_) exercises += lesson.exercises.size();
  return exercises - std::min(exercises, plan_.size());
}

void Worksheet::add_problem() {
  const std::size_t index = plan_.at(problems_.size());
  const WorksheetLesson& lesson = lessons_[index];
  const std::size_t exercise = lesson.exercises[used_[index]++ % lesson.exercises.size()];
  const Scene scene = fresh_problem(lesson, exercise, seeds_, set_already_, answers_);
  Styles styles(scene);
  SheetProblem& added = problems_.emplace_back(SheetProblem{
      lessons_.size() > 1 ? topic_of(lesson, &Title::brief) : "", problem_of(exercise, styles), {}, {}});
  if (added.problem.picture_tells) return;
  veil_problem(exercise, styles);
  Figure& figure = added.figure.emplace(figure_of(styles));
  draw_handles({}, styles, figure);
  added.camera = camera_for_problem(exercise, styles, figure, kSheetFigureSize);
}

std::string Worksheet::title() const {
  return lessons_.size() == 1 ? topic_of(lessons_[0], &Title::full) : tr("Vector geometry");
}

}  // namespace plumb
