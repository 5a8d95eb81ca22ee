#include "session/study/exercises.h"

#include <stdexcept>
#include <utility>

namespace plumb {

void Exercises::next_problem() {
  mode_.finish();
  const Document& lesson = documents_.lesson();
  Source source{lesson.name(),
                {},
                lesson.source().lesson,
                lesson.is_work() ? lesson.scene() : lesson.scene().with_text(lesson.saved_text()),
                {}};
  const std::vector<std::size_t> statements = exercises_of(source.scene);
  if (statements.empty()) return;
  if (const Study& study = documents_.current().study; study.hides_answer() && !study.has_tried)
    count({1, 0, 0});
  const auto number = static_cast<std::size_t>(score().posed);
  const std::size_t exercise = number % statements.size();
  mode_.pose_problem(std::move(source), exercise, statements[exercise], number);
  continue_posing(std::chrono::milliseconds(250));  // Nearly always enough, so that no notice shows.
}

void Exercises::continue_posing(std::chrono::milliseconds slice) {
  auto* pending = mode_.get<PendingProblem>();
  if (pending == nullptr) return;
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
    const std::string failure = posing_error(scene, pending->statement, error).what();
    cancel_posing();
    throw std::runtime_error(failure);
  }
  pending->posing.reset();
  const Practice practice{pending->exercise, false, problem_of(pending->statement, Styles(scene)).gap};
  navigator_.show_problem(std::move(pending->source), practice);
  focus_answer_box();
}

std::optional<double> Exercises::posing_progress() const {
  const auto* pending = mode_.get<PendingProblem>();
  if (pending == nullptr) return std::nullopt;
  return pending->posing ? pending->posing->share() : 0;
}

// It counts as posed, since a broken exercise must not bar the way to the others.
void Exercises::cancel_posing() {
  back_to_lesson();
  count({1, 0, 0});
}

void Exercises::focus_answer_box() {
  preferences_.right_panel = true;
  focus_.request(Field::Answer);
}

void Exercises::ask_for_answer() {
  Document& document = documents_.current();
  if (document.staging().problem && !document.staging().key) {
    check_answer("");
    return;
  }
  if (!document.study.practice && !(document.study.hidden && document.hides_working()))
    document.set_results_hidden(true);
  if (!document.study.practice && !document.staging().key) document.selection.clear();
  focus_answer_box();
}

void Exercises::count_try(bool is_right) {
  Study& study = documents_.current().study;
  if (study.hides_answer() && !study.has_tried) count({1, 1, is_right ? 1 : 0});
  study.has_tried = true;
}

void Exercises::select_question() {
  Document& document = documents_.current();
  const std::optional<std::size_t> subject = document.staging().subject;
  if (document.study.practice || !subject || document.selection.last() == subject) return;
  const Study study = document.study;
  std::string draft = document.draft_answer;
  document.selection.select(subject);
  document.study = study;
  document.draft_answer = std::move(draft);
}

void Exercises::check_answer(const std::string& typed) {
  select_question();
  Document& document = documents_.current();
  const bool is_repeated = std::exchange(document.study.answer, typed) == typed && !typed.empty();
  const std::optional<Judgement> judgement = document.staging().judgement;
  if (!judgement) return;
  if (judgement->mark < Mark::Wrong || (is_repeated && judgement->mark == Mark::Wrong)) {
    focus_.request(Field::Answer);
    return;
  }
  const std::optional<Value> key = document.staging().key;
  // After one of yes and no, there is nothing left to try.
  const bool has_another_try = !document.study.has_tried && (!key || key->type != Type::Boolean);
  count_try(judgement->mark == Mark::Right);
  if (document.hides_working() && judgement->mark == Mark::Wrong && has_another_try) {
    if (document.study.hints_shown == 0) give_hint();
    focus_.request(Field::Answer);
    return;
  }
  if (document.hides_working()) document.reveal_answer();
  if (key) camera_.reveal_all();
}

bool Exercises::has_hint() const {
  Document& document = documents_.current();
  return document.study.hints_shown < document.staging().hints.size() || document.staging().hides_picture;
}

void Exercises::give_hint() {
  if (has_hint()) ++documents_.current().study.hints_shown;
  preferences_.right_panel = true;
}

void Exercises::show_answer() {
  select_question();
  Document& document = documents_.current();
  count_try(false);
  if (document.hides_working()) document.reveal_answer();
  document.study.answer.reset();
  const std::optional<Practice>& practice = document.study.practice;
  if (const std::optional<std::size_t> exercise =
          practice ? practice->statement_in(document.scene()) : std::nullopt) {
    drag_to_key(document.edit(), *exercise);
    document.commit();
  }
  camera_.reveal_all();
}

}  // namespace plumb
