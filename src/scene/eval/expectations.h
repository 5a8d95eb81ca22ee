#pragma once

#include <cstddef>
#include <vector>

#include "scene/scene.h"

namespace plumb {

struct CheckReport {
  std::size_t passed = 0;
  std::vector<Diagnostic> failures;  ///< Each names both values.
};

/// Tests every `expect` whose line is good.
CheckReport check_expectations(const Scene& scene);

/// False too if it has an error.
bool holds(const Expectation& expectation, const Scope& scope);

/// Whether both are defined and the same, exactly or within rounding. Shapes are the same if they have the
/// same points.
bool are_equal(const Value& a, const Value& b);

}  // namespace plumb
