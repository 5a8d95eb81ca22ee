#include "text/japanese.h"

#include <string_view>

namespace plumb {
namespace {

bool among(char32_t character, std::u32string_view set) {
  return set.find(character) != std::u32string_view::npos;
}

}  // namespace

bool is_japanese(char32_t c) {
  return (c >= 0x3000 && c <= 0x30FF) || (c >= 0x31F0 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
         (c >= 0xFF01 && c <= 0xFFE6) || (c >= 0x20000 && c <= 0x3FFFF);
}

bool never_starts_line(char32_t character) {
  return among(character,
               U"、。，．・：；？！ー〜～々〻ゝゞヽヾ゠゛゜\u3099\u309A）〕］｝〉》」』】〙〗〟％"
               U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､｣･ｰｧｨｩｪｫｬｭｮｯﾞﾟ"
               U",.:;?!)]}⟩%°′″’”…‥'\"") ||
         (character >= 0x31F0 && character <= 0x31FF);
}

bool never_ends_line(char32_t character) {
  return among(character, U"（〔［｛〈《「『【〘〖〝｢￥＄＃([{⟨‘“'\"");
}

bool may_break_between(char32_t before, char32_t after) {
  return (is_japanese(before) || is_japanese(after)) && !never_ends_line(before) && !never_starts_line(after);
}

}  // namespace plumb
