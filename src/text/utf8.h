#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/ascii.h"

namespace plumb {

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t kBadByte = 0xFFFD;

/// Reads the character at `at` and steps past it. Requires at < text.size().
char32_t next_character(std::string_view text, std::size_t& at);
void append_character(std::string& text, char32_t character);
std::size_t character_count(std::string_view text);
/// With each byte that is not UTF-8 replaced by kBadByte.
std::string valid_utf8(std::string_view text);

/// Without any of those characters at its end, or at either end.
std::string_view trimmed_end(std::string_view text, std::u32string_view characters);
std::string_view trimmed(std::string_view text, std::u32string_view characters);

}  // namespace plumb
