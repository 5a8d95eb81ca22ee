#include "scene/unknowns/residuals.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "scene/functions/function_table.h"

namespace plumb {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double dot_of(const Doubles& a, const Doubles& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add_numbers(const Value& value, Doubles& all) {
  if (value.type == Type::List) {
    for (const Value& item : value.items()) add_numbers(item, all);
  }
  if (is_shape(value.type)) return;  // The same shape may have other parts.
  for_each_number_group(value, [&](auto numbers) {
    for (const Number* number : numbers) all.push_back(to_double(*number));
  });
}

/// The measurement that is zero just when the test holds, or for `perpendicular`, is 90°.
std::string_view measure_of(const Expr& test) {
  if (test.calls(Fn::Parallel) || test.calls(Fn::Perpendicular)) return "angle";
  if (test.calls(Fn::Collinear)) return test.parts.size() == 2 ? "angle" : "area";
  if (test.calls(Fn::Coplanar))
    return std::array{"distance", "triple", "volume"}[std::clamp<std::size_t>(test.parts.size(), 2, 4) - 2];
  return test.calls(Fn::LiesOn) || test.traits().tests_contact ? "distance" : "";
}

/// Solves a symmetric, positive definite system. Each row ends with its right side.
Doubles solve_linear(std::vector<Doubles> rows) {
  const std::size_t count = rows.size();
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    for (std::size_t i = 0; i < count; ++i) {
      const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
      for (std::size_t j = pivot; j <= count; ++j) rows[i][j] -= factor * rows[pivot][j];
    }
  }
  Doubles solution(count);
  for (std::size_t i = 0; i < count; ++i) solution[i] = rows[i][count] / rows[i][i];
  return solution;
}

}  // namespace

std::vector<Number> with_doubt(const Doubles& x, double doubt) {
  std::vector<Number> numbers;
  for (const double value : x) {
    const double size = std::max(1.0, std::abs(value));
    numbers.emplace_back(Bounded{value, doubt * size, size});
  }
  return numbers;
}

bool Residuals::assign(const Doubles& x) {
  try {
    scope_.assign(with_doubt(x, 0));
  } catch (const LineError&) {
    return false;
  }
  return true;
}

bool Residuals::add_residuals(const Expr& test, Doubles& all) const {
  const std::string_view measure = measure_of(test);
  if (measure.empty() && !test.traits().compares) return true;  // It only rules solutions out.
  std::vector<Value> in;
  for (const Expr& part : test.parts) {
    std::optional<Value> value = try_evaluate(part, scope_);
    if (!value || !value->is_defined()) return false;
    in.push_back(std::move(*value));
  }
  if (!measure.empty()) {
    const bool is_on_surface = test.calls(Fn::LiesOn) && in[0].type == Type::Point && is_shape(in[1].type) &&
                               geo::is_solid(in[1].shape());
    const Function* form = choose_form(*find_function(is_on_surface ? "signed_distance" : measure), in);
    if (form == nullptr) return true;
    const Value value = apply(*form, in, scope_.up());
    if (!value.is_defined()) return false;
    double size = to_double(value.number());
    if (measure == "angle") size = test.calls(Fn::Perpendicular) ? std::cos(size) : std::sin(size);
    all.push_back(size);
    return true;
  }
  std::array<Doubles, 2> sides;
  for (std::size_t i = 0; i < 2; ++i) add_numbers(in[i], sides[i]);
  for (std::size_t i = 0; i < std::min(sides[0].size(), sides[1].size()) && test.text != "!="; ++i) {
    const double excess = sides[0][i] - sides[1][i];
    all.push_back(test.text == "==" ? excess : std::max(0.0, test.text[0] == '<' ? excess : -excess));
  }
  return true;
}

std::optional<Doubles> Residuals::at(const Doubles& x) {
  Doubles all;
  const auto is_added = [&](const ConstraintProblem::Clause& clause) {
    return add_residuals(clause.expr, all);
  };
  return assign(x) && std::ranges::all_of(problem_.conditions, is_added) ? std::optional(all) : std::nullopt;
}

double Residuals::misfit(const Doubles& x) {
  const std::optional<Doubles> all = at(x);
  return all ? dot_of(*all, *all) : kInfinity;
}

double Residuals::cost(const Doubles& x) {
  const std::optional<Value> value =
      problem_.objective && assign(x) ? try_evaluate(problem_.objective->expr, scope_) : std::nullopt;
  if (!value || !value->is_defined() || !is_scalar(value->type)) return kInfinity;
  return (problem_.maximises ? -1 : 1) * to_double(value->number());
}

bool Residuals::is_solution(const Doubles& x, double doubt) {
  return scope_.is_solution(with_doubt(x, doubt));
}

Doubles Residuals::settle(Doubles x) {
  constexpr int kMaxSteps = 60;
  const std::size_t count = x.size();
  std::optional<Doubles> here = at(x);
  double damping = 1e-6;
  double difference_step =
      1e-7;  // Of the differences. It shrinks with the steps, for a root at a corner such as |t|'s.
  for (int step = 0; step < kMaxSteps && here && dot_of(*here, *here) > 0; ++step) {
    std::vector<Doubles> slopes(count, Doubles(here->size()));
    for (std::size_t j = 0; j < count; ++j) {
      Doubles beside = x;
      beside[j] += difference_step * std::max(1.0, std::abs(x[j]));
      const std::optional<Doubles> there = at(beside);
      for (std::size_t i = 0; there && there->size() == here->size() && i < here->size(); ++i)
        slopes[j][i] = ((*there)[i] - (*here)[i]) / (beside[j] - x[j]);
    }
    const double before = dot_of(*here, *here);
    double scale = std::numeric_limits<double>::min();
    for (const Doubles& column : slopes) scale = std::max(scale, dot_of(column, column));
    while (damping < 1e4 && dot_of(*here, *here) == before) {
      std::vector<Doubles> rows(count);
      for (std::size_t j = 0; j < count; ++j) {
        for (const Doubles& column : slopes) rows[j].push_back(dot_of(slopes[j], column));
        rows[j][j] += damping * scale;
        rows[j].push_back(-dot_of(slopes[j], *here));
      }
      Doubles next = solve_linear(std::move(rows));
      const double length = std::sqrt(dot_of(next, next));
      std::ranges::transform(next, x, next.begin(), std::plus<>());
      std::optional<Doubles> there = std::isfinite(length) ? at(next) : std::nullopt;
      damping *= 10;
      if (!there || !(dot_of(*there, *there) < before)) continue;
      x = std::move(next);
      here = std::move(there);
      damping = std::max(damping / 1000, 1e-14);
      difference_step = std::clamp(length / 1000, 1e-13, 1e-7);
    }
    if (dot_of(*here, *here) > 0.999 * before) break;
  }
  return x;
}

}  // namespace plumb
