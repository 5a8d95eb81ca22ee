#include "interact/append_lines.h"

#include <fmt/format.h>

#include "scene/edit/names.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Names = std::map<std::string, std::string>;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  return lines;
}

std::string filled(std::string_view line, const Names& names, const std::map<char, std::string>& texts) {
  std::string result;
  bool is_quoted = false;
  bool is_code = true;  // Outside quotes, or between a brace and a bar or its closer.
  for (std::size_t at = 0; at < line.size();) {
    const char c = line[at];
    std::size_t end = at + 1;
    while (is_ascii_letter(c) && end < line.size() && is_ascii_letter(line[end])) ++end;
    const std::string word(line.substr(at, end - at));
    if (c == '"') is_quoted = !is_quoted;
    if (c == '"' || c == '{' || c == '}' || c == '|') is_code = !is_quoted || c == '{';
    if (c == '$') {
      result += texts.at(line[end++]);
    } else {
      result += is_code && names.contains(word) ? names.at(word) : word;
    }
    at = end;
  }
  return result;
}

}  // namespace

Names append_script(Scene& scene, std::string_view lines, const std::map<char, std::string>& texts) {
  FreshNames fresh(scene);
  Names names;
  for (const std::string_view line : lines_of(lines)) {
    const std::string first(line.substr(0, line.find(' ')));
    if (line.substr(first.size()).starts_with(" = ")) names[first] = fresh.like(first);
  }
  LineEdits edits{{}, {""}};
  for (const std::string_view line : lines_of(lines)) edits.added.push_back(filled(line, names, texts));
  scene.edit_lines(edits);
  return names;
}

std::string standing_steps(Up up, std::string_view point) {
  const bool is_z_up = up == Up::Z;
  const auto edge_test = [&](char from, char to) {
    return is_z_up ? fmt::format("cross2({1} - {0}, {2} - {0})", from, to, point)
                   : fmt::format("(({1} - {0}) × ({2} - {0})).y", from, to, point);
  };
  return fmt::format(
      R"x(step "{6}": {0}; {1}; {2} when not undefined(h)
step "{7}": n = n when not undefined(h)
step "{8}": h = A.{3} - (n.x ({5}.x - A.x) + n.{4} ({5}.{4} - A.{4})) / n.{3} when not undefined(h)
step "{9}": h when undefined(h)
)x",
      edge_test('A', 'B'), edge_test('B', 'C'), edge_test('C', 'A'), is_z_up ? 'z' : 'y', is_z_up ? 'y' : 'z',
      point, tr("Seen from above, no two edge tests of {T} have opposite signs"),
      tr("The triangle's normal, ({B} − {A}) × ({C} − {A})"), tr("Stand on its plane"),
      tr("The three edge tests do not all pass, so there is no height"));
}

}  // namespace plumb
