#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "scene/syntax/expr.h"
#include "text/numeral.h"

// What the spelling of numbers says about how finely they were computed and printed.

namespace plumb {

/// The evidence in some numerals. A claim's is the sum of that of its inputs.
struct PrintedPrecision {
  void add(const PrintedPrecision& other);

  /// The most that printing can have changed one of these numbers, as an input. `inputs` are all the claim's.
  [[nodiscard]] double input_error(const PrintedPrecision& inputs) const;
  /// The same, as the claim's answer.
  [[nodiscard]] double answer_error(const PrintedPrecision& inputs) const;
  /// Whether the program computed in float.
  [[nodiscard]] bool is_float() const { return has_float || (fits_float && !exceeds_float); }

  double error = 0;  ///< Of numbers that a printer surely rounded.
  /// Of numbers that look rounded, such as (1.23, 4.56, 7.89), unless someone typed them among a probe's.
  double likely_error = 0;
  double decimal_error = 0;  ///< Half the coarsest decimal place that any of those was rounded to.
  double last_place = 0;     ///< Of the longest numeral with a point, or 0 if there is none.

  bool has_suffix = false;     ///< A number has the probe's `f32` or `f64`.
  bool is_array = false;       ///< NumPy printed some of them.
  bool is_printed = false;     ///< A numeral is too long or too regular to have been typed.
  bool has_float = false;      ///< A number is surely a float.
  bool fits_float = false;     ///< Some rounded numbers are what floats would print.
  bool exceeds_float = false;  ///< No float prints as one of the numbers.
};

/// Numerals that were printed together and so in one format: a number, three coordinates, or a mesh.
class NumeralGroup {
 public:
  enum class Printer : std::uint8_t {
    Unknown,
    Foreign,  ///< Its suffixes stand for another language's, such as `1.5f`.
    NumPy,    ///< An array, which is rounded to 8 decimals by default and loses its final zeros.
  };

  explicit NumeralGroup(Printer printer = Printer::Unknown) : printer_(printer) {}

  /// False, adding nothing, for text that is not one finite numeral.
  bool add(std::string_view numeral);
  [[nodiscard]] PrintedPrecision precision() const;

 private:
  void add_decimal(const ScannedNumeral& numeral, double value);
  /// What rounding the largest to that many significant digits can change.
  [[nodiscard]] double error_at_digits(int digits) const;
  [[nodiscard]] PrintedPrecision of_array() const;
  [[nodiscard]] PrintedPrecision of_unknown_format() const;

  Printer printer_;
  PrintedPrecision found_;
  int count_ = 0;
  int count_with_max_decimals_ = 0;
  int max_decimals_ = std::numeric_limits<int>::min();  ///< An exponent counts: 1.5e-3 has four.
  int max_digits_ = 0;                                  ///< Significant ones.
  int telling_digits_ = 0;  ///< The same, leaving out short binary fractions, which need no rounding.
  double largest_ = 0;
  bool has_point_ = false;
  bool has_exponent_ = false;
  bool is_padded_ = false;  ///< One ends in a zero that no shortest spelling would have.
};

/// Of the numerals in an expression of that line. `is_respelled` says that the line was in another language's
/// spelling.
PrintedPrecision precision_of(const Expr& expr, std::string_view line, bool is_respelled);

}  // namespace plumb
