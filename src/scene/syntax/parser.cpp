#include "scene/syntax/parser.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "scene/ambiguity/spelling_questions.h"
#include "scene/functions/aliases.h"
#include "scene/functions/function_table.h"
#include "scene/limits.h"
#include "scene/syntax/line_error.h"
#include "text/language.h"
#include "text/utf8.h"
#include "value/value.h"

namespace plumb {
namespace {

Expr compound(Expr::Kind kind, std::vector<Expr> parts) {
  Expr expr;
  expr.kind = kind;
  expr.parts = std::move(parts);
  return expr;
}

Expr coordinates_expr(Expr::Kind kind, std::vector<Expr> parts, std::size_t begin) {
  if (parts.size() != 2 && parts.size() != 3) {
    throw LineError(
        begin, tr(parts.size() > 3
                      ? phrase("a {} has 2 or 3 coordinates, not {}; write decimals with a point, as in 1.5")
                      : phrase("a {} has 2 or 3 coordinates, not {}"),
                  kind == Expr::Kind::Point ? tr("point") : tr("vector"), parts.size()));
  }
  return compound(kind, std::move(parts));
}

}  // namespace

LineError too_deep(std::size_t offset) {
  return {offset,
          tr("the expression is more than {} levels deep; give some of its parts names", kMaxNesting)};
}

class Parser::Nested {
 public:
  explicit Nested(Parser& parser) : parser_(parser) {
    if (++parser_.nesting_ > kMaxNesting) throw too_deep(parser_.peek().begin);
  }
  ~Nested() { --parser_.nesting_; }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;

 private:
  Parser& parser_;
};

bool is_word_of_the_language(const Token& token) {
  return token.is("true") || token.is("false") || token.is("and") || token.is("or") || token.is("not");
}

bool is_usual_parameter(std::string_view name) {
  return name == "t" || name == "s" || name == "λ" || name == "μ";
}

bool is_letter_name(std::string_view name) {
  if (name == "lambda" || name == "mu") return true;  // Few keyboards have them.
  std::size_t at = 0;
  next_character(name, at);
  while (at < name.size()) {
    const char32_t c = next_character(name, at);
    if ((c < '0' || c > '9') && c != '\'' && c != '_' && (c < U'₀' || c > U'₉')) return false;
  }
  return true;
}

std::vector<std::string> capitals_in(std::string_view name) {
  std::vector<std::string> pieces;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z') pieces.emplace_back();
    if (pieces.empty()) break;
    pieces.back() += c;
  }
  return pieces;
}

