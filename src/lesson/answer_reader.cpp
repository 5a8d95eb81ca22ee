#include "lesson/answer_reader.h"

#include <algorithm>

#include "explain/notation.h"
#include "lesson/answer_spelling.h"
#include "scene/expectations.h"
#include "scene/function_table.h"
#include "scene/scene.h"
#include "scene/statement_parser.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

bool is_among(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, function_key(word)) != words.end();
}

Value word_answer(const std::string& text, const Value& key) {
  const std::vector<Value> choices = choices_for(key);
  if (key.type == Type::Boolean && is_among(text, {"true", "yes", "y", "はい", "真"})) return choices[0];
  if (key.type == Type::Boolean && is_among(text, {"false", "no", "n", "いいえ", "偽"})) return choices[1];
  std::string word = text;
  std::erase(word, '"');
  std::string listed;
  for (const Value& choice : choices) {
    const std::string shown = choice_text(choice);
    if (function_key(word) == function_key(shown) ||
        (key.type == Type::Text && function_key(word) == choice.text()))
      return choice;
    listed += (listed.empty() ? "" : ", ") + shown;
  }
  if (!choices.empty()) throw std::runtime_error(tr("Answer with one of these: {}.", listed));
  const bool is_key = key.is_defined() && function_key(word) == function_key(key.text());
  return {Type::Text, is_key ? key.text() : word, nullptr, false};
}

/// An answer is worked out already, so it may call nothing that would do the work.
void reject_queries(const Expr& expr) {
  constexpr std::array kAllowed{"abs", "sin", "cos", "tan", "asin", "acos", "atan2", "line", "plane"};
  if (expr.kind == Expr::Kind::Call &&
      std::ranges::none_of(kAllowed, [&](const char* name) { return expr.calls(name); }))
    throw std::runtime_error(tr("Work it out first: an answer cannot call {}.", expr.text));
  for (const Expr& part : expr.parts) reject_queries(part);
}

Precision precision_of(const Expr& expr, std::string_view line) {
  const std::string_view text = line.substr(expr.begin, expr.end - expr.begin);
  if (expr.is_operator("negate") || expr.is_operator("°")) return precision_of(expr.parts[0], line);
  const std::size_t point = text.find('.');
  Precision precision{{}, point != std::string_view::npos};
  if (expr.kind == Expr::Kind::Literal && text.find_first_not_of("0123456789.+() ") == std::string_view::npos)
    precision.places =
        precision.has_decimals ? static_cast<int>(std::ranges::count_if(text.substr(point), is_digit)) : 0;
  return precision;
}

/// `line` defines one object. Throws LineError, or std::runtime_error.
TypedAnswer perhaps_undefined(const std::string& line) {
  const ParsedLine parsed = parse_line(line);
  if (parsed.error) throw LineError(*parsed.error);
  const auto* definition = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  if (definition == nullptr || !definition->value) throw std::runtime_error(tr("Type an answer first."));
  const Expr& expr = *definition->value;
  reject_queries(expr);
  if (expr.kind != Expr::Kind::Equations) {
    for_each_name(expr, [](const Expr& name) {
      if (!is_among(name.text, {"i", "j", "k", "pi", "π"}))
        throw std::runtime_error(tr("Write the answer in numbers, without '{}'.", name.text));
    });
  }
  TypedAnswer answer{evaluate(expr, Scene()),
                     {},
                     line.find("°") != std::string::npos || line.find("deg") != std::string::npos,
                     {}};
  const bool is_tuple = expr.kind == Expr::Kind::Point || expr.kind == Expr::Kind::Vector;
  for (std::size_t axis = 0; axis < 3; ++axis)
    answer.precision[axis] =
        precision_of(is_tuple && axis < expr.parts.size() ? expr.parts[axis] : expr, line);
  return answer;
}

TypedAnswer from_line(const std::string& line) {
  TypedAnswer answer = perhaps_undefined(line);
  if (!answer.value.is_defined())
    throw std::runtime_error(tr("That has no value: {}.", tr(describe(answer.value.reason()))));
  return answer;
}

/// From the three lines that as_equations() gives for it.
TypedAnswer parametric_plane(const std::vector<std::string>& equations) {
  TypedAnswer answer = from_line("it: " + equations[0]);
  const auto way_of = [](const Value& line) { return definers_of(line).vector.value_or(Vec{}); };
  const Vec way = way_of(answer.value);
  const Vec normal = cross(way, way_of(from_line("it: " + equations[1]).value));
  if (is_zero(normal) || !is_zero(way - way_of(from_line("it: " + equations[2]).value)))
    throw std::runtime_error(tr("That is no plane: each parameter must move along a direction of its own."));
  const Shape plane = geo::Plane<Number>{definers_of(answer.value).points[0], normal};
  answer.value = {Type::Plane, std::make_shared<const Shape>(plane), nullptr, false};
  return answer;
}

