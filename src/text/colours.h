#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace plumb {

/// A colour by its role, which the theme gives its look, or one that hue_of_rgb() has made.
// NOLINTNEXTLINE(performance-enum-size)
enum class Hue : std::uint32_t { Ink, Grey, Blue, Green, Purple, Orange, Red, Sky, Gold, Pink };
inline constexpr std::size_t kHueCount = 10;

/// From 0xRRGGBB.
constexpr Hue hue_of_rgb(std::uint32_t rgb) { return std::bit_cast<Hue>(rgb | 1U << 24U); }
/// Empty for a role.
constexpr std::optional<std::uint32_t> rgb_of(Hue hue) {
  const auto bits = static_cast<std::uint32_t>(hue);
  return bits < kHueCount ? std::nullopt : std::optional(bits & 0xFFFFFFU);
}

/// The colour of a quantity, and which of the scene's objects it is, so that pointing at it in one place can
/// light it in the others.
struct Ink {
  Hue hue = Hue::Ink;
  std::optional<std::size_t> object;

  friend bool operator==(const Ink&, const Ink&) = default;
};

/// What decides a mesh's colour.
enum class Colouring : std::uint8_t { Plain, Heights, Slopes };

}  // namespace plumb
