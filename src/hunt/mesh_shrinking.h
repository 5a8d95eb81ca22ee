#pragma once

#include <functional>

#include "hunt/case.h"

namespace plumb::hunt {

/// Offers cases with fewer triangles, the boldest first, until `attempt` takes one. True if it does.
bool try_smaller_meshes(const Query& query, const Case& numbers, const std::function<bool(Case)>& attempt);

/// Whether each terrain still has one layer, and each closed mesh still faces out and does not cross itself.
bool has_sound_meshes(const Query& query, const Case& numbers);

}  // namespace plumb::hunt
