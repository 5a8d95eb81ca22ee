#include "platform/field_text.h"

#include <map>
#include <vector>

#include "text/utf8.h"

namespace plumb {
namespace {

// Stand-ins come from CJK Extension A, since ImGui refuses typed characters of the Private Use Area. That
// block's own characters have stand-ins too. The first are for single bytes, and the rest are handed out as
// characters are met.
constexpr char32_t kFirstForBytes = 0x3400;
constexpr char32_t kFirstForCharacters = kFirstForBytes + 0x100;
constexpr char32_t kEnd = 0x4DC0;

/// It is global, as ImGui's font and its fields' undo are.
struct StandIns {
  std::map<char32_t, char32_t> by_character;
  std::vector<char32_t> characters;
};

StandIns& stand_ins() {
  static StandIns known;
  return known;
}

/// 0 once they have run out.
char32_t stand_in_for(char32_t character) {
  auto& [by_character, characters] = stand_ins();
  if (const auto found = by_character.find(character); found != by_character.end()) return found->second;
  const char32_t next = kFirstForCharacters + static_cast<char32_t>(characters.size());
  if (next == kEnd) return 0;
  characters.push_back(character);
  return by_character[character] = next;
}

}  // namespace

bool is_stand_in(char32_t character) { return character >= kFirstForBytes && character < kEnd; }

std::string to_field_text(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    if (static_cast<unsigned char>(text[at]) < 0x80) {
      shown += text[at++];
      continue;
    }
    const std::size_t begin = at;
    const char32_t c = next_character(text, at);
    const std::string_view bytes = text.substr(begin, at - begin);
    const bool is_bad = bytes.size() == 1;
    if (!is_bad && c <= 0xFFFF && !is_stand_in(c)) {
      shown += bytes;
    } else if (const char32_t stand_in = is_bad ? 0 : stand_in_for(c); stand_in != 0) {
      append_character(shown, stand_in);
    } else {
      for (const char byte : bytes)
        append_character(shown, kFirstForBytes + static_cast<unsigned char>(byte));
    }
  }
  return shown;
}

std::string from_field_text(std::string_view text) {
  const std::vector<char32_t>& characters = stand_ins().characters;
  std::string real;
  real.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t c = next_character(text, at);
    if (!is_stand_in(c)) {
      real += text.substr(begin, at - begin);
    } else if (c < kFirstForCharacters) {
      real += static_cast<char>(c - kFirstForBytes);
    } else {
      append_character(real, characters.at(c - kFirstForCharacters));
    }
  }
  return real;
}

}  // namespace plumb
