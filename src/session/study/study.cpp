#include "session/study/study.h"

#include "geometry/shapes/vertices.h"
#include "lesson/hints.h"
#include "text/language.h"

namespace plumb {
namespace {

Vec tail_for(const Value& key, std::optional<std::size_t> object, const Scene& scene) {
  if (!object || key.type != Type::Vector || !key.is_defined())
    return key.anchor() != nullptr ? *key.anchor() : Vec{};
  return geo::from_doubles(from_glm(tail_of(scene, *object)));
}

Judgement drag_judgement(const Problem& problem, const Study& study) {
  if (problem.is_reached) return {Mark::Right, tr("Right."), {}};
  return {
      Mark::Wrong,
      study.hides_answer() ? tr("Not there yet.") : tr("Not there yet. The numbers now follow as you drag."),
      {}};
}

/// The first of the results that is still hidden.
std::optional<std::size_t> first_question(const Styles& styles, const Page& page) {
  for (const Readout& result : page.results) {
    const std::optional<std::size_t> object = result.ink.object;
    if (object && styles.is_concealed(*object) && is_measurement(styles.scene(), *object)) return object;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> Practice::statement_in(const Scene& scene) const {
  const std::vector<std::size_t> all = exercises_of(scene);
  return exercise < all.size() ? std::optional(all[exercise]) : std::nullopt;
}

Staging::Staging(const Styles& styles, const Page& page, std::optional<std::size_t> selected,
                 const Study& study)
    : styles_(&styles), page_(&page) {
  const Scene& scene = styles.scene();
  if (const auto exercise = study.practice ? study.practice->statement_in(scene) : std::nullopt) {
    problem = problem_of(*exercise, styles);
    subject = problem->subject;
    if (!problem->is_drag) key = problem->key;
    if (problem->is_drag && study.answer) judgement = drag_judgement(*problem, study);
    is_hidden = study.hides_answer();
  } else {
    if (!selected && study.hidden) selected = first_question(styles, page);
    subject = subject_to_work(scene, page, selected);
    if (selected && subject == selected) key = scene.value(*selected);
    if (key && !can_be_typed(key->type)) key.reset();
    is_hidden = study.hidden && (!subject || styles.is_concealed(*subject));
  }
  if (key && study.answer) judgement = judge(*study.answer, *key, solution().slips);
  if (is_hidden) {
    hints = hints_for(solution(), key.value_or(problem ? problem->key : Value{}));
    if (key && judgement) judgement->message = without_giveaway(*judgement, *key);
    hides_picture = problem && problem->picture_tells && study.hints_shown == 0;
    if (hides_picture) figure.emplace();
    return;
  }
  draw(selected, study);
}

const Solution& Staging::solution() const {
  if (problem) return problem->solution;
  return solution_ ? *solution_ : solution_.emplace(walkthrough_of(*styles_, *page_, subject));
}

std::string_view Staging::code() const {
  if (problem || subject || page_->steps.empty()) return solution().code;
  return code_ ? *code_ : code_.emplace(code_of_results(*styles_));
}

void Staging::draw(std::optional<std::size_t> selected, const Study& study) {
  const Scene& scene = styles_->scene();
  Styles staged = *styles_;
  const bool is_stepping = study.steps_shown && *study.steps_shown < solution().steps.size();
  std::vector<Sketch> sketches;
  // A problem's givens are fixed, and so is a recorded frame, whose picture is of what was recorded.
  if (study.steps_shown || (key && selected && !staged.is_fixed(*selected)))
    sketches = stop_after(study.steps_shown.value_or(solution().steps.size()), solution(), subject, staged);
  if (key && judgement && judgement->wrong) {
    const std::vector<Sketch> wrong = sketch_of(*judgement->wrong, *key, tail_for(*key, subject, scene));
    sketches.insert(sketches.end(), wrong.begin(), wrong.end());
  }
  if (problem && key && !subject && !is_stepping)
    sketches.push_back({*key, Hue::Orange, tr("answer"), false, false, true});
  if (sketches.empty() && !is_stepping) return;
  figure = figure_of(staged, sketches);
  handles = handles_of(staged);
  draw_handles(handles, staged, *figure);
}

}  // namespace plumb
