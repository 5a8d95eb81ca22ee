#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/actions/actions.h"
#include "ui/widgets/column.h"
#include "ui/widgets/icons.h"

// Whatever is clicked or dragged. Ids are the program's own, so users' text is never read as ImGui markup.

namespace plumb {

struct Interaction {
  bool hovered = false;
  bool held = false;
  bool pressed = false;   ///< The button has just gone down on it.
  bool released = false;  ///< It has just been let go, wherever the mouse is.
  bool clicked = false;
  int steps = 0;  ///< By which the keyboard moves a slider.
};

/// What the mouse does to a rectangle. A control that draws itself starts here, and so must say what it is.
Interaction interact(Painter& painter, std::string_view id, int index, const Rect& rect, Control control,
                     ImGuiButtonFlags buttons = 0);

enum class ButtonLook : std::uint8_t { Plain, Chip, Primary, Destructive };

float button_width(const Painter& painter, std::string_view label);
/// Its label is the control's name, on several lines if there is the height for them. True when clicked.
bool button(Painter& painter, std::string_view id, int index, const Rect& rect, const Control& control,
            ButtonLook look);

/// The action as a button now. With no label, it has the action's own.
Control action_control(const Actions& actions, ActionId id, std::string label = {});
/// A button that performs the control's action.
void action_button(Painter& painter, Actions& actions, const Rect& rect, const Control& control,
                   ButtonLook look);

inline constexpr float kButtonRowHeight = 32;

/// A dialog's buttons, from the right; the first is the main one. One that destroys something stands apart at
/// the left, and counts as the last. Where they do not fit side by side, they stand one under another.
/// Returns which was clicked, or -1.
int button_row(Column& column, Painter& painter, const std::vector<std::string>& labels,
               const std::string& destructive = {});

/// Its name, and the keys of its action.
std::string tooltip_of(const Control& control);

/// A button with no words but its tooltip. True when clicked.
bool icon_button(Painter& painter, std::string_view id, int index, const Rect& rect, const Control& control,
                 Icon icon);

/// One that performs the action.
void icon_button(Painter& painter, Actions& actions, const Rect& rect, ActionId id, Icon icon);

/// A row with a box that is ticked when the control is on, and words that wrap. True when clicked.
bool check_row(Column& column, Painter& painter, const char* id, int index, const Control& control,
               float indent = 0);

/// A row of a list. True when clicked.
bool list_row(Column& column, Painter& painter, const char* id, int index, const std::string& label,
              bool is_current);

/// The heading of a section, with its value and a chevron at its right. True when clicked.
bool fold_row(Column& column, Painter& painter, const char* id, const Control& control);

/// Round buttons that wrap from row to row.
class Chips {
 public:
  Chips(Column& column, Painter& painter, const char* id) : column_(column), painter_(painter), id_(id) {}
  /// Each is true when clicked.
  bool add(const Control& control);
  bool add(std::string label) { return add({Role::Button, std::move(label)}); }
  /// One of several, of which one may be in force.
  bool add_option(std::string label, bool is_on) { return add({Role::Option, std::move(label), {}, is_on}); }
  /// One that performs the action.
  void add(Actions& actions, ActionId id, std::string label = {});

 private:
  Column& column_;
  Painter& painter_;
  const char* id_;
  Rect room_;
  int count_ = 0;
};

}  // namespace plumb
