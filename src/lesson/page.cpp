#include "lesson/page.h"

#include <algorithm>

#include "explain/crowd.h"
#include "explain/notation.h"
#include "explain/substitution.h"
#include "lesson/walkthrough.h"
#include "scene/edit/edit.h"
#include "scene/syntax/statement_parser.h"
#include "scene/unknowns/constraint_problem.h"
#include "text/language.h"
#include "text/number_text.h"
#include "value/case_text.h"
#include "value/export_text.h"
#include "value/shape_table.h"
#include "value/value_text.h"
#include "working/unknowns.h"

namespace plumb {
namespace {

std::optional<Readout> readout(const Result& result, const Styles& styles) {
  const std::string& caption = styles.scene().translated(result.caption);
  if (const auto* prose = std::get_if<Prose>(&result.shown)) {
    const Ink ink = first_ink(*prose, styles);
    if (styles.hides_results()) return Readout{caption, symbol("?", ink), {}, {}, ink, true};
    return Readout{caption, prose_formula(*prose, styles, {ink.hue, {}}), {}, {}, ink};
  }
  const Expr& expr = std::get<Expr>(result.shown);
  const std::optional<Value> value = styles.scene().try_evaluate(expr);
  if (!value) return std::nullopt;
  const bool is_name = expr.kind == Expr::Kind::Name;
  const Ink ink = is_name ? styles.ink(expr.text) : Ink{Hue::Orange, {}};
  Readout shown = readout_of(
      is_name || result.caption.empty() ? std::optional(notation(expr, styles).formula) : std::nullopt,
      *value, ink, styles);
  shown.caption = caption;
  if (value->is_defined() && !value->within_rounding && value->find<SolutionEvidence>() == nullptr)
    shown.remark.clear();  // A lesson words its own verdicts.
  return shown;
}

/// Whether the scene's text still says what the preset set.
bool is_current(const Preset& preset, const Scene& scene) {
  return !preset.definitions.empty() && std::ranges::all_of(preset.definitions, [&](const std::string& line) {
    const ParsedLine parsed = parse_line(line);
    const auto* given = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
    const std::optional<std::size_t> object = given != nullptr ? scene.find(given->name) : std::nullopt;
    return object && given->value &&
           definition_text(scene, *object) == std::string_view(line).substr(given->value->begin);
  });
}

void add_passage(const Passage& passage, bool is_conditional, const Styles& styles, Page& page) {
  // A note with no condition of its own belongs to the preset above it.
  const bool is_dormant = passage.role == Passage::Role::Note && !is_conditional && !page.presets.empty() &&
                          !page.presets.back().is_current;
  if (is_dormant || (styles.hides_results() && passage.role != Passage::Role::Text)) return;
  const std::array places{&page.paragraphs, &page.verdicts, &page.notes};
  places[static_cast<std::size_t>(passage.role)]->push_back(prose_formula(passage.prose, styles));
}

/// Whether it is a point or a vector that a rotation or a matrix has moved. Requires a value.
bool is_image(const Scene& scene, std::size_t object) {
  const Expr& expr = *scene.definition(object);
  if (!expr.is_operator("*") || !has_coordinates(scene.value(object).value_or(Value{}).type)) return false;
  return is_transform(scene.try_evaluate(expr.parts[0]).value_or(Value{}).type);
}

/// Whether it is something that was asked for, as opposed to given or built on the way.
bool is_result(const Scene& scene, std::size_t object) {
  const std::optional<Value>& value = scene.objects()[object].last_value;
  if (!value || input_at(scene, {object, {}})) return false;
  const Expr& definition = *scene.definition(object);
  if (definition.calls(Fn::Net)) return false;
  const auto names_a_shape = [&](const Expr& part) {
    return part.kind == Expr::Kind::Name && scene.defines(part.text) && has_extent(scene.value_of(part).type);
  };
  const bool is_flat = value->type == Type::Plane || value->type == Type::Line;
  if (is_flat && definition.kind == Expr::Kind::Call && std::ranges::any_of(definition.parts, names_a_shape))
    return true;
  return !is_spatial(value->type) || value->is_found() ||
         (value->find<GeneralForm>() != nullptr && is_measurement(scene, object) &&
          definition.function != nullptr) ||
         definition.calls(Fn::Intersect) || is_image(scene, object) ||
         definition.kind == Expr::Kind::Equations || scene.origin_of(object) == Definition::Origin::Unknown ||
         !scene.defines(scene.objects()[object].name);
}

/// Such a one is no result, and this is much the quicker test.
bool is_crowds_shape(std::size_t object, const Styles& styles) {
  return styles.crowd && styles.crowd->members->is_plain_shape[object];
}

void add_measurements(const Styles& styles, Page& page) {
  constexpr std::size_t kMaxResults = 6;
  const Scene& scene = styles.scene();
  std::pair<std::size_t, std::string> below;
  const auto is_listed = [&](std::size_t i) {
    return !is_crowds_shape(i, styles) && is_result(scene, i) && !styles.of(i).unlisted;
  };
  const auto is_given = [&](std::size_t i) { return scene.definition(i)->kind == Expr::Kind::Equations; };
  bool has_answer = false;
  for (std::size_t i = scene.objects().size(); i-- > 0 && !has_answer;)
    has_answer = is_listed(i) && !is_given(i);
  for (std::size_t i = scene.objects().size(); i-- > 0 && page.results.size() < kMaxResults;) {
    // An equation that was typed makes way for what was asked about it.
    if (!is_listed(i) || (has_answer && is_given(i))) continue;
    Readout& shown = *page.results.insert(page.results.begin(), readout_of(i, styles));
    // The unknowns of one line have one remark, under the last of them.
    if (std::pair remark(scene.line_of(i), shown.remark); std::exchange(below, remark) == remark)
      shown.remark.clear();
  }
}

/// For each problem that has several solutions.
void add_solutions(const Scene& scene, Page& page) {
  constexpr std::size_t kMaxOffered = 12;
  for (const std::size_t object : scene.unknowns()) {
    const std::optional<Value>& value = scene.value(object);
    const auto* solved = value ? value->find<SolutionEvidence>() : nullptr;
    if (solved == nullptr || solved->count < 2) continue;
    const ConstraintProblem& problem = *scene.definition(object)->problem;
    if (problem.unknowns[0].name != scene.objects()[object].name) continue;
    // Of many, those round the one that is taken.
    const std::size_t current = solved->index.value_or(0);
    const std::size_t first = std::min(current - std::min(current, kMaxOffered / 2),
                                       solved->count - std::min(solved->count, kMaxOffered));
    for (std::size_t i = first; i < std::min(solved->count, first + kMaxOffered); ++i) {
      const Formula label = solution_formula(problem, solved->findings->values[i]);
      page.solutions.push_back({plain_text(label), object, i, i == current});
    }
  }
}

}  // namespace

Page page_of(const Styles& styles) {
  const Scene& scene = styles.scene();
  Page page;
  bool has_results = false;
  for (const Statement& statement : scene.directives()) {
    const auto& body = statement.body;
    has_results = has_results || std::holds_alternative<Result>(body);
    const bool is_picture = std::holds_alternative<Style>(body) || std::holds_alternative<Decoration>(body);
    if (is_picture || !scene.applies(statement)) continue;
    if (const auto* title = std::get_if<Title>(&body)) page.title = scene.translated(title->full);
    if (const auto* passage = std::get_if<Passage>(&body))
      add_passage(*passage, statement.condition.has_value(), styles, page);
    if (const auto* preset = std::get_if<Preset>(&body))
      page.presets.push_back(
          {scene.translated(preset->label), scene.index_of(statement), is_current(*preset, scene)});
    if (const auto* result = std::get_if<Result>(&body)) {
      if (std::optional<Readout> shown = readout(*result, styles)) page.results.push_back(std::move(*shown));
    }
    if (const auto* step = std::get_if<Step>(&body)) {
      WorkedStep& worked = page.steps.emplace_back(WorkedStep{prose_formula(step->caption, styles), {}, {}});
      for (const Step::Line& line : step->lines) worked.lines.push_back(worked_line(line, styles));
    }
  }
  if (!has_results) add_measurements(styles, page);
  if (!styles.hides_results()) add_solutions(scene, page);
  return page;
}

void hide_results(Styles& styles, const std::vector<std::string>& revealed) {
  const Scene& scene = styles.scene();
  std::vector<const Expr*> stated;
  std::vector<const Expr*> tested;
  for (const Statement& statement : scene.directives()) {
    if (!std::holds_alternative<Result>(statement.body)) continue;
    const std::optional<Expr>& when = statement.condition;
    const Expr* condition = when ? &*when : nullptr;
    for (const Expr* expr : expressions_of(statement)) (expr == condition ? tested : stated).push_back(expr);
  }
  const std::vector<bool> is_tested = objects_in(scene, tested, false);
  const std::vector<bool> is_stated = objects_in(scene, stated, false);
  // It has one more, so that it is not empty for an empty scene.
  std::vector<bool> concealed(scene.objects().size() + 1);
  std::vector<std::size_t> results;
  for (std::size_t i = 0; i < scene.objects().size(); ++i) {
    const Object& object = scene.objects()[i];
    concealed[i] = object.last_value && !input_at(scene, {i, {}}) &&
                   scene.definition(i)->kind != Expr::Kind::Equations &&
                   std::ranges::count(revealed, object.name) == 0;
    // A shape that a result only asks about is part of the question.
    const bool tells =
        is_stated[i] || (is_tested[i] && object.last_value && !has_extent(object.last_value->type));
    if (concealed[i] && (tells || is_result(scene, i))) results.push_back(i);
  }
  std::vector<bool> veiled = scene.affected_by(std::move(results));
  for (std::size_t i = 0; i < veiled.size(); ++i) veiled[i] = veiled[i] && concealed[i];
  styles.veil(veiled);
  styles.veils_decorations = true;
  styles.conceal(std::move(concealed));
}

const Title* title_of(const Scene& scene) {
  for (const Statement& statement : scene.directives()) {
    if (const auto* title = std::get_if<Title>(&statement.body)) return title;
  }
  return nullptr;
}

void apply_preset(Scene& scene, const Preset& preset) {
  // The preset may be one of the scene's own statements, which editing replaces.
  for (const std::string& definition : std::vector(preset.definitions)) define(scene, definition);
}

}  // namespace plumb
