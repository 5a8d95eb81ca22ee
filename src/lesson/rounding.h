#pragma once

#include <cstdint>

#include "lesson/answer_reader.h"

// Whether a typed answer is the key, or the key correctly rounded.

namespace plumb {

/// From best to worst.
enum class Fit : std::uint8_t {
  Equal,
  Rounded,     ///< Correctly, to three significant figures or more.
  Misrounded,  ///< It has enough figures, and the last is wrong.
  Coarse,      ///< Correctly rounded, to too few figures.
  Far,
};

Fit fit_of(const TypedAnswer& answer, const Value& key);

}  // namespace plumb
