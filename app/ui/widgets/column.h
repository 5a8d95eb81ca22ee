#pragma once

#include <string_view>

#include "ui/widgets/painter.h"

namespace plumb {

/// An ImGui window with no decoration, fixed to a rectangle, for as long as this lives.
class Region {
 public:
  Region(const char* id, const Rect& rect,
         ImGuiWindowFlags flags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ~Region() { ImGui::End(); }
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
};

/// Lays things out down the current window, which scrolls if they do not fit.
class Column {
 public:
  Column(Painter& painter, float margin);
  /// Tells the window how much there is to scroll.
  ~Column();
  Column(const Column&) = delete;
  Column& operator=(const Column&) = delete;

  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] vec2 cursor() const { return at_; }
  /// The next row, of that many pixels.
  Rect take(float height);
  void skip(float units) { take(painter_.px(units)); }
  void heading(std::string_view text);
  void paragraph(const Formula& formula, TextStyle style, Rgba plain, float indent = 0);
  /// A paragraph in a tinted box.
  void callout(const Formula& formula, Hue hue);

 private:
  Painter& painter_;
  vec2 at_;
  float width_;
};

/// Scrolls the current window just enough to show the rectangle.
void scroll_to_show(const Rect& rect);

}  // namespace plumb
