#include "working/snippets.h"

#include <fmt/format.h>

#include <array>
#include <ranges>

#include "embedded/textbook.h"

namespace plumb {
namespace {

struct Snippet {
  std::string_view name;
  std::string text;
};

/// The template as a plain function of doubles.
std::string in_doubles(std::string_view source) {
  constexpr std::array<std::array<std::string_view, 2>, 8> kSpellings{{{"vec3<T>", "dvec3"},
                                                                       {"vec<4, T>", "dvec4"},
                                                                       {"<T>", "<double>"},
                                                                       {"T(0)", "0.0"},
                                                                       {"T(1)", "1.0"},
                                                                       {"T(2)", "2.0"},
                                                                       {" T ", " double "},
                                                                       {"(T ", "(double "}}};
  std::string text = fmt::format(" {}", source);
  for (const auto& [generic, plain] : kSpellings) {
    for (std::size_t at = text.find(generic); at != std::string::npos; at = text.find(generic, at))
      text.replace(at, generic.size(), plain);
  }
  return text.substr(1);
}

/// In the files' order, so that each comes after those that it calls.
const std::vector<Snippet>& all_snippets() {
  static const std::vector<Snippet> kAll = [] {
    constexpr std::string_view kStart = "\ntemplate <class T>\n";
    std::vector<Snippet> all;
    for (const auto& embedded : embedded::kTextbook) {
      const std::string_view file = embedded.text;
      for (std::size_t at = file.find(kStart); at != std::string_view::npos; at = file.find(kStart, at)) {
        at += kStart.size();
        const std::string_view text = file.substr(at, file.find("\n}\n", at) + 3 - at);
        const std::string_view head = text.substr(0, text.find('('));
        if (!text.starts_with("using")) all.push_back({head.substr(head.rfind(' ') + 1), in_doubles(text)});
      }
    }
    return all;
  }();
  return kAll;
}

}  // namespace

std::string snippet_of(std::string_view function) {
  const std::vector<Snippet>& all = all_snippets();
  std::string body;
  for (const Snippet& one : std::views::reverse(all)) {
    const auto is_called_after = [&](char before) {
      return body.find(fmt::format("{}{}(", before, one.name)) != std::string::npos;
    };
    if (one.name == function || is_called_after(' ') || is_called_after('('))
      body = fmt::format("\n{}{}", one.text, body);
  }
  if (body.empty()) return {};
  const auto uses = [&](std::string_view word) { return body.find(word) != std::string::npos; };
  return fmt::format("{}{}#include <glm/glm.hpp>\n{}using glm::dvec3;\n{}",
                     uses("std::min") || uses("std::max") ? "#include <algorithm>\n" : "",
                     uses("std::") ? "#include <cmath>\n" : "",
                     uses("std::optional") ? "#include <optional>\n" : "", body);
}

std::vector<std::string_view> snippet_names() {
  std::vector<std::string_view> names;
  for (const Snippet& one : all_snippets()) names.push_back(one.name);
  return names;
}

}  // namespace plumb
