#pragma once

#include <optional>
#include <string_view>

// Numbers as programs print them.

namespace plumb {

/// Takes a number from the front of the text, and gives the nearest double. Empty, taking nothing, unless it
/// is a decimal or hex float with any suffix, `nan` or `inf`.
std::optional<double> take_numeral(std::string_view& text);

}  // namespace plumb
