#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/text_style.h"

namespace plumb {

struct FontFile {
  std::string path;  ///< Empty if there is no font.
  int index = 0;     ///< Of the face within the file.

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// The best scalable font for the character: Inter, then DejaVu Sans, then whichever has it. Japanese gets a
/// Japanese font, since a Chinese one draws many kanji differently, and none unless one has the character.
FontFile find_font(Weight weight, char32_t character);

struct DrawnGlyph {
  int left = 0;  ///< From the pen, on the baseline.
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;  ///< Row by row, from the top.
};

// A browser has fonts whose files it keeps to itself. These use them, for a character that find_font() lacks.

/// In ems. Empty on other platforms.
std::optional<float> system_advance(Weight weight, char32_t character);
/// `shift` is the pen's part of a pixel.
DrawnGlyph draw_system_glyph(TextStyle style, char32_t character, float shift);

/// The slow part of the first find_font(), for a caller that can do it sooner.
void list_system_fonts();

}  // namespace plumb
