#include "trace/cpp_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Its ASCII letters and digits, with one underscore for each run of anything else between them.
std::string ascii_stem(std::string_view name) {
  std::string stem;
  const auto separate = [&] { stem += stem.empty() || stem.ends_with('_') ? "" : "_"; };
  for (const char c : name) {
    const auto code = static_cast<unsigned char>(c);
    if (c != '_' && (is_ascii_letter(code) || is_digit(code))) {
      stem += c;
      continue;
    }
    separate();
    if (c == '\'') stem += "prime_";
  }
  if (stem.ends_with('_')) stem.pop_back();
  return stem;
}

/// <complex.h> defines I, and <termios.h> B0, B50 and so on.
bool is_free_letter(std::string_view stem) {
  return !stem.empty() && !is_digit(static_cast<unsigned char>(stem[0])) &&
         stem.find_first_not_of("0123456789", 1) == std::string_view::npos && stem != "I" &&
         (stem[0] != 'B' || !stem.ends_with('0'));
}

}  // namespace

std::string CppNames::take(std::string_view name, std::string_view part) {
  std::string stem = ascii_stem(name);
  const bool is_letter = is_free_letter(stem);
  // No keyword ends in an underscore. Macros that do are in capitals, as GoogleTest's are.
  const bool is_in_capitals = std::ranges::none_of(stem, [](char c) { return c >= 'a' && c <= 'z'; });
  if (!is_letter &&
      (is_in_capitals || is_digit(static_cast<unsigned char>(stem[0])) || stem.starts_with("gtest")))
    stem = stem.empty() ? "in" : "in_" + stem;
  std::string result = is_letter && part.empty() ? stem : fmt::format("{}_{}", stem, part);
  const std::string numbered = result.ends_with('_') ? result : result + "_";
  for (int number = 2; !taken_.insert(result).second; ++number)
    result = fmt::format("{}{}", numbered, number);
  return result;
}

std::string cpp_comment(std::string_view text) {
  // The full stop keeps a backslash, or its trigraph, from ending the line.
  return fmt::format("// {}{}\n", for_terminal(text), text.ends_with('.') ? "" : ".");
}

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '?') literal += '\\';
    literal +=
        c >= ' ' && c <= '~' ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return literal + '"';
}

}  // namespace plumb