const Token& Parser::peek(std::size_t ahead) const {
  return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::take() {
  const Token& token = peek();
  if (token.kind != Token::Kind::End) ++at_;
  return token;
}

bool Parser::accept(std::string_view symbol_or_name) {
  if (!peek().is(symbol_or_name)) return false;
  take();
  return true;
}

bool Parser::touches_next(std::size_t ahead) const { return peek(ahead).end == peek(ahead + 1).begin; }

bool Parser::at_equals(std::size_t ahead) const {
  return peek(ahead).is("=") && !(peek(ahead + 1).is("=") && touches_next(ahead));
}

void Parser::fail_expected(std::string_view what) const {
  const Token& found = peek();
  if (found.is("+-")) {
    throw LineError(found.begin,
                    tr("'+-' gives an expect its tolerance; to add a negative number, write '+ -'"));
  }
  if (found.kind == Token::Kind::End)
    throw LineError(found.begin, tr("expected {}, but the line ends", what));
  throw LineError(found.begin, tr("expected {}, not '{}'", what, source(found.begin, found.end)));
}

void Parser::require(std::string_view symbol_or_name, std::string_view expected) {
  if (!accept(symbol_or_name)) fail_expected(tr(expected));
}

void Parser::require_end() const {
  const auto closes = [](const Token& token) { return token.is(">"); };
  if (peek().is(",") &&
      std::any_of(tokens_.begin() + static_cast<std::ptrdiff_t>(at_), tokens_.end(), closes))
    throw LineError(
        peek().begin,
        tr("the '<' before this was read as less than; write a multiple of a vector as 2 * <1, 2, 3>"));
  if (peek().is(",") && peek(1).kind == Token::Kind::Number) {
    throw LineError(peek().begin,
                    tr("a comma here separates nothing; write a decimal as 1.5, and a point as (1, 2, 3)"));
  }
  if (peek().is(",") && peek(1).kind == Token::Kind::Name && (peek(2).is("(") || peek(2).is("=")))
    throw LineError(peek().begin,
                    tr("a line defines one object; put '{}' on a line of its own", peek(1).text));
  if (peek().kind != Token::Kind::End) fail_expected(tr("an operator or the end of the line"));
}

Expr Parser::finished(Expr expr, std::size_t begin) const {
  expr.begin = static_cast<std::uint32_t>(begin);
  expr.end = static_cast<std::uint32_t>(tokens_[at_ - 1].end);
  for (const Expr& part : expr.parts)
    expr.depth = std::max(expr.depth, static_cast<std::uint16_t>(part.depth + 1));
  if (expr.depth > kMaxNesting) throw too_deep(begin);
  return expr;
}

Expr Parser::binary(std::string_view name, Expr left, Expr right) const {
  const std::size_t begin = left.begin;
  std::vector<Expr> parts;
  parts.reserve(2);
  parts.push_back(std::move(left));
  parts.push_back(std::move(right));
  return finished(operation(name, std::move(parts)), begin);
}

Expr Parser::infix_call(std::string_view name, Expr left, Expr right) const {
  const std::size_t begin = left.begin;
  return finished(call_of(name, {std::move(left), std::move(right)}), begin);
}

Expr Parser::equations(Expr first, bool several) {
  Expr all = compound(Expr::Kind::Equations, {});
  const std::size_t begin = first.begin;
  while (true) {
    Expr chain = compound(Expr::Kind::Chain, {});
    chain.parts.push_back(std::move(first));
    if (!at_equals()) fail_expected(tr("'=' to make an equation"));
    while (accept("=")) chain.parts.push_back(expression());
    const std::size_t start = chain.parts[0].begin;
    all.parts.push_back(finished(std::move(chain), start));
    if (!several || (!accept(",") && !accept(";"))) return finished(std::move(all), begin);
    first = expression();
  }
}

Expr Parser::ratio() {
  Expr left = expression();
  return accept(":") ? binary("/", std::move(left), expression()) : left;
}

Expr Parser::unary(std::string_view name, Expr operand, std::size_t begin) const {
  std::vector<Expr> parts;
  parts.push_back(std::move(operand));
  return finished(operation(name, std::move(parts)), begin);
}

Expr Parser::expression() {
  Expr left = conjunction();
  while (accept("or")) left = binary("or", std::move(left), conjunction());
  return left;
}

Expr Parser::conjunction() {
  Expr left = negation();
  while (accept("and")) left = binary("and", std::move(left), negation());
  return left;
}

Expr Parser::negation() {
  const std::size_t begin = peek().begin;
  if (!accept("not")) return comparison();
  const Nested nested(*this);
  return unary("not", negation(), begin);
}

std::string_view Parser::take_comparison() {
  for (const auto& [sign, name] : {std::pair{"≤", "<="}, {"≥", ">="}, {"≠", "!="}}) {
    if (accept(sign)) return name;
  }
  for (const std::string_view name : {"<=", ">=", "==", "!="}) {
    if (peek().is(name.substr(0, 1)) && peek(1).is("=") && touches_next(0)) {
      at_ += 2;
      return name;
    }
  }
  if (equals_compares_ && accept("=")) return "==";
  if (accept("<")) return "<";
  return accept(">") ? ">" : "";
}

Expr Parser::comparison() {
  Expr left = meeting();
  for (const auto& [sign, test] : {std::pair{"⊥", "perpendicular"},
                                   {"∥", "parallel"},
                                   {"∈", "lies_on"},
                                   {"⊂", "lies_on"},
                                   {"⊆", "lies_on"}}) {
    if (accept(sign)) return infix_call(test, std::move(left), shape_or_equation());
  }
  std::vector<std::string_view> signs;
  std::vector<Expr> sides;
  sides.push_back(std::move(left));
  for (std::string_view name = take_comparison(); !name.empty(); name = take_comparison()) {
    signs.push_back(name);
    sides.push_back(meeting());
  }
  if (signs.empty()) return std::move(sides[0]);
  // 0 <= t <= 1 means both comparisons, as it does on paper. In AB = AC = 3, it is each with the last.
  const bool are_equal = equals_compares_ && std::ranges::count(signs, "==") == std::ssize(signs);
  const auto link = [&](std::size_t i) {
    return binary(signs[i], std::move(sides[i]), are_equal ? sides.back() : sides[i + 1]);
  };
  Expr result = link(0);
  for (std::size_t i = 1; i < signs.size(); ++i) result = binary("and", std::move(result), link(i));
  return result;
}

/// After ∈ and its like, as in P ∈ 2x - y = 0.
Expr Parser::shape_or_equation() {
  Expr first = meeting();
  bool has_coordinate = false;
  for_each_name(first, [&](const Expr& name) {
    has_coordinate =
        has_coordinate || (is_letter_name(name.text) && name.text[0] >= 'x' && name.text[0] <= 'z');
  });
  if (!has_coordinate || !at_equals()) return first;
  const std::size_t begin = first.begin;
  Expr chain = compound(Expr::Kind::Chain, {std::move(first)});
  while (accept("=")) chain.parts.push_back(sum());
  return finished(compound(Expr::Kind::Equations, {finished(std::move(chain), begin)}), begin);
}

Expr Parser::meeting() {
  Expr left = sum();
  while (accept("∩")) left = infix_call("intersect", std::move(left), sum());
  return left;
}

Expr Parser::sum() {
  Expr left = product();
  while (peek().is("+") || peek().is("-")) {
    const std::string& name = take().text;
    left = binary(name, std::move(left), product());
  }
  return left;
}

bool Parser::vector_opens_here() const {
  if (!peek().is("<") || tokens_[at_ - 1].end != peek().begin || !touches_next(0)) return false;
  int depth = 0;
  bool comma = false;
  for (std::size_t ahead = 1; depth >= 0 && peek(ahead).kind != Token::Kind::End; ++ahead) {
    const Token& token = peek(ahead);
    if (token.is("(") || token.is("[") || token.is("⟨")) ++depth;
    if (token.is(")") || token.is("]") || token.is("⟩")) --depth;
    if (depth == 0 && token.is(">")) return comma;
    comma = comma || (depth == 0 && token.is(","));
  }
  return false;
}

bool Parser::factor_follows() const {
  const Token& next = peek();
  if (next.kind == Token::Kind::Number) return true;
  if (next.kind == Token::Kind::Name)
    return !next.is("and") && !next.is("or") && !next.is("not") && next.text != stop_word_;
  return next.is("(") || next.is("[") || next.is("⟨") || next.is("√") || next.is("∠") ||
         (next.is("|") && !in_bars_) || vector_opens_here();
}

/// u.v, but not P.x, nor a member that another language would name with a word.
bool Parser::at_dot_product() const {
  if (!peek().is(".")) return false;
  const Token& next = peek(1);
  if (next.kind != Token::Kind::Name) return next.is("(") || next.is("<") || next.is("⟨") || next.is("[");
  const bool is_run = next.text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  return !next.is("x") && !next.is("y") && !next.is("z") && (is_letter_name(next.text) || is_run);
}

Expr Parser::product() {
  Expr left = cross_product();
  while (true) {
    if (peek().is("*") || peek().is("/") || peek().is("·") || at_dot_product()) {
      const std::string& name = take().text;
      left = binary(name == "." ? "·" : name, std::move(left), cross_product());
      continue;
    }
    if (!factor_follows()) return left;
    const bool is_number = peek().kind == Token::Kind::Number;
    Expr right = cross_product();
    if (is_number) throw gap_question(left, right, line_);
    // π/3 rad has one value, whichever number the unit belongs to.
    const bool is_unit = right.kind == Expr::Kind::Name && right.text == "rad";
    if (left.is_operator("/") && !left.parenthesised && !is_unit) throw fraction_question(left, right, line_);
    left = binary("*", std::move(left), std::move(right));
    left.implied = true;
  }
}

Expr Parser::cross_product() {
  Expr left = signed_operand();
  while (accept("×")) left = binary("×", std::move(left), signed_operand());
  return left;
}

Expr Parser::signed_operand() {
  const Nested nested(*this);
  const std::size_t begin = peek().begin;
  if (accept("-")) return unary("negate", signed_operand(), begin);
  if (accept("+")) return finished(signed_operand(), begin);
  return root();
}

Expr Parser::root() {
  const std::size_t begin = peek().begin;
  return accept("√") ? unary("√", signed_operand(), begin) : power();
}

Expr Parser::power() {
  Expr base = suffixed();
  return accept("^") ? binary("^", std::move(base), signed_operand()) : base;
}

Expr Parser::suffixed() {
  Expr operand = primary();
  const std::size_t begin = operand.begin;
  while (true) {
    if (accept("°") || accept("deg")) {
      operand = unary("°", std::move(operand), begin);
    } else if (peek().is("²") || peek().is("³")) {
      Expr exponent = literal(number_value(take().is("²") ? 2 : 3));
      operand = binary("^", std::move(operand), finished(std::move(exponent), tokens_[at_ - 1].begin));
    } else if (!at_dot_product() && accept(".")) {
      if (!peek().is("x") && !peek().is("y") && !peek().is("z"))
        throw LineError(peek().begin,
                        tr("expected x, y or z after the dot; a dot product is written u · v or dot(u, v)"));
      operand = unary("." + take().text, std::move(operand), begin);
    } else {
      return operand;
    }
  }
}

Expr Parser::primary() {
  const Token& token = peek();
  if (token.kind == Token::Kind::Number)
    return finished(literal(number_value(Number(take().number))), token.begin);
  if (token.kind == Token::Kind::String) return finished(literal({Type::Text, take().text}), token.begin);
  if (token.is("true") || token.is("false")) {
    return finished(literal({Type::Boolean, take().is("true")}), token.begin);
  }
  if (token.kind == Token::Kind::Name && !token.is("and") && !token.is("or") && !token.is("not"))
    return name_or_call();
  if (token.is("(")) return parenthesis();
  if (token.is("<")) return vector(">");
  if (token.is("⟨")) return vector("⟩");
  if (token.is("[") && peek(1).kind == Token::Kind::Name && !is_letter_name(peek(1).text) &&
      peek(2).is("]")) {
    take();
    Expr ends = name_or_call();
    take();
    return finished(call_of("segment", {std::move(ends)}), token.begin);
  }
  if (token.is("[")) return matrix_opens_here() ? matrix() : vector("]");
  if (token.is("|")) return bars();
  if (token.is("∠") || token.is("△")) return marked_run();
  fail_expected(tr("a number, a name or a bracket"));
}

Expr Parser::name_or_call() {
  const Token& name = take();
  if (peek().is("(") && !is_letter_name(name.text) && !name.is("pi")) return call(name);
  if (name.is("sin") || name.is("cos") || name.is("tan")) {
    if (std::optional<Expr> ratio = trigonometric_ratio(name)) return std::move(*ratio);
  }
  Expr expr = compound(Expr::Kind::Name, {});
  expr.text = name.text;
  return finished(std::move(expr), name.begin);
}

/// cos∠ABC, sin²(a) or sin^-1(a), after the name. Empty, having taken nothing, if it is none of those.
std::optional<Expr> Parser::trigonometric_ratio(const Token& name) {
  const std::size_t start = at_;
  std::optional<Expr> exponent;
  if (accept("^")) exponent = signed_operand();
  if (!exponent && accept("²")) exponent = finished(literal(number_value(2)), tokens_[at_ - 1].begin);
  if (!peek().is("∠") && !(exponent && peek().is("("))) {
    at_ = start;
    return std::nullopt;
  }
  const std::vector<Expr> parts = peek().is("∠") ? std::vector{marked_run()} : list(take(), ")");
  const bool is_inverse = exponent && exponent->is_operator("negate") && exponent->parts[0].literal &&
                          exponent->parts[0].literal->type == Type::Number &&
                          compare(exponent->parts[0].literal->number(), 1) == 0;
  if (parts.size() != 1) fail_expected(tr("an operator or the end of the line"));
  if (is_inverse) return finished(unaliased("arc" + name.text, parts).value_or(Expr()), name.begin);
  Expr ratio = finished(call_of(name.text, parts), name.begin);
  return exponent ? binary("^", std::move(ratio), std::move(*exponent)) : ratio;
}

Expr Parser::call(const Token& name) {
  Expr expr = compound(Expr::Kind::Call, {});
  expr.text = name.text;
  expr.function = find_function(name.text);
  const bool is_known = expr.function != nullptr || is_alias(name.text);
  try {
    expr.parts = list(take(), ")", true);
  } catch (const LineError&) {
    if (is_known) throw;
  }
  if (std::optional<Expr> ours = unaliased(name.text, expr.parts))
    return finished(std::move(*ours), name.begin);
  if (expr.function == nullptr)
    throw LineError(name.begin, unknown_function_message(name.text, expr.parts.size()));
  return finished(std::move(expr), name.begin);
}

/// ∠ABC, ∠(u, v) or △ABC.
Expr Parser::marked_run() {
  const Token& mark = take();
  const bool has_bracket = peek().is("(") && !peek(1).is(")");
  if (!has_bracket && peek().kind != Token::Kind::Name) fail_expected(tr("the names of three points"));
  std::vector<Expr> parts;
  if (has_bracket) {
    parts = list(take(), ")");
  } else {
    const Token& run = take();
    parts.push_back(finished(name_at(run.text, {}), run.begin));
  }
  return finished(call_of(mark.is("∠") ? "angle" : "triangle", std::move(parts)), mark.begin);
}

std::vector<Expr> Parser::list(const Token& opener, std::string_view closer, bool takes_equations) {
  const bool was_in_bars = std::exchange(in_bars_, false);
  const bool did_compare = std::exchange(equals_compares_, equals_compares_ && !takes_equations);
  std::vector<Expr> items;
  if (!peek().is(closer)) {
    do {
      items.push_back(closer == ">" ? sum() : expression());
      if (takes_equations && at_equals()) items.back() = equations(std::move(items.back()), false);
    } while (accept(","));
  }
  if (peek().kind == Token::Kind::End) {
    throw LineError(opener.begin, tr("this '{}' is never closed; add '{}'", opener.text, closer));
  }
  if (!accept(closer)) fail_expected(tr("a comma or '{}'", closer));
  in_bars_ = was_in_bars;
  equals_compares_ = did_compare;
  return items;
}

const Token& Parser::take_opener(std::string_view closer) {
  reject_spaced_coordinates(std::span(tokens_).subspan(at_), closer, line_);
  return take();
}

Expr Parser::parenthesis() {
  const bool is_shape =
      at_ > 0 && std::ranges::any_of(std::array{"⊥", "∥", "∈", "⊂", "⊆", "∩"},
                                     [&](const char* sign) { return tokens_[at_ - 1].is(sign); });
  const Token& opener = take_opener(")");
  std::vector<Expr> items = list(opener, ")", is_shape);
  if (items.size() != 1)
    return finished(coordinates_expr(Expr::Kind::Point, std::move(items), opener.begin), opener.begin);
  items[0].parenthesised = true;
  return finished(std::move(items[0]), opener.begin);
}

Expr Parser::point() {
  const Token& opener = take_opener(")");
  return finished(coordinates_expr(Expr::Kind::Point, list(opener, ")"), opener.begin), opener.begin);
}

Expr Parser::vector(std::string_view closer) {
  const Token& opener = take_opener(closer);
  std::vector<Expr> items = list(opener, closer);
  // German books put square brackets round a difference of vectors.
  if (closer == "]" && items.size() == 1 && items[0].kind == Expr::Kind::Operator &&
      !is_plain_number(items[0])) {
    items[0].parenthesised = true;
    return finished(std::move(items[0]), opener.begin);
  }
  return finished(coordinates_expr(Expr::Kind::Vector, std::move(items), opener.begin), opener.begin);
}

bool Parser::matrix_opens_here() const {
  // In [[1, 2, 3] · u, 0, 0], the inner brackets are only the start of a coordinate.
  int depth = 0;
  for (std::size_t ahead = 1; peek(1).is("[") && peek(ahead).kind != Token::Kind::End; ++ahead) {
    depth += static_cast<int>(peek(ahead).is("[")) - static_cast<int>(peek(ahead).is("]"));
    if (depth == 0)
      return peek(ahead + 1).is(",") || peek(ahead + 1).is("]") || peek(ahead + 1).kind == Token::Kind::End;
  }
  return false;
}

Expr Parser::matrix() {
  const Token& opener = take();
  std::vector<Expr> entries;
  std::size_t rows = 0;
  std::size_t columns = 0;
  do {
    if (!peek().is("[")) fail_expected(tr("a row, such as [1, 0, 0]"));
    const Token& row_opener = take_opener("]");
    std::vector<Expr> row = list(row_opener, "]");
    if (rows++ > 0 && row.size() != columns)
      throw LineError(row_opener.begin,
                      tr("this row has {} entries, but the first has {}", row.size(), columns));
    columns = row.size();
    std::ranges::move(row, std::back_inserter(entries));
  } while (accept(","));
  if (peek().kind == Token::Kind::End)
    throw LineError(opener.begin, tr("this '{}' is never closed; add '{}'", "[", "]"));
  if (!accept("]")) fail_expected(tr("a comma or '{}'", "]"));
  if (rows < 3 || rows > columns || columns > 4)
    throw LineError(opener.begin, tr("a matrix is 3×3, 3×4 or 4×4, by rows, not {}×{}", rows, columns));
  return finished(compound(Expr::Kind::Matrix, std::move(entries)), opener.begin);
}

Expr Parser::bars() {
  const std::size_t begin = take().begin;
  const bool was_in_bars = std::exchange(in_bars_, true);
  Expr inside = sum();
  require("|", phrase("'|' to close the length"));
  in_bars_ = was_in_bars;
  return unary("||", std::move(inside), begin);
}

}  // namespace plumb
