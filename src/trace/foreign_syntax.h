#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plumb {

/// The line with what C, GLM and NumPy print as the language spells it: `1.5f`, `np.float32(1.5)`,
/// `nan(ind)`, `vec3(1, 2, 3)`, `array([1., 2., 3.])` and `[1. 2. 3.]`. An array becomes a vector in square
/// brackets. Empty if it has none of those.
std::optional<std::string> respelled(std::string_view line);

}  // namespace plumb
