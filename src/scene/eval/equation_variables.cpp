#include "scene/eval/equation_variables.h"

#include <algorithm>
#include <array>
#include <functional>

#include "scene/syntax/parser.h"
#include "text/lookup.h"

namespace plumb {
namespace {

using Names = std::vector<std::string>;

/// Each once, in the order that they are written.
void add_names(const Expr& expr, bool into_tuples, Names& names) {
  if (expr.kind == Expr::Kind::Name && std::ranges::count(names, expr.text) == 0) names.push_back(expr.text);
  if (expr.is_tuple() && !into_tuples) return;
  for (const Expr& part : expr.parts) add_names(part, into_tuples, names);
}

/// The r of `r = …` or `r(t) = …`. Null if the first side is anything else.
const Expr* subject_of(const Expr& equations) {
  const Expr& side = equations.parts[0].parts[0];
  const Expr& first = side.implied && !side.joined ? side.parts[0] : side;
  return first.kind == Expr::Kind::Name ? &first : nullptr;
}

/// Requires equations that have no coordinate.
std::string position_in(const Expr& equations, const Names& names, const Scope& scope) {
  const auto is_free = [&](const std::string& name) { return !scope.defines(name) && !built_in_value(name); };
  const Expr* subject = subject_of(equations);
  if (subject != nullptr &&
      (subject->text == "r" || (is_free(subject->text) && !is_usual_parameter(subject->text))))
    return subject->text;
  const auto found = std::ranges::find_if(names, [&](const std::string& name) {
    return (name == "r" || name == "X" || name == "v") && is_free(name);
  });
  if (found != names.end()) return *found;
  return std::ranges::count(names, "r") > 0 ? "r" : "";
}

Names parameters_in(const Expr& equations, const Names& names, const std::string& position,
                    const Scope& scope) {
  const bool needs_some = equations.parts.size() == 3 || equations.parts[0].parts[0].is_tuple() ||
                          (subject_of(equations) != nullptr && subject_of(equations)->text == position);
  Names free;
  Names defined;
  for (const std::string& name : names) {
    const bool is_small_letter = is_letter_name(name) && !is_capital(name);
    if (name == position || coordinate_axis(name, scope) || !is_small_letter) continue;
    if (scope.defines(name)) {
      if (is_usual_parameter(name)) defined.push_back(name);
    } else if (is_usual_parameter(name) || (needs_some && !built_in_value(name))) {
      free.push_back(name);
    }
  }
  // In (1, p, 2) + λ(1, 0, 1), the p is a number that the scene should have defined.
  Names outside;
  add_names(equations, false, outside);
  const auto is_outside = [&](const std::string& name) { return std::ranges::count(outside, name) > 0; };
  if (std::ranges::any_of(free, is_outside) || std::ranges::any_of(defined, is_outside))
    std::erase_if(free,
                  [&](const std::string& name) { return !is_outside(name) && !is_usual_parameter(name); });
  // A name that the scene defines is a parameter only where the shape needs one.
  if (defined.size() > 1 && std::ranges::any_of(defined, is_outside))
    std::erase_if(defined, std::not_fn(is_outside));
  return free.empty() && needs_some ? defined : free;
}

}  // namespace

std::optional<std::size_t> coordinate_axis(const std::string& name, const Scope& scope) {
  if (name.size() == 1 && name[0] >= 'x' && name[0] <= 'z') return static_cast<std::size_t>(name[0] - 'x');
  constexpr std::array<std::string_view, 9> kNumbered{"x1",  "x2", "x3", "x_1", "x_2",
                                                      "x_3", "x₁", "x₂", "x₃"};
  const auto* found = find_row(kNumbered, name);
  if (found == nullptr || scope.defines(name)) return std::nullopt;
  return static_cast<std::size_t>(found - kNumbered.data()) % 3;
}

std::vector<EquationVariables> variables_of(const Expr& equations, const Scope& scope) {
  Names names;
  add_names(equations, true, names);
  const auto coordinates = std::ranges::count_if(
      names, [&](const std::string& name) { return coordinate_axis(name, scope).has_value(); });
  Names positions{coordinates == 0 ? position_in(equations, names, scope) : ""};
  if (coordinates == 1 && std::ranges::count(names, "x") > 0) positions.emplace_back("x");
  std::vector<EquationVariables> ways;
  for (const std::string& position : positions)
    ways.push_back({position, parameters_in(equations, names, position, scope)});
  // k is the unit vector, unless that makes no sense.
  if (std::ranges::count(names, "k") > 0 && !scope.defines("k")) {
    ways.push_back(ways.back());
    ways.back().parameters.emplace_back("k");
  }
  return ways;
}

}  // namespace plumb
