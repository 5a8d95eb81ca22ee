#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace plumb {

/// A colour by its role. The theme decides how each one looks.
enum class Hue : std::uint8_t { Ink, Grey, Blue, Green, Purple, Orange, Red, Sky, Gold, Pink };
inline constexpr std::size_t kHueCount = 10;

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
