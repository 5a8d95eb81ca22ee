#include "scene/unknowns/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "scene/unknowns/residuals.h"
#include "text/number_text.h"

namespace plumb {
namespace {

constexpr double kUsualReach = 100;
/// A point is a solution if the evaluator accepts it with this much doubt.
constexpr double kRounding = 1e-14;
/// Closer than this share of their size, two solutions are one.
constexpr double kSame = 1e-5;

struct Range {
  std::optional<Number> min;
  std::optional<Number> max;

  [[nodiscard]] Number lower() const {
    return min.value_or(
        Number::from_double(std::min(-kUsualReach, to_double(max.value_or(0)) - kUsualReach)));
  }
  [[nodiscard]] Number upper() const {
    return max.value_or(Number::from_double(std::max(kUsualReach, to_double(min.value_or(0)) + kUsualReach)));
  }
};

/// From the conditions that compare an unknown with a constant. The scope has no value for the unknowns yet.
std::vector<Range> ranges_of(const ConstraintProblem& problem, const std::vector<std::string>& names,
                             const Scope& constants) {
  std::vector<Range> ranges(names.size());
  for (const auto& [test, line] : problem.conditions) {
    if (!test.traits().compares || (test.text[0] != '<' && test.text[0] != '>')) continue;
    for (std::size_t side = 0; side < 2; ++side) {
      const Expr& part = test.parts[side];
      const bool is_coordinate = part.kind == Expr::Kind::Operator && part.text[0] == '.';
      const auto name = std::ranges::find(names, is_coordinate ? part.parts[0].text + part.text : part.text);
      const std::optional<Value> bound = try_evaluate(test.parts[1 - side], constants);
      if (name == names.end() || !bound || !bound->is_defined() || !is_scalar(bound->type)) continue;
      Range& range = ranges[static_cast<std::size_t>(name - names.begin())];
      ((test.text[0] == '<') == (side == 0) ? range.max : range.min) = bound->number();
    }
  }
  return ranges;
}

std::string text_of(const std::vector<Range>& ranges, const std::vector<std::string>& names) {
  const auto spelled = [](const Number& number) {
    return with_minus_signs(exact_text(number).value_or(short_decimal(number)));
  };
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i)
    text += fmt::format("{}{} ≤ {} ≤ {}", i > 0 ? ", " : "", spelled(ranges[i].lower()), names[i],
                        spelled(ranges[i].upper()));
  return text;
}

double gap_between(const Doubles& a, const Doubles& b) {
  double max = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    max = std::max(max, std::abs(a[i] - b[i]) / std::max(1.0, std::abs(a[i])));
  return max;
}

/// A short fraction, or such a multiple of π, that is that close.
std::optional<Number> short_form(double value, double doubt) {
  constexpr int kMaxDenominator = 60;
  for (int denominator = 1; denominator <= kMaxDenominator && std::abs(value) < 1e9; ++denominator) {
    for (const bool has_pi : {false, true}) {
      const double unit = (has_pi ? std::numbers::pi : 1) / denominator;
      const double count = std::round(value / unit);
      if (std::abs(value - count * unit) > doubt * std::max(1.0, std::abs(value))) continue;
      return Number::from_double(count) / denominator * (has_pi ? Number::pi() : 1);
    }
  }
  return std::nullopt;
}

class Searcher {
 public:
  Searcher(const ConstraintProblem& problem, Assignment& scope, const std::vector<Range>& ranges)
      : problem_(problem), scope_(scope), residuals_(problem, scope) {
    for (const Range& range : ranges) {
      lower_.push_back(to_double(range.lower()));
      upper_.push_back(to_double(range.upper()));
    }
  }

  /// For one number, the hollows of a fine scan. For more, seeded points at every scale up to the range's.
  Task<std::vector<Doubles>> starts(algebra::Effort& effort) {
    constexpr int kScanned = 4'000;
    constexpr int kScattered = 240;
    std::vector<Doubles> all;
    if (lower_.size() == 1) {
      std::array<double, 3> last{INFINITY, INFINITY, INFINITY};
      const auto at = [&](int i) {
        return std::lerp(lower_[0], upper_[0], static_cast<double>(i) / kScanned);
      };
      for (int i = 0; i <= kScanned + 1; ++i) {
        last = {last[1], last[2], i <= kScanned ? residuals_.misfit({at(i)}) : INFINITY};
        if (std::isfinite(last[1]) && last[1] <= std::min(last[0], last[2])) all.push_back({at(i - 1)});
        co_await effort.pause();
      }
      co_return all;
    }
    std::mt19937_64 random;
    for (int i = 0; i < kScattered; ++i) {
      Doubles& point = all.emplace_back();
      for (std::size_t j = 0; j < lower_.size(); ++j) {
        const double anywhere =
            std::lerp(lower_[j], upper_[j], std::ldexp(static_cast<double>(random() >> 11U), -53));
        point.push_back(std::lerp(std::clamp(0.0, lower_[j], std::max(lower_[j], upper_[j])), anywhere,
                                  std::pow(0.2, i % 4)));
      }
    }
    co_return all;
  }

  /// The solution that it leads to, if there is one in the range.
  std::optional<Doubles> settled(const Doubles& start) {
    Doubles x = residuals_.settle(start);
    for (std::size_t i = 0; i < x.size(); ++i) x[i] = std::max(lower_[i], std::min(x[i], upper_[i]));
    return residuals_.is_solution(x, kRounding) ? std::optional(std::move(x)) : std::nullopt;
  }

