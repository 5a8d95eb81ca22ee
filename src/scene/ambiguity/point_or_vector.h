#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "scene/eval/evaluate.h"

// Calls in which three numbers could be a place or a direction, and the answer depends on which.

namespace plumb {

/// Books print v = (1, 2, 3) for a vector, and name points with capitals.
bool name_suggests_other_type(std::string_view name, Type type);

/// Empty if the call reads only one way.
std::optional<LineError> point_or_vector_question(const Expr& call, std::span<const Value> arguments,
                                                  std::string_view line);
/// For M * v, where v = (1, 2, 3). Requires a rotation or a matrix as the first argument.
std::optional<LineError> image_question(const Expr& product, std::span<const Value> arguments,
                                        std::string_view line);

}  // namespace plumb
