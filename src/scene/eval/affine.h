#pragma once

#include <span>

#include "scene/syntax/expr.h"
#include "value/value.h"

// Whether a sum of points and vectors is a point or a vector. Each point counts 1 and each vector 0, times
// its coefficient. A total of 1 is a point and a total of 0 is a vector, wherever the origin is.

namespace plumb {

struct AffineWeight {
  Rational total;
  /// The same if each term that could be either were the other: v = (1, 2, 3), or the triple of P - t(1, 2,
  /// 3).
  Rational other_total;
  Rational total_through_names;  ///< The same if S = B + C counts 2.
  bool has_sure_point = false;
};

/// Whether it is one of the operators that make such sums.
bool is_linear_operator(const Expr& expr);

/// Of a term that is no such sum.
AffineWeight weight_of_term(const Value& value);

/// Requires a linear operator whose result has coordinates, and a weight for each of its arguments.
AffineWeight weight_of_sum(const Expr& expr, std::span<const Value> arguments,
                           std::span<const AffineWeight> weights);

/// Makes the sum a point or a vector. With any other total, it keeps the type that its operator gave it.
void give_type_by_weight(Value& sum, const AffineWeight& weight);

}  // namespace plumb
