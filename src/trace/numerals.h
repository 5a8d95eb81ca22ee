#pragma once

#include <limits>
#include <optional>
#include <string_view>

// Numbers as programs print them, and what their spelling says about their precision.

namespace plumb {

/// Takes a number from the front of the text, and gives the nearest double. Empty, taking nothing, unless it
/// is a decimal or hex float with any suffix, `nan` or `inf`.
std::optional<double> take_numeral(std::string_view& text);

/// How finely a set of numbers was computed and printed.
class Grain {
 public:
  /// Ignores text that is not one numeral.
  void add(std::string_view numeral);
  void add(const Grain& other);

  [[nodiscard]] bool is_float() const;
  /// What a few roundings, and printing, can do to a number of that size.
  [[nodiscard]] double blur(double size) const;

 private:
  /// Whether all have the same count of decimals, as `%f` gives.
  [[nodiscard]] bool is_fixed() const;

  bool has_float_ = false;
  bool has_more_than_float_ = false;  ///< No float prints as one of the plain decimals.
  int decimal_count_ = 0;             ///< Of the numerals with a point.
  int most_digits_ = 0;
  int least_decimals_ = std::numeric_limits<int>::max();
  int most_decimals_ = 0;
};

}  // namespace plumb
