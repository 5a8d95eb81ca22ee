#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "text/formula.h"
#include "typeset/fonts.h"

namespace plumb {

struct TextRun {
  std::string text;
  TextStyle style;
  Ink ink;
  float x = 0;
  float baseline = 0;
  float width = 0;
};

/// A fraction bar, a root sign or a tall bracket.
struct PenStroke {
  std::vector<std::array<float, 2>> points;
  float thickness = 1;
  Ink ink;
};

/// A formula laid out in pixels, from a top left corner at the origin.
struct Typeset {
  std::vector<TextRun> runs;
  std::vector<PenStroke> strokes;
  float width = 0;
  float height = 0;
  std::shared_ptr<const Formula> source;  ///< Null unless its user keeps that here, for a screen reader.
};

/// Of the arrow over a vector's name, above the baseline, in ems.
float height_of_arrow(std::string_view name);

/// Breaks lines to fit `room`, at joints where it can, and Japanese by its own rules. A formula in prose
/// stays on one line if it fits on one. A piece that cannot be broken is set smaller, and a word that is
/// still too long is broken between its letters.
Typeset typeset(const Formula& formula, Fonts& fonts, TextStyle style, float room);

}  // namespace plumb
