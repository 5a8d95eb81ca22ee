#include "scene/unknowns/solution_store.h"

#include <fmt/format.h>

#include <algorithm>

#include "mesh/mesh.h"
#include "mesh/store.h"
#include "number/symbol.h"
#include "scene/unknowns/exact_solver.h"
#include "scene/unknowns/search.h"
#include "system/job.h"
#include "text/number_text.h"

namespace plumb {
namespace {

#ifdef PLUMBLINE_FUZZ
/// Instrumented algebra is this much slower, so work within the usual limits would look like a hang.
constexpr std::int64_t kSlowdown = 40;
#else
constexpr std::int64_t kSlowdown = 1;
#endif
/// Each takes a few seconds at most.
constexpr std::int64_t kUnitsOfAlgebra = 60'000'000 / kSlowdown;
constexpr std::int64_t kUnitsOfSearch = 40'000'000 / kSlowdown;
/// Most problems end within this, and so follow a drag with no frame between.
constexpr std::chrono::milliseconds kTimeout(60);
constexpr std::size_t kMaxEntries = 256;

/// Finds each solution's values, and sorts by those.
void put_in_order(Findings& findings, Assignment& scope) {
  const SignAudit unreported;
  struct Ranked {
    std::vector<Number> key;
    std::vector<Number> solution;
    std::vector<Value> values;
  };
  std::vector<Ranked> all;
  for (std::vector<Number>& solution : std::exchange(findings.solutions, {})) {
    scope.assign(solution);
    Ranked& entry = all.emplace_back(Ranked{{}, std::move(solution), scope.unknowns()});
    for (const Value& value : entry.values) {
      for_each_number_group(value, [&](auto numbers) {
        for (const Number* number : numbers) entry.key.push_back(*number);
      });
    }
  }
  std::ranges::stable_sort(all, [](const Ranked& a, const Ranked& b) {
    return std::ranges::lexicographical_compare(
        a.key, b.key, [](const Number& x, const Number& y) { return compare(x, y) < 0; });
  });
  for (Ranked& entry : all) {
    findings.solutions.push_back(std::move(entry.solution));
    findings.values.push_back(std::move(entry.values));
  }
}

Task<> solve(const ConstraintProblem& problem, const Givens& givens, Progress& progress, Findings& findings) {
  MeshStore meshes(givens.folder);
  bool is_solved = false;
  bool was_too_hard = false;
  try {
    Assignment scope(problem, givens, meshes);
    algebra::Effort effort(kUnitsOfAlgebra, progress);
    findings = co_await solve_exactly(problem, scope, effort);
    is_solved = true;
  } catch (const NotAlgebraic&) {
    is_solved = false;
  } catch (const algebra::TooMuchWork&) {
    was_too_hard = true;
  }
  if (!is_solved) {
    Assignment scope(problem, givens, meshes);
    algebra::Effort effort(kUnitsOfSearch, progress);
    findings = co_await search(problem, scope, effort);
    findings.was_too_hard = was_too_hard;
  }
  Assignment scope(problem, givens, meshes);
  put_in_order(findings, scope);
}

void add_to_key(const Value& value, std::string& key) {
  key += fmt::format("\n{} {} ", name_of(value.type), value.data.index());
  if (!value.is_defined()) return;
  if (value.type == Type::Boolean) key += value.boolean() ? '1' : '0';
  if (value.type == Type::Text) key += value.text();
  if (value.type == Type::Mesh) key += std::to_string(value.mesh().serial());
  if (value.type == Type::List) {
    for (const Value& item : value.items()) add_to_key(item, key);
  }
  for_each_number_group(value, [&](auto numbers) {
    for (const Number* number : numbers) {
      const Rational* q = number->rational();
      key += q != nullptr ? q->to_string()
                          : exact_text(*number).value_or(fmt::format("{:a}", to_double(*number)));
      key += ',';
    }
  });
}

std::shared_ptr<const Findings> with_no_answer(Reason reason) {
  auto findings = std::make_shared<Findings>();
  findings->reason = reason;
  return findings;
}

}  // namespace

bool has_one_solution(const ConstraintProblem& problem, const Givens& givens) {
  constexpr std::int64_t kUnits = 600'000;
  MeshStore meshes(givens.folder);
  Assignment scope(problem, givens, meshes);
  Progress progress;
  algebra::Effort effort(kUnits, progress);
  try {
    return solve_exactly(problem, scope, effort).finish().solutions.size() == 1;
  } catch (const NotAlgebraic&) {
    return false;
  } catch (const algebra::TooMuchWork&) {
    return false;
  }
}

struct SolutionStore::Entry {
  ConstraintProblem problem;
  std::string key;
  Givens givens;
  Findings draft;  ///< The job's, until it ends.
  std::shared_ptr<const Findings> findings;
  std::unique_ptr<Job> job;

  /// Takes the findings from a job that has ended within that time.
  void collect(std::chrono::milliseconds timeout) {
    if (!job || !job->wait(timeout)) return;
    const std::unique_ptr<Job> ended = std::move(job);
    findings = with_no_answer(Reason::SolvingCancelled);
    ended->rethrow();
    findings = std::make_shared<const Findings>(std::move(draft));
  }
};

SolutionStore::SolutionStore() = default;
SolutionStore::~SolutionStore() = default;

std::shared_ptr<const Findings> SolutionStore::findings(const ConstraintProblem& problem, Givens givens,
                                                        bool waits) {
  std::string key = fmt::format("{}{}", problem.text, geo::axis_of(givens.up));
  for (const auto& [name, value] : givens.values) add_to_key(value, key);
  const auto known = std::ranges::find_if(entries_, [&](const auto& entry) { return entry->key == key; });
  const bool is_new = known == entries_.end();
  if (is_new) {
    // Whatever was being found for these unknowns is out of date.
    std::erase_if(entries_, [&](const auto& entry) {
      return entry->job && entry->problem.unknowns[0].name == problem.unknowns[0].name;
    });
    if (entries_.size() == kMaxEntries) entries_.erase(entries_.begin());
    entries_.push_back(
        std::make_unique<Entry>(Entry{problem, std::move(key), std::move(givens), {}, {}, {}}));
    entries_.back()->problem.store.reset();  // The store must not hold itself.
  } else {
    std::rotate(known, known + 1, entries_.end());
  }
  Entry& entry = *entries_.back();
  if (waits && !entry.findings) {
    entry.job.reset();
    Progress progress;
    solve(entry.problem, entry.givens, progress, entry.draft).finish();
    entry.findings = std::make_shared<const Findings>(std::move(entry.draft));
  } else if (is_new) {
    entry.job = std::make_unique<Job>(
        [&entry](Progress& progress) { return solve(entry.problem, entry.givens, progress, entry.draft); });
  }
  entry.collect(is_new ? kTimeout : std::chrono::milliseconds());
  return entry.findings ? entry.findings : with_no_answer(Reason::StillSolving);
}

std::optional<double> SolutionStore::progress() const {
  for (const std::unique_ptr<Entry>& entry : entries_) {
    entry->collect({});
    if (entry->job) return entry->job->progress().share();
  }
  return std::nullopt;
}

void SolutionStore::cancel() {
  for (const std::unique_ptr<Entry>& entry : entries_) {
    if (!entry->job) continue;
    entry->job.reset();
    entry->findings = with_no_answer(Reason::SolvingCancelled);
  }
}

}  // namespace plumb
