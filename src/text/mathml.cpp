#include "text/mathml.h"

#include <algorithm>
#include <utility>

#include "text/japanese.h"
#include "text/utf8.h"

namespace plumb {
namespace {

MathNode element(std::string tag, std::vector<MathNode> children) {
  return {std::move(tag), {}, std::move(children)};
}

MathNode operator_node(std::string text) { return {"mo", std::move(text), {}}; }

/// Empty for a space.
std::string_view token_tag(char32_t c) {
  if (c == U' ' || c == U'\u00A0' || (c >= U'\u2000' && c <= U'\u200B') || c == U'\u202F') return "";
  if (c >= U'0' && c <= U'9') return "mn";
  const bool is_letter = c < 0x80 ? is_ascii_letter(static_cast<char>(c))
                                  : (c >= U'Α' && c <= U'ω') || (c >= U'₀' && c <= U'₉') || is_japanese(c);
  return is_letter ? "mi" : "mo";
}

void add_math_tokens(std::string_view text, std::vector<MathNode>& nodes) {
  std::string_view last;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_character(text, at);
    std::string_view tag = token_tag(c);
    const bool is_decimal_mark =
        (c == U'.' || c == U',') && last == "mn" && at < text.size() && is_digit(text[at]);
    if (is_decimal_mark || (tag == "mn" && last == "mi")) tag = last;
    if (!tag.empty() && (tag != last || tag == "mo")) nodes.push_back({std::string(tag), {}, {}});
    if (!tag.empty()) append_character(nodes.back().text, c);
    last = tag;
  }
}

void add_math(const Formula& formula, std::vector<MathNode>& nodes);

MathNode math_row(const Formula& formula) {
  std::vector<MathNode> nodes;
  add_math(formula, nodes);
  return nodes.size() == 1 ? std::move(nodes[0]) : element("mrow", std::move(nodes));
}

MathNode between(const std::array<std::string, 2>& fences, MathNode inside) {
  return element("mrow", {operator_node(fences[0]), std::move(inside), operator_node(fences[1])});
}

MathNode math_table(const Formula& formula) {
  MathNode table = element("mtable", {});
  for (const Formula& line : formula.parts) {
    MathNode& cells = table.children.emplace_back(element("mtr", {}));
    for (const Formula& entry : formula.kind == Formula::Kind::Matrix ? line.parts : std::vector{line})
      cells.children.push_back(element("mtd", {math_row(entry)}));
  }
  return between({"(", ")"}, std::move(table));
}

void add_math(const Formula& formula, std::vector<MathNode>& nodes) {
  using enum Formula::Kind;
  const auto part = [&](std::size_t index) { return math_row(formula.parts[index]); };
  switch (formula.kind) {
    case Row:
      for (const Formula& one : formula.parts) add_math(one, nodes);
      break;
    case Text: add_math_tokens(formula.text, nodes); break;
    case Break:
    case Joint: break;
    case Fraction: nodes.push_back(element("mfrac", {part(0), part(1)})); break;
    case Radical: nodes.push_back(element("msqrt", {part(0)})); break;
    case Power: nodes.push_back(element("msup", {part(0), part(1)})); break;
    case Arrowed: nodes.push_back(element("mover", {part(0), operator_node("→")})); break;
    case Fenced: nodes.push_back(between(fences_of(formula), part(0))); break;
    case Matrix:
    case Column: nodes.push_back(math_table(formula)); break;
  }
}

/// Japanese, two small letters running, or the end of a sentence.
bool is_prose(const Formula& part) {
  if (part.kind == Formula::Kind::Text && part.text == ".") return true;
  bool was_small = false;
  for (std::size_t at = 0; part.kind == Formula::Kind::Text && at < part.text.size();) {
    const char32_t c = next_character(part.text, at);
    const bool is_small = c >= U'a' && c <= U'z';
    if (is_japanese(c) || (std::exchange(was_small, is_small) && is_small)) return true;
  }
  return false;
}

/// Whether a reader of plain text might pass over some of its meaning.
bool needs_math(const Formula& part) {
  if (part.kind != Formula::Kind::Text) return !part.parts.empty();
  return std::ranges::any_of(std::array{"=", "≈", "+", "−", "×", "·", "√", "<", ">", "≤", "≥", "|"},
                             [&](const char* sign) { return part.text.find(sign) != std::string::npos; });
}

}  // namespace

std::vector<MathNode> mathml_of(const Formula& formula) {
  std::vector<MathNode> nodes;
  const auto add_words = [&](const std::string& text) {
    if (text.empty()) return;
    if (nodes.empty() || !nodes.back().tag.empty()) nodes.emplace_back();
    nodes.back().text += text;
  };
  Formula stretch;
  const auto end_stretch = [&] {
    const Formula whole = std::exchange(stretch, {});
    const std::string text = plain_text(whole);
    if (std::ranges::none_of(whole.parts, needs_math)) {
      add_words(text);
      return;
    }
    add_words(text.starts_with(' ') ? " " : "");
    add_math(whole, nodes.emplace_back(MathNode{"math", std::string(trimmed(text, U" ")), {}}).children);
    add_words(text.ends_with(' ') ? " " : "");
  };
  for (const Formula* part : flattened(formula)) {
    if (is_prose(*part)) {
      end_stretch();
      add_words(part->text);
    } else {
      stretch.parts.push_back(*part);
    }
  }
  end_stretch();
  return nodes;
}

}  // namespace plumb
