#pragma once

#include "value/value.h"

namespace plumb {

/// Whether two defined values are the same. Shapes are compared as sets of points, however they were
/// written, rotations and matrices as 4×4 matrices, and lists item by item. Values that are not alike differ,
/// and a mesh equals only itself. With a tolerance, each number and coordinate may be that far off, except in
/// a shape. A sign that rests on rounding is reported to the current SignAudit.
bool is_same_value(const Value& a, const Value& b, const Number* tolerance = nullptr);

}  // namespace plumb
