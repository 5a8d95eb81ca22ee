#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/syntax/expr.h"
#include "scene/syntax/lexer.h"
#include "scene/syntax/line_error.h"

namespace plumb {

/// Reads expressions from the tokens of one line. Every method throws LineError at the first mistake.
class Parser {
 public:
  /// The tokens end with an End, and both arguments outlive the parser.
  Parser(std::string_view line, const std::vector<Token>& tokens) : line_(line), tokens_(tokens) {}

  Expr expression();
  /// `a = b = c`, whose first expression is already read. With `several`, more may follow after commas.
  Expr equations(Expr first, bool several);
  /// An expression, or `a : b`, which is a / b.
  Expr ratio();
  /// A bracketed list as a point, for `P(3, 1, 2)`.
  Expr point();

  /// A word that ends an expression instead of multiplying it, such as the `to` of `view from A to B`.
  void stop_at(std::string_view word) { stop_word_ = word; }

  /// From now on a lone `=` is `==`, except inside a call, where it makes an equation.
  void compare_with_equals() { equals_compares_ = true; }

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool accept(std::string_view symbol_or_name);
  /// Whether a lone `=` is next, as opposed to `==`.
  [[nodiscard]] bool at_equals(std::size_t ahead = 0) const;
  /// Takes the symbol or word, or fails saying what was expected: a phrase, which it translates.
  void require(std::string_view symbol_or_name, std::string_view expected);
  void require_end() const;
  [[noreturn]] void fail_expected(std::string_view what) const;
  [[nodiscard]] std::string_view source(std::size_t begin, std::size_t end) const {
    return line_.substr(begin, end - begin);
  }

 private:
  Expr conjunction();
  Expr negation();
  Expr comparison();
  Expr shape_or_equation();
  Expr meeting();
  Expr sum();
  Expr product();
  Expr cross_product();
  Expr signed_operand();
  Expr root();
  Expr power();
  Expr suffixed();
  Expr primary();
  Expr name_or_call();
  std::optional<Expr> trigonometric_ratio(const Token& name);
  Expr call(const Token& name);
  Expr marked_run();
  Expr parenthesis();
  Expr vector(std::string_view closer);
  [[nodiscard]] bool matrix_opens_here() const;
  Expr matrix();
  Expr bars();

  /// Takes a bracket that may hold coordinates.
  const Token& take_opener(std::string_view closer);
  /// The items up to the closer, which it takes. Inside < and >, items stop short of comparisons.
  std::vector<Expr> list(const Token& opener, std::string_view closer, bool takes_equations = false);
  Expr finished(Expr expr, std::size_t begin) const;
  Expr binary(std::string_view name, Expr left, Expr right) const;
  Expr infix_call(std::string_view name, Expr left, Expr right) const;
  Expr unary(std::string_view name, Expr operand, std::size_t begin) const;
  std::string_view take_comparison();
  [[nodiscard]] bool touches_next(std::size_t ahead) const;
  [[nodiscard]] bool vector_opens_here() const;
  [[nodiscard]] bool factor_follows() const;
  [[nodiscard]] bool at_dot_product() const;

  /// Counts the recursion of the parser itself.
  class Nested;

  std::string_view line_;
  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::size_t nesting_ = 0;
  bool in_bars_ = false;
  bool equals_compares_ = false;
  std::string_view stop_word_;
};

/// true, false, and, or or not.
bool is_word_of_the_language(const Token& token);

/// Whether a name is one letter, perhaps with digits or primes after it. No function will ever have such a
/// name, so `t(B - A)` can safely mean a product.
bool is_letter_name(std::string_view name);
/// Whether books use it for the parameter of a line or a plane.
bool is_usual_parameter(std::string_view name);
/// The name cut before each capital, as A, B' and C1 are in AB'C1. None unless it starts with one.
std::vector<std::string> capitals_in(std::string_view name);

/// For an expression that is nested past the limit.
LineError too_deep(std::size_t offset);

inline bool is_capital(std::string_view name) { return !name.empty() && name[0] >= 'A' && name[0] <= 'Z'; }

/// Whether any name in it passes the test.
template <class Test>
bool mentions(const Expr& expr, const Test& test) {
  bool found = false;
  for_each_name(expr, [&](const Expr& name) { found = found || test(name.text); });
  return found;
}

}  // namespace plumb
