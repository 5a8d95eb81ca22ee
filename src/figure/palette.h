#pragma once

#include <array>
#include <cstdint>

#include "text/colours.h"

namespace plumb {

/// sRGB, with straight alpha.
struct Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// The same colour, with its alpha multiplied.
  [[nodiscard]] Rgba faded(double opacity) const;
  friend bool operator==(const Rgba&, const Rgba&) = default;
};

/// `from` at 0 and `to` at 1.
Rgba mix(Rgba from, Rgba to, double amount);

enum class Theme : std::uint8_t { Light, Dark };

struct Palette {
  Rgba canvas;  ///< Behind the picture.
  Rgba panel;
  Rgba field;  ///< Behind an input.
  Rgba border;
  Rgba prose;
  Rgba grid;
  Rgba shadow;
  std::array<Rgba, kHueCount> hues;

  Rgba operator[](Hue hue) const {
    const std::optional<std::uint32_t> rgb = rgb_of(hue);
    return rgb ? legible(*rgb) : hues[static_cast<std::size_t>(hue)];
  }

 private:
  /// Made darker or lighter if it would be lost against the canvas.
  [[nodiscard]] Rgba legible(std::uint32_t hex) const;
};

const Palette& palette_of(Theme theme);

/// The hues of the x, y and z axes.
inline constexpr std::array<Hue, 3> kAxisHues{Hue::Red, Hue::Green, Hue::Blue};

}  // namespace plumb
