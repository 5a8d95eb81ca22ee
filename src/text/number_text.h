#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "number/number.h"

// Numbers as text. Nothing here depends on the locale, and minus signs are ASCII.

namespace plumb {

/// (whole + multiple·unit) / denominator in integers, where the unit is √radicand or π.
struct ExactForm {
  Rational whole;
  Rational multiple;  ///< Zero for a rational.
  Rational radicand;  ///< Zero when the unit is π. Small square factors are already pulled out.
  Rational denominator;
};

/// Empty unless the number is exact.
std::optional<ExactForm> exact_form(const Number& number);

/// The number's every digit, if it is a decimal of at most `max_digits` significant ones: "2.35", "1e-9".
std::optional<std::string> terminating_decimal(const Number& number, int max_digits = 20);

/// Text that a scene reads back as the same number, such as "2.35", "24/13", "12√11/11" or "π/6". Empty
/// unless the number is exact.
std::optional<std::string> exact_text(const Number& number);

/// For reading at a glance: three decimals, or four significant digits below 0.1. Zero within rounding is
/// "0".
std::string short_decimal(const Number& number);

/// The shortest decimal that reads back as the nearest double.
std::string full_decimal(const Number& number);

/// With U+2212 for each hyphen, as panels and labels show it.
std::string with_minus_signs(std::string_view text);

}  // namespace plumb
