#include "session/actions/actions.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "session/actions/menus.h"
#include "system/platform.h"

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

/// A browser keeps these for its tabs, its address bar and its zoom.
bool is_browsers_key(const KeyPress& press) {
  constexpr std::array kKeys{Key::L,      Key::N,        Key::Q,      Key::T,
                             Key::PageUp, Key::PageDown, Key::Equals, Key::Minus};
  return press.ctrl && (press.key == Key::W || (!press.shift && std::ranges::count(kKeys, press.key) > 0));
}

std::vector<Menu> for_platform(std::vector<Menu> all) {
  for (Menu& menu : all) {
    for (std::vector<Action>& group : menu.groups) {
      for (Action& action : group) {
        if (kIsBrowser && is_browsers_key(action.shortcut)) action.shortcut = {};
      }
    }
  }
  return all;
}

}  // namespace

const std::vector<Menu>& menus() {
  static const std::vector<Menu> kMenus =
      for_platform({file_menu(), edit_menu(), copy_menu(), object_menu(), build_menu(), mesh_menu(),
                    trace_menu(), view_menu(), see_inside_menu(), notation_menu(), axes_menu(), window_menu(),
                    learn_menu(), help_menu()});
  return kMenus;
}

const std::vector<const Action*>& all_actions() {
  static const std::vector<const Action*> kActions = [] {
    std::vector<const Action*> all;
    // The list of keys has the Learn menu before the View menu.
    for (const std::string_view label :
         {"Trace", "File", "Edit", "Copy as", "Build", "Object", "Mesh", "Learn", "Axes", "View",
          "See inside", "Notation", "Window", "Help"}) {
      for (const std::vector<Action>& group : std::ranges::find(menus(), label, &Menu::label)->groups) {
        for (const Action& action : group) all.push_back(&action);
      }
    }
    return all;
  }();
  return kActions;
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
  if (!is_enabled(id)) return;
  session_.edits.later([this, id] {
    const bool builds =
        id.name.starts_with("build.") || id == action::kPaste || id == action::kTypeDefinition;
    if (needs_scene(id)) session_.navigator.leave_start_page(builds);
    action_of(id).run(session_);
  });
}

bool Actions::is_for_programmers() const { return session_.is_for_programmers(); }

bool Actions::is_listed(const Menu& menu) const {
  if (menu.label == "See inside") return is_enabled(action::kCutaway);
  return has_menu(menu.documents) && (menu.label != "Mesh" || is_enabled(action::kWalk));
}

bool Actions::is_listed(ActionId id) const {
  using namespace action;
  constexpr std::array kForProgrammers{kCopyAsGlm, kCopyAsNumPy, kCopyCode, kPrecision};
  if (id == kRecover || id == kOpenManual || id == kShowNotices || id == kQuit) return is_enabled(id);
  return session_.is_for_programmers() || is_on(id) || std::ranges::count(kForProgrammers, id) == 0;
}

bool needs_scene(ActionId id) {
  using namespace action;
  constexpr std::array kOthers{kStartPage,        kRecover, kNew,       kOpen,
                               kWorksheet,        kQuit,    kDarkTheme, kLargerInterface,
                               kSmallerInterface, kEnglish, kJapanese};
  return std::ranges::count(kOthers, id) == 0 && !id.name.starts_with("audience.") &&
         !id.name.starts_with("notation.") && !id.name.starts_with("help.");
}

}  // namespace plumb
