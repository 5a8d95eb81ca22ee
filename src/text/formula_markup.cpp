#include "text/formula_markup.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/escaping.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Kind = Formula::Kind;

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
  // In braces, a decimal comma has no space after it.
  if (text.size() > 1 && text[0] == ',' && is_digit(text[1])) {
    text.remove_prefix(1);
    number += "{,}" + take_while(text, is_digit);
  }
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
    const std::string word = take_while(text, [](char32_t c) { return is_ascii_letter(c) || c >= 0x3000; });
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

bool is_tall(const Formula& formula) {
  return formula.kind == Kind::Fraction || formula.kind == Kind::Matrix || formula.kind == Kind::Column ||
         std::ranges::any_of(formula.parts, is_tall);
}

/// In characters, roughly as it is set.
std::size_t width_of(const Formula& formula) {
  if (formula.kind == Kind::Fraction) return std::max(width_of(formula.parts[0]), width_of(formula.parts[1]));
  if (formula.kind == Kind::Matrix) return width_of(formula.parts[0]) + 2 * formula.parts[0].parts.size();
  std::size_t width = character_count(formula.text);
  for (const Formula& part : formula.parts) width += width_of(part);
  return width;
}

std::string latex_in(const Formula& formula, bool may_break);

/// Unlike \left and \right, these let a line break between them.
std::string loosely_fenced(const std::string& open, const Formula& inside, const std::string& close) {
  const bool is_big = is_tall(inside);
  return fmt::format("{}{}{}{}{}", is_big ? "\\biggl" : "", open, latex_in(inside, true),
                     is_big ? "\\biggr" : "", close);
}

/// TeX never breaks a fraction, a radical or a base, so one that is too wide for a line is set in brackets.
std::string piece_in_latex(const Formula& formula, bool may_break) {
  constexpr std::size_t kWidestFenced = 20;
  constexpr std::size_t kWidestWhole = 48;
  const std::vector<Formula>& parts = formula.parts;
  if (formula.kind == Kind::Text) return text_in_latex(formula.text);
  if (formula.kind == Kind::Matrix) {
    const auto entry = [](const Formula& one) { return latex_in(one, false); };
    return R"(\left[\begin{array}{rrrr})" + joined_entries(formula, " & ", R"( \\ )", entry) +
           R"(\end{array}\right])";
  }
  if (formula.kind == Kind::Column) {
    std::string entries;
    for (const Formula& part : parts)
      entries.append(entries.empty() ? "" : R"( \\ )").append(latex_in(part, false));
    return R"(\begin{pmatrix})" + entries + R"(\end{pmatrix})";
  }
  if (formula.kind == Kind::Arrowed)
    return fmt::format("\\{}{{{}}}", width_of(parts[0]) > 1 ? "overrightarrow" : "vec",
                       latex_in(parts[0], false));
  const std::size_t width = may_break ? width_of(formula) : 0;
  const auto whole = [&](std::size_t i) { return latex_in(parts[i], false); };
  const auto loose = [&](std::size_t i) { return loosely_fenced("(", parts[i], ")"); };
  if (formula.kind == Kind::Fenced) {
    const auto [open, close] = fences_of(formula);
    return width > kWidestFenced
               ? loosely_fenced(text_in_latex(open), parts[0], text_in_latex(close))
               : fmt::format("\\left{}{}\\right{}", text_in_latex(open), whole(0), text_in_latex(close));
  }
  const bool is_wide = width > kWidestWhole;
  if (formula.kind == Kind::Fraction)
    return is_wide ? fmt::format("({}/\\allowbreak {})", loose(0), loose(1))
                   : fmt::format("\\frac{{{}}}{{{}}}", whole(0), whole(1));
  if (formula.kind == Kind::Radical)
    return is_wide ? "\\surd " + loose(0) : fmt::format("\\sqrt{{{}}}", whole(0));
  return fmt::format("{}^{{{}}}", is_wide ? loose(0) : "{" + whole(0) + "}", whole(1));
}

void add_latex(const Formula& formula, bool may_break, std::string& latex, bool& owes_space) {
  if (formula.kind == Kind::Row) {
    for (const Formula& part : formula.parts) add_latex(part, may_break, latex, owes_space);
    return;
  }
  if (formula.kind == Kind::Break || formula.kind == Kind::Joint) {
    owes_space = owes_space || !formula.text.empty();
    return;
  }
  const std::string piece = piece_in_latex(formula, may_break);
  // Math mode drops spaces, which words need, and by itself it breaks only after a sign.
  const std::size_t word = latex.rfind("\\text{");
  const bool follows_word = word != std::string::npos && latex.ends_with('}') && word + 5 == latex.rfind('{');
  const bool is_by_word = !piece.starts_with('=') && (piece.starts_with("\\text{") || follows_word);
  if (std::exchange(owes_space, false)) {
    if (may_break && (is_by_word || latex.ends_with(','))) latex += "\\allowbreak";
    latex += is_by_word ? "\\ " : " ";
  }
  latex += piece;
}

std::string latex_in(const Formula& formula, bool may_break) {
  std::string latex;
  bool owes_space = false;
  add_latex(formula, may_break, latex, owes_space);
  return latex;
}

std::string span(std::string_view classes, Ink ink, const std::string& inside) {
  if (classes.empty() && ink.hue == Hue::Ink) return inside;
  if (const std::optional<std::uint32_t> rgb = rgb_of(ink.hue))
    return fmt::format(R"(<span class="{}" style="color: #{:06x}">{}</span>)", classes, *rgb, inside);
  return fmt::format("<span class=\"{}{}hue{}\">{}</span>", classes, classes.empty() ? "" : " ",
                     static_cast<int>(ink.hue), inside);
}

}  // namespace

std::string latex_of(const Formula& formula) { return latex_in(formula, true); }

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
    case Kind::Matrix:
      return span("matrix", formula.ink,
                  "<span><span>" +
                      joined_entries(formula, "</span> <span>", "</span></span> <span><span>", html_of) +
                      "</span></span>");
    case Kind::Column: {
      std::string entries;
      for (const Formula& part : parts)
        entries += fmt::format("{}<span>{}</span>", entries.empty() ? "" : "<i>" + formula.text + "</i>",
                               html_of(part));
      return span("column", formula.ink, entries);
    }
    case Kind::Arrowed: return span("arrowed", formula.ink, html_of(parts[0]));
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
