#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "system/installed_fonts.h"
#include "text/language.h"
#include "text/text_style.h"

namespace plumb {

/// One character's rectangle on the screen and in the atlas, both in pixels.
struct GlyphQuad {
  float x = 0;
  float y = 0;
  int width = 0;
  int height = 0;
  int atlas_x = 0;
  int atlas_y = 0;
};

/// The coverage of every glyph drawn so far, one byte a pixel.
struct GlyphAtlas {
  int side = 0;
  std::vector<std::uint8_t> pixels;
  int used_rows = 0;
  std::uint64_t revision = 0;   ///< Changes whenever the pixels do.
  std::uint64_t emptyings = 0;  ///< Between them, a glyph stays where it is.
};

/// Empty if there is a font for that language. Otherwise it says what to install, in English.
std::string missing_font_message(Language wanted);

/// Measures and draws text in the installed fonts, falling back from one to another for each character.
class Fonts {
 public:
  /// Throws std::runtime_error when the system has no usable font, or none for the current language.
  Fonts();
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  [[nodiscard]] float width(std::string_view text, TextStyle style);
  /// The text, cut short with an ellipsis if it is wider than `room`.
  [[nodiscard]] std::string fitted(std::string_view text, TextStyle style, float room);
  /// The glyphs of a line that starts at x, on the given baseline. Adds new ones to the atlas.
  [[nodiscard]] std::vector<GlyphQuad> place(std::string_view text, TextStyle style, float x, float baseline);

  [[nodiscard]] const GlyphAtlas& atlas() const;
  /// Call it after each frame. If glyphs have been left out for want of room, it empties the atlas, and
  /// enlarges it if one frame needs that. Quads placed earlier are then void. True if drawing the frame again
  /// would show more, which it is at most three times running.
  bool make_room();
  /// Enough for the atlas to reach its largest.
  static constexpr int kMaxRedraws = 3;

  /// False if it would be drawn as an empty box.
  [[nodiscard]] bool has_glyph(char32_t character, Weight weight);
  /// The file of the font that draws this character at the regular weight. Empty if the system draws it.
  [[nodiscard]] FontFile file_for(char32_t character);
  /// The height of that font's line from ascender to descender, in ems. Requires that it has a file.
  [[nodiscard]] float line_height_for(char32_t character);

 private:
  class Library;
  std::unique_ptr<Library> library_;
};

}  // namespace plumb
