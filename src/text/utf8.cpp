#include "text/utf8.h"

#include <array>
#include <bit>

namespace plumb {

char32_t next_character(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || at + size - 1 > text.size()) return kBadByte;
  char32_t character = lead & (0x7FU >> size);
  for (std::size_t i = 0; i + 1 < size; ++i) {
    const auto byte = static_cast<unsigned char>(text[at + i]);
    if ((byte & 0xC0U) != 0x80U) return kBadByte;
    character = (character << 6U) | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kMinOfSize{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kMinOfSize[size] || character > 0x10FFFF || surrogate) return kBadByte;
  at += size - 1;
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const unsigned following =
      1U + static_cast<unsigned>(character >= 0x800) + static_cast<unsigned>(character >= 0x10000);
  text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
  for (unsigned i = following; i > 0; --i)
    text += static_cast<char>(0x80U | ((character >> (6 * (i - 1))) & 0x3FU));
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

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace plumb
