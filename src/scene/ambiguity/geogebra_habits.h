#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "scene/eval/evaluate.h"

// Lines that mean one thing in GeoGebra, and would give another answer here.

namespace plumb {

/// Throws LineError for (2; 30°; 45°), or the same with named angles, anywhere in the expression.
void reject_polar_coordinates(const Expr& expr, const Scope& scope, std::string_view line);

/// For Rotate(P, 90°, A), Cone(A, v, 30°) and Slider(0, 5, 0.1).
std::optional<LineError> geogebra_question(const Expr& call, std::span<const Value> arguments,
                                           std::string_view line);

}  // namespace plumb
