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
  if (documents_.current().study.hides_answer()) count({1, 0, 0});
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
  navigator_.show_problem(std::move(pending->source), {pending->exercise, false});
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
  if (!document.staging().key) document.selection.select(document.staging().walkthrough.subject);
  focus_answer_box();
}

void Exercises::reveal(bool is_right) {
  if (!documents_.current().study.hides_answer()) return;
  documents_.current().reveal_answer();
  count({1, 1, is_right ? 1 : 0});
}

void Exercises::check_answer(const std::string& typed) {
  Document& document = documents_.current();
  document.study.answer = typed;
  const std::optional<Judgement> judgement = document.staging().judgement;
  if (!judgement) return;
  if (judgement->mark < Mark::Wrong) {
    focus_.request(Field::Answer);
    return;
  }
  reveal(judgement->mark == Mark::Right);
  if (document.staging().key) camera_.reveal_all();
}

void Exercises::show_answer() {
  Document& document = documents_.current();
  const std::optional<Practice>& practice = document.study.practice;
  const std::optional<std::size_t> exercise =
      practice ? practice->statement_in(document.scene()) : std::nullopt;
  if (!exercise) return;
  reveal(false);
  document.study.answer.reset();
  drag_to_key(document.edit(), *exercise);
  document.commit();
  camera_.reveal_all();
}

}  // namespace plumb
