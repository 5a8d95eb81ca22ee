#include "window/study_actions.h"

#include <imgui.h>

#include <algorithm>

#include "lesson/transcript.h"
#include "solve/snippets.h"
#include "text/utf8.h"

namespace plumb {
namespace {

std::string score_key(const Source& source) {
  if (!source.lesson.empty()) return "lesson:" + source.lesson;
  std::error_code ignored;
  return valid_utf8(source.path.empty()
                        ? source.name
                        : std::filesystem::absolute(source.path, ignored).lexically_normal().string());
}

void count(Workspace& workspace, const Score& more) {
  const std::string key = score_key(workspace.lesson().source());
  Score& score = workspace.scores[key];
  score = {score.posed + more.posed, score.tried + more.tried, score.right + more.right};
  try {
    add_to_score(key, more);
  } catch (const std::runtime_error& error) {
    workspace.message = {tr("Your progress cannot be kept: {}", error.what()), true};
  }
}

void reveal(Workspace& workspace, bool is_right) {
  if (!workspace.document().study.hides_answer()) return;
  workspace.document().reveal_answer();
  count(workspace, {0, 1, is_right ? 1 : 0});
}

/// The scenes of a presentation: those that it was started with, if it was, and otherwise what the left panel
/// lists.
bool turn_slide(Workspace& workspace, int direction) {
  const std::vector<Document*>& slides = workspace.slides;
  const auto at = std::ranges::find(slides, &workspace.lesson());
  if (at == slides.end()) {
    turn_page(workspace, direction);
    return true;
  }
  const std::ptrdiff_t next = at - slides.begin() + direction;
  if (next < 0 || next >= std::ssize(slides)) return false;
  workspace.show(*slides[static_cast<std::size_t>(next)]);
  return true;
}

}  // namespace

bool has_working(Workspace& workspace) {
  Document& document = workspace.document();
  return !document.study.hides_answer() && !document.staging().walkthrough.solution.steps.empty();
}

bool step_by(Workspace& workspace, int direction) {
  if (!has_working(workspace)) return false;
  const std::size_t count = workspace.document().staging().walkthrough.solution.steps.size();
  std::optional<std::size_t>& shown = workspace.document().study.steps_shown;
  const std::size_t from_all = direction > 0 ? 1 : count - 1;
  const std::size_t next = shown ? std::min(*shown, count) + direction : from_all;
  shown = next >= 1 && next <= count ? std::optional(next) : std::nullopt;
  return shown.has_value();
}

void copy_working(Workspace& workspace) {
  ImGui::SetClipboardText(latex_working(workspace.document().staging().walkthrough.solution.steps).c_str());
  workspace.message = {tr("Copied the working as LaTeX. It needs the amsmath package.")};
}

bool has_code(Workspace& workspace) {
  return has_working(workspace) && !workspace.document().staging().walkthrough.solution.code.empty();
}

void copy_code(Workspace& workspace) {
  ImGui::SetClipboardText(snippet_of(workspace.document().staging().walkthrough.solution.code).c_str());
  workspace.message = {tr("Copied the C++ function.")};
}

bool has_exercises(Workspace& workspace) { return workspace.lesson().derived().exercise_count > 0; }

Score score_of(Workspace& workspace) {
  const auto found = workspace.scores.find(score_key(workspace.lesson().source()));
  return found != workspace.scores.end() ? found->second : Score{};
}

void next_problem(Workspace& workspace) {
  workspace.settle();
  const Document& lesson = workspace.lesson();
  Source source{lesson.name(),
                {},
                lesson.source().lesson,
                lesson.is_work() ? lesson.scene() : lesson.scene().with_text(lesson.saved_text()),
                {}};
  const std::vector<std::size_t> exercises = exercises_of(source.scene);
  if (exercises.empty()) return;
  const auto number = static_cast<std::size_t>(score_of(workspace).posed);
  count(workspace, {1, 0, 0});
  pose(source.scene, exercises[number % exercises.size()], number);
  workspace.show_problem(std::move(source), {number % exercises.size(), false});
  workspace.answer_wants_focus = workspace.preferences.right_panel = true;
}

void check_answer(Workspace& workspace, const std::string& typed) {
  Document& document = workspace.document();
  document.study.answer = typed;
  const std::optional<Judgement> judgement = document.staging().judgement;
  if (!judgement) return;
  if (judgement->mark >= Mark::Wrong) reveal(workspace, judgement->mark == Mark::Right);
  workspace.answer_wants_focus = judgement->mark < Mark::Wrong;
  if (judgement->mark >= Mark::Wrong && document.staging().key) workspace.reveal_all();
}

void show_answer(Workspace& workspace) {
  Document& document = workspace.document();
  const std::optional<Practice>& practice = document.study.practice;
  const std::optional<std::size_t> exercise =
      practice ? practice->statement_in(document.scene()) : std::nullopt;
  if (!exercise) return;
  reveal(workspace, false);
  document.study.answer.reset();
  drag_to_key(document.edit(), *exercise);
  document.commit();
  workspace.reveal_all();
}

void turn_page(Workspace& workspace, int direction) {
  const std::vector<Document*> files = workspace.files();
  const std::string& lesson = workspace.lesson().source().lesson;
  const std::ptrdiff_t at =
      lesson.empty()
          ? std::ranges::find(files, &workspace.lesson()) - files.begin()
          : std::ssize(files) + (std::ranges::find(lessons(), lesson, &Lesson::name) - lessons().begin());
  const std::ptrdiff_t count = std::ssize(files) + std::ssize(lessons());
  const auto next = static_cast<std::size_t>((at + count + direction) % count);
  if (next < files.size()) {
    workspace.show(*files[next]);
  } else {
    workspace.open("lesson:" + lessons()[next - files.size()].name);
  }
}

void toggle_presenting(Workspace& workspace) {
  workspace.settle();
  workspace.presenting = workspace.presenting ? std::nullopt : std::optional(Presenting{});
  workspace.document().study.steps_shown.reset();
}

void advance_presentation(Workspace& workspace, int direction) {
  Study& study = workspace.document().study;
  if (direction > 0 && study.hides_answer()) {
    show_answer(workspace);
    return;
  }
  const std::optional<std::size_t> before = study.steps_shown;
  // A scene opens whole, and going back from its first step comes to that again.
  if (direction > 0 ? step_by(workspace, 1) : before.has_value()) {
    if (direction < 0) step_by(workspace, -1);
    return;
  }
  if (!turn_slide(workspace, direction)) {
    study.steps_shown = before;
    return;
  }
  const std::size_t count = workspace.document().staging().walkthrough.solution.steps.size();
  workspace.document().study.steps_shown = direction < 0 && count > 0 ? std::optional(count) : std::nullopt;
}

}  // namespace plumb
