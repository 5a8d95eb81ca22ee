#pragma once

#include <optional>
#include <string>

#include "value/value.h"

namespace plumb {

/// A scene line that draws a program's wrong answer in red, or where that has no place in the picture, labels
/// the measurement `name` with it. `claimed` is undefined for a miss, and empty if only `written` can say it.
std::string claimed_answer_line(const std::string& name, const Value& exact,
                                const std::optional<Value>& claimed, Up up, const std::string& written);

}  // namespace plumb
