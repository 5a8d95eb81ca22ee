#include "scene/syntax/statement_parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/functions/function_table.h"
#include "scene/syntax/exercise_parser.h"
#include "scene/syntax/parser.h"
#include "scene/syntax/presentation_parser.h"
#include "text/language.h"

namespace plumb {
namespace {

bool is_coordinate_name(const Token& token) { return token.is("x") || token.is("y") || token.is("z"); }

/// `a = b = c, d = e`, whose first expression is already read.
Expr equations(Parser& parser, Expr first) {
  Expr all;
  all.kind = Expr::Kind::Equations;
  all.begin = first.begin;
  while (true) {
    Expr chain;
    chain.kind = Expr::Kind::Chain;
    chain.begin = first.begin;
    chain.parts.push_back(std::move(first));
    if (!parser.at_equals()) parser.fail_expected(tr("'=' to make an equation"));
    while (parser.accept("=")) chain.parts.push_back(parser.expression());
    all.end = chain.end = chain.parts.back().end;
    all.parts.push_back(std::move(chain));
    if (!parser.accept(",") && !parser.accept(";")) return all;
    first = parser.expression();
  }
}

/// Whether the line is `P(3, 1, 2)`. The functions that can take such a list are named here for good, so that
/// adding a function never changes what an old scene means.
bool is_point_notation(const std::vector<Token>& tokens) {
  if (tokens.size() < 7 || tokens[0].kind != Token::Kind::Name || !tokens[1].is("(")) return false;
  int depth = 0;
  int commas = 0;
  bool has_names = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is("(")) ++depth;
    if (token.is(")") && --depth == 0 && i + 2 != tokens.size()) return false;
    if (token.is("<") || token.is("[") || token.is("⟨") || (depth > 1 && token.is(","))) return false;
    commas += static_cast<int>(token.is(","));
    has_names = has_names ||
                (token.kind == Token::Kind::Name && !token.is("π") && !token.is("pi") && !token.is("sqrt"));
  }
  constexpr std::array kTakeNumbers{"min",     "max",       "atan2",  "slider", "vectorset",
                                    "forward", "rightward", "upward", "lerp"};
  const bool is_call = std::ranges::find(kTakeNumbers, function_key(tokens[0].text)) != kTakeNumbers.end() ||
                       (commas > 2 && find_function(tokens[0].text) != nullptr);
  return commas > 0 && !is_call && (!has_names || is_letter_name(tokens[0].text));
}

/// Whether the line starts by naming an object.
bool starts_with_name(const std::vector<Token>& tokens) {
  if (tokens.size() < 2 || tokens[0].kind != Token::Kind::Name) return false;
  const bool doubled = tokens.size() > 2 && tokens[2].is("=") && tokens[1].end == tokens[2].begin;
  return tokens[1].is(":") || (tokens[1].is("=") && !doubled && !is_coordinate_name(tokens[0]));
}

Definition definition(Parser& parser, const std::vector<Token>& tokens) {
  const bool point_notation = is_point_notation(tokens);
  if (!point_notation && !starts_with_name(tokens)) {
    Expr value = parser.expression();
    const std::size_t begin = value.begin;
    return {"", begin, parser.at_equals() ? equations(parser, std::move(value)) : std::move(value)};
  }
  const Token& name = parser.take();
  const bool is_word =
      name.is("true") || name.is("false") || name.is("and") || name.is("or") || name.is("not");
  if (is_word || is_coordinate_name(name)) {
    throw LineError(name.begin, tr("'{}' is reserved; choose another name", name.text));
  }
  if (point_notation) return {name.text, name.begin, parser.point()};
  const bool is_equation = parser.take().is(":");
  Expr value = parser.expression();
  if (is_equation) return {name.text, name.begin, equations(parser, std::move(value))};
  if (parser.at_equals()) {
    throw LineError(parser.peek().begin,
                    tr("a second '='; write '{}:' before an equation, or '==' to compare", name.text));
  }
  return {name.text, name.begin, std::move(value)};
}

FormatVersion format_version(Parser& parser) {
  if (parser.peek().kind != Token::Kind::Number)
    parser.fail_expected(tr("the format's version, as in 'plumbline 1'"));
  const Token& token = parser.take();
  const std::int64_t number = token.number.to_integer().value_or(0);
  if (number < 1 || number > 1'000'000)
    throw LineError(token.begin, tr("the version is a whole number, as in 'plumbline 1'"));
  return {static_cast<int>(number)};
}

UpAxis up_axis(Parser& parser) {
  if (parser.accept("y") || parser.accept("Y")) return {geo::Up::Y};
  if (parser.accept("z") || parser.accept("Z")) return {geo::Up::Z};
  parser.fail_expected(tr("y or z after 'up'"));
}

Statement statement(Parser& parser, const std::vector<Token>& tokens) {
  // A keyword is a name like any other where it is being defined, or where an operator follows it.
  const Token& second = parser.peek(1);
  const bool is_operand = second.kind == Token::Kind::End || second.is("*") || second.is("/") ||
                          second.is("+") || second.is("·") || second.is("×") || second.is(".") ||
                          second.is("=") || second.is(":");
  if (!is_operand) {
    if (parser.accept("expect")) return {0, parse_expectation(parser), {}};
    if (parser.accept("plumbline")) return {0, format_version(parser), {}};
    if (parser.accept("up")) return {0, up_axis(parser), {}};
    if (std::optional<Statement> found = exercise_statement(parser)) return std::move(*found);
    if (std::optional<Statement> found = presentation_statement(parser)) return std::move(*found);
  }
  return {0, definition(parser, tokens), {}};
}

}  // namespace

ParsedLine parse_line(std::string_view line) {
  std::vector<Token> tokens;
  try {
    tokenise(line, tokens);
    if (tokens.size() == 1) return {};
    Parser parser(line, tokens);
    Statement parsed = statement(parser, tokens);
    parser.require_end();
    return {std::move(parsed), {}};
  } catch (const LineError& error) {
    if (!starts_with_name(tokens) || is_coordinate_name(tokens[0])) return {{}, error};
    return {Statement{0, Definition{tokens[0].text, tokens[0].begin, {}}, {}}, error};
  }
}

}  // namespace plumb
