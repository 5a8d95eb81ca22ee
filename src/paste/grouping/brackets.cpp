#include "paste/grouping/brackets.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "paste/grouping/notation.h"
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

/// Whether a sign, a factor or a term stands outside the bracket.
bool is_an_operand(Lexemes lexemes, std::size_t at) {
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
  return is_led || is_followed || is_difference;
}

/// Whether the bracket holds one thing of its kind, and not a list of them, a pose's parts or a row.
bool is_one_motion(const Item& item) {
  const std::vector<std::size_t>& runs = item.notation->runs;
  const bool is_even = std::ranges::adjacent_find(runs, std::not_equal_to()) == runs.end();
  const std::size_t count = item.numbers.size();
  if (item.motion() == Motion::Transform)
    return is_even && (count == 12 || count == 16) &&
           !item.notation->inside.says("basis origin position translation rotation");
  const bool is_row = runs.size() == 1 && count <= 4;
  if (item.motion() == Motion::Matrix) return !is_row;
  if (item.motion() == Motion::Rotation) return !is_row || !item.heading.words.empty();
  return runs.size() < 2 || !is_even || runs[0] < 3;
}

/// Blender keeps the order of `rotation_euler` in a property of its own.
void read_rotation_mode(const std::string& label, const std::string& mode, Enclosure& enclosure) {
  if (!is_euler_order(mode)) return;
  if (!enclosure.order.empty() && enclosure.order != mode)
    throw std::runtime_error(tr("it gives Euler angles more than one order; paste each object alone"));
  enclosure.order = mode;
  enclosure.orders_for.insert(key_of(label.substr(0, label.rfind('_')) + "_euler"));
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
    if (key == "order" && is_euler_order(value)) enclosure.order = value;
    if (key.ends_with("rotation_mode")) read_rotation_mode(lexemes[at].text, value, enclosure);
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

std::optional<Item> whole_of(Lexemes lexemes, std::size_t at, const Enclosure& inner) {
  const Lexeme& group = lexemes[at];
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
  const auto names_an_angle = [](const Lexeme& lexeme) {
    return lexeme.is(Word) && is_listed(lexeme.text, "P Y R");
  };
  if (inner.heading.spelling == "R" && std::ranges::any_of(group.inside, names_an_angle))
    item.meaning.kind = kind_named("euler");
  if (is_listed(key_of(inner.heading.label), "triangles tris") && holds_indices(group, 2))
    item.meaning.kind = kind_named("indices");
  if (group.text == kInitialiser && (group.count == 9 || group.count == 16))
    item.meaning.kind = kind_named("matrix");
  if (item.meaning.kind == nullptr || inner.has_lines) return std::nullopt;
  item.form = Form::Foreign;
  if (item.motion() == Motion::None) return item;
  item.name = inner.own_name;
  read_notation(lexemes, at, item);
  return is_one_motion(item) ? std::optional(std::move(item)) : std::nullopt;
}

bool is_alias(const std::string& label, const std::string& axis) {
  return label.size() == 1 && is_listed(axis + label, "xr xs yg yt zb zp wa wq");
}

bool names_a_register(std::string_view label) {
  return label.starts_with('m') && is_listed(key_of(label), "floats vec128 m128f32 value f32 f64 v");
}

void refuse_calculation(Lexemes lexemes, std::size_t at) {
  const auto reverses = [&](std::size_t i) {
    if (i >= lexemes.size() || !lexemes[i].is(Word)) return false;
    const std::vector<std::string> words = words_of(lexemes[i].text);
    return !words.empty() &&
           (is_listed(words.back(), "inverse inv invert inverted transpose transposed conjugate") ||
            (i > at && lexemes[i].text == "T"));
  };
  const bool has_member = at + 1 < lexemes.size() && lexemes[at + 1].text == ".";
  if (is_an_operand(lexemes, at) || reverses(at - 1) || (has_member && reverses(at + 2)))
    throw std::runtime_error(
        tr("the rotation or matrix on line {} is part of a calculation; paste it alone", lexemes[at].line));
}

void refuse_scaling(Lexemes lexemes, std::size_t at) {
  const auto has = [&](std::size_t i, Lexeme::Kind kind) {
    return i < lexemes.size() && lexemes[i].is(kind);
  };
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
  if (is_an_operand(lexemes, at))
    throw std::runtime_error(
        tr("the point on line {} has a sign or factor outside its brackets; type it as a scene "
           "line, such as P = -2(1, 2, 3)",
           lexemes[at].line));
}

}  // namespace plumb::paste
