#include "working/in_terms_of_unknowns.h"

#include <algorithm>

#include "algebra/closed_form.h"
#include "algebra/effort.h"
#include "algebra/lettering.h"
#include "algebra/symbolic.h"
#include "explain/notation.h"
#include "number/symbol.h"
#include "scene/unknowns/dependence.h"
#include "scene/unknowns/general_form.h"
#include "value/case_text.h"
#include "working/key_terms.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxParts = 28;

struct Part {
  Expr expr;
  bool is_key = false;  ///< It is shown even if it has no unknown.
};

/// The innermost first. Sums and multiples of what is shown would only repeat it.
void add_parts(const Expr& expr, bool is_side, const Scene& scene, std::vector<Part>& parts) {
  if (expr.kind != Expr::Kind::Call && expr.kind != Expr::Kind::Operator) return;
  if (expr.joined && expr.kind == Expr::Kind::Call) return;  // The point of a position vector.
  for (const Expr& part : expr.parts)
    add_parts(part, expr.traits().compares || expr.kind == Expr::Kind::Call, scene, parts);
  for (Expr& term : key_terms(expr, scene)) parts.push_back({std::move(term), true});
  const bool is_product = expr.calls(Fn::Dot) || expr.calls(Fn::Cross) || expr.calls(Fn::Length);
  if (is_side || is_product || expr.joined || expr.kind == Expr::Kind::Call) parts.push_back({expr});
}

Formula listed(std::string fences, const Vec& v, const auto& spell) {
  return fenced(std::move(fences),
                row({spell(v.x), symbol(","), joint(), spell(v.y), symbol(","), joint(), spell(v.z)}));
}

/// Of a line its direction, and of a plane its normal. Empty for a number or a point that has no unknown,
/// unless it is a key term.
std::optional<Formula> formula_of(const Value& value, bool is_key, algebra::Path& path,
                                  std::span<const std::string> names) {
  if (!value.is_defined() || value.type == Type::Angle) return std::nullopt;
  const auto spell = [&](const Number& number) {
    auto [top, bottom] = algebra::as_fraction(number, path);
    const algebra::Lettering lettering{names, path.radicals()};
    return bottom == 1 && path.radicals().empty() ? lettering.of(top) : lettering.quotient(top, bottom);
  };
  if (value.type == Type::Number && (is_key || is_symbolic(value.number())))
    return row({symbol("= "), spell(value.number())});
  if (has_coordinates(value.type) && (is_key || is_symbolic(value.vec())))
    return row({symbol("= "), listed(value.type == Type::Point ? "()" : "⟨⟩", value.vec(), spell)});
  if (value.type != Type::Plane && value.type != Type::Line) return std::nullopt;
  const Shape shape = value.shape();
  const auto* plane = std::get_if<geo::Plane<Number>>(&shape);
  const Vec& vector = plane != nullptr ? plane->normal : std::get<geo::Span<Number>>(shape).direction;
  return row({words(plane != nullptr ? tr("has the normal ") : tr("has the direction ")),
              listed("⟨⟩", vector, spell)});
}

void add_definition(const std::string& name, const Expr& definition, const Scene& scene,
                    std::vector<Part>& parts) {
  for (Expr& term : key_terms(definition, scene)) parts.push_back({std::move(term), true});
  if (!definition.is_tuple()) parts.push_back({name_at(name, {})});
}

/// For telling that a polynomial is written out already, and so has nothing to show.
std::string squeezed(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '='; });
  return text;
}

std::vector<Part> parts_of(const ConstraintProblem& problem, const Scene& scene) {
  std::vector<Part> parts;
  for (const auto& [name, definition] : problem.dependents) add_definition(name, definition, scene, parts);
  for (const ConstraintProblem::Clause& clause : problem.conditions)
    add_parts(clause.expr, false, scene, parts);
  if (problem.objective) add_parts(problem.objective->expr, true, scene, parts);
  parts.resize(std::min(parts.size(), kMaxParts));
  return parts;
}

/// One for each general path. None if algebra cannot follow it.
std::vector<Formula> forms_of(const Part& part, std::span<const std::string> names, Assignment& scope) {
  std::vector<Formula> forms;
  algebra::Choices choices;
  do {
    algebra::Path path(names.size() + 1, choices);
    try {
      scope.assign(algebra::unknowns(names.size(), path));
      const std::optional<Formula> form = formula_of(evaluate(part.expr, scope), part.is_key, path, names);
      if (form && path.is_general()) forms.push_back(*form);
    } catch (const algebra::Infeasible&) {
      continue;
    } catch (const LineError&) {
      continue;
    } catch (const NotAlgebraic&) {
      return {};
    } catch (const algebra::TooMuchWork&) {
      return {};
    }
  } while (choices.advance());
  return forms;
}

/// For a number that has a formula on each side of zero: the one with bars. None for anything else.
std::vector<Formula> size_of(const Expr& expr, std::span<const std::string> names, Assignment& scope) {
  const auto parts = [&](std::span<const Number> variables) {
    try {
      scope.assign(variables);
      const Value value = evaluate(expr, scope);
      return value.type == Type::Number && value.is_defined() ? std::vector{value.number()}
                                                              : std::vector<Number>();
    } catch (const LineError&) {
      return std::vector<Number>();
    }
  };
  const std::optional<algebra::ClosedForm> form =
      algebra::closed_form({names, [](std::span<const Number> /*any*/) { return true; }, parts});
  if (!form || form->branches.size() > 1) return {};
  return {row({symbol("= "), form->branches[0][0]})};
}

