#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plumb {

/// Whatever the locale.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t kBadByte = 0xFFFD;

/// Reads the character at `at` and steps past it. Requires at < text.size().
char32_t next_character(std::string_view text, std::size_t& at);
void append_character(std::string& text, char32_t character);
std::size_t character_count(std::string_view text);
/// With each byte that is not UTF-8 replaced by kBadByte.
std::string valid_utf8(std::string_view text);

}  // namespace plumb
