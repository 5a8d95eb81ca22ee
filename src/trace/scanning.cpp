#include "trace/scanning.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "scene/syntax/lexer.h"
#include "text/ascii.h"
#include "text/utf8.h"

namespace plumb {
namespace {

template <class First, class Later>
std::string_view take_run(std::string_view& text, First starts, Later only_follows) {
  skip_spaces(text);
  std::size_t size = 0;
  while (size < text.size() && (starts(text[size]) || (size > 0 && only_follows(size)))) ++size;
  const std::string_view run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

}  // namespace

void skip_spaces(std::string_view& text) {
  while (!text.empty()) {
    std::size_t size = 1;
    if (static_cast<unsigned char>(text[0]) >= 0x80) {
      size = 0;
      if (plain_character(next_character(text, size)) != ' ') return;
    } else if (text[0] != ' ' && text[0] != '\t') {
      return;
    }
    text.remove_prefix(size);
  }
}

std::string_view take_word(std::string_view& text) {
  return take_run(text, is_ascii_letter, [&](std::size_t at) { return is_digit(text[at]); });
}

std::string_view take_path(std::string_view& text, bool is_ascii) {
  const auto starts = [&](char c) {
    return is_ascii_letter(c) || (!is_ascii && static_cast<unsigned char>(c) >= 0x80);
  };
  const auto follows = [&](char c) { return is_digit(c) || (!is_ascii && c == '\''); };
  return take_run(text, starts, [&](std::size_t at) {
    return follows(text[at]) ||
           (text[at] == '/' && at + 1 < text.size() && (starts(text[at + 1]) || follows(text[at + 1])));
  });
}

std::optional<std::int64_t> take_count(std::string_view& text) {
  constexpr std::int64_t kMaxCount = std::int64_t{1} << 60U;
  skip_spaces(text);
  std::int64_t count = 0;
  const char* first = text.data();
  const auto [last, error] = std::from_chars(first, first + text.size(), count);
  if (error != std::errc() || count < 0 || count > kMaxCount) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(last - first));
  return count;
}

bool is_reserved(std::string_view name) {
  constexpr std::array<std::string_view, 8> kReserved{"x", "y", "z", "true", "false", "and", "or", "not"};
  return std::ranges::find(kReserved, name) != kReserved.end();
}

}  // namespace plumb
