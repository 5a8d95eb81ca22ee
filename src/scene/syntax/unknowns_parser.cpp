#include "scene/syntax/unknowns_parser.h"

#include "scene/limits.h"
#include "scene/syntax/line_error.h"
#include "scene/syntax/presentation_parser.h"
#include "text/language.h"

namespace plumb {
namespace {

/// Adds a test to those that must all hold.
void also(std::optional<Expr>& all, Expr test) {
  if (!all) {
    all = std::move(test);
    return;
  }
  const auto depth = static_cast<std::uint16_t>(std::max(all->depth, test.depth) + 1);
  if (depth > kMaxNesting) throw too_deep(test.begin);
  all = operation("and", {std::move(*all), std::move(test)});
  all->depth = depth;
}

/// a : b = c : d, of which a and the colon are read.
Expr proportion(Parser& parser, Expr first) {
  Expr middle = parser.expression();
  if (!middle.is_operator("==")) parser.fail_expected(tr("'=' to make an equation"));
  parser.require(":", phrase("':' and the last term of the ratio"));
  return operation("==", {operation("/", {std::move(first), std::move(middle.parts[0])}),
                          operation("/", {std::move(middle.parts[1]), parser.expression()})});
}

/// Its names are corners, which may be run together as in ABCD, or are vectors with small letters.
void make_figure(Unknowns& figure) {
  const Expr first = figure.names[0];
  const std::vector<std::string> corners = capitals_in(first.text);
  if (figure.names.size() == 1) {
    figure.names.clear();
    for (const std::string& corner : corners) figure.names.push_back(name_at(corner, first));
  }
  if (figure.names.size() < 2)
    throw LineError(
        first.begin,
        tr("a figure needs two names or more, as in 'unknown figure ABCD' or 'unknown figure a, b'"));
  const bool has_origin = figure.names[0].text == "O";
  if (has_origin) figure.names.erase(figure.names.begin());
  if (corners.empty()) figure.type = Type::Vector;
  figure.first_dimension = has_origin || figure.type == Type::Vector ? 1 : 0;
}

}  // namespace

std::optional<Condition::Role> role_of_keyword(const Token& word) {
  if (word.is("given")) return Condition::Role::Given;
  if (word.is("minimise") || word.is("minimize")) return Condition::Role::Minimise;
  if (word.is("maximise") || word.is("maximize")) return Condition::Role::Maximise;
  return std::nullopt;
}

Unknowns parse_unknowns(Parser& parser) {
  Unknowns result;
  const bool has_kind = parser.peek(1).kind == Token::Kind::Name;
  const bool is_figure = has_kind && parser.accept("figure");
  if (is_figure || (has_kind && (parser.accept("point") || parser.accept("points")))) {
    result.type = Type::Point;
  } else if (has_kind && (parser.accept("vector") || parser.accept("vectors"))) {
    result.type = Type::Vector;
  }
  do {
    const Token& name = parser.peek();
    const bool is_axis = name.is("x") || name.is("y") || name.is("z");
    if (is_word_of_the_language(name) || (is_axis && result.type != Type::Number))
      throw LineError(name.begin, tr("'{}' is reserved; choose another name", name.text));
    result.names.push_back(parse_name(parser));
  } while (parser.accept(","));
  if (is_figure) make_figure(result);
  if (!parser.accept(":")) return result;
  parser.require("solution", phrase("'solution' and its number"));
  const std::int64_t number = parser.peek().number.to_integer().value_or(0);
  if (number < 1) parser.fail_expected(tr("'solution' and its number"));
  parser.take();
  result.choice = static_cast<std::size_t>(std::min<std::int64_t>(number, kMaxListItems) - 1);
  return result;
}

Condition parse_condition(Parser& parser, Condition::Role role) {
  if (role != Condition::Role::Given) return {role, parser.expression()};
  std::optional<Expr> all;
  parser.compare_with_equals();
  do {
    Expr test = parser.expression();
    if (parser.accept(":")) test = proportion(parser, std::move(test));
    also(all, std::move(test));
    // A number alone is no test, so the comma before it is a decimal one, which the parser will point out.
    const bool is_decimal = parser.peek(1).kind == Token::Kind::Number &&
                            (parser.peek(2).kind == Token::Kind::End || parser.peek(2).is(","));
    if (is_decimal) break;
  } while (parser.accept(",") || parser.accept(";"));
  return {role, std::move(all)};
}

}  // namespace plumb
