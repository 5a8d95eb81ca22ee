#include "figure/palette.h"

#include <algorithm>
#include <cmath>

namespace plumb {
namespace {

constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}

std::uint8_t channel(double value) {
  return static_cast<std::uint8_t>(static_cast<int>(2 * std::clamp(value, 0.0, 255.0) + 1) / 2);
}

// The green leans to blue and the orange to yellow, so that they stay apart for red-green colour blindness.
// Hues are in the order of Hue.
constexpr Palette kLight{rgb(0xF8F9FC),
                         rgb(0xFFFFFF),
                         rgb(0xF0F2F6),
                         rgb(0xDFE3EA),
                         rgb(0x434B5C),
                         rgb(0x8892A6),
                         rgb(0x1C2333),
                         {rgb(0x1C2333), rgb(0x667085), rgb(0x1F66D0), rgb(0x0E8268), rgb(0x8A49C2),
                          rgb(0xD05600), rgb(0xC22F3A), rgb(0x3F7FCB), rgb(0x946C00), rgb(0xC0398A)}};

constexpr Palette kDark{rgb(0x12151C),
                        rgb(0x1A1E27),
                        rgb(0x262C38),
                        rgb(0x313847),
                        rgb(0xC2C9D6),
                        rgb(0x7C88A1),
                        rgb(0x9AA6BD),
                        {rgb(0xEEF1F6), rgb(0x97A1B4), rgb(0x62A5FF), rgb(0x35CBA5), rgb(0xC493F7),
                         rgb(0xFF9A47), rgb(0xFF6F78), rgb(0x7DB8EE), rgb(0xE6C34F), rgb(0xF787C6)}};

}  // namespace

Rgba Rgba::faded(double opacity) const { return {r, g, b, channel(a * opacity)}; }

Rgba mix(Rgba from, Rgba to, double amount) {
  const auto blend = [&](std::uint8_t a, std::uint8_t b) { return channel(a + (b - a) * amount); };
  return {blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), blend(from.a, to.a)};
}

Rgba Palette::legible(std::uint32_t hex) const {
  // Rec. 601 luma. The limits are about those of the themes' own hues.
  constexpr double kLightest = 150;
  constexpr double kDarkest = 140;
  const auto luma = [](Rgba colour) { return 0.299 * colour.r + 0.587 * colour.g + 0.114 * colour.b; };
  const Rgba colour = rgb(hex);
  const double own = luma(colour);
  if (luma(canvas) > kLightest) return own > kLightest ? mix(rgb(0), colour, kLightest / own) : colour;
  return own < kDarkest ? mix(rgb(0xFFFFFF), colour, (255 - kDarkest) / (255 - own)) : colour;
}

const Palette& palette_of(Theme theme) { return theme == Theme::Dark ? kDark : kLight; }

}  // namespace plumb
