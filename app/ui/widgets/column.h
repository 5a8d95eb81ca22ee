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

/// The same, over the panels, with a card's background. It is in the tree of controls under that name.
class Popover {
 public:
  enum class Manner : std::uint8_t { TakesClicks, LetsClicksThrough };

  Popover(const char* id, std::string name, const Rect& rect, Rgba background, Manner manner,
          Painter& painter);
  ~Popover() { ImGui::End(); }
  Popover(const Popover&) = delete;
  Popover& operator=(const Popover&) = delete;

 private:
  std::optional<ControlGroup> group_;
};

/// A part of the current window that scrolls by itself, for as long as this lives.
class ScrollArea {
 public:
  ScrollArea(const char* id, const Rect& rect);
  ~ScrollArea() { ImGui::EndChild(); }
  ScrollArea(const ScrollArea&) = delete;
  ScrollArea& operator=(const ScrollArea&) = delete;
};

/// Shows the painter's tooltip, if it has one.
void show_tooltip(const Rect& window, Painter& painter);

/// Lays things out down the current window, which scrolls if they do not fit.
class Column {
 public:
  Column(Painter& painter, float margin);
  /// Down that rectangle from its top, beside others.
  Column(Painter& painter, const Rect& rect) : painter_(painter), at_(rect.min), width_(rect.size().x) {}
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
  /// What is wrong with what was typed. It takes no room if it is empty.
  void problem(std::string_view text);
  /// A paragraph in a tinted box.
  void callout(const Formula& formula, Hue hue);

 private:
  Painter& painter_;
  vec2 at_;
  float width_;
};

/// Scrolls the current window just enough to show the rectangle.
void scroll_to_show(const Rect& rect);

/// What the keyboard or a screen reader asks of that control in this pass. It is scrolled into view if
/// anything is.
std::optional<ControlRequest::Kind> take_request(std::uint32_t control, const Rect& place, Painter& painter);

}  // namespace plumb
