#pragma once

#include <cstddef>
#include <cstdint>

namespace plumb {

/// The index of sample i among `count` items, of which there must be fewer than 2³². The samples are spread
/// by steps of the golden ratio, which cannot fall in with the rows of a grid.
constexpr std::size_t golden_sample(std::uint32_t i, std::size_t count) {
  constexpr std::uint32_t kGoldenFraction = 0x9E3779B9U;  // (√5 − 1) / 2, times 2³².
  const std::uint32_t fraction = i * kGoldenFraction;
  return static_cast<std::size_t>((std::uint64_t{fraction} * count) >> 32U);
}

}  // namespace plumb
