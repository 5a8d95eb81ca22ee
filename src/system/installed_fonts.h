#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "text/text_style.h"

namespace plumb {

struct FontFile {
  std::string path;  ///< Empty if there is no font.
  int index = 0;     ///< Of the face within the file.
  /// Of a font that is inside the program, whose path is then only a name.
  std::string_view bytes = {};  // NOLINT(readability-redundant-member-init): so that it may be left out.

  friend bool operator<(const FontFile& a, const FontFile& b) {
    return std::tie(a.path, a.index) < std::tie(b.path, b.index);
  }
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

/// A square with room for any character of that size.
inline DrawnGlyph blank_glyph(float size) {
  const int margin = static_cast<int>(std::ceil(size / 4));
  const int side = 7 * margin;
  return {-margin, -5 * margin, side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side)};
}

// A browser and Windows can draw in fonts of their own. These use them, for a character that find_font()
// lacks.

/// In ems. Empty on other platforms.
std::optional<float> system_advance(Weight weight, char32_t character);
/// `shift` is the pen's part of a pixel.
DrawnGlyph draw_system_glyph(TextStyle style, char32_t character, float shift);

/// The slow part of the first find_font(), for a caller that can do it sooner.
void list_system_fonts();

}  // namespace plumb
