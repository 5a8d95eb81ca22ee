#pragma once

#include "scene/eval/evaluate.h"

// Judging from how a plain number is written whether its writer was thinking in degrees. The rules look at
// the text and at sliders' ranges, and never at a measured value, so a drag does not change the verdict.

namespace plumb {

/// Requires an expression that evaluates to a number. `counts_conversions` says whether degrees(a) counts.
DegreeHint degree_hint(const Expr& number, const Scope& scope, bool counts_conversions = true);

/// Whether it has a ° of its own.
bool has_degree_sign(const Expr& angle);
/// The same, or it is made from an object that has.
bool is_written_in_degrees(const Expr& angle, const Scope& scope);

/// Of a number that is written out, with no name of the scope in it.
std::optional<double> written_number(const Expr& expr, const Scope& scope);

}  // namespace plumb
