#include "scene/unknowns/exact_solver.h"

#include <algorithm>

#include "algebra/closed_form.h"
#include "algebra/convex.h"
#include "algebra/solve.h"
#include "algebra/symbolic.h"
#include "number/elementary.h"
#include "number/symbol.h"
#include "scene/unknowns/family.h"

namespace plumb {
namespace {

using algebra::Polynomial;

/// The conditions as systems of polynomials, whose solutions together are the problem's.
struct Systems {
  std::vector<algebra::System> all;
  std::vector<algebra::Case> cases;
  std::optional<algebra::Case> nearest_miss;
  std::pair<std::size_t, std::size_t> reach;  ///< Of that: how many conditions held, and its equations.
};

/// What is to be least. An angle from 0 to π rises with minus its cosine. Empty if it is undefined.
std::optional<Number> cost_of(const ConstraintProblem& problem, const Scope& scope) {
  const Expr expr = problem.objective.value_or(ConstraintProblem::Clause{}).expr;
  const std::optional<Value> value = try_evaluate(expr, scope);
  if (!value || !value->is_defined() || !is_scalar(value->type)) return std::nullopt;
  Number cost = value->number();
  if (value->type == Type::Angle) {
    if (!expr.calls(Fn::Angle) && (sign(cost) < 0 || compare(cost, Number::pi()) > 0)) throw NotAlgebraic();
    cost = -cos(cost);
  }
  return problem.maximises ? -cost : cost;
}

void note_miss(Systems& systems, const algebra::Path& path, const ConstraintProblem& problem,
               std::size_t failed) {
  algebra::Case miss{path.equations(), path.radicals(), {}};
  const Expr* test = failed < problem.conditions.size() ? &problem.conditions[failed].expr : nullptr;
  if (test != nullptr && (test->kind == Expr::Kind::Call || test->is_operator("==")))
    std::ranges::copy(path.last_test(), std::back_inserter(miss.equations));
  // Equations that came up before the conditions only mark a special case.
  const auto is_special = [&](const algebra::Equation& one) {
    return one.source == problem.conditions.size();
  };
  if (std::ranges::any_of(miss.equations, is_special)) return;
  const std::pair reach(failed, miss.equations.size());
  if (systems.nearest_miss && reach <= systems.reach) return;
  systems.nearest_miss = std::move(miss);
  systems.reach = reach;
}

void add_system(Systems& systems, algebra::System system, algebra::Case shown) {
  const auto same = std::ranges::find_if(systems.all, [&](const algebra::System& other) {
    return other.variables == system.variables && other.equations == system.equations;
  });
  algebra::spend(std::ssize(systems.all));
  if (same != systems.all.end()) {
    same->alternatives.push_back(std::move(system.alternatives[0]));
    return;
  }
  systems.all.push_back(std::move(system));
  systems.cases.push_back(std::move(shown));
}

/// Runs the conditions on symbols, along one path. The variable after the unknowns is the cost.
void follow(algebra::Choices& choices, const ConstraintProblem& problem, std::size_t count, Assignment& scope,
            Systems& systems) {
  algebra::Path path(count + 1, choices);
  const std::vector<Number> symbols = algebra::unknowns(count, path);
  std::size_t held = 0;
  try {
    path.set_source(problem.conditions.size());
    scope.assign(symbols);
    for (; held < problem.conditions.size(); ++held) {
      path.set_source(held);
      if (!scope.holds(problem.conditions[held].expr)) throw algebra::Infeasible();
    }
    path.set_source(held);
    std::optional<std::pair<Polynomial, Polynomial>> objective;
    Polynomial tie;
    if (problem.objective) {
      const std::optional<Number> cost = cost_of(problem, scope);
      if (!cost) return;
      objective = algebra::as_fraction(*cost, path);
      tie = path.without_constants(Polynomial::variable(count) * objective->second - objective->first);
    }
    algebra::System system = path.as_system(tie);
    system.variables[count] = objective.has_value();
    for (std::size_t i = 0; i < count; ++i) system.outputs.push_back(Polynomial::variable(i));
    add_system(systems, std::move(system), {path.equations(), path.radicals(), std::move(objective)});
  } catch (const algebra::Infeasible&) {
    note_miss(systems, path, problem, held);
  } catch (const LineError&) {
    return;  // An equation is no shape's at these values.
  }
}

/// Without those that only add equations to another.
std::vector<algebra::Case> main_cases(std::vector<algebra::Case> cases) {
  std::ranges::stable_sort(cases, {}, [](const algebra::Case& one) { return one.equations.size(); });
  std::vector<algebra::Case> kept;
  for (algebra::Case& next : cases) {
    const auto covers = [&](const algebra::Case& other) {
      return std::ranges::all_of(other.equations, [&](const algebra::Equation& equation) {
        return std::ranges::count(next.equations, equation.polynomial, &algebra::Equation::polynomial) > 0;
      });
    };
    algebra::spend(std::ssize(kept));
    if (std::ranges::none_of(kept, covers)) kept.push_back(std::move(next));
  }
  return kept;
}

}  // namespace

Task<Findings> solve_exactly(const ConstraintProblem& problem, Assignment& scope, algebra::Effort& effort) {
  const std::size_t count = problem.variables().size();
  Systems systems;
  algebra::Choices choices;
  do {
    follow(choices, problem, count, scope, systems);
    co_await effort.pause();
  } while (choices.advance());

  Findings findings;
  findings.cases = main_cases(systems.cases);
  if (findings.cases.empty() && systems.nearest_miss) findings.cases.push_back(*systems.nearest_miss);
  algebra::Infimum infimum;
  // With many unknowns, a family is much quicker to write down than to find by projection.
  infimum.attained.is_infinite =
      !problem.objective && count > 3 &&
      algebra::is_plainly_infinite(problem.variables(),
                                   [&](std::span<const Number> values) { return scope.is_solution(values); });
  for (std::size_t i = 0; i < systems.all.size(); ++i) {
    if (problem.objective) {
      std::optional<algebra::Infimum> own =
          co_await algebra::min_sum_of_distances(systems.all[i], count, effort);
      if (!own) own = co_await algebra::infimum(systems.all[i], count, effort);
      const bool is_better = own->value && (!infimum.value || compare(*own->value, *infimum.value) <= 0);
      if (is_better && !own->attained.points.empty()) findings.best_case = systems.cases[i];
      infimum.add(std::move(*own));
    } else if (!infimum.attained.is_infinite) {
      algebra::RealSolutions own = co_await algebra::solve(systems.all[i], effort);
      infimum.attained.add(std::move(own));
    }
  }
  findings.min_cost = infimum.value;
  algebra::RealSolutions& found = infimum.attained;
  if (infimum.has_solutions && found.points.empty()) findings.reason = Reason::NoBest;
  // The algebra has checked each exactly. If the evaluator still disagrees, the list cannot be called whole.
  if (!std::ranges::all_of(found.points,
                           [&](const std::vector<Number>& point) { return scope.is_solution(point); }))
    throw NotAlgebraic();
  if (found.is_infinite) {
    findings.reason = Reason::InfinitelyMany;
    if (!problem.objective) co_await describe_family(problem, systems.all, scope, effort, findings);
  } else {
    findings.solutions = std::move(found.points);
  }
  co_return findings;
}

}  // namespace plumb
