#pragma once

#include <fmt/format.h>

#include <string>

#include "figure/palette.h"

// Numbers and colours as SVG and TikZ both read them.

namespace plumb {

/// To two places, or as many as are asked for, with no trailing zeros and whatever the locale.
inline std::string decimal(double value, int places = 2) {
  std::string text = fmt::format("{:.{}f}", value, places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

inline std::string hex_of(Rgba colour) {
  return fmt::format("{:02X}{:02X}{:02X}", colour.r, colour.g, colour.b);
}

inline std::string opacity_of(std::uint8_t alpha) { return decimal(alpha / 255.0, 3); }

}  // namespace plumb
