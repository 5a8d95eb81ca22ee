#pragma once

#include <functional>
#include <string>

#include "ui/widgets/painter.h"

namespace plumb {

struct TextField {
  const char* id;
  std::string name;  ///< For the tree of controls.
  // NOLINTNEXTLINE(readability-redundant-member-init): it lets a caller leave this out.
  std::string hint = {};
  ImGuiInputTextFlags flags = 0;
  // NOLINTNEXTLINE(readability-redundant-member-init): it lets a caller leave this out.
  std::function<void(ImGuiInputTextCallbackData&)> on_edit = {};
  Role role = Role::TextField;
};

/// One line. True when Enter is pressed in it.
bool text_field(Painter& painter, const TextField& field, const Rect& rect, std::string& text);
/// Several lines. True when the text changes. It says how far it is scrolled, in pixels.
bool text_area(Painter& painter, const char* id, std::string name, const Rect& rect, std::string& text,
               float& scroll);

/// The next field takes the keyboard.
void focus_next_field();

}  // namespace plumb
