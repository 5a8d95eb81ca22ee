#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "ui/widgets/painter.h"

// The pieces that the panels are made of. Ids are the program's own, so users' text is never read as ImGui
// markup.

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

struct Interaction {
  bool hovered = false;
  bool held = false;
  bool pressed = false;   ///< The button has just gone down on it.
  bool released = false;  ///< It has just been let go, wherever the mouse is.
  bool clicked = false;
};

Interaction interact(const char* id, int index, const Rect& rect);

enum class ButtonLook : std::uint8_t { Plain, Chip, Primary, Destructive };
enum class ButtonState : std::uint8_t { Off, On, Disabled };

float button_width(const Painter& painter, std::string_view label);
/// True when clicked.
bool button(Painter& painter, const char* id, int index, const Rect& rect, std::string_view label,
            ButtonLook look, ButtonState state = ButtonState::Off);

inline constexpr float kButtonRowHeight = 32;

/// A dialog's buttons, from the right; the first is the main one. One that destroys something stands apart at
/// the left, and counts as the last. Returns which was clicked, or -1.
int button_row(Column& column, Painter& painter, const std::vector<std::string>& labels,
               const std::string& destructive = {});

/// An entry of the open menu. True when clicked.
bool menu_item(Painter& painter, const std::string& label, const std::string& shortcut, bool is_on,
               bool is_enabled);

/// A row of a list. True when clicked.
bool list_row(Painter& painter, const char* id, int index, const Rect& rect, std::string_view label,
              bool current);

/// The heading of a section, with a note and a chevron at its right. True when clicked.
bool fold_row(Column& column, Painter& painter, const char* id, std::string_view label, std::string_view note,
              bool is_open);
/// Scrolls the current window just enough to show the rectangle.
void scroll_to_show(const Rect& rect);

/// A one-line text field. True when Enter is pressed in it.
bool text_field(const char* id, const Rect& rect, std::string& text, const std::string& hint = {},
                ImGuiInputTextFlags flags = 0,
                const std::function<void(ImGuiInputTextCallbackData&)>& on_edit = {});
/// Several lines. True when the text changes.
bool text_area(const char* id, const Rect& rect, std::string& text);

/// Round buttons that wrap from row to row.
class Chips {
 public:
  Chips(Column& column, Painter& painter, const char* id) : column_(column), painter_(painter), id_(id) {}
  /// True when clicked.
  bool add(std::string_view label, bool is_on = false);

 private:
  Column& column_;
  Painter& painter_;
  const char* id_;
  Rect room_;
  int count_ = 0;
};

}  // namespace plumb
