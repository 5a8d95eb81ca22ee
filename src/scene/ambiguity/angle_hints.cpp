#include "scene/ambiguity/angle_hints.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumb {
namespace {

/// A turn in radians, as people round it.
constexpr double kFullTurn = 6.3;
/// Ten turns. Past that, only a multiple of a right angle looks like degrees.
constexpr double kManyTurnsInDegrees = 3600;
/// A factor below this is a change of unit, as in t/57.3, and not a part of the angle, as in t/2.
constexpr double kSmallestPart = 1.0 / 6;

bool is_multiple(double size, double unit) { return size > 0 && std::fmod(size, unit) == 0; }

bool mentions_pi(const Expr& expr) {
  if (expr.kind == Expr::Kind::Name) return expr.text == "π" || expr.text == "pi";
  return std::ranges::any_of(expr.parts, mentions_pi);
}

bool mentions_a_turn(const Expr& expr, const Scope& scope) {
  if (expr.kind == Expr::Kind::Literal) return is_multiple(written_number(expr, scope).value_or(0), 180);
  return std::ranges::any_of(expr.parts, [&](const Expr& part) { return mentions_a_turn(part, scope); });
}

DegreeHint hint_of_size(double size) {
  const bool is_whole = is_multiple(size, 1);
  if (size > kManyTurnsInDegrees)
    return size < 1e5 && is_multiple(size, 90) ? DegreeHint::Likely : DegreeHint::None;
  if (size > kFullTurn) {
    const bool is_rounded_pi =
        !is_whole && size < 32 && std::abs(std::remainder(size, std::numbers::pi)) < 0.02;
    return is_rounded_pi ? DegreeHint::Radians : DegreeHint::Likely;
  }
  if (size == 5) return DegreeHint::Likely;
  if (is_whole) return size > std::numbers::pi ? DegreeHint::PastHalfTurn : DegreeHint::SmallWhole;
  const bool is_short = size > 0.009 && std::abs(std::remainder(100 * size, 1)) < 1e-9;
  return is_short ? DegreeHint::ShortDecimal : DegreeHint::None;
}

class Hinter {
 public:
  Hinter(const Scope& scope, bool counts_conversions)
      : scope_(scope), counts_conversions_(counts_conversions) {}

  [[nodiscard]] DegreeHint of(const Expr& expr) const {
    if (has_degree_sign(expr)) return DegreeHint::None;  // A ratio of angles.
    if (const std::optional<double> number = written_number(expr, scope_))
      return mentions_pi(expr) ? DegreeHint::Radians : hint_of_size(std::abs(*number));
    if (expr.kind == Expr::Kind::Name)
      return scope_.defines(expr.text) ? scope_.value_of(expr).hints.degrees : DegreeHint::None;
    if (expr.kind == Expr::Kind::Operator) {
      if (expr.text == "negate") return of(expr.parts[0]);
      if (expr.text == "+" || expr.text == "-") return of_any(expr.parts);
      if (expr.text == "*" || expr.text == "·" || expr.text == "×") return of_product(expr);
      return expr.text == "/" ? of_quotient(expr) : DegreeHint::None;
    }
    if (expr.calls(Fn::Slider)) return of_slider(expr);
    if (expr.calls(Fn::Degrees)) return counts_conversions_ ? DegreeHint::Likely : DegreeHint::None;
    if (expr.calls(Fn::Item)) return of(expr.parts[0]);
    return expr.traits().picks_one || expr.calls(Fn::List) ? of_any(expr.parts) : DegreeHint::None;
  }

 private:
  [[nodiscard]] DegreeHint of_any(const std::vector<Expr>& parts) const {
    DegreeHint found = DegreeHint::None;
    for (const Expr& part : parts) {
      const DegreeHint hint = of(part);
      if (hint == DegreeHint::Radians) return hint;
      if (hint == DegreeHint::Likely) found = hint;
    }
    return found;
  }

  /// By its range alone. One to 10 or 20 is as often a time or a parameter as it is an angle.
  [[nodiscard]] DegreeHint of_slider(const Expr& slider) const {
    DegreeHint found = DegreeHint::None;
    for (const Expr& bound : std::span(slider.parts).subspan(1)) {
      DegreeHint hint = of(bound);
      if (hint == DegreeHint::Radians) return hint;
      const double size = std::abs(written_number(bound, scope_).value_or(90));
      if (hint == DegreeHint::Likely && size < 25 && size != 15) hint = DegreeHint::PastHalfTurn;
      if (hint != DegreeHint::ShortDecimal) found = std::max(found, hint);
    }
    return found;
  }

  [[nodiscard]] DegreeHint of_product(const Expr& product) const {
    const std::array hints{of(product.parts[0]), of(product.parts[1])};
    if (hints[0] == DegreeHint::Radians || hints[1] == DegreeHint::Radians) return DegreeHint::Radians;
    for (std::size_t i = 0; i < 2; ++i) {
      const double factor = std::abs(written_number(product.parts[i], scope_).value_or(0));
      if ((hints[1 - i] == DegreeHint::Likely && factor >= kSmallestPart) ||
          (factor >= 30 && is_multiple(factor, 15)))
        return DegreeHint::Likely;
    }
    return DegreeHint::None;
  }

  [[nodiscard]] DegreeHint of_quotient(const Expr& quotient) const {
    const DegreeHint top = of(quotient.parts[0]);
    if (top != DegreeHint::Likely) return top == DegreeHint::Radians ? top : DegreeHint::None;
    const std::optional<double> divisor = written_number(quotient.parts[1], scope_);
    const bool is_part =
        divisor ? std::abs(*divisor) * kSmallestPart <= 1 : mentions_a_turn(quotient.parts[0], scope_);
    return is_part ? top : DegreeHint::None;
  }

  const Scope& scope_;
  bool counts_conversions_;
};

}  // namespace

DegreeHint degree_hint(const Expr& number, const Scope& scope, bool counts_conversions) {
  return Hinter(scope, counts_conversions).of(number);
}

bool has_degree_sign(const Expr& angle) {
  if (angle.is_operator("°")) return true;
  const bool keeps_unit = angle.kind == Expr::Kind::Operator || angle.calls(Fn::Slider);
  return keeps_unit && std::ranges::any_of(angle.parts, has_degree_sign);
}

bool is_written_in_degrees(const Expr& angle, const Scope& scope) {
  if (angle.kind == Expr::Kind::Name) {
    if (!scope.defines(angle.text)) return false;
    const Value value = scope.value_of(angle);
    return value.type == Type::Angle && value.hints.degrees == DegreeHint::Likely;
  }
  const auto is_in_degrees = [&](const Expr& part) { return is_written_in_degrees(part, scope); };
  return has_degree_sign(angle) ||
         (angle.kind == Expr::Kind::Operator && std::ranges::any_of(angle.parts, is_in_degrees));
}

std::optional<double> written_number(const Expr& expr, const Scope& scope) {
  if (!is_written_out(expr, scope)) return std::nullopt;
  const std::optional<Value> value = try_evaluate(expr, scope);
  if (!value || !value->is_defined() || value->type != Type::Number) return std::nullopt;
  return to_double(value->number());
}

}  // namespace plumb