  /// Whether other solutions lie right beside it, as they do along a curve.
  bool has_neighbours(const Doubles& x) {
    constexpr double kStep = 1e-3;
    for (std::size_t i = 0; i < 2 * x.size(); ++i) {
      const std::optional<Doubles> other = settled(moved(x, i, kStep));
      const double gap = other ? gap_between(x, *other) : 0;
      if (gap > kStep / 4 && gap < 1.5 * kStep && other) {
        Doubles between = x;
        for (std::size_t j = 0; j < x.size(); ++j) between[j] = std::lerp(x[j], (*other)[j], 0.4);
        const std::optional<Doubles> third = settled(between);
        if (third && gap_between(*third, between) < gap / 10) return true;
      }
    }
    return false;
  }

  /// A compass search, in which each trial is brought back to the conditions.
  Task<Doubles> improved(Doubles x, algebra::Effort& effort) {
    double min_cost = cost(x);
    for (double step = 0.1; step > 1e-10;) {
      const double before = min_cost;
      for (std::size_t i = 0; i < 2 * x.size(); ++i) {
        const std::optional<Doubles> trial = settled(moved(x, i, step));
        const double own = trial ? cost(*trial) : min_cost;
        if (own >= min_cost || !trial) continue;
        min_cost = own;
        x = *trial;
      }
      step *= min_cost < before - 1e-3 * step * step ? 1.5 : 0.25;
      co_await effort.pause();
    }
    co_return x;
  }

  double cost(const Doubles& x) { return residuals_.cost(x); }

  /// Exact if short forms nearby satisfy the conditions exactly, and else with the doubt that a flat root
  /// leaves.
  std::vector<Number> as_numbers(const Doubles& x) {
    double doubt = problem_.objective ? 1e-7 : 4 * kRounding;
    for (std::size_t i = 0; i < 2 * x.size() && !problem_.objective; ++i) {
      while (doubt < kSame && residuals_.is_solution(moved(x, i, doubt), kRounding)) doubt *= 4;
    }
    std::vector<Number> exact;
    for (const double value : x) {
      if (std::optional<Number> form = short_form(value, doubt)) exact.push_back(std::move(*form));
    }
    const auto is_proven = [&](const ConstraintProblem::Clause& clause) {
      return !evaluate(clause.expr, scope_).within_rounding;
    };
    const bool is_exact = !problem_.objective && exact.size() == x.size() && scope_.is_solution(exact) &&
                          std::ranges::all_of(problem_.conditions, is_proven);
    return is_exact ? exact : with_doubt(x, doubt);
  }

 private:
  /// Along one of the axes, forwards for an even direction and backwards for an odd one.
  static Doubles moved(Doubles x, std::size_t direction, double share) {
    x[direction / 2] += (direction % 2 == 0 ? share : -share) * std::max(1.0, std::abs(x[direction / 2]));
    return x;
  }

  const ConstraintProblem& problem_;
  Assignment& scope_;
  Residuals residuals_;
  Doubles lower_;
  Doubles upper_;
};

void add_if_new(std::vector<Doubles>& found, Doubles x) {
  if (std::ranges::none_of(found, [&](const Doubles& other) { return gap_between(x, other) < kSame; }))
    found.push_back(std::move(x));
}

/// The best that the cheapest few of the solutions lead to.
Task<std::vector<Doubles>> best_of(std::vector<Doubles> solutions, Searcher& searcher,
                                   algebra::Effort& effort) {
  constexpr std::size_t kFollowed = 8;
  std::multimap<double, Doubles> by_cost;
  for (Doubles& x : solutions) by_cost.emplace(searcher.cost(x), std::move(x));
  std::multimap<double, Doubles> improved;
  for (auto next = by_cost.begin();
       next != by_cost.end() && std::isfinite(next->first) && improved.size() < kFollowed; ++next) {
    Doubles x = co_await searcher.improved(next->second, effort);
    improved.emplace(searcher.cost(x), x);
  }
  std::vector<Doubles> best;
  for (auto& [cost, x] : improved) {
    if (cost - improved.begin()->first <= 1e-10 * std::max(1.0, std::abs(cost)))
      add_if_new(best, std::move(x));
  }
  co_return best;
}

}  // namespace

Task<Findings> search(const ConstraintProblem& problem, Assignment& scope, algebra::Effort& effort) {
  const std::vector<std::string> names = problem.variables();
  const std::vector<Range> ranges = ranges_of(problem, names, scope);
  Findings findings;
  findings.reason = Reason::NoneFound;
  findings.searched = text_of(ranges, names);
  Searcher searcher(problem, scope, ranges);
  std::vector<Doubles> found;
  try {
    const std::vector<Doubles> starts = co_await searcher.starts(effort);
    for (const Doubles& start : starts) {
      std::optional<Doubles> x = searcher.settled(start);
      co_await effort.pause();
      const std::size_t count = found.size();
      if (x) add_if_new(found, std::move(*x));
      if (found.size() == count || problem.objective) continue;
      if (searcher.has_neighbours(found.back())) {
        findings.reason = Reason::ManyFound;
        findings.solutions.clear();
        break;
      }
      findings.solutions.push_back(searcher.as_numbers(found.back()));
    }
    if (problem.objective) {
      found = co_await best_of(found, searcher, effort);
      for (const Doubles& x : found) findings.solutions.push_back(searcher.as_numbers(x));
    }
  } catch (const algebra::TooMuchWork&) {
    co_return findings;
  }
  co_return findings;
}

}  // namespace plumb
