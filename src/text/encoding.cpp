#include "text/encoding.h"

#include <utf8.h>

#include <iterator>
#include <stdexcept>

#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Less any byte order marks, which joining files leaves in the middle too.
std::u16string utf16_units(std::string_view bytes) {
  const std::size_t high = bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? 0 : 1;
  std::u16string units;
  units.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    const auto byte = [&](std::size_t which) {
      return unsigned{static_cast<unsigned char>(bytes[at + which])};
    };
    units += static_cast<char16_t>(byte(high) << 8U | byte(1 - high));
  }
  std::erase(units, u'\uFEFF');
  return units;
}

/// utfcpp would refuse the whole text for one, though it may be in a comment.
void replace_lone_surrogates(std::u16string& units) {
  constexpr unsigned kLead = 0xD800;
  constexpr unsigned kTrail = 0xDC00;
  const auto is = [&](std::size_t at, unsigned kind) {
    return at < units.size() && (units[at] & 0xFC00U) == kind;
  };
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is(at, kLead) && is(at + 1, kTrail)) {
      ++at;
    } else if (is(at, kLead) || is(at, kTrail)) {
      units[at] = kBadByte;
    }
  }
}

}  // namespace

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
         (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string decode_text(std::string bytes) {
  if (!is_utf16(bytes)) return bytes;
  if (bytes.size() % 2 != 0)
    throw std::runtime_error(tr("it is UTF-16 that stops in the middle of a character"));
  std::u16string units = utf16_units(bytes);
  replace_lone_surrogates(units);
  bytes.clear();
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(bytes));
  return bytes;
}

}  // namespace plumb
