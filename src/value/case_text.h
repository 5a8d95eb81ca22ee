#pragma once

#include <string>

#include "value/value.h"

namespace plumb {

/// The case that the evidence shows, such as "parallel" or "rim to side". Empty when there is nothing to say.
std::string case_text(const Value& value);

}  // namespace plumb
