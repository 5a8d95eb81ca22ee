#include "text/encoding.h"

#include <stdexcept>

#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0)
    throw std::runtime_error(tr("it is UTF-16 that stops in the middle of a character"));
  const auto unit = [&](std::size_t at) {
    const auto first = static_cast<char32_t>(static_cast<unsigned char>(bytes[at]));
    const auto second = static_cast<char32_t>(static_cast<unsigned char>(bytes[at + 1]));
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10U == 0x36 && at + 2 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    if (character != 0xFEFF) append_character(text, character);
  }
  return text;
}

}  // namespace

std::optional<std::string> converted_from_utf16(std::string_view bytes) {
  // Without a byte order mark, UTF-16 shows by the zero beside its first character.
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
  return std::nullopt;
}

}  // namespace plumb