/// From what as_pairs_of_planes() gives.
TypedAnswer common_line(const std::vector<std::string>& pairs) {
  std::optional<TypedAnswer> found;
  bool is_consistent = true;
  for (const std::string& pair : pairs) {
    TypedAnswer answer = perhaps_undefined("it: " + pair);
    if (!answer.value.is_defined()) continue;
    is_consistent = is_consistent && (!found || are_equal(found->value, answer.value));
    found = std::move(answer);
  }
  if (!found || !is_consistent) throw std::runtime_error(tr("That equation describes no line."));
  return *found;
}

TypedAnswer shape_answer(std::string text, Type type) {
  if (const std::size_t colon = text.find(':'); colon != std::string::npos) text.erase(0, colon + 1);
  const bool is_call = text.find("line(") != std::string::npos || text.find("plane(") != std::string::npos;
  if (is_call) return from_line("it = " + text.substr(text.find('=') + 1));
  if (const std::vector<std::string> pairs = as_pairs_of_planes(text); !pairs.empty())
    return common_line(pairs);
  const std::vector<std::string> equations = as_equations(text, type == Type::Plane ? 2 : 1);
  return equations.size() == 1 ? from_line("it: " + equations[0]) : parametric_plane(equations);
}

bool has_comma_outside_brackets(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_character(text, at);
    depth += static_cast<int>(std::u32string_view(U"([<⟨").find(c) != std::u32string_view::npos);
    depth -= static_cast<int>(std::u32string_view(U")]>⟩").find(c) != std::u32string_view::npos);
    if (c == ',' && depth == 0) return true;
  }
  return false;
}

/// "x = 1, y = 2, z = 3" becomes "1, 2, 3".
std::string without_axis_labels(const std::string& text) {
  std::string packed = text;
  std::erase(packed, ' ');
  if (!packed.starts_with("x=") || packed.find(",y=") == std::string::npos) return text;
  std::string bare = text;
  for (std::size_t comma = 0; comma != std::string::npos; comma = bare.find(',', comma + 1)) {
    const std::size_t start = comma == 0 ? 0 : comma + 1;
    const std::size_t sign = bare.find_first_not_of(" xyz", start);
    if (sign != std::string::npos && bare[sign] == '=') bare.erase(start, sign + 1 - start);
  }
  return bare;
}

TypedAnswer value_answer(const std::string& stage, Type type) {
  std::string text = as_expression(stage);
  // As in P(1, 2, 3).
  if (has_coordinates(type) && text.find('(') == 1 && text[0] >= 'A' && text[0] <= 'Z') text.erase(0, 1);
  const bool is_bare_list = has_coordinates(type) && has_comma_outside_brackets(text);
  TypedAnswer answer = from_line(is_bare_list ? fmt::format("it = ({})", text) : "it = " + text);
  answer.text = stage;
  return answer;
}

}  // namespace

std::vector<Value> choices_for(const Value& key) {
  if (key.type == Type::Boolean)
    return {{Type::Boolean, true, nullptr, false}, {Type::Boolean, false, nullptr, false}};
  std::vector<Value> choices;
  if (key.type != Type::Text || !key.is_defined()) return choices;
  for (const auto& cases :
       {std::vector<std::string>{"intersecting", "parallel", "skew", "identical", "contained"},
        {"inside", "edge", "vertex", "outside"}}) {
    if (std::ranges::find(cases, key.text()) == cases.end()) continue;
    for (const std::string& one : cases) choices.push_back({Type::Text, one, nullptr, false});
  }
  return choices;
}

std::string choice_text(const Value& choice) {
  if (choice.type == Type::Boolean) return choice.boolean() ? tr("Yes") : tr("No");
  return plain_text(notation(choice, {}, false).formula);
}

std::vector<TypedAnswer> read_answer(std::string_view typed, const Value& key) {
  if (typed.size() > kLongestAnswer)
    throw std::runtime_error(tr("An answer has at most {} bytes.", kLongestAnswer));
  const std::string text = plainly(typed);
  if (text.empty()) throw std::runtime_error(tr("Type an answer first."));
  if (is_among(text, {"undefined", "none", "no solution", "なし", "解なし", "未定義", "定義されない"}))
    return {TypedAnswer{{key.type, Reason::Miss, nullptr, false}, {}, false, {}}};
  if (key.type == Type::Boolean || key.type == Type::Text)
    return {TypedAnswer{word_answer(text, key), {}, false, {}}};
  try {
    if (key.type > Type::Point) return {shape_answer(text, key.type)};
    std::vector<TypedAnswer> stages;
    for (const std::string& stage : stages_of(has_coordinates(key.type) ? without_axis_labels(text) : text))
      stages.push_back(value_answer(stage, key.type));
    return stages;
  } catch (const LineError& error) {
    throw std::runtime_error(tr("That cannot be read: {}.", error.what()));
  }
}

}  // namespace plumb
