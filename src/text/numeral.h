#pragma once

#include <cstddef>
#include <string_view>

#include "number/rational.h"

// Reading the numerals of C, in any locale. Each function reads from the front of its text.

namespace plumb {

/// An unsigned numeral, such as 12.5e-3 or 0x1.8p3, in its parts.
struct ScannedNumeral {
  static constexpr int kMaxExponent = 99'999;

  std::size_t size = 0;           ///< Zero if the text starts with no numeral.
  std::size_t mantissa_size = 0;  ///< Of what comes before the exponent's letter.
  bool is_hex = false;
  bool has_point = false;
  std::string_view whole;
  std::string_view fraction;
  int exponent = 0;  ///< Of ten, or in hex of two. One past kMaxExponent is cut down to that.

  [[nodiscard]] bool has_exponent() const { return mantissa_size < size; }
  /// The digits from the first that is not zero,
  [[nodiscard]] int digits() const;
  /// and of those, as far as the last that is not.
  [[nodiscard]] int needed_digits() const;
  /// Requires that there is a numeral.
  [[nodiscard]] Rational exact() const;
};

ScannedNumeral scan_numeral(std::string_view text);

template <class Float>
struct ParsedFloat {
  Float value = 0;               ///< The nearest.
  std::size_t size = 0;          ///< Zero if the text starts with no number.
  bool is_out_of_range = false;  ///< The value is infinite or zero, and the numeral is not.
};

/// A decimal with any minus sign, or `inf`, `infinity` or `nan` in any case. For float and double.
template <class Float = double>
ParsedFloat<Float> parse_decimal(std::string_view text);
/// The same, or a hex float.
template <class Float = double>
ParsedFloat<Float> parse_float(std::string_view text);

}  // namespace plumb
