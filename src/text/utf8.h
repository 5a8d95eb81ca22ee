#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plumb {

// These know ASCII alone, whatever the locale.
constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
/// An underscore counts, as it does in a name.
constexpr bool is_ascii_letter(char32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}
std::string lower_case(std::string_view text);

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t kBadByte = 0xFFFD;

/// Reads the character at `at` and steps past it. Requires at < text.size().
char32_t next_character(std::string_view text, std::size_t& at);
void append_character(std::string& text, char32_t character);
std::size_t character_count(std::string_view text);
/// With each byte that is not UTF-8 replaced by kBadByte.
std::string valid_utf8(std::string_view text);

}  // namespace plumb
