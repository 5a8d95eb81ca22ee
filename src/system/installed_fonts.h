#pragma once

#include <compare>
#include <string>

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

/// The slow part of the first find_font(), for a caller that can do it sooner.
void list_system_fonts();

}  // namespace plumb
