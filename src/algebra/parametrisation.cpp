#include "algebra/parametrisation.h"

#include <algorithm>
#include <ranges>

#include "algebra/derivation.h"
#include "algebra/factors.h"
#include "algebra/symbolic.h"

namespace plumb::algebra {
namespace {

/// An equation without the variable, which holds where both do and the pivot's degree does not drop.
Polynomial eliminated(const Polynomial& equation, const Polynomial& pivot, std::size_t variable) {
  if (equation.degree(variable) == 0) return equation;
  Polynomial found = resultant(equation, pivot, variable);
  if (found.is_constant()) return found;
  const Polynomial plain = square_free_part(found);
  return plain / gcd(plain, pivot.coefficients(variable).back());
}

}  // namespace

Variables with_radicands(Variables used, std::span<const Radical> radicals) {
  for (const auto& [variable, radicand] : std::views::reverse(radicals)) {
    if (used[variable]) used |= radicand.variables();
  }
  return used;
}

std::optional<Number> value_at(const Polynomial& p, std::span<const Radical> radicals,
                               std::span<const Number> unknowns) {
  const Variables used = with_radicands(p.variables(), radicals);
  std::vector<Number> values(kMaxVariables);
  std::ranges::copy(unknowns, values.begin());
  values[unknowns.size() + 1] = Number::pi();
  for (const auto& [variable, radicand] : radicals) {
    if (!used[variable]) continue;
    const Number square = radicand.at(values);
    if (sign(square) < 0) return std::nullopt;
    values[variable] = sqrt(square);
  }
  return p.at(values);
}

std::optional<Parametrisation> Parametrisation::of(const Path& path, std::size_t unknown_count) {
  Parametrisation found;
  found.unknown_count_ = unknown_count;
  found.radicals_ = path.radicals();
  std::vector<Polynomial> equations;
  for (const Equation& equation : path.equations()) {
    const Polynomial cleared = without_roots(equation.polynomial, path.radicals());
    if (!cleared.is_zero()) equations.push_back(square_free_part(cleared));
  }
  for (std::size_t variable = unknown_count; variable-- > 0;) {
    const auto simplest = std::ranges::min_element(equations, {}, [&](const Polynomial& p) {
      return std::tuple(p.degree(variable) == 0, p.degree(variable), p.degree());
    });
    if (simplest == equations.end() || simplest->degree(variable) == 0) continue;
    if (simplest->degree(variable) > 2) return std::nullopt;
    const Polynomial pivot = *simplest / factor_without(*simplest, variable);
    equations.erase(simplest);
    for (Polynomial& equation : equations) equation = eliminated(equation, pivot, variable);
    found.steps_.push_back({variable, pivot.coefficients(variable)});
  }
  return found;
}

std::optional<std::vector<Number>> Parametrisation::member(Path& path, Choices& choices) const {
  std::vector<Number> values = unknowns(unknown_count_, path);
  for (const auto& [variable, coefficients] : std::views::reverse(steps_)) {
    std::array<Number, 3> parts;
    for (std::size_t i = 0; i < coefficients.size(); ++i)
      parts[i] = value_at(coefficients[i], radicals_, values).value_or(0);
    const auto& [c, b, a] = parts;
    if (sign(a * a) == 0) {
      if (sign(b * b) == 0) return std::nullopt;
      values[variable] = -c / b;
      continue;
    }
    const Number middle = -b / (2 * a);
    const Number spread_squared = middle * middle - c / a;
    if (sign(spread_squared) < 0) return std::nullopt;
    values[variable] = choices.take(2) == 0 ? middle - sqrt(spread_squared) : middle + sqrt(spread_squared);
  }
  return values;
}

}  // namespace plumb::algebra
