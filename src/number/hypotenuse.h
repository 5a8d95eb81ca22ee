#pragma once

#include <algorithm>
#include <cmath>

namespace plumb {

/// A vector's length, with no overflow or underflow on the way. std::hypot rounds
/// differently in each standard library, and answers must be the same on every platform.
template <class Real>
Real hypotenuse(Real x, Real y, Real z) {
  const Real largest = std::max({std::abs(x), std::abs(y), std::abs(z)});
  if (largest == 0 || !std::isfinite(largest)) return std::abs(x) + std::abs(y) + std::abs(z);
  // Scaling by a power of two rounds nothing.
  const int exponent = std::ilogb(largest);
  const auto square = [&](Real part) { return std::scalbn(part, -exponent) * std::scalbn(part, -exponent); };
  return std::scalbn(std::sqrt(square(x) + square(y) + square(z)), exponent);
}

}  // namespace plumb
