#include "scene/edit/names.h"

#include <algorithm>
#include <array>

#include "scene/syntax/lexer.h"
#include "scene/syntax/statement_parser.h"
#include "text/utf8.h"

namespace plumb {

bool is_valid_name(const std::string& text) {
  const ParsedLine parsed = parse_line(text + " = 0");
  const auto* definition =
      parsed.statement && !parsed.error ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  return definition != nullptr && !text.empty() && definition->name == text;
}

std::string as_name(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string name;
  for (std::size_t at = 0; at < text.size() && name.size() < kLongest;) {
    const char32_t c = plain_character(next_character(text, at));
    if (continues_name(c)) {
      append_character(name, c);
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  name.erase(name.find_last_not_of('_') + 1);
  constexpr std::array kBuiltIn{"i", "j", "k", "pi", "deg", "rad", "to", "when"};
  if (name.empty() || (is_valid_name(name) && std::ranges::find(kBuiltIn, name) == kBuiltIn.end()))
    return name;
  return "P" + name;
}

std::string FreshNames::like(const std::string& name) {
  if (claim(name)) return name;
  const std::string stem = name.back() >= '0' && name.back() <= '9' ? name + "_" : name;
  last_numbers_.try_emplace(stem, 1);
  return numbered(stem);
}

std::string FreshNames::numbered(const std::string& stem) {
  int& number = last_numbers_[stem];
  while (!claim(stem + std::to_string(++number))) {
  }
  return stem + std::to_string(number);
}

std::string FreshNames::for_point() {
  // Without the letters that look like digits, and those that shapes and coordinates go by.
  for (const char letter : std::string_view("ABCDFGHJMNPQRUVW")) {
    if (claim({letter})) return {letter};
  }
  return numbered("P");
}

}  // namespace plumb
