#include "session/study/study.h"

#include "text/language.h"

namespace plumb {
namespace {

Vec tail_for(const Value& key, std::optional<std::size_t> object, const Scene& scene) {
  if (!object || key.type != Type::Vector || !key.is_defined())
    return key.anchor() != nullptr ? *key.anchor() : Vec{};
  const dvec3 tail = tail_of(scene, *object);
  return {Number::from_double(tail.x), Number::from_double(tail.y), Number::from_double(tail.z)};
}

}  // namespace

std::optional<std::size_t> Practice::statement_in(const Scene& scene) const {
  const std::vector<std::size_t> all = exercises_of(scene);
  return exercise < all.size() ? std::optional(all[exercise]) : std::nullopt;
}

Staging::Staging(const Styles& styles, const Page& page, std::optional<std::size_t> selected,
                 const Study& study) {
  const Scene& scene = styles.scene();
  if (const auto exercise = study.practice ? study.practice->statement_in(scene) : std::nullopt) {
    problem = problem_of(*exercise, styles);
    walkthrough = {problem->subject, problem->solution};
    if (!problem->is_drag) key = problem->key;
    if (problem->is_drag && study.answer)
      judgement = problem->is_reached
                      ? Judgement{Mark::Right, tr("Right."), {}}
                      : Judgement{Mark::Wrong, tr("Not there yet. The numbers now follow as you drag."), {}};
  } else {
    walkthrough = walkthrough_of(styles, page, selected);
    if (selected && walkthrough.subject == selected) key = scene.objects()[*selected].value;
    if (key && !can_be_typed(key->type)) key.reset();
  }
  if (key && study.answer) judgement = judge(*study.answer, *key, walkthrough.solution.slips);
  if (study.hides_answer()) return;

  Styles staged = styles;
  const std::size_t count = walkthrough.solution.steps.size();
  const bool is_stepping = study.steps_shown && *study.steps_shown < count;
  std::vector<Sketch> sketches;
  // A problem's givens are fixed, and so is a recorded frame, whose picture is of what was recorded.
  if (study.steps_shown || (key && selected && !styles.is_fixed(*selected)))
    sketches = stop_after(study.steps_shown.value_or(count), walkthrough, staged);
  if (key && judgement && judgement->wrong) {
    const std::vector<Sketch> wrong =
        sketch_of(*judgement->wrong, *key, tail_for(*key, walkthrough.subject, scene));
    sketches.insert(sketches.end(), wrong.begin(), wrong.end());
  }
  if (problem && key && !walkthrough.subject && !is_stepping)
    sketches.push_back({*key, Hue::Orange, tr("answer"), false, false});
  if (sketches.empty() && !is_stepping) return;
  figure = figure_of(staged, sketches);
  handles = handles_of(staged);
  draw_handles(handles, staged, *figure);
}

}  // namespace plumb
