#pragma once

#include <array>
#include <string_view>

#include "scene/value.h"

// What a student types as an answer, in the forms that people write.

namespace plumb {

/// How a number was written.
struct Precision {
  std::optional<int> places;  ///< After the point, if it is a plain decimal or a whole number.
  bool has_decimals = false;  ///< There is a decimal point in it somewhere, so it may be rounded.
};

struct TypedAnswer {
  Value value;                         ///< Undefined for "none" and the like.
  std::array<Precision, 3> precision;  ///< Of each coordinate. A number or a shape has the first.
  bool is_in_degrees = false;
  std::string text;  ///< Of a number, point or vector, in plain spelling.
};

inline constexpr std::size_t kLongestAnswer = 500;

/// The words that can answer a question with this key, as a scene writes them. Empty unless it is a test or a
/// case.
std::vector<Value> choices_for(const Value& key);
/// "Yes", "skew".
std::string choice_text(const Value& choice);

/// Reads it as an answer of the key's kind, if it can be. Throws std::runtime_error, saying how to mend it.
/// There is one for each part of "d = 11/3 = 3.67" that is in numbers, and never none.
std::vector<TypedAnswer> read_answer(std::string_view typed, const Value& key);

}  // namespace plumb
