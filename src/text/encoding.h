#pragma once

#include <string>
#include <string_view>

namespace plumb {

/// As UTF-8 spells it.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

/// Whether they start with its byte order mark, or with a zero beside their first character.
bool is_utf16(std::string_view bytes);

/// A file's bytes as UTF-8. Any but UTF-16 are returned as they are, byte order mark and all, so that saving
/// the text changes nothing. Throws std::runtime_error if UTF-16 stops in the middle of a character.
std::string decode_text(std::string bytes);

}  // namespace plumb
