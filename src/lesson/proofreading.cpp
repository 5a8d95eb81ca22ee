#include "lesson/proofreading.h"

#include <ranges>

#include "lesson/problem.h"
#include "lesson/walkthrough.h"
#include "scene/eval/expectations.h"
#include "scene/syntax/statement_parser.h"
#include "text/language.h"
#include "value/value_text.h"

namespace plumb {
namespace {

/// The varied names that the answer follows from, as "A, B". Empty if a live value of the prose follows from
/// any of them: the rest may cancel, as a plane's point does in an angle.
std::string unstated_in(const Scene& scene, std::size_t statement) {
  const auto& exercise = std::get<Exercise>(scene.statements()[statement].body);
  if (exercise.drag) return {};
  std::vector<const Expr*> stated;
  for (const ProsePart& part : exercise.prompt.parts) {
    if (part.kind == ProsePart::Kind::Value) stated.push_back(&part.expr);
  }
  std::vector<const Expr*> varied;
  const std::vector<const Variation*> variations = variations_of(scene, statement);
  for (const Variation* variation : std::views::reverse(variations)) {
    const std::vector<bool> is_told = objects_in(scene, stated, true);
    for (const Expr& name : variation->names) {
      varied.push_back(&name);
      // A number tells of those that it was drawn from.
      if (!is_told[scene.find(name.text).value_or(0)]) continue;
      for (const Expr& bound : variation->range) stated.push_back(&bound);
      for (const Expr& choice : variation->choices) stated.push_back(&choice);
    }
  }
  const std::vector<bool> is_stated = objects_in(scene, stated, true);
  const std::vector<bool> is_needed = objects_in(scene, {&exercise.key}, true);
  const std::vector<bool> is_varied = objects_in(scene, varied, false);
  std::string names;
  for (std::size_t i = 0; i < is_varied.size(); ++i) {
    if (!is_varied[i] || !is_needed[i]) continue;
    if (is_stated[i]) return {};
    names += (names.empty() ? "" : ", ") + scene.objects()[i].name;
  }
  return names;
}

}  // namespace

std::vector<Diagnostic> impossible_exercises(const Scene& scene) {
  std::vector<Diagnostic> found;
  for (const std::size_t exercise : exercises_of(scene)) {
    if (std::optional<std::string> cause = why_impossible(scene, exercise))
      found.push_back({scene.statements()[exercise].line + 1, 1, std::move(*cause), false, {}});
  }
  return found;
}

std::vector<Diagnostic> untrue_steps(const Scene& scene) {
  std::vector<Diagnostic> found;
  for (const Statement& statement : scene.statements()) {
    const auto* step = std::get_if<Step>(&statement.body);
    if (step == nullptr || !scene.applies(statement)) continue;
    for (const Step::Line& line : step->lines) {
      const std::optional<Value> named = line.subject ? scene.try_evaluate(*line.subject) : std::nullopt;
      const std::optional<Value> worked = scene.try_evaluate(line.formula);
      if (!named || !worked || !can_be_typed(named->type) || !named->is_defined() ||
          are_equal(*named, *worked))
        continue;
      const std::string message = tr("the step's formula gives {}, but {} is {}", full_text(*worked),
                                     line.subject.value_or(Expr{}).text, full_text(*named));
      found.push_back({statement.line + 1, 1, message, false, {}});
    }
  }
  return found;
}

std::vector<Diagnostic> unstated_givens(const Scene& scene) {
  std::vector<Diagnostic> found;
  for (const std::size_t exercise : exercises_of(scene)) {
    const std::string names = unstated_in(scene, exercise);
    if (names.empty()) continue;
    const std::string message =
        tr("the answer needs {}, but the prose does not give the numbers, so on paper it cannot be solved; "
           "write {{={}}}",
           names, names.substr(0, names.find(',')));
    found.push_back({scene.statements()[exercise].line + 1, 1, message, true, {}});
  }
  return found;
}

std::vector<Diagnostic> stray_preset_names(const Scene& scene) {
  std::vector<Diagnostic> found;
  for (const Statement& statement : scene.statements()) {
    const auto* preset = std::get_if<Preset>(&statement.body);
    if (preset == nullptr) continue;
    for (const std::string& line : preset->definitions) {
      const ParsedLine parsed = parse_line(line);
      const auto* set = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
      if (set == nullptr || set->name.empty() || scene.defines(set->name)) continue;
      const std::string message =
          tr("the scene has no '{}', so this preset adds it; check the name", set->name);
      found.push_back({statement.line + 1, 1, message, true, {}});
    }
  }
  return found;
}

}  // namespace plumb
