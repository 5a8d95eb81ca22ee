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

}  // namespace plumb
