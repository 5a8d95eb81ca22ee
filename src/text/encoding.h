#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plumb {

/// As UTF-8, or empty if the bytes do not start as UTF-16 does. Throws std::runtime_error if they stop in the
/// middle of a character.
std::optional<std::string> converted_from_utf16(std::string_view bytes);

}  // namespace plumb
