#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Pasted text as numbers, words and brackets, without the dates, addresses and types that only look like
// numbers.

namespace plumb::paste {

struct Piece {
  enum class Kind : std::uint8_t { Number, Word, Assign, Comma, Semicolon, Newline, Operator, Other, Group };

  Kind kind = Kind::Other;
  /// A number as a scene spells it, or "NaN" or "infinity". A word, with "[0]" for an index. A group's
  /// bracket.
  std::string text;
  std::size_t line = 1;
  std::vector<Piece> inside;  ///< For a Group.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

enum class Commas : std::uint8_t { Separate, Decimal };

/// With full-width forms, typographic dashes and odd spaces made plain, and every line ending "\n". Tabs are
/// kept.
std::string plain_form(std::string_view text);

/// Requires plain text. Throws std::runtime_error for a bracket of numbers that is never closed, or deep
/// nesting.
std::vector<Piece> pieces_of(std::string_view text, Commas commas);

}  // namespace plumb::paste
