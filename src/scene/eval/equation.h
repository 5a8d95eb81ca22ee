#pragma once

#include <string>

#include "scene/eval/evaluate.h"

// Planes and lines from their equations, as books print them.

namespace plumb {

/// Whether the name is one of the equations' own (a coordinate, the parameter, or the `r` of `r = …`), rather
/// than a reference to the scope.
bool is_unknown_of(const Expr& equations, const Expr& name, const Scope& scope);

/// The plane or line. Throws LineError if the equations are not linear, or are too many or too few.
Value shape_from_equations(const Expr& equations, const Scope& scope);

}  // namespace plumb
