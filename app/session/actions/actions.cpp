#include "session/actions/actions.h"

#include <SDL_keyboard.h>

#include <algorithm>

#include "session/actions/scene_actions.h"
#include "session/trace/trace_control.h"

namespace plumb {

const std::vector<Action>& actions() {
  static const std::vector<Action> kActions = [] {
    std::vector<Action> all = trace_actions();
    std::ranges::copy(scene_actions(), std::back_inserter(all));
    return all;
  }();
  return kActions;
}

const Action& action(std::string_view label) { return *std::ranges::find(actions(), label, &Action::label); }

std::string shortcut_text(const KeyPress& shortcut) {
  if (shortcut.key == SDLK_UNKNOWN) return {};
  const std::string name = shortcut.key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(shortcut.key);
  return std::string(shortcut.ctrl ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") + name;
}

bool has_menu(std::string_view menu, const Workspace& workspace) {
  if (workspace.document().playback() == nullptr) return menu != "Trace";
  return menu != "Build" && menu != "Object" && menu != "Mesh";
}

const Action* action_for(const KeyPress& press, const Workspace& workspace) {
  const auto found = std::ranges::find_if(actions(), [&](const Action& action) {
    const KeyPress& wanted = action.shortcut;
    return wanted.key == press.key && wanted.ctrl == press.ctrl && wanted.shift == press.shift &&
           has_menu(action.menu, workspace);
  });
  return found != actions().end() ? &*found : nullptr;
}

void perform(const Action& action, Workspace& workspace) {
  if (action.is_enabled == nullptr || action.is_enabled(workspace))
    workspace.later([&] { action.run(workspace); });
}

void look_along(Workspace& workspace, std::size_t axis) {
  const Camera now = workspace.camera_goal();
  // The front is where x runs to the right: from -y when z is up.
  dvec3 side = axis == 1 && now.up == Up::Z ? -axis_vector(axis) : axis_vector(axis);
  if (glm::dot(Lens(now, workspace.view_size).forward(), side) < -0.9999) side = -side;
  Camera goal = looking(side, dvec3(0), now);
  goal.target = now.target;
  goal.distance = now.distance;
  workspace.ease_to(goal);
}

}  // namespace plumb
