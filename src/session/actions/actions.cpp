#include "session/actions/actions.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "session/actions/menus.h"

namespace plumb {
namespace {

struct IndexedAction {
  const Action* action;
  Menu::For documents;
};

const std::unordered_map<std::string_view, IndexedAction>& actions_by_name() {
  static const auto kIndex = [] {
    std::unordered_map<std::string_view, IndexedAction> index;
    for (const Menu& menu : menus()) {
      for (const std::vector<Action>& group : menu.groups) {
        for (const Action& action : group) index[action.id.name] = {&action, menu.documents};
      }
    }
    return index;
  }();
  return kIndex;
}

}  // namespace

const std::vector<Menu>& menus() {
  static const std::vector<Menu> kMenus{file_menu(),  edit_menu(), build_menu(), object_menu(), mesh_menu(),
                                        trace_menu(), view_menu(), axes_menu(),  learn_menu(),  help_menu()};
  return kMenus;
}

const std::vector<const Action*>& all_actions() {
  static const std::vector<const Action*> kActions = [] {
    std::vector<const Action*> all;
    // The list of keys has the Learn menu before the View menu.
    for (const std::string_view label :
         {"Trace", "File", "Edit", "Build", "Object", "Mesh", "Learn", "Axes", "View", "Help"}) {
      for (const std::vector<Action>& group : std::ranges::find(menus(), label, &Menu::label)->groups) {
        for (const Action& action : group) all.push_back(&action);
      }
    }
    return all;
  }();
  return kActions;
}

const Action* find_action(std::string_view name) {
  const auto found = actions_by_name().find(name);
  return found != actions_by_name().end() ? found->second.action : nullptr;
}

const Action& action_of(ActionId id) { return *actions_by_name().at(id.name).action; }

const Action& action_of(const Tool& tool) { return action_of(tool_action_id(tool)); }

bool Actions::is_enabled(ActionId id) const {
  const auto& [action, documents] = actions_by_name().at(id.name);
  if (documents == Menu::For::Traces && !has_menu(documents)) return false;
  return !action->is_enabled || action->is_enabled(session_);
}

bool Actions::is_on(ActionId id) const {
  const auto& [action, documents] = actions_by_name().at(id.name);
  if (documents == Menu::For::Traces && !has_menu(documents)) return false;
  return action->is_on && action->is_on(session_);
}

bool Actions::has_menu(Menu::For documents) const {
  return documents != (session_.document().playback() != nullptr ? Menu::For::Scenes : Menu::For::Traces);
}

const Action* Actions::for_key(const KeyPress& press) const {
  const auto found = std::ranges::find_if(all_actions(), [&](const Action* action) {
    const KeyPress& wanted = action->shortcut;
    return wanted.key == press.key && wanted.ctrl == press.ctrl && wanted.shift == press.shift &&
           has_menu(actions_by_name().at(action->id.name).documents);
  });
  return found != all_actions().end() ? *found : nullptr;
}

void Actions::perform(ActionId id) {
  if (is_enabled(id)) session_.edits.later([this, id] { action_of(id).run(session_); });
}

}  // namespace plumb
