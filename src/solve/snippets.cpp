#include "solve/snippets.h"

#include <fmt/format.h>

#include "embedded/textbook.h"

namespace plumb {
namespace {

struct Snippet {
  std::string_view name;
  std::string_view text;
};

/// In the file's order, so that each comes after those that it calls.
std::vector<Snippet> all_snippets() {
  constexpr std::string_view kStart = "\ninline ";
  const std::string_view file = embedded::kTextbook[0].text;
  std::vector<Snippet> all;
  for (std::size_t at = file.find(kStart); at != std::string_view::npos; at = file.find(kStart, at)) {
    at += kStart.size();
    const std::string_view text = file.substr(at, file.find("\n}\n", at) + 3 - at);
    const std::string_view head = text.substr(0, text.find('('));
    all.push_back({head.substr(head.rfind(' ') + 1), text});
  }
  return all;
}

}  // namespace

std::string snippet_of(std::string_view function) {
  const std::vector<Snippet> all = all_snippets();
  std::string body;
  for (auto one = all.rbegin(); one != all.rend(); ++one) {
    if (one->name == function || body.find(fmt::format(" {}(", one->name)) != std::string::npos)
      body = fmt::format("\n{}{}", one->text, body);
  }
  if (body.empty()) return {};
  const auto uses = [&](std::string_view word) { return body.find(word) != std::string::npos; };
  return fmt::format("{}#include <glm/glm.hpp>\n{}using glm::dvec3;\n{}",
                     uses("std::") ? "#include <cmath>\n" : "",
                     uses("std::optional") ? "#include <optional>\n" : "", body);
}

std::vector<std::string_view> snippet_names() {
  std::vector<std::string_view> names;
  for (const Snippet& one : all_snippets()) names.push_back(one.name);
  return names;
}

}  // namespace plumb
