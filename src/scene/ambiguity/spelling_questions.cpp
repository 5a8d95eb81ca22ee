#include "scene/ambiguity/spelling_questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "scene/functions/function_table.h"
#include "text/language.h"
#include "text/number_text.h"

namespace plumb {
namespace {

/// What the splices make of the bytes from `begin` to `end`.
std::string with_splices(std::string_view line, std::size_t begin, std::size_t end,
                         const std::vector<Splice>& splices) {
  return spliced(line.substr(0, end), splices).substr(begin);
}

bool is_part_of_a_number(const Token& token) {
  if (token.kind != Token::Kind::Symbol) return token.kind == Token::Kind::Number || token.is("π");
  return token.text == "," || token.text == "-" || token.text == "+" || token.text == "/" ||
         token.text == "√";
}

/// Where a * would go, if the numeral's exponent is one of the scope's names, as the e1 of 2e1 may be.
std::optional<Splice> product_for(const Expr& numeral, const Scope& scope, std::string_view line) {
  const std::string_view text = source_of(numeral, line);
  const std::size_t marker = text.find_first_of("eE");
  if (marker == std::string_view::npos || text.find_first_of("xX") != std::string_view::npos)
    return std::nullopt;
  const std::string_view exponent = text.substr(marker);
  if (!scope.defines(std::string(exponent.substr(0, exponent.find_first_of(" )"))))) return std::nullopt;
  return Splice{numeral.begin + marker, numeral.begin + marker, "*"};
}

/// The numeral with no exponent.
std::string in_full(const Number& number) {
  const std::string text = exact_text(number).value_or("");
  const std::size_t marker = text.find('e');
  return marker == std::string::npos
             ? text
             : fmt::format("({}*10^{})", text.substr(0, marker), text.substr(marker + 1));
}

void add_exponents(const Expr& expr, const Scope& scope, std::string_view line,
                   std::array<Rewrite, 2>& both) {
  for (const Expr& part : expr.parts) add_exponents(part, scope, line, both);
  if (expr.kind != Expr::Kind::Literal || expr.literal->type != Type::Number) return;
  const std::optional<Splice> product = product_for(expr, scope, line);
  if (!product || std::ranges::find(both[0].splices, *product) != both[0].splices.end()) return;
  const std::string number = in_full(expr.literal->number());
  if (both[0].splices.empty()) {
    both[0].label = with_splices(line, expr.begin, expr.end, {*product});
    both[1].label = number;
  }
  both[0].splices.push_back(*product);
  both[1].splices.push_back({expr.begin, expr.end, expr.parenthesised ? "(" + number + ")" : number});
}

}  // namespace

std::string_view source_of(const Expr& expr, std::string_view line) {
  return line.substr(expr.begin, expr.end - expr.begin);
}

std::vector<Splice> around(const Expr& expr, std::string before, std::string after) {
  return {{expr.begin, expr.begin, std::move(before)}, {expr.end, expr.end, std::move(after)}};
}

LineError fraction_question(const Expr& fraction, const Expr& factor, std::string_view line) {
  const std::size_t bottom = fraction.parts[1].begin;
  std::vector<Rewrite> both{{{}, around(fraction, "(", ")")},
                            {{}, {{bottom, bottom, "("}, {factor.end, factor.end, ")"}}}};
  for (Rewrite& rewrite : both)
    rewrite.label = with_splices(line, fraction.begin, factor.end, rewrite.splices);
  return {factor.begin, tr("this reads two ways; write {} or {}", both[0].label, both[1].label), both};
}

LineError gap_question(const Expr& left, const Expr& right, std::string_view line) {
  const std::string_view first = source_of(left, line);
  const std::string_view second = source_of(right, line);
  const Rewrite product{fmt::format("{}*{}", first, second), {{left.end, right.begin, "*"}}};
  if (left.kind == Expr::Kind::Name && find_function(left.text) != nullptr) {
    return {
        right.begin,
        tr("'{0} {1}' reads two ways; write {0}({1}) to call the function, or {0}*{1} for a product", first,
           second),
        {{fmt::format("{}({})", first, second), {{left.end, right.begin, "("}, {right.end, right.end, ")"}}},
         product}};
  }
  std::vector<Rewrite> rewrites;
  if (!first.ends_with('|')) rewrites.push_back(product);  // (3|1|2) is neither.
  if (left.kind == Expr::Kind::Literal && !left.parenthesised && left.end < right.begin)
    rewrites.push_back({fmt::format("{}{}", first, second), {{left.end, right.begin, ""}}});
  return {right.begin,
          tr("'{0} {1}' reads two ways; write {0}*{1} for a product, or close the gap or put a comma in it",
             first, second),
          rewrites};
}

void reject_spaced_coordinates(std::span<const Token> tokens, std::string_view closer,
                               std::string_view line) {
  std::vector<Splice> commas;
  std::vector<Splice> spaces;
  std::size_t count = 1;
  std::size_t i = 1;
  for (; is_part_of_a_number(tokens[i]); ++i) {
    const Token& before = tokens[i - 1];
    const Token& token = tokens[i];
    if (token.is(",")) ++count;
    if (before.kind == Token::Kind::Symbol || before.end == token.begin) continue;
    const bool is_sign = (token.is("-") || token.is("+")) && token.end == tokens[i + 1].begin;
    if (is_sign || token.kind == Token::Kind::Number) commas.push_back({before.end, before.end, ","});
    if (is_sign) spaces.push_back({token.end, token.end, " "});
  }
  if (commas.empty() || count + commas.size() > 3 || !tokens[i].is(closer)) return;
  const std::string coordinates = with_splices(line, tokens[0].begin, tokens[i].end, commas);
  // With a gap between two numbers, or in a vector's brackets, a single sum is no reading at all.
  if (spaces.size() < commas.size() || (count == 1 && closer != ")"))
    throw LineError(commas[0].begin, tr("coordinates need commas; write {}", coordinates),
                    {{coordinates, commas}});
  const std::string sum = with_splices(line, tokens[0].begin, tokens[i].end, spaces);
  throw LineError(commas[0].begin, tr("this reads two ways; write {} or {}", coordinates, sum),
                  {{coordinates, commas}, {sum, spaces}});
}

void reject_exponent_like_a_name(const Expr& expr, const Scope& scope, std::string_view line) {
  std::array<Rewrite, 2> both{Rewrite{}, Rewrite{{}, {}, true}};
  add_exponents(expr, scope, line, both);
  if (both[0].splices.empty()) return;
  throw LineError(both[1].splices[0].begin,
                  tr("this reads two ways; write {} or {}", both[0].label, both[1].label),
                  {both.begin(), both.end()});
}

/// The k of <k, 1, 0> can only be a number.
template <class Visit>
void for_each_name_but_coordinates(const Expr& expr, const Visit& visit) {
  if (expr.kind == Expr::Kind::Name) visit(expr);
  if (expr.is_tuple()) return;
  for (const Expr& part : expr.parts) for_each_name_but_coordinates(part, visit);
}

void reject_mixed_unit_vectors(const Expr& expr, const Scope& scope) {
  const Expr* defined = nullptr;
  std::array<std::vector<Splice>, 2> written_out;  // The scope's names, and the others.
  for_each_name_but_coordinates(expr, [&](const Expr& name) {
    const std::optional<std::size_t> axis = unit_vector_axis(name.text);
    if (!axis) return;
    const bool is_defined = scope.defines(name.text);
    if (is_defined) defined = &name;
    constexpr std::array kUnits{"[1, 0, 0]", "[0, 1, 0]", "[0, 0, 1]"};
    written_out[is_defined ? 0 : 1].push_back({name.begin, name.end, kUnits[*axis]});
  });
  if (defined == nullptr || written_out[1].empty()) return;
  throw LineError(defined->begin,
                  tr("'{0}' reads two ways, as the unit vector and as this scene's {0}; write "
                     "the vector as <a, b, c>, or rename the scene's {0}",
                     defined->text),
                  {{tr("the unit vector {}", defined->text), written_out[0]},
                   {tr("this scene's {}", defined->text), written_out[1]}});
}

}  // namespace plumb
