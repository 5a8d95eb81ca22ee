#include "session/study/exercises.h"

#include <imgui.h>

#include <algorithm>
#include <chrono>

#include "lesson/transcript.h"
#include "text/utf8.h"
#include "working/snippets.h"

namespace plumb {

struct PendingProblem {
  PendingProblem(Source lesson, std::size_t which, std::size_t line, std::uint64_t number)
      : source(std::move(lesson)), exercise(which), statement(line), seed(number) {}

  Source source;
  std::size_t exercise;  ///< Counted among the scene's exercises.
  std::size_t statement;
  std::uint64_t seed;
  std::optional<Posing> posing;  ///< Last, since it refers to the scene.
};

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
  // A problem for the class is nobody's try.
  count(workspace, workspace.presenting ? Score{1, 0, 0} : Score{1, 1, is_right ? 1 : 0});
}

/// Draws numbers for that long, and shows the problem if they will do. Throws std::runtime_error if none
/// will.
void pose_for(std::chrono::milliseconds slice, Workspace& workspace) {
  const std::shared_ptr<PendingProblem> pending = workspace.pending_problem;
  Scene& scene = pending->source.scene;
  const auto end = std::chrono::steady_clock::now() + slice;
  try {
    Posing& posing = pending->posing ? *pending->posing
                                     : pending->posing.emplace(scene, pending->statement, pending->seed,
                                                               MeshStore::Manner::Background);
    Posing::State state = posing.draw();
    while (state == Posing::State::Searching && std::chrono::steady_clock::now() < end) state = posing.draw();
    if (state != Posing::State::Done) return;
    posing.write_to(scene);
  } catch (const std::runtime_error& error) {
    cancel_posing(workspace);
    throw posing_error(scene, pending->statement, error);
  }
  pending->posing.reset();
  workspace.show_problem(std::move(pending->source), {pending->exercise, false});
  workspace.answer_wants_focus = workspace.preferences.right_panel = true;
}

/// Shows that step of the measurement's working, or with none, its last.
void go_to_step(Document& document, std::optional<std::size_t> measurement, std::optional<std::size_t> step) {
  if (measurement) document.select(measurement);
  const std::size_t count = document.staging().walkthrough.solution.steps.size();
  document.study.steps_shown = count > 0 ? std::optional(step.value_or(count)) : std::nullopt;
}

/// Shows the scene whole, as it opens.
void leave_tour(Document& document) {
  const std::vector<std::size_t> tour = tour_of(document);
  if (std::ranges::find(tour, document.selected()) != tour.end()) document.select(std::nullopt);
  document.study.steps_shown.reset();
}

/// To the next step or the one before, through each measurement in turn. False, changing nothing, at either
/// end of the scene.
bool advance_in_scene(Document& document, int direction) {
  const Walkthrough& walkthrough = document.staging().walkthrough;
  const std::size_t count = walkthrough.solution.steps.size();
  const std::vector<std::size_t> tour = tour_of(document);
  const auto at = std::ranges::find(tour, walkthrough.subject);
  std::optional<std::size_t>& shown = document.study.steps_shown;
  if (!shown) {
    if (direction < 0 || count == 0) return false;
    const bool is_chosen = tour.empty() || walkthrough.subject == document.selected();
    go_to_step(document, is_chosen ? std::nullopt : std::optional(tour[0]), 1);
  } else if (const std::size_t next = std::min(*shown, count) + direction; next >= 1 && next <= count) {
    shown = next;
  } else if (direction > 0) {
    if (tour.end() - at < 2) return false;
    go_to_step(document, at[1], 1);
  } else if (at != tour.end() && at != tour.begin()) {
    go_to_step(document, at[-1], std::nullopt);
  } else {
    leave_tour(document);
  }
  return true;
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
  if (workspace.document().study.hides_answer()) count(workspace, {1, 0, 0});
  const auto number = static_cast<std::size_t>(score_of(workspace).posed);
  const std::size_t exercise = number % exercises.size();
  workspace.pending_problem =
      std::make_shared<PendingProblem>(std::move(source), exercise, exercises[exercise], number);
  pose_for(std::chrono::milliseconds(250), workspace);  // Nearly always enough, so that no notice shows.
}

bool follow_posing(Workspace& workspace) {
  if (!workspace.pending_problem) return false;
  try {
    pose_for(std::chrono::milliseconds(40), workspace);
  } catch (const std::runtime_error& error) {
    workspace.message = {error.what(), true};
  }
  return true;
}

double posing_share(const Workspace& workspace) {
  const std::optional<Posing>& posing = workspace.pending_problem->posing;
  return posing ? posing->share() : 0;
}

// It counts as posed, since a broken exercise must not bar the way to the others.
void cancel_posing(Workspace& workspace) {
  workspace.show(workspace.lesson());
  count(workspace, {1, 0, 0});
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

std::vector<std::size_t> tour_of(Document& document) {
  const Page& page = document.derived().page;
  std::vector<std::size_t> tour;
  for (const Readout& result : page.results) {
    const std::optional<std::size_t> object = result.ink.object;
    if (object && is_measurement(document.scene(), *object) && std::ranges::count(tour, *object) == 0)
      tour.push_back(*object);
  }
  if (tour.size() < 2 || !page.steps.empty() || document.study.practice) tour.clear();
  return tour;
}

void toggle_presenting(Workspace& workspace) {
  workspace.settle();
  workspace.presenting = workspace.presenting ? std::nullopt : std::optional(Presenting{});
  leave_tour(workspace.document());
}

void advance_presentation(Workspace& workspace, int direction) {
  if (direction > 0 && workspace.document().study.hides_answer()) {
    show_answer(workspace);
    return;
  }
  Document& left = workspace.lesson();
  if (advance_in_scene(workspace.document(), direction) || !turn_slide(workspace, direction)) return;
  leave_tour(left);
  Document& document = workspace.document();
  leave_tour(document);
  const std::vector<std::size_t> tour = tour_of(document);
  if (direction < 0)
    go_to_step(document, tour.empty() ? std::nullopt : std::optional(tour.back()), std::nullopt);
}

}  // namespace plumb
