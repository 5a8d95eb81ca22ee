#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "number/rational.h"

namespace plumb {

struct Token {
  enum class Kind : std::uint8_t { Number, Name, String, Symbol, End };

  Kind kind = Kind::End;
  /// Names and symbols in their plain spelling: full-width forms as ASCII, any dash as "-". A string's
  /// contents.
  std::string text;
  Rational number;
  std::size_t begin = 0;  ///< In bytes from the start of the line.
  std::size_t end = 0;
  bool is_digits = false;  ///< It is a number of nothing but ASCII digits, so its length counts them.

  [[nodiscard]] bool is(std::string_view symbol_or_name) const {
    return (kind == Kind::Symbol || kind == Kind::Name) && text == symbol_or_name;
  }
};

/// One spelling for each character that keyboards, word processors and textbooks print in several.
char32_t plain_character(char32_t c);
/// Whether a name can have it after its first character.
bool continues_name(char32_t c);

/// Appends the tokens of one line, up to its comment, and then an End. `<`, `>`, `=` and `!` are single
/// tokens, since only the parser can tell `>=` from the end of a vector. Throws LineError, keeping the tokens
/// before it. With `reads_latex`, its commands and braces are symbols.
void tokenise(std::string_view line, std::vector<Token>& tokens, bool reads_latex = false);

}  // namespace plumb
