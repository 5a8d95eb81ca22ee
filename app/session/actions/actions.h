#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/events.h"
#include "session/workspace.h"

namespace plumb {

/// Something that the user can ask for. The menus, the shortcuts and the list of keys all come from these.
struct Action {
  std::string_view menu;
  std::string_view label;  ///< In English, which also identifies it.
  KeyPress shortcut;       ///< With `is_repeat` if holding the key goes on doing it.
  void (*run)(Workspace&) = nullptr;
  bool (*is_enabled)(Workspace&) = nullptr;  ///< Null for always.
  bool (*is_on)(Workspace&) = nullptr;       ///< Null unless it is a switch.
  bool starts_group = false;
};

constexpr KeyPress repeating(KeyPress shortcut) {
  shortcut.is_repeat = true;
  return shortcut;
}

const std::vector<Action>& actions();
/// Requires the label of one of them.
const Action& action(std::string_view label);
/// "Ctrl+Shift+Z".
std::string shortcut_text(const KeyPress& shortcut);

/// Whether a trace, or else a scene, has the menu. A trace has its own in place of those that edit.
bool has_menu(std::string_view menu, const Workspace& workspace);
/// The action that the key means now, or null.
const Action* action_for(const KeyPress& press, const Workspace& workspace);

/// Queues the action, if it is enabled.
void perform(const Action& action, Workspace& workspace);

/// Looks along an axis from its positive side, or if the camera already does, from the other.
void look_along(Workspace& workspace, std::size_t axis);

}  // namespace plumb
