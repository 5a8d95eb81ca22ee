#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "number/rational.h"

// A pasted number is kept as text, so that its digits reach the scene as they came.

namespace plumb::paste {

struct Numeral {
  std::string text;       ///< As a scene spells it, or "NaN" or "infinity".
  std::string_view unit;  ///< From unit_named, or empty.

  bool operator==(const Numeral&) const = default;
};

/// Empty unless it is a number that a scene can hold.
std::optional<Rational> exact_value(const std::string& text);
/// NaN unless it is a number that a scene can hold.
double rough_value(const Numeral& numeral);
/// The exact product. Text that is no number stays as it is.
std::string multiplied(const std::string& text, const Rational& factor);

/// Whether they could be a unit vector's components, rounded as they are printed.
bool has_unit_length(std::span<const Numeral> numbers);

inline constexpr std::string_view kDegreeUnit = "°";
inline constexpr std::string_view kRadianUnit = "rad";

inline bool is_angle(const Numeral& number) {
  return number.unit == kDegreeUnit || number.unit == kRadianUnit;
}
inline bool is_length(const Numeral& number) { return !number.unit.empty() && !is_angle(number); }
/// As a scene spells that angle. Requires one of those two units.
std::string angle_text(const std::string& number, std::string_view unit);

/// The symbol of a unit of length or angle, and otherwise empty.
std::string_view unit_named(std::string_view word);
/// Requires the symbol of a unit of length.
Rational metres_in(std::string_view unit);

}  // namespace plumb::paste
