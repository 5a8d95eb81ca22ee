#pragma once

#include <plumbline/geometry.h>

#include <optional>

namespace plumbline {

/// The distance in plain doubles, for the pairs that have such a path. Empty where rounding could matter.
std::optional<double> quick_distance(const Shape& a, const Shape& b);

/// The general path, which the quick ones fall back on.
Result<double> careful_distance(const Shape& a, const Shape& b);

}  // namespace plumbline
