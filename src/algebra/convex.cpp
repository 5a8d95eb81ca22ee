#include "algebra/convex.h"

#include <algorithm>

namespace plumb::algebra {
namespace {

/// Whether it is a sum of squares of linear polynomials, by completing each square in turn.
bool is_sum_of_squares(Polynomial q) {
  if (q.degree() > 2) return false;
  for (const std::size_t variable : members(q.variables())) {
    const std::vector<Polynomial> parts = q.coefficients(variable);
    if (parts.size() < 2) continue;
    if (parts.size() == 2 || parts[2].constant_term().sign() < 0) return false;
    q = parts[0] - parts[1] * parts[1] / (4 * parts[2]);
  }
  return q.constant_term().sign() >= 0;
}

}  // namespace

Task<std::optional<Infimum>> min_sum_of_distances(System system, std::size_t cost, Effort& effort) {
  const Variables unknowns = first_variables(cost);
  for (auto next = isolated(system.equations, unknowns);
       next && next->value.degree() <= 1 && (next->value.variables() & ~unknowns).none();
       next = isolated(system.equations, unknowns))
    system.substitute(*next);
  const std::optional<Substitution> sum = isolated(system.equations, Variables().set(cost));
  const std::vector<std::size_t> roots = members(system.variables >> (cost + 1) << (cost + 1));
  if (!sum || sum->value.degree() != 1 || roots.size() < 2 || system.equations.size() != roots.size() + 1)
    co_return std::nullopt;
  // The derivatives of the sum, each times the product of the roots.
  Polynomial product = 1;
  for (const std::size_t root : roots) product = product * Polynomial::variable(root);
  const std::vector<std::size_t> free = members(system.variables & unknowns);
  std::vector<Polynomial> slopes;
  slopes.reserve(free.size());
  for (const std::size_t unknown : free) slopes.push_back(2 * product * sum->value.derivative(unknown));
  for (const std::size_t root : roots) {
    const auto own =
        std::ranges::find(system.equations, 2, [&](const Polynomial& p) { return p.degree(root); });
    const Rational weight = sum->value.derivative(root).constant_term();
    if (own == system.equations.end() || weight.sign() <= 0) co_return std::nullopt;
    const std::vector<Polynomial> parts = own->coefficients(root);
    if (!parts[1].is_zero() || !parts[2].is_constant()) co_return std::nullopt;
    const Polynomial square = -parts[0] / parts[2];
    if ((square.variables() & ~unknowns).any() || !is_sum_of_squares(square)) co_return std::nullopt;
    for (std::size_t i = 0; i < free.size(); ++i)
      slopes[i] = slopes[i] + weight * square.derivative(free[i]) * (product / Polynomial::variable(root));
  }
  std::erase_if(slopes, [](const Polynomial& slope) { return slope.is_zero(); });
  std::ranges::move(slopes, std::back_inserter(system.equations));
  system.outputs.push_back(Polynomial::variable(cost));
  RealSolutions found = co_await solve(std::move(system), effort);
  if (found.is_infinite || found.points.size() != 1) co_return std::nullopt;
  Infimum minimum{true, found.points[0].back(), {}};
  found.points[0].pop_back();
  minimum.attained = std::move(found);
  co_return minimum;
}

}  // namespace plumb::algebra
