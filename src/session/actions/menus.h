#pragma once

#include "session/actions/actions.h"
#include "session/session.h"
#include "text/language.h"

// The menus, each with its actions. Only this folder includes this.

namespace plumb {

Menu file_menu();
Menu edit_menu();
Menu copy_menu();
Menu build_menu();
Menu object_menu();
Menu mesh_menu();
Menu trace_menu();
Menu view_menu();
Menu see_inside_menu();
Menu notation_menu();
Menu axes_menu();
Menu window_menu();
Menu learn_menu();
Menu help_menu();

/// "build.triangle".
ActionId tool_action_id(const Tool& tool);
/// Opens the frame that is shown as a scene of its own. Does nothing unless a trace is shown.
void open_frame(Session& s);
/// The input bar takes the keyboard, with the line of the selected object in it.
void type_definition(Session& s);

inline void copy_text(Session& s, const std::string& text, std::string message) {
  s.host.clipboard.write(text);
  s.messages.say(std::move(message));
}

template <Dialog Which>
void open_dialog(Session& s) {
  s.dialogs.open(Which);
}

/// A switch for one of the preferences.
inline Action preference_action(ActionId id, std::string_view label, KeyPress shortcut,
                                bool Preferences::* flag) {
  return {id,       label,
          shortcut, [flag](Session& s) { s.preferences.*flag = !(s.preferences.*flag); },
          nullptr,  [flag](Session& s) { return s.preferences.*flag; }};
}

constexpr KeyPress ctrl(Key key) { return {key, true}; }
constexpr KeyPress shift(Key key) { return {key, false, true}; }
constexpr KeyPress ctrl_shift(Key key) { return {key, true, true}; }
constexpr KeyPress repeating(KeyPress shortcut) {
  shortcut.is_repeat = true;
  return shortcut;
}

}  // namespace plumb
