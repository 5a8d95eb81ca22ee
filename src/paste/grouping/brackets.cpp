#include "paste/grouping/brackets.h"

#include <algorithm>
#include <stdexcept>

#include "paste/labels/headings.h"
#include "paste/labels/words.h"
#include "text/ascii.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

using enum Lexeme::Kind;

/// Whether it has only whole numbers, with no labels, in brackets at most that deep.
bool holds_indices(const Lexeme& lexeme, int depth) {
  if (!lexeme.is(Group)) return !lexeme.is(Word) && lexeme.text.find_first_of(".-") == std::string::npos;
  return depth > 0 && std::ranges::all_of(lexeme.inside,
                                          [&](const Lexeme& part) { return holds_indices(part, depth - 1); });
}

}  // namespace

const Lexeme* number_in(const Lexeme& lexeme) {
  if (lexeme.is(Number)) return &lexeme;
  return lexeme.is(Group) && lexeme.inside.size() == 1 ? number_in(lexeme.inside[0]) : nullptr;
}

bool is_block(const Lexeme& group) { return group.text == kIndent || group.text == kBullet; }

void read_own_fields(Lexemes lexemes, Enclosure& enclosure) {
  std::size_t names = 0;
  for (std::size_t at = 0; at + 2 < lexemes.size(); ++at) {
    if (!lexemes[at].is(Word) || !lexemes[at + 1].is(Assign) || !lexemes[at + 2].is(Word)) continue;
    const std::string key = lower_case(lexemes[at].text);
    const std::string& value = lexemes[at + 2].text;
    if (is_listed(key, "name label id m_name") && (key == "name" || names == 0)) enclosure.own_name = value;
    if (key == "name") ++names;
    if (is_listed(key, "type kind shape")) enclosure.heading.add_words(value);
    if (key.starts_with("is") && value == "true") enclosure.heading.add_words(lexemes[at].text.substr(2));
    if (key == "_order") enclosure.heading.add_words("euler");
    if (key == "dtype" && enclosure.has_lines) enclosure.heading.add_words(key);
  }
  if (names > 1) enclosure.own_name.clear();
  // three.js ends the array of an Euler with the order of its axes.
  if (!enclosure.has_lines && !lexemes.empty() && lexemes.back().is_quoted &&
      is_listed(lexemes.back().text, "XYZ XZY YXZ YZX ZXY ZYX") && lexemes.size() == 7)
    enclosure.heading.add_words("euler");
}

bool has_named_operand(Lexemes lexemes) {
  for (std::size_t at = 0; at < lexemes.size(); ++at) {
    const bool is_alone =
        (at == 0 || lexemes[at - 1].is(Comma)) && (at + 1 == lexemes.size() || lexemes[at + 1].is(Comma));
    if (is_alone && lexemes[at].is(Word) && !lexemes[at].is_quoted && !is_type(lexemes[at].text)) return true;
  }
  return false;
}

std::optional<Item> whole_of(const Lexeme& group, const Enclosure& inner) {
  Item item;
  item.heading = inner.heading;
  item.line = group.line;
  item.offset = group.offset;
  item.meaning = inner.meaning;
  const Lexeme* only = number_in(group);
  if (inner.heading.spelling == "V" && only != nullptr && only->text == "0") {  // Unreal's compact zero.
    item.form = Form::List;
    item.heading = {};
    item.grouping = Grouping::Bracket;
    item.numbers.assign(3, {"0", {}});
    return item;
  }
  const auto is_angle = [](const Lexeme& lexeme) {
    return lexeme.is(Word) && is_listed(lexeme.text, "P Y R");
  };
  if (inner.heading.spelling == "R" && std::ranges::any_of(group.inside, is_angle))
    item.meaning.kind = kind_named("euler");
  if (is_listed(key_of(inner.heading.label), "triangles tris") && holds_indices(group, 2))
    item.meaning.kind = kind_named("indices");
  const ForeignKind* kind = item.meaning.kind;
  if (kind == nullptr || kind->has_parts || inner.has_lines) return std::nullopt;
  item.form = Form::Foreign;
  return item;
}

void refuse_scaling(Lexemes lexemes, std::size_t at) {
  const auto has = [&](std::size_t i, Lexeme::Kind kind) {
    return i < lexemes.size() && lexemes[i].is(kind);
  };
  const auto has_sign = [&](std::size_t i, std::string_view text) {
    return has(i, Operator) && lexemes[i].text == text;
  };
  std::size_t first = at;
  while (first > 0 && at - first < 2 && has(first - 1, Word)) --first;
  const auto is_operand = [&](std::size_t i) { return has(i, Number) || has(i, Word) || has(i, Group); };
  const bool is_led = has_sign(first - 1, "-(") ||
                      ((has_sign(first - 1, "*") || has_sign(first - 1, "+")) && is_operand(first - 2) &&
                       (has_sign(first - 1, "*") || !has(first - 2, Word)));
  const bool is_followed =
      (has_sign(at + 1, "*") || has_sign(at + 1, "/") || has_sign(at + 1, "+")) && is_operand(at + 2);
  const bool is_difference =
      has_sign(at + 1, "-") && has(at + 2, Word) && has(at + 3, Group) && has(at - 1, Word);
  const auto normalises = [&](std::size_t i) {
    const std::string key = has(i, Word) ? key_of(lexemes[i].text) : "";
    return key.ends_with("normalize") || key.ends_with("normalise") || (i > at && key == "normalized");
  };
  const bool is_normalised =
      (has(at + 1, Other) && lexemes[at + 1].text == "." && normalises(at + 2)) || normalises(at - 1);
  if (is_normalised)
    throw std::runtime_error(
        tr("the vector on line {} is normalised; type it as a scene line, such as v = unit(<1, 2, 3>)",
           lexemes[at].line));
  if (is_led || is_followed || is_difference)
    throw std::runtime_error(
        tr("the point on line {} has a sign or factor outside its brackets; type it as a scene "
           "line, such as P = -2(1, 2, 3)",
           lexemes[at].line));
}

}  // namespace plumb::paste
