#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "scene/eval/evaluate.h"

// Finding what reads two ways in a line that a person wrote. Each finding is a LineError with both readings.

namespace plumb {

/// A scope that watches the evaluation of one line. Evaluate the line's expressions in it, then call raise().
class Questions final : public Scope {
 public:
  /// Both must outlive it. `may_show_slips` is for a lesson's prose and drawings, which may put degrees(a)
  /// where radians belong on purpose.
  Questions(const Scope& scope, std::string_view line, bool may_show_slips = false)
      : scope_(scope), line_(line), may_show_slips_(may_show_slips) {}

  /// Throws at once for what the scope's names make of the spelling: 2e1 beside an e1, or 3i + 2k beside a k.
  void check_spelling(const Expr& expr) const;

  struct Operand {
    const Expr* expr;
    Type type;
  };
  /// Notes the plain numbers among quantities that must have one unit, if any of them is an angle.
  void meet(std::span<const Operand> operands, bool is_sum = false) const;
  /// The same for two lists that are compared, where one is written out and the other has angles.
  void meet_items(std::array<const Expr*, 2> lists, std::span<const Value> values) const;
  /// The same for values that are all angles, however they are written.
  void take_as_angles(std::span<const Operand> operands, DegreeHint min) const;
  /// The same for `expect a = b +- tolerance`, after meet() has had a and b.
  void take_as_tolerance(Operand tolerance, std::span<const Operand> sides) const;

  /// Throws the first question that came up. One answer settles every number of the line that may be degrees.
  void raise() const;
  /// The same for that question alone.
  void raise_about_degrees() const;

  void review(const Expr& expr, std::span<const Value> arguments) const override;

  [[nodiscard]] bool defines(const std::string& name) const override { return scope_.defines(name); }
  [[nodiscard]] Value value_of(const Expr& name) const override { return scope_.value_of(name); }
  [[nodiscard]] Value refined_value_of(const Expr& name) const override {
    return scope_.refined_value_of(name);
  }
  [[nodiscard]] const Expr* definition_of(const std::string& name) const override {
    return scope_.definition_of(name);
  }
  [[nodiscard]] std::string similar_name(const std::string& name) const override {
    return scope_.similar_name(name);
  }
  [[nodiscard]] Up up() const override { return scope_.up(); }
  [[nodiscard]] MeshStore* meshes() const override { return scope_.meshes(); }

 private:
  void review_operator(const Expr& expr, std::span<const Value> arguments) const;
  void review_call(const Expr& expr, std::span<const Value> arguments) const;
  void review_quotient(const Expr& expr, std::span<const Value> arguments) const;
  [[nodiscard]] DegreeHint hint_of(Operand operand) const;
  [[nodiscard]] bool is_noted(const Expr& number) const;
  void note(const Expr& number) const;
  /// Notes those that reach `min`, and if there are any, the other plain numbers beside them.
  void note_all(std::span<const Operand> operands, DegreeHint min) const;

  const Scope& scope_;
  std::string_view line_;
  bool may_show_slips_;
  mutable std::vector<const Expr*> perhaps_degrees_;
  mutable std::optional<LineError> first_;
};

/// Evaluates an expression of that line. Throws LineError for a mistake, or if it reads two ways.
Value value_without_question(const Expr& expr, const Scope& scope, std::string_view line);

/// What the lines that use an object should know of how it was named and written.
WritingHints hints_of_object(std::string_view name, const Expr& definition, const Value& value,
                             const Scope& scope);

}  // namespace plumb
