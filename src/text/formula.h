#pragma once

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
    Power,     ///< Two parts.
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
Formula power(Formula base, Formula exponent);

/// On one line, with parentheses where the structure needs them.
std::string plain_text(const Formula& formula);

}  // namespace plumb
