#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "scene/functions/traits.h"
#include "value/kind.h"

namespace plumb {

struct Value;
struct Overloads;
struct ConstraintProblem;

/// A parsed expression.
struct Expr {
  enum class Kind : std::uint8_t {
    Literal,
    Name,
    Point,      ///< Two or three parts.
    Vector,     ///< Two or three parts.
    Matrix,     ///< 9, 12 or 16 parts, row by row.
    Call,       ///< `text` is the function's name as written.
    Operator,   ///< `text` is the operator's name in the table of functions.
    Equations,  ///< Each part is a Chain.
    Chain,      ///< Two or more parts with equals signs between them.
    Unknown,    ///< `text` is its name. The parts name the objects that its problem is given.
  };

  // Out of line, since a copy of each at every use would take much of the build's time.
  Expr();
  Expr(const Expr& other);
  Expr(Expr&& other) noexcept;
  Expr& operator=(const Expr& other);
  Expr& operator=(Expr&& other) noexcept;
  ~Expr();

  Kind kind = Kind::Literal;
  bool parenthesised = false;
  bool implied = false;     ///< A multiplication written with no sign.
  bool joined = false;      ///< It stands for names run together, as AB does. Its parts have its place.
  std::uint16_t depth = 1;  ///< Of the tree below and including this.
  std::uint32_t begin = 0;  ///< In bytes from the start of the line, including any parentheses.
  std::uint32_t end = 0;
  std::string text;
  std::vector<Expr> parts;
  std::shared_ptr<const Value> literal;
  const Overloads* function = nullptr;  ///< For a Call or Operator.
  /// For an Unknown. It is null while a condition has a mistake, and `literal` is then the value.
  std::shared_ptr<const ConstraintProblem> problem;

  [[nodiscard]] bool is_tuple() const { return kind == Kind::Point || kind == Kind::Vector; }
  [[nodiscard]] bool is_operator(std::string_view name) const {
    return kind == Kind::Operator && text == name;
  }
  /// Of the function or operator that it applies. For any other expression, none is set.
  [[nodiscard]] const Traits& traits() const;
  [[nodiscard]] bool calls(Fn id) const { return traits().id == id; }
  /// The shape whose constructor it calls. Null if it calls none.
  [[nodiscard]] const ShapeKind* built() const;
  /// Of a Matrix.
  [[nodiscard]] std::size_t column_count() const { return parts.size() == 9 ? 3 : 4; }
  /// Whether it calls the constructor of that shape.
  [[nodiscard]] bool builds(Type type) const;
};

Expr literal(Value value);
/// Requires an operator from the table of functions.
Expr operation(std::string_view name, std::vector<Expr> parts);

/// Requires a function from the table. It is placed where its parts are.
Expr call_of(std::string_view name, std::vector<Expr> parts);
/// It is placed where the other is.
Expr name_at(std::string name, const Expr& place);

/// Calls `visit` on every Name in the expression.
template <class Visit>
void for_each_name(const Expr& expr, const Visit& visit) {
  if (expr.kind == Expr::Kind::Name) visit(expr);
  for (const Expr& part : expr.parts) for_each_name(part, visit);
}

/// Whether it is the numeral 0.
bool is_zero_literal(const Expr& expr);

/// Whether it is a number written out, such as -3, 24/13, √2 or 30°: no names but π and rad, and no calls.
bool is_plain_number(const Expr& expr);

}  // namespace plumb
