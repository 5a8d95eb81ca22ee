#pragma once

#include <optional>

#include "algebra/solve.h"

namespace plumb::algebra {

/// The infimum of a sum of distances from a point that moves in a flat, which is too much work for a
/// projection. Such a sum is convex, so where its derivatives vanish it is least. Empty for any other system,
/// and unless they vanish at just one point. The unknowns are the variables before `cost`.
Task<std::optional<Infimum>> min_sum_of_distances(System system, std::size_t cost, Effort& effort);

}  // namespace plumb::algebra
