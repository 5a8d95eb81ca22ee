#include "algebra/solve.h"

#include <algorithm>
#include <ranges>

#include "algebra/finite_system.h"
#include "algebra/projection.h"

namespace plumb::algebra {
namespace {

void eliminate(System& system, const Variables& among) {
  while (const auto next = system.is_empty() ? std::nullopt : isolated(system.equations, among))
    system.substitute(*next);
}

/// Which of the solutions satisfy some alternative.
std::vector<std::size_t> allowed_among(FiniteSystem& finite, const System& system) {
  std::vector<std::pair<Polynomial, std::vector<int>>> known;
  const auto holds = [&](const Inequality& one, std::size_t solution) {
    auto found =
        std::ranges::find_if(known, [&](const auto& entry) { return entry.first == one.polynomial; });
    if (found == known.end()) found = known.emplace(found, one.polynomial, finite.signs_of(one.polynomial));
    return one.allows(found->second[solution]);
  };
  std::vector<std::size_t> allowed;
  for (std::size_t i = 0; i < finite.size(); ++i) {
    const auto all_hold = [&](const std::vector<Inequality>& all) {
      return std::ranges::all_of(all, [&](const Inequality& one) { return holds(one, i); });
    };
    if (std::ranges::any_of(system.alternatives, all_hold)) allowed.push_back(i);
  }
  return allowed;
}

Task<RealSolutions> solve_finite(const System& system, GroebnerBasis basis, Effort& effort) {
  FiniteSystem finite = co_await FiniteSystem::of(std::move(basis), system.variables, effort);
  const std::vector<std::size_t> allowed = allowed_among(finite, system);
  RealSolutions found;
  found.points.resize(allowed.size());
  for (std::size_t k = 0; k < system.outputs.size() && !allowed.empty(); ++k) {
    const std::vector<Number> values = co_await finite.values_of(system.outputs[k], allowed, effort);
    for (std::size_t i = 0; i < values.size(); ++i) found.points[i].push_back(values[i]);
  }
  co_return found;
}

/// Inequalities keep each polynomial from zero, so they fail if the equations make the product zero.
bool is_plainly_false(const std::vector<Inequality>& all, const GroebnerBasis& basis) {
  constexpr std::size_t kMaxTerms = 400;
  const auto is_zero = [&](const Inequality& one) { return basis.normal_form(one.polynomial).is_zero(); };
  if (std::ranges::any_of(all, is_zero)) return true;
  Polynomial product = 1;
  for (const Inequality& one : std::views::reverse(all)) {
    if (product.terms().size() <= kMaxTerms) product = basis.normal_form(product * one.polynomial);
  }
  return product.is_zero();
}

/// The determinant of the equations' derivatives by as many variables, by Laplace's expansion.
Polynomial jacobian(std::span<const Polynomial> equations, Variables by) {
  if (equations.empty()) return 1;
  Polynomial sum;
  int sign = 1;
  for (const std::size_t variable : members(by)) {
    const Polynomial entry = equations[0].derivative(variable);
    if (!entry.is_zero())
      sum = sum + sign * entry * jacobian(equations.subspan(1), Variables(by).reset(variable));
    sign = -sign;
  }
  return sum;
}

/// Tries a few values for the free variables. If the equations are regular at a solution there, the implicit
/// function theorem gives one for all values nearby. That is much quicker than a projection, and usual.
Task<RealSolutions> find_regular_point(System system, Variables free, Effort& effort) {
  constexpr int kTries = 12;
  const Variables bound = system.variables & ~free;
  if (bound.count() != system.equations.size()) co_return RealSolutions();
  const Polynomial determinant = jacobian(system.equations, bound);
  for (std::vector<Inequality>& all : system.alternatives) all.push_back({determinant, 0});
  for (int attempt = 0; attempt < kTries; ++attempt) {
    System fibre = system;
    int place = 0;
    for (const std::size_t variable : members(free)) {
      place += attempt + 2;
      const int numerator = attempt == 0 ? 0 : place * place * place % 11 - 4;
      fibre.substitute({variable, Rational::fraction(numerator, attempt % 3 == 1 ? 8 : attempt % 3 + 1)});
    }
    RealSolutions found = co_await solve(std::move(fibre), effort);
    found.is_infinite = !found.points.empty();
    if (found.is_infinite) co_return found;
  }
  co_return RealSolutions();
}

Task<RealSolutions> solve_at(System system, std::size_t variable, const Rational& value, Effort& effort) {
  system.substitute({variable, value});
  return solve(std::move(system), effort);
}

Task<RealSolutions> solve_at_root(System system, std::size_t variable, Cells& cells, std::size_t i,
                                  Effort& effort) {
  cells.pin(system, variable, i);
  return solve(std::move(system), effort);
}

}  // namespace

void RealSolutions::add(RealSolutions more) {
  std::ranges::move(more.points, std::back_inserter(points));
  is_infinite = is_infinite || more.is_infinite;
}

Task<RealSolutions> solve(System system, Effort& effort) {
  eliminate(system, system.variables);
  if (system.is_empty()) co_return RealSolutions();
  GroebnerBasis basis = co_await GroebnerBasis::of(system.equations, effort);
  if (basis.is_contradictory()) co_return RealSolutions();
  const Variables free = basis.independent(system.variables);
  if (free.none()) co_return co_await solve_finite(system, std::move(basis), effort);

  std::erase_if(system.alternatives,
                [&](const std::vector<Inequality>& all) { return is_plainly_false(all, basis); });
  if (system.is_empty()) co_return RealSolutions();

  // The complex solutions form a family. The real ones may still be few, as those of x² + y² = 0 are.
  RealSolutions found;
  if (system.variables.count() > 2) found = co_await find_regular_point(system, free, effort);
  if (found.is_infinite) co_return found;
  const std::size_t variable = members(free).front();
  const std::vector<Polynomial> cuts = co_await project(system, variable, effort);
  Cells cells(cuts);
  for (std::size_t i = 0; i <= cells.root_count(); ++i) {
    found = co_await solve_at(system, variable, cells.sample(i), effort);
    found.is_infinite = !found.points.empty();
    if (found.is_infinite) co_return found;
  }
  for (std::size_t i = 0; i < cells.root_count() && !found.is_infinite; ++i) {
    RealSolutions more = co_await solve_at_root(system, variable, cells, i, effort);
    found.add(std::move(more));
  }
  co_return found;
}

void Infimum::add(Infimum other) {
  if (!other.has_solutions || (has_solutions && !value)) return;
  const int order = has_solutions && other.value ? compare(*other.value, *value) : -1;
  if (order < 0)
    *this = std::move(other);
  else if (order == 0)
    attained.add(std::move(other.attained));
}

Task<Infimum> infimum(System system, std::size_t variable, Effort& effort) {
  eliminate(system, Variables(system.variables).reset(variable));
  Infimum minimum;
  if (system.is_empty()) co_return minimum;
  const GroebnerBasis basis = co_await GroebnerBasis::of(system.equations, effort);
  if (basis.is_contradictory()) co_return minimum;
  std::vector<Polynomial> cuts;
  if (basis.independent(system.variables).none()) {
    const Polynomial x = Polynomial::variable(variable);
    const PowersOf powers = co_await PowersOf::element(x, basis, effort);
    cuts.push_back(powers.minimal_polynomial().substituted(0, x));
  } else {
    cuts = co_await project(system, variable, effort);
  }
  // The first cell that has a solution, from below.
  Cells cells(cuts);
  for (std::size_t i = 0; i <= cells.root_count() && !minimum.has_solutions; ++i) {
    const RealSolutions inside = co_await solve_at(system, variable, cells.sample(i), effort);
    minimum.has_solutions = !inside.points.empty();
    if (minimum.has_solutions || i == cells.root_count()) break;
    minimum.value = cells.root(i);
    minimum.attained = co_await solve_at_root(system, variable, cells, i, effort);
    minimum.has_solutions = !minimum.attained.points.empty();
  }
  co_return minimum;
}

}  // namespace plumb::algebra
