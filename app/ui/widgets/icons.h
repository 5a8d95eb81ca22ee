#pragma once
// Small pictures for buttons, drawn with lines so that they are sharp at any scale.

#include <cmath>
#include <cstdint>
#include <numbers>

#include "interact/tools.h"
#include "ui/widgets/painter.h"

namespace plumb {

enum class Icon : std::uint8_t {
  Home,
  Menu,
  Undo,
  Redo,
  Search,
  Present,
  LeftPanel,
  RightPanel,
  Eye,
  ClosedEye,
  Fit,
  Magnet,
  Pointer,
  Ruler,
  More,
  Close,
  Tick,
  Left,
  Right,
  Down,
  UpAndDown,
  Plus,
  Minus,
  Folder,
  Sheet,
  Share,
};

/// Draws in a square from -1 to 1, with y down.
struct IconPen {
  vec2 centre;
  float size;
  Rgba colour;
  float thickness;

  void path(std::initializer_list<vec2> points) const {
    for (const vec2* at = points.begin(); at + 1 != points.end(); ++at)
      Painter::line(centre + size * at[0], centre + size * at[1], colour, thickness);
  }
  void dot(vec2 at, float radius = 0.24F) const { Painter::disc(centre + size * at, size * radius, colour); }
  /// From and to an angle in half turns.
  void arc(vec2 middle, vec2 radii, float from, float to) const {
    const auto at = [&](int step) {
      const float angle = std::numbers::pi_v<float> * (from + (to - from) * static_cast<float>(step) / 14);
      return middle + radii * vec2(std::cos(angle), std::sin(angle));
    };
    for (int step = 0; step < 14; ++step) path({at(step), at(step + 1)});
  }
};

/// For an icon of that many units across, in the middle of the rectangle.
IconPen icon_pen(const Rect& rect, float size, Rgba colour, const Painter& painter);

void draw_icon(Icon icon, const IconPen& pen);
void draw_icon(const Tool& tool, const IconPen& pen);

}  // namespace plumb