/// "name = formula", or for a shape "name: equation". Empty unless the value is a simple one or has a
/// formula.
std::optional<Formula> general_line(Expr subject, const Value& value, const Styles& styles) {
  const auto* form = value.find<GeneralForm>();
  if (form == nullptr && (!value.is_defined() || !is_simple(value.type))) return std::nullopt;
  subject.parenthesised = false;
  Formula left = notation(subject, styles).formula;
  Formula right = form != nullptr ? formula_of(*form) : notation(value, {}, false).formula;
  if (squeezed(plain_text(left)) == squeezed(plain_text(right))) return std::nullopt;
  return row({std::move(left), has_extent(value.type) ? symbol(": ") : row({joint(), symbol("= ")}),
              std::move(right)});
}

}  // namespace

Solution general_solution(const Expr& subject, const Expr& expr, const Value& value, const Styles& styles) {
  const Scene& scene = styles.scene();
  Dependence found(scene, Dependence::On::UndefinedUnknown);
  found.follow(expr, 0);
  std::vector<std::string> texts;
  const auto is_new = [&](const Formula& line) {
    texts.push_back(plain_text(line));
    return std::ranges::count(texts, texts.back()) == 1;
  };
  WorkedStep families{words(tr("The conditions give these, as the working of each unknown shows")), {}, {}};
  for (const Expr* unknown : found.unknowns) {
    const Value own = scene.value_of(name_at(unknown->text, {}));
    const auto* solved = own.find<SolutionEvidence>();
    const auto gives_it = [&](const std::string& way) {
      return (" " + way).find(" " + unknown->text + (has_coordinates(own.type) ? "." : " = ")) !=
             std::string::npos;
    };
    if (solved == nullptr || std::ranges::none_of(solved->family, gives_it)) continue;
    for (const std::string& way : solved->family) {
      if (is_new(words(way)))
        families.lines.push_back(
            words(families.lines.empty() ? way : tr_as("between formulas", "or ") + way));
    }
  }
  std::vector<Part> parts;
  for (const auto& [name, definition] : found.dependents) add_definition(name, definition, scene, parts);
  add_parts(expr, false, scene, parts);
  if (!parts.empty() && !parts.back().is_key && parts.back().expr.begin == expr.begin &&
      parts.back().expr.end == expr.end)
    parts.pop_back();
  parts.resize(std::min(parts.size(), kMaxParts));
  WorkedStep worked{words(tr("Work out the parts")), {}, {}};
  for (const Part& part : parts) {
    const Value plain = scene.try_evaluate(part.expr).value_or(Value());
    const std::optional<Formula> line =
        plain.is_defined() && !part.is_key && !part.expr.joined
            ? std::nullopt
            : general_line(part.expr, with_general_form(plain, part.expr, scene), styles);
    if (line && is_new(*line)) worked.lines.push_back(*line);
  }
  WorkedStep answer{words(tr("The answer")), {}, {}};
  answer.lines = {general_line(subject, value, styles).value_or(Formula())};
  if (!value.find<GeneralForm>()->exceptions.empty()) answer.lines.push_back(words(reason_text(value)));
  Solution solution;
  for (WorkedStep* step : {&families, &worked, &answer}) {
    if (!step->lines.empty()) solution.steps.push_back(std::move(*step));
  }
  return solution;
}

std::vector<Formula> in_terms_of_unknowns(const Expr& unknown, const Styles& styles) {
  constexpr std::int64_t kUnits = 100'000;
  const ConstraintProblem& problem = *unknown.problem;
  const std::vector<std::string> names = problem.variables();
  const Scene& scene = styles.scene();
  const std::vector<Part> parts = parts_of(problem, scene);
  Givens givens{{}, styles.scene().up(), {}};
  for (const Expr& name : unknown.parts) givens.values.emplace(name.text, scene.value_of(name));
  for (const Part& part : parts) {
    for_each_name(part.expr, [&](const Expr& name) {
      if (scene.defines(name.text)) givens.values.emplace(name.text, scene.value_of(name));
    });
  }
  Assignment scope(problem, givens, *styles.scene().meshes());
  std::vector<Formula> lines;
  std::vector<std::string> texts;
  Progress progress;
  algebra::Effort effort(kUnits, progress);
  for (const Part& part : parts) {
    std::vector<Formula> forms = forms_of(part, names, scope);
    const auto is_first = [&](const Formula& form) { return plain_text(form) == plain_text(forms[0]); };
    if (!std::ranges::all_of(forms, is_first)) forms = size_of(part.expr, names, scope);
    if (forms.empty()) continue;
    Expr bare = part.expr;
    bare.parenthesised = false;
    Formula subject = notation(in_book_letters(bare), styles).formula;
    const std::string text = plain_text(subject);
    if (std::ranges::count(texts, text) > 0 || squeezed(text) == squeezed(plain_text(forms[0]))) continue;
    texts.push_back(text);
    lines.push_back(row({std::move(subject), joint(), std::move(forms[0])}));
  }
  return lines;
}

}  // namespace plumb
