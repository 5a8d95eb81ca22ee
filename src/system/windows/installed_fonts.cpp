// The fonts inside the program, which app/package/windows/fonts.rc lists, and then Windows' own.

#include "system/installed_fonts.h"

#include <algorithm>
#include <cmath>

#include "system/windows/win32.h"
#include "text/japanese.h"
#include "text/utf8.h"

namespace plumb {
namespace {

FontFile font_resource(const char* name) {
  HRSRC resource = FindResourceW(nullptr, to_wide(name).c_str(), MAKEINTRESOURCEW(10));  // RT_RCDATA
  if (resource == nullptr) return {};
  const auto* first = static_cast<const char*>(LockResource(LoadResource(nullptr, resource)));
  return {name, 0, {first, SizeofResource(nullptr, resource)}};
}

/// A character in the system's font. Windows finds another font if that lacks it.
class SystemGlyph {
 public:
  SystemGlyph(Weight weight, char32_t character, int pixels)
      : font_(CreateFontW(-pixels, 0, 0, 0, weight == Weight::Bold ? FW_SEMIBOLD : FW_NORMAL, FALSE, FALSE,
                          FALSE, DEFAULT_CHARSET, OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS, ANTIALIASED_QUALITY,
                          DEFAULT_PITCH, L"Segoe UI")) {
    std::string bytes;
    append_character(bytes, character);
    text_ = to_wide(bytes);
    SelectObject(context_, font_);
  }
  ~SystemGlyph() {
    DeleteDC(context_);
    DeleteObject(font_);
  }
  SystemGlyph(const SystemGlyph&) = delete;
  SystemGlyph& operator=(const SystemGlyph&) = delete;

  [[nodiscard]] int advance() const {
    RECT bounds{};
    DrawTextW(context_, text_.c_str(), -1, &bounds, DT_CALCRECT | DT_SINGLELINE | DT_NOPREFIX);
    return bounds.right;
  }

  /// Fills in the coverage of a glyph whose other members are set.
  void draw(DrawnGlyph& glyph) const {
    BITMAPINFO format{};
    format.bmiHeader = {sizeof(BITMAPINFOHEADER), glyph.width, -glyph.height, 1, 32, BI_RGB, 0, 0, 0, 0, 0};
    void* pixels = nullptr;
    HBITMAP bitmap = CreateDIBSection(context_, &format, DIB_RGB_COLORS, &pixels, nullptr, 0);
    if (bitmap == nullptr) return;
    HGDIOBJ before = SelectObject(context_, bitmap);
    PatBlt(context_, 0, 0, glyph.width, glyph.height, BLACKNESS);
    SetBkMode(context_, TRANSPARENT);
    SetTextColor(context_, RGB(255, 255, 255));
    SetTextAlign(context_, TA_LEFT | TA_BASELINE);
    ExtTextOutW(context_, -glyph.left, -glyph.top, 0, nullptr, text_.data(), static_cast<UINT>(text_.size()),
                nullptr);
    GdiFlush();
    const auto* first = static_cast<const RGBQUAD*>(pixels);
    std::transform(first, first + glyph.coverage.size(), glyph.coverage.begin(),
                   [](RGBQUAD pixel) { return pixel.rgbGreen; });
    DeleteObject(SelectObject(context_, before));
  }

 private:
  HDC context_ = CreateCompatibleDC(nullptr);
  HFONT font_;
  std::wstring text_;
};

}  // namespace

FontFile find_font(Weight weight, char32_t character) {
  if (is_japanese(character)) return font_resource("japanese.otf");
  if (weight == Weight::Monospaced && character < 0x80) return font_resource("mono.ttf");
  if (character >= 0x80) return font_resource(weight == Weight::Bold ? "bold_symbols.ttf" : "symbols.ttf");
  return font_resource(weight == Weight::Bold ? "bold.otf" : "regular.otf");
}

std::optional<float> system_advance(Weight weight, char32_t character) {
  constexpr int kEm = 512;
  return static_cast<float>(SystemGlyph(weight, character, kEm).advance()) / kEm;
}

DrawnGlyph draw_system_glyph(TextStyle style, char32_t character, float /*shift*/) {
  DrawnGlyph glyph = blank_glyph(style.size);
  SystemGlyph(style.weight, character, static_cast<int>(std::lround(style.size))).draw(glyph);
  return glyph;
}

void list_system_fonts() {}

}  // namespace plumb
