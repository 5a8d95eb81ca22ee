// The fonts that come with the page, which app/web/fonts.cmake cuts down, and then the browser's own.

#include "system/installed_fonts.h"

#include "system/browser/page.h"
#include "system/files.h"
#include "text/japanese.h"

namespace plumb {

FontFile find_font(Weight weight, char32_t character) {
  if (is_japanese(character)) {
    const std::string path = "/fonts/japanese.otf";  // It arrives after the others.
    return {file_exists(path) ? path : ""};
  }
  if (character >= 0x80) return {"/fonts/symbols.ttf"};
  if (weight == Weight::Monospaced) return {"/fonts/mono.ttf"};
  return {weight == Weight::Bold ? "/fonts/bold.otf" : "/fonts/regular.otf"};
}

std::optional<float> system_advance(Weight weight, char32_t character) {
  return page_glyph_advance(character, static_cast<int>(weight));
}

DrawnGlyph draw_system_glyph(TextStyle style, char32_t character, float shift) {
  DrawnGlyph glyph = blank_glyph(style.size);
  page_draw_glyph(character, static_cast<int>(style.weight), style.size,
                  shift - static_cast<float>(glyph.left), -glyph.top, glyph.width, glyph.coverage.data());
  return glyph;
}

void list_system_fonts() {}

}  // namespace plumb
