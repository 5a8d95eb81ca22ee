#pragma once

#include <optional>

#include <plumbline/geometry.h>

namespace plumbline {

/// In plain doubles, for an oriented box or a hull and another finite, flat-sided core. Empty for any other
/// pair, and where rounding could matter. Unless `wants_depth`, an overlap gives zeros.
std::optional<Separation> quick_separation(const Shape& a, const Shape& b, bool wants_depth);

}  // namespace plumbline
