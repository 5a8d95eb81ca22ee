#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Taking the pieces of a trace's line from its front. Each skips any spaces first.

namespace plumb {

void skip_spaces(std::string_view& text);

/// False if another character is next.
inline bool take(std::string_view& text, char symbol) {
  if (!text.starts_with(symbol)) skip_spaces(text);
  if (!text.starts_with(symbol)) return false;
  text.remove_prefix(1);
  return true;
}

/// A keyword, or the name of a function. Empty if none is next.
std::string_view take_word(std::string_view& text);

/// A name with any groups before it, as in `player/foot`. With `is_ascii` it stops at a prime or any other
/// script, whose rules only the scene's lexer knows.
std::string_view take_path(std::string_view& text, bool is_ascii = false);

std::optional<std::int64_t> take_count(std::string_view& text);

/// Whether it is a word of the language, which nothing may be called.
bool is_reserved(std::string_view name);

}  // namespace plumb
