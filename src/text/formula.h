#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/colours.h"

namespace plumb {

/// Coloured text with mathematical structure. Prose is a formula too: a row of words and breaks.
struct Formula {
  enum class Kind : std::uint8_t {
    Row,       ///< Its parts, side by side.
    Text,      ///< Never broken, unless it is Japanese.
    Break,     ///< A space at which the line may break.
    Joint,     ///< A space at which a formula breaks by preference, as before an equals sign.
    Fraction,  ///< Two parts.
    Radical,   ///< One part.
    Fenced,    ///< One part, between the two characters of `text`, which grow to fit it.
    Matrix,    ///< A part for each row, which has a part for each entry.
    Power,     ///< Two parts.
    Column,    ///< A part for each coordinate. On one line, `text` stands between them.
    Arrowed,   ///< One part, under an arrow.
  };

  Kind kind = Kind::Row;
  std::string text;
  Ink ink;
  std::vector<Formula> parts;

  /// Adds a part to a row.
  Formula& operator+=(Formula part);
};

Formula symbol(std::string text, Ink ink = {});
/// Breakable at each space.
Formula words(std::string_view text, Ink ink = {});
Formula line_break();
Formula joint();
Formula row(std::vector<Formula> parts);
Formula fraction(Formula top, Formula bottom, Ink ink = {});
Formula radical(Formula inside, Ink ink = {});
/// `fences` is an opening and a closing character: "()", "||" or "⟨⟩".
Formula fenced(std::string fences, Formula inside, Ink ink = {});
/// `entries` are row by row.
Formula matrix_formula(std::vector<Formula> entries, std::size_t columns, Ink ink = {});
Formula power(Formula base, Formula exponent);
Formula column_formula(std::vector<Formula> entries, std::string separator, Ink ink = {});
Formula arrowed(Formula name, Ink ink = {});

/// The parts of a row and of the rows in it, or else itself.
std::vector<const Formula*> flattened(const Formula& formula);

/// On one line, with parentheses where the structure needs them.
std::string plain_text(const Formula& formula);
/// Some bytes of a text.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The parts of its plain text that have an arrow over them, but for any inside a fraction or brackets.
std::vector<ByteRange> arrowed_ranges(const Formula& formula);

/// The two brackets of a Fenced.
std::array<std::string, 2> fences_of(const Formula& formula);

/// Of a Matrix.
std::string joined_entries(const Formula& matrix, std::string_view in_row, std::string_view between_rows,
                           std::string (*spell)(const Formula&));

}  // namespace plumb
