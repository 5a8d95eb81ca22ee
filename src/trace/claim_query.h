#pragma once

#include "trace/bindings.h"
#include "trace/rounding_tolerance.h"

namespace plumb {

/// A claim's query with its names written out, so that the numbers which the program held can be moved.
/// Requires that it has a value. The precisions are of all its inputs, and of the program's answer.
Query query_of_claim(const Expr& expr, const Place& claim, PrintedPrecision inputs,
                     const PrintedPrecision& answer);

}  // namespace plumb
