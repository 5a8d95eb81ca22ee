#include "scene/eval/affine.h"

#include <cstdint>
#include <optional>
#include <utility>

namespace plumb {
namespace {

std::uint32_t fingerprint(const Expr& expr) {
  constexpr std::uint32_t kPrime = 16777619;  // FNV-1a.
  std::uint32_t hash = 2166136261;
  for (const char c : expr.text) hash = (hash ^ static_cast<unsigned char>(c)) * kPrime;
  if (expr.literal && is_scalar(expr.literal->type) && expr.literal->is_defined())
    hash ^= static_cast<std::uint32_t>(std::hash<double>()(to_double(expr.literal->number())));
  for (const Expr& part : expr.parts) hash = (hash ^ fingerprint(part)) * kPrime;
  return hash;
}

/// A type must not change as a slider moves. So a name or a call stands for a large arbitrary number, and a
/// total comes to 1 only if it does for every value, as (1 + t) - t does.
Rational coefficient(const Expr& expr) {
  if (expr.literal && expr.literal->is_defined() && expr.literal->number().rational() != nullptr)
    return *expr.literal->number().rational();
  if (expr.is_operator("negate")) return -coefficient(expr.parts[0]);
  if (expr.is_operator("+")) return coefficient(expr.parts[0]) + coefficient(expr.parts[1]);
  if (expr.is_operator("-")) return coefficient(expr.parts[0]) - coefficient(expr.parts[1]);
  if (expr.is_operator("*")) return coefficient(expr.parts[0]) * coefficient(expr.parts[1]);
  if (expr.is_operator("/")) {
    const Rational divisor = coefficient(expr.parts[1]);
    if (divisor.sign() != 0) return coefficient(expr.parts[0]) / divisor;
  }
  return {static_cast<int>(fingerprint(expr) >> 2U | 1U << 30U)};
}

AffineWeight scaled(const AffineWeight& a, const Rational& factor) {
  return {factor * a.total, factor * a.other_total, factor * a.total_through_names, a.has_sure_point};
}

AffineWeight sum_of(const AffineWeight& a, const AffineWeight& b) {
  return {a.total + b.total, a.other_total + b.other_total, a.total_through_names + b.total_through_names,
          a.has_sure_point || b.has_sure_point};
}

std::optional<Type> type_for(const Rational& total) {
  if (total.sign() == 0) return Type::Vector;
  return total == 1 ? std::optional(Type::Point) : std::nullopt;
}

}  // namespace

bool is_linear_operator(const Expr& expr) {
  if (expr.kind != Expr::Kind::Operator) return false;
  const std::string_view name = expr.text;
  return name == "-" || name == "+" || name == "*" || name == "/" || name == "negate" || name == "·" ||
         name == "×";
}

AffineWeight weight_of_term(const Value& value) {
  const bool is_point = value.type == Type::Point;
  const std::int8_t total = is_point ? 1 : 0;
  return {total, is_point != value.hints.may_be_either ? 1 : 0, value.hints.point_count.value_or(total),
          is_point && !value.hints.may_be_either};
}

AffineWeight weight_of_sum(const Expr& expr, std::span<const Value> arguments,
                           std::span<const AffineWeight> weights) {
  if (arguments.size() == 1) return scaled(weights[0], -1);
  if (expr.is_operator("+")) return sum_of(weights[0], weights[1]);
  if (expr.is_operator("-")) return sum_of(weights[0], scaled(weights[1], -1));
  const std::size_t term = is_scalar(arguments[0].type) ? 1 : 0;
  const AffineWeight& weight = weights[term];
  const bool is_cross_product = !is_scalar(arguments[1 - term].type);
  if (is_cross_product || (weight.total.sign() == 0 && weight.other_total.sign() == 0)) return {};
  Rational factor = coefficient(expr.parts[1 - term]);
  if (expr.is_operator("/") && factor.sign() != 0) factor = 1 / factor;
  if (expr.parts[term].kind == Expr::Kind::Point) return {factor, 0, factor, false};
  return scaled(weight, factor);
}

void give_type_by_weight(Value& sum, const AffineWeight& weight) {
  const std::optional<Type> own = type_for(weight.total);
  const std::optional<Type> other = type_for(weight.other_total);
  // P - 2v is nothing if v is a point, so v is a vector.
  sum.type = own.value_or(weight.has_sure_point ? other.value_or(sum.type) : sum.type);
  // m B - n A is a point for some m and n.
  const bool is_unsettled = !own && !other && weight.has_sure_point && sum.type == Type::Vector;
  sum.hints.may_be_either = is_unsettled || (other && *other != sum.type);
  const std::optional<std::int64_t> count = weight.total_through_names.to_integer();
  if (count && std::in_range<std::int8_t>(*count) && weight.total == weight.other_total)
    sum.hints.point_count = static_cast<std::int8_t>(*count);
  if (sum.type == Type::Point) sum.evidence.reset();  // Only a vector is drawn from somewhere.
}

}  // namespace plumb
