#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Pasted text as numbers, words and brackets, without the dates, addresses and types that only look like
// numbers.

namespace plumb::paste {

struct Lexeme {
  enum class Kind : std::uint8_t { Number, Word, Assign, Comma, Semicolon, Newline, Operator, Other, Group };

  Kind kind = Kind::Other;
  /// A number as a scene spells it, or "NaN" or "infinity". A word, with "[0]" for an index. A group's
  /// bracket.
  std::string text;
  std::size_t line = 1;
  std::size_t offset = 0;      ///< Of its end, or for a Group, of its opening bracket's end.
  std::string_view unit;       ///< For a Number, as in a Numeral.
  bool is_quoted = false;      ///< For a Word.
  std::size_t count = 0;       ///< Of the numbers in a Group, at any depth.
  std::vector<Lexeme> inside;  ///< For a Group.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

/// YAML's blocks and the entries of its lists are groups too, with these as their brackets.
inline constexpr std::string_view kIndent = "\n";
inline constexpr std::string_view kBullet = "-";

/// So is what Eigen's comma initialiser takes, up to its semicolon.
inline constexpr std::string_view kInitialiser = "<<";

enum class Commas : std::uint8_t { Separate, Decimal, Thousands };

/// Requires plain text. Throws std::runtime_error for a bracket of numbers that is never closed, or deep
/// nesting.
std::vector<Lexeme> lexemes_of(std::string_view text, Commas commas);

}  // namespace plumb::paste
