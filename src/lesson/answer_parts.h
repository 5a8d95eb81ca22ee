#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "value/value.h"

// Which numbers of a typed answer may have been rounded, and by how much.

namespace plumb {

/// How far below and above its value a number could have been.
struct Reach {
  double down = 0;
  double up = 0;
};

/// One of the numbers that numbers_of() gives.
struct TypedPart {
  Number value;
  /// Set if it is a single numeral: the place of its last digit that must count. That is 2 for 1.50, and −1
  /// for 1240.
  std::optional<int> places;
  bool has_point = false;  ///< That numeral has a decimal point.
  Reach reach;             ///< If each decimal that it is made from was rounded to three figures or more.
  Reach loose_reach;       ///< If each was rounded to the figures that it has, however few.
};

/// A number alone, three coordinates, a plane's normal and constant, or a line's direction and point. Empty
/// for any other value.
std::vector<Number> numbers_of(const Value& value, bool in_degrees);

/// The place of the third significant figure: 2 for 1.2345. Requires a size that is not zero.
int place_of_third_figure(double size);

/// Finds what each numeral of the text does to the value, by reading the text again with that numeral moved.
/// `read` may throw std::runtime_error.
std::vector<TypedPart> parts_of_answer(const std::string& text, const Value& value, bool in_degrees,
                                       const std::function<Value(const std::string&)>& read);

}  // namespace plumb
