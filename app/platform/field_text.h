#pragma once

#include <string>
#include <string_view>

// ImGui's text fields hold 16-bit characters, and turn any other, or a byte that is not UTF-8, into U+FFFD.
// So while text is in a field, each of those has a stand-in that ImGui can hold.

namespace plumb {

std::string to_field_text(std::string_view text);
/// The very bytes that to_field_text() was given.
std::string from_field_text(std::string_view text);
bool is_stand_in(char32_t character);

}  // namespace plumb
