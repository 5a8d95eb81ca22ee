#include "system/installed_fonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>

#include "text/japanese.h"

namespace plumb {

FontFile find_font(Weight weight, char32_t character) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
  const auto add = [&](const char* property, std::initializer_list<const char*> values) {
    for (const char* value : values)
      FcPatternAddString(wanted.get(), property, reinterpret_cast<const FcChar8*>(value));
  };
  if (is_japanese(character)) {
    add(FC_FAMILY, {"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "IPAexGothic", "sans-serif"});
    add(FC_LANG, {"ja"});
  } else if (weight == Weight::Monospaced) {
    add(FC_FAMILY, {"DejaVu Sans Mono", "monospace"});
  } else {
    add(FC_FAMILY, {"Inter", "DejaVu Sans", "sans-serif"});
  }
  FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                      weight == Weight::Bold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR);
  FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
  const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> needed(FcCharSetCreate(), FcCharSetDestroy);
  FcCharSetAddChar(needed.get(), character);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, needed.get());
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  const Pattern found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  int index = 0;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
  FcCharSet* held = nullptr;
  if (is_japanese(character) && (FcPatternGetCharSet(found.get(), FC_CHARSET, 0, &held) != FcResultMatch ||
                                 FcCharSetHasChar(held, character) == FcFalse))
    return {};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
  return {reinterpret_cast<const char*>(file), index};
}

std::optional<float> system_advance(Weight /*weight*/, char32_t /*character*/) { return std::nullopt; }

DrawnGlyph draw_system_glyph(TextStyle /*style*/, char32_t /*character*/, float /*shift*/) { return {}; }

void list_system_fonts() { FcInit(); }

}  // namespace plumb
