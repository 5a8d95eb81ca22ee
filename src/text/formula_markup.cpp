#include "text/formula_markup.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/markup.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Kind = Formula::Kind;

bool is_letter(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
bool is_subscript(char32_t c) { return c >= U'₀' && c <= U'₉'; }

std::u32string characters_of(std::string_view text) {
  std::u32string all;
  for (std::size_t at = 0; at < text.size();) all += next_character(text, at);
  return all;
}

/// Removes and returns the characters at the front that pass the test.
template <class Test>
std::string take_while(std::u32string_view& text, Test test) {
  std::string taken;
  for (; !text.empty() && test(text.front()); text.remove_prefix(1))
    append_character(taken, is_subscript(text.front()) ? U'0' + (text.front() - U'₀') : text.front());
  return taken;
}

std::string number_in_latex(std::u32string_view& text) {
  std::string number = take_while(text, [](char32_t c) { return is_digit(c) || c == '.'; });
  const std::size_t sign =
      text.size() > 1 && std::u32string_view(U"−-+").find(text[1]) != std::u32string_view::npos ? 1 : 0;
  if (text.size() < 2 + sign || text[0] != 'e' || !is_digit(text[1 + sign])) return number;
  const bool is_negative = sign == 1 && text[1] != '+';
  text.remove_prefix(1 + sign);
  return fmt::format("{} \\times 10^{{{}{}}}", number, is_negative ? "-" : "", take_while(text, is_digit));
}

std::string sign_in_latex(char32_t c) {
  std::string one;
  append_character(one, c);
  if (c < 0x80 && std::string_view(" +-=<>()|,.:;/'![]").find(one) != std::string_view::npos) return one;
  if (c == U'\u2009') return "\\,";
  if (c == U'°') return "{}^\\circ";
  const std::string text = latex_text(one);
  const bool is_math = text.size() > 2 && text.front() == '$' && text.back() == '$';
  return is_math ? text.substr(1, text.size() - 2) + (text[1] == '\\' ? " " : "")
                 : fmt::format("\\text{{{}}}", text);
}

std::string text_in_latex(std::string_view source) {
  const std::u32string all = characters_of(source);
  std::string latex;
  for (std::u32string_view text = all; !text.empty();) {
    if (is_digit(text.front())) {
      latex += number_in_latex(text);
      continue;
    }
    const std::string word = take_while(text, [](char32_t c) { return is_letter(c) || c >= 0x3000; });
    if (word.empty()) {
      latex += sign_in_latex(text.front());
      const bool is_greek = text.front() >= U'Α' && text.front() <= U'ω';
      text.remove_prefix(1);
      if (!is_greek) continue;
    } else {
      latex += word.size() == 1 && word != "_" ? word : fmt::format("\\text{{{}}}", latex_text(word));
    }
    const std::string index = take_while(text, [](char32_t c) { return is_digit(c) || is_subscript(c); });
    if (!index.empty()) latex += fmt::format("_{{{}}}", index);
  }
  return latex;
}

std::array<std::string, 2> fences_of(const Formula& formula) {
  std::size_t split = 0;
  next_character(formula.text, split);
  return {formula.text.substr(0, split), formula.text.substr(split)};
}

void add_latex(const Formula& formula, std::string& latex, bool& owes_space) {
  if (formula.kind == Kind::Row) {
    for (const Formula& part : formula.parts) add_latex(part, latex, owes_space);
    return;
  }
  if (formula.kind == Kind::Break || formula.kind == Kind::Joint) {
    owes_space = owes_space || !formula.text.empty();
    return;
  }
  std::string piece;
  const std::vector<Formula>& parts = formula.parts;
  if (formula.kind == Kind::Fraction)
    piece = fmt::format("\\frac{{{}}}{{{}}}", latex_of(parts[0]), latex_of(parts[1]));
  if (formula.kind == Kind::Radical) piece = fmt::format("\\sqrt{{{}}}", latex_of(parts[0]));
  if (formula.kind == Kind::Power)
    piece = fmt::format("{{{}}}^{{{}}}", latex_of(parts[0]), latex_of(parts[1]));
  if (formula.kind == Kind::Text) piece = text_in_latex(formula.text);
  if (formula.kind == Kind::Fenced) {
    const auto [open, close] = fences_of(formula);
    piece = fmt::format("\\left{}{}\\right{}", text_in_latex(open), latex_of(parts[0]), text_in_latex(close));
  }
  // Math mode drops spaces, which words need.
  const bool is_by_word = piece.starts_with("\\text{") ||
                          (latex.ends_with('}') && latex.rfind("\\text{") + 5 == latex.rfind('{'));
  if (std::exchange(owes_space, false)) latex += is_by_word && !piece.starts_with('=') ? "\\ " : " ";
  latex += piece;
}

bool is_tall(const Formula& formula) {
  return formula.kind == Kind::Fraction || std::ranges::any_of(formula.parts, is_tall);
}

std::string span(std::string_view classes, Ink ink, const std::string& inside) {
  if (classes.empty() && ink.hue == Hue::Ink) return inside;
  return fmt::format("<span class=\"{}{}hue{}\">{}</span>", classes, classes.empty() ? "" : " ",
                     static_cast<int>(ink.hue), inside);
}

}  // namespace

std::string latex_of(const Formula& formula) {
  std::string latex;
  bool owes_space = false;
  add_latex(formula, latex, owes_space);
  return latex;
}

std::string html_of(const Formula& formula) {
  const std::vector<Formula>& parts = formula.parts;
  switch (formula.kind) {
    case Kind::Fraction:
      return span(
          "fraction", formula.ink,
          fmt::format("<span>{}</span><i>/</i><span>{}</span>", html_of(parts[0]), html_of(parts[1])));
    case Kind::Radical:
      return span("radical", formula.ink, fmt::format("<i>√</i><span>{}</span>", html_of(parts[0])));
    case Kind::Power: return fmt::format("{}<sup>{}</sup>", html_of(parts[0]), html_of(parts[1]));
    case Kind::Fenced: {
      const auto [open, close] = fences_of(formula);
      const char* classes = is_tall(formula) ? "fence tall" : "";
      const std::string whole = span(classes, formula.ink, xml_text(open)) + html_of(parts[0]) +
                                span(classes, formula.ink, xml_text(close));
      constexpr std::size_t kLongestUnbroken = 30;
      return plain_text(formula).size() <= kLongestUnbroken
                 ? fmt::format("<span class=\"whole\">{}</span>", whole)
                 : whole;
    }
    default: break;
  }
  const bool holds_a_space = formula.kind == Kind::Text && formula.text.find(' ') != std::string::npos;
  std::string html =
      formula.text.empty() ? "" : span(holds_a_space ? "whole" : "", formula.ink, xml_text(formula.text));
  for (const Formula& part : parts) html += html_of(part);
  return html;
}

}  // namespace plumb
