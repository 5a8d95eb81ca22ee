#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

// Values as an engineer reads them. The exact fraction of a query on floats has dozens of digits.

namespace plumb {

/// To the digits of a float, or of a double. An angle is in radians. An undefined value has its reason.
std::string answer_text(const Value& value, bool is_float);

/// With each numeral as a plain decimal.
std::string without_suffixes(std::string_view text);

/// In quotes, as prose whose braces are plain text.
std::string prose_literal(const std::string& text);

}  // namespace plumb
