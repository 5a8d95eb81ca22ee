#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scene/estimates/rules.h"

namespace plumb {

class Scene;

/// An Estimate of each of a scene's objects. Where there are rules for all of a definition, it is compiled to
/// steps in doubles, which follow a drag some fifty times as fast as exact numbers do.
class Estimates {
 public:
  explicit Estimates(std::size_t object_count) : slots_(object_count + 1), programs_(object_count) {
    slots_.back().error = 0;
  }

  [[nodiscard]] const Estimate& of(std::size_t object) const { return slots_[object]; }
  /// The shapes that a compiled call writes out in place of a name. The rest are null.
  [[nodiscard]] std::array<const Estimate*, 3> unnamed_arguments(std::size_t object) const;

  /// Requires estimates of the objects that it needs. The steps hold while those keep their types and hints.
  void compile(std::size_t object, const Scene& scene);
  /// For a definition that has changed.
  void forget_steps(std::size_t object) { programs_[object].step_count = 0; }
  /// Call it once all are compiled.
  void measure_extent();

  /// Runs its steps. True if that proves that it is still defined, and gives it well enough to draw.
  bool follow(std::size_t object);
  void set(std::size_t object, const std::optional<Value>& exact);

 private:
  using Slot = std::uint32_t;

  struct Step {
    EstimateRule::Run run;
    Slot result;
    std::array<Slot, 3> arguments;
  };

  struct Steps {
    std::uint32_t first_step = 0;
    std::uint32_t step_count = 0;
    bool is_vector = false;
    bool was_defined = false;  ///< When it was last evaluated exactly.
  };

  struct Operand {
    Slot slot;
    std::optional<Type> type;  ///< As EstimateRule::result.
    bool is_constant;
  };

  /// Where its value will be. Empty if there is no rule for some part of it.
  std::optional<Operand> add(const Expr& expr, const Scene& scene);
  std::optional<Operand> add_call(const Expr& expr, const Scene& scene, std::optional<std::size_t> object);
  std::optional<Operand> add_constant(const Expr& expr, const Scene& scene);
  Slot new_slot(const Estimate& estimate);
  [[nodiscard]] Estimate result_of(const Step& step) const;
  /// Holds an exact zero, for the arguments that a step does not have.
  [[nodiscard]] Slot zero() const { return static_cast<Slot>(programs_.size()); }

  std::vector<Estimate> slots_;  ///< The objects', then zero(), and then the parts of definitions.
  std::vector<Step> steps_;
  std::vector<Steps> programs_;
  double extent_ = 0;  ///< Of all that has a place.
};

}  // namespace plumb
