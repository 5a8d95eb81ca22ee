#include "text/terminal.h"

#include <fmt/format.h>

#include "text/utf8.h"

namespace plumb {

bool is_terminal_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x061C || c == 0x200E || c == 0x200F ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

std::string for_terminal(std::string_view text, Newlines newlines) {
  std::string shown;
  shown.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_character(text, at);
    const bool ends_line = c == '\n' || (c == '\r' && text.substr(at).starts_with('\n'));
    if (!is_terminal_control(c) || c == '\t' || (ends_line && newlines == Newlines::Kept)) {
      append_character(shown, c);
    } else {
      shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c));
    }
  }
  return shown;
}

void print_line(std::FILE* stream, std::string_view line) { fmt::print(stream, "{}\n", for_terminal(line)); }

void print_lines(std::FILE* stream, std::string_view lines) {
  fmt::print(stream, "{}", for_terminal(lines, Newlines::Kept));
}

void print_failure(const std::exception& failure) noexcept {
  try {
    print_line(stderr, fmt::format("plumbline: {}", failure.what()));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): there is nowhere left to say so.
  }
}

}  // namespace plumb
