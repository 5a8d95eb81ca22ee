#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "algebra/derivation.h"
#include "scene/eval/evaluate.h"

// Some unknowns, the conditions that tie them together, and what is found of them.

namespace plumb {

class SolutionStore;

/// It holds no reference to its scene, so a job can solve it.
struct ConstraintProblem {
  struct Unknown {
    std::string name;
    Type type = Type::Number;
    std::size_t dimension = 1;  ///< How many of its numbers are to be found. Any later coordinates are 0.
    /// For a point that is given to be on a line: the name of its one number. It is then a dependent too.
    std::string parameter{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
  };
  /// One of the tests that a line joins with `and`, or what is to be least or greatest.
  struct Clause {
    Expr expr;
    std::size_t line = 0;
  };

  std::vector<Unknown> unknowns;
  std::vector<std::pair<std::string, Expr>> dependents;  ///< Each after those that it needs.
  std::vector<Clause> conditions;
  std::optional<Clause> objective;
  bool maximises = false;
  std::size_t choice = 0;
  std::string text;  ///< The same for the same problem.
  std::shared_ptr<SolutionStore> store;

  /// A name for each number that is to be found: "k", "P.x".
  [[nodiscard]] std::vector<std::string> variables() const;
};

/// The values of the objects that a problem needs, and that do not depend on its unknowns.
struct Givens {
  std::map<std::string, Value> values;
  Up up = Up::Z;
  std::string folder;  ///< Where a mesh's path starts.
};

struct Findings {
  /// In rising order of their values. Each has a number for each of the problem's variables.
  std::vector<std::vector<Number>> solutions;
  std::vector<std::vector<Value>> values;  ///< For each of those, one for each unknown.
  Reason reason = Reason::NoSolution;      ///< Why there are none.
  /// The ways for the conditions to hold, or if there is none, the nearest miss. None after a search.
  std::vector<algebra::Case> cases;
  std::optional<Number> min_cost;          ///< It may be exact where the solutions are not.
  std::optional<algebra::Case> best_case;  ///< In which the best is reached. It may be the edge of another.
  /// As in SolutionEvidence.
  std::string searched;
  std::vector<std::string> family;
  std::string parameters;
  /// It is a family, each of whose unknowns is a parameter or has a formula in those.
  bool has_formulas = false;
  bool was_too_hard = false;  ///< It was searched because algebra reached its limit.
};

/// The problem's names, with values for its unknowns.
class Assignment final : public Scope {
 public:
  /// All three must outlive it.
  Assignment(const ConstraintProblem& problem, const Givens& givens, MeshStore& meshes)
      : problem_(problem), givens_(givens), meshes_(meshes) {}

  /// It works out the dependents too. Throws LineError if one has an error at these values.
  void assign(std::span<const Number> variables);
  /// The same from a value for each unknown.
  void assign_values(std::span<const Value> unknowns);
  /// One for each unknown, as they were last assigned.
  [[nodiscard]] std::vector<Value> unknowns() const;
  [[nodiscard]] bool holds(const Expr& test) const;
  /// Assigns them, and says whether every condition then holds.
  bool is_solution(std::span<const Number> variables);

  [[nodiscard]] bool defines(const std::string& name) const override {
    return values_.contains(name) || givens_.values.contains(name);
  }
  [[nodiscard]] Value value_of(const Expr& name) const override;
  void review(const Expr& expr, std::span<const Value> arguments) const override;
  [[nodiscard]] std::string similar_name(const std::string& /*name*/) const override { return {}; }
  [[nodiscard]] Up up() const override { return givens_.up; }
  [[nodiscard]] MeshStore* meshes() const override { return &meshes_; }

 private:
  void evaluate_dependents();

  const ConstraintProblem& problem_;
  const Givens& givens_;
  MeshStore& meshes_;
  std::map<std::string, Value> values_;
};

}  // namespace plumb
