#include "text/utf8.h"

#include <utf8.h>

#include <iterator>

namespace plumb {

char32_t next_character(std::string_view text, std::size_t& at) {
  if (static_cast<unsigned char>(text[at]) < 0x80) return static_cast<char32_t>(text[at++]);
  constexpr std::size_t kLongest = 4;
  const std::string_view ahead = text.substr(at, kLongest);
  if (utf8::find_invalid(ahead.begin(), ahead.end()) == ahead.begin()) {
    ++at;
    return kBadByte;
  }
  const char* next = &text[at];
  const char32_t character = utf8::unchecked::next(next);
  at = static_cast<std::size_t>(next - text.data());
  return character;
}

void append_character(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++count) next_character(text, at);
  return count;
}

std::string valid_utf8(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) append_character(result, next_character(text, at));
  return result;
}

std::string_view trimmed_end(std::string_view text, std::u32string_view characters) {
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (static_cast<unsigned char>(text[last]) & 0xC0U) == 0x80U) --last;
    std::size_t end = last;
    if (characters.find(next_character(text, end)) == std::u32string_view::npos || end != text.size()) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string_view trimmed(std::string_view text, std::u32string_view characters) {
  std::size_t start = 0;
  for (std::size_t at = 0;
       at < text.size() && characters.find(next_character(text, at)) != std::u32string_view::npos;)
    start = at;
  return trimmed_end(text.substr(start), characters);
}

}  // namespace plumb
