#include "scene/syntax/statement_parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/functions/function_table.h"
#include "scene/syntax/exercise_parser.h"
#include "scene/syntax/latex.h"
#include "scene/syntax/parser.h"
#include "scene/syntax/presentation_parser.h"
#include "scene/syntax/unknowns_parser.h"
#include "text/language.h"

namespace plumb {
namespace {

bool is_coordinate_name(const Token& token) { return token.is("x") || token.is("y") || token.is("z"); }

bool is_parameter_name(const Token& token) {
  return token.kind == Token::Kind::Name && is_letter_name(token.text) && !is_capital(token.text);
}

/// Takes `, t ∈ ℝ` or `(s, t ∈ ℝ)` off the end. A parameter is real without saying so.
void drop_range_of_parameters(std::vector<Token>& tokens) {
  const auto end = tokens.rbegin() + 1;
  auto at = end + (end != tokens.rend() && end->is(")") ? 1 : 0);
  if (tokens.rend() - at < 5 || !at[1].is("∈")) return;
  // A plain R may be a shape, with a point on it.
  const bool is_equation = tokens[1].is(":") || tokens[1].is("=") || tokens[1].is("(");
  const bool is_plain = (at[0].is("R") || at[0].is("IR")) && is_equation && is_parameter_name(at[2]) &&
                        !role_of_keyword(tokens[0]) && (at[3].is(",") || at[3].is(";"));
  if (!at[0].is("ℝ") && !is_plain) return;
  for (at += 3;
       tokens.rend() - at > 3 && at[0].is(",") && at[1].kind == Token::Kind::Name &&
       (at[2].is(",") || at[2].is(";") || at[2].is("(") || at[2].is(")") || at[2].is("⟩") || at[2].is(">"));)
    at += 2;
  if (end->is(")") && at->is("(")) ++at;
  if (at != tokens.rend() && (at->is(",") || at->is(";"))) ++at;
  tokens.erase(at.base(), end.base());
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
  // Sk is S with a subscript. No function has a capital and one more letter.
  const std::string& name = tokens[0].text;
  const bool is_short = is_letter_name(name) ||
                        (name.size() == 2 && !capitals_in(name).empty() && find_function(name) == nullptr);
  return commas > 0 && !is_call && (!has_names || is_short);
}

/// Whether the line is `AM : MP`.
bool is_ratio(const std::vector<Token>& tokens) {
  const auto is_run = [](const Token& token) {
    return token.kind == Token::Kind::Name && !is_letter_name(token.text) &&
           token.text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  };
  return tokens.size() == 4 && is_run(tokens[0]) && tokens[1].is(":") && is_run(tokens[2]);
}

/// Whether the line is `l(t) = …` or `E(s, t) = …`, which names the shape. An r there would name its point.
bool is_named_path(const std::vector<Token>& tokens) {
  const auto is_parameter = [&](std::size_t i) {
    return tokens[i].kind == Token::Kind::Name && is_usual_parameter(tokens[i].text);
  };
  const std::size_t close = tokens.size() > 4 && tokens[3].is(",") && is_parameter(4) ? 5 : 3;
  return tokens.size() > close + 3 && tokens[0].kind == Token::Kind::Name && is_letter_name(tokens[0].text) &&
         !is_coordinate_name(tokens[0]) && !tokens[0].is("r") && !tokens[0].is("X") && tokens[1].is("(") &&
         is_parameter(2) && tokens[close].is(")") && tokens[close + 1].is("=") && !tokens[close + 2].is("=");
}

Definition named_path(Parser& parser) {
  const Token& name = parser.peek();
  Expr subject = parser.expression();
  subject.parts[0].text = "r";
  return {name.text, name.begin, parser.equations(std::move(subject), true)};
}

/// Whether the line starts by naming an object.
bool starts_with_name(const std::vector<Token>& tokens) {
  if (tokens.size() < 2 || tokens[0].kind != Token::Kind::Name || is_ratio(tokens)) return false;
  const bool doubled = tokens.size() > 2 && tokens[2].is("=") && tokens[1].end == tokens[2].begin;
  return tokens[1].is(":") || (tokens[1].is("=") && !doubled && !is_coordinate_name(tokens[0]));
}

Definition definition(Parser& parser, const std::vector<Token>& tokens) {
  const bool point_notation = is_point_notation(tokens);
  if (!point_notation && !starts_with_name(tokens)) {
    Expr value = parser.ratio();
    const std::size_t begin = value.begin;
    return {"", begin, parser.at_equals() ? parser.equations(std::move(value), true) : std::move(value)};
  }
  const Token& name = parser.take();
  if (is_word_of_the_language(name) || is_coordinate_name(name)) {
    throw LineError(name.begin, tr("'{}' is reserved; choose another name", name.text));
  }
  if (point_notation) return {name.text, name.begin, parser.point()};
  const bool is_equation = parser.take().is(":");
  Expr value = is_equation ? parser.expression() : parser.ratio();
  if (is_equation) return {name.text, name.begin, parser.equations(std::move(value), true)};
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

/// A keyword is a name like any other where it is being defined, or where an operator follows it.
bool may_start_with_keyword(const std::vector<Token>& tokens) {
  if (tokens.size() < 2) return false;
  const Token& second = tokens[1];
  return second.kind != Token::Kind::End && !second.is("*") && !second.is("/") && !second.is("+") &&
         !second.is("·") && !second.is("×") && !second.is(".") && !second.is("=") && !second.is(":");
}

bool is_about_unknowns(const std::vector<Token>& tokens) {
  return may_start_with_keyword(tokens) && (tokens[0].is("unknown") || role_of_keyword(tokens[0])) &&
         !is_point_notation(tokens);
}

Statement statement(Parser& parser, const std::vector<Token>& tokens, bool has_unknowns) {
  if (has_unknowns) {
    const std::optional<Condition::Role> role = role_of_keyword(parser.take());
    if (role) return {0, parse_condition(parser, *role), {}};
    return {0, parse_unknowns(parser), {}};
  }
  if (may_start_with_keyword(tokens)) {
    if (parser.accept("expect")) return {0, parse_expectation(parser), {}};
    if (parser.accept("plumbline")) return {0, format_version(parser), {}};
    if (parser.accept("up")) return {0, up_axis(parser), {}};
    if (std::optional<Statement> found = exercise_statement(parser)) return std::move(*found);
    if (std::optional<Statement> found = presentation_statement(parser)) return std::move(*found);
  }
  return {0, definition(parser, tokens), {}};
}

}  // namespace

ParsedLine parse_line(std::string_view line, BarReading reading) {
  std::vector<Token> tokens;
  ParsedLine parsed;
  const auto has_unknowns = [&] { return reading != BarReading::Arithmetic && is_about_unknowns(tokens); };
  try {
    tokenise_with_latex(line, tokens);
    if (tokens.size() == 1) return {};
    drop_range_of_parameters(tokens);
    const Respelled respelled = respell_coordinates(tokens, reading);
    parsed.left_bars = respelled.left_bars;
    if (respelled.names_a_point) parsed.yields_to = tokens[0].text;
    Parser parser(line, tokens);
    const bool is_path = reading != BarReading::Arithmetic && is_named_path(tokens);
    if (is_path) parsed.yields_to = tokens[0].text;
    Statement found =
        is_path ? Statement{0, named_path(parser), {}} : statement(parser, tokens, has_unknowns());
    parser.require_end();
    parsed.statement = std::move(found);
  } catch (const LineError& error) {
    parsed.error = error;
    if (starts_with_name(tokens) && !is_coordinate_name(tokens[0]))
      parsed.statement = Statement{0, Definition{tokens[0].text, tokens[0].begin, {}}, {}};
    // The unknowns must not be solved as if this condition were not there.
    if (has_unknowns() && !tokens[0].is("unknown")) parsed.statement = Statement{0, Condition{}, {}};
  }
  if (has_unknowns()) parsed.yields_to = tokens[0].text;
  return parsed;
}

}  // namespace plumb
