#pragma once

#include <cstddef>
#include <span>
#include <unordered_map>

#include "scene/eval/evaluate.h"

// Working a value out again with more bits, when its bound in doubles is too wide.

namespace plumb {

class Scene;

inline constexpr int kMaxWorkingBits = 4096;

/// Whether the bounds of this step, from these arguments, are too wide for its result to be trusted.
/// `is_comparison` is for a step whose meaning is "equal, within rounding".
bool needs_more_bits(const Value& result, std::span<const Value> arguments, bool is_comparison);

/// The expression at the least precision that is enough. If none is, its precision is lost. Under an
/// ExtendedPrecision it gives `rough`, since the step that began that will try again.
Value refined(const Expr& expr, const Scope& scope, Value rough);

/// A scene's objects at extended precision. They are kept, so that a chain costs no more than its length.
class RefinedObjects {
 public:
  /// With at least the current precision. Requires an object that has a value.
  Value of(std::size_t object, const Scene& scene);
  void forget(std::size_t object) {
    if (!kept_.empty()) kept_.erase(object);
  }
  void clear() { kept_.clear(); }

 private:
  struct Kept {
    int bits = 0;
    Value value;
  };

  /// Null if it has to be worked out first.
  [[nodiscard]] const Value* find(std::size_t object, const Scene& scene) const;

  std::unordered_map<std::size_t, Kept> kept_;
};

}  // namespace plumb
