#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "session/actions/action_ids.h"
#include "session/input/key.h"

namespace plumb {

class Session;
struct Tool;

/// Something that the user can ask for. The menus, the shortcuts and the list of keys all come from these.
struct Action {
  ActionId id;
  std::string_view label;  ///< In English, for tr().
  KeyPress shortcut;       ///< With `is_repeat` if holding the key goes on doing it.
  std::function<void(Session&)> run;
  std::function<bool(Session&)> is_enabled = nullptr;  ///< Empty for always.
  std::function<bool(Session&)> is_on = nullptr;       ///< Empty unless it is a switch.
};

struct Menu {
  enum class For : std::uint8_t { All, Scenes, Traces };

  std::string_view label;  ///< In English, for tr().
  For documents = For::All;
  std::vector<std::vector<Action>> groups;  ///< A line parts each from the next.
  /// The label of the menu that it opens from. Empty if it is on the bar.
  std::string_view parent{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
};

/// In the order of the menu bar, starting with File.
const std::vector<Menu>& menus();
/// In the order in which they claim a key: the Trace menu's first, and then those of the other menus in turn.
const std::vector<const Action*>& all_actions();
const Action& action_of(ActionId id);
/// The action that chooses it.
const Action& action_of(const Tool& tool);

/// Whether it acts on the scene that is shown, as opposed to the program as a whole.
bool needs_scene(ActionId id);

/// The actions as they apply to one session now.
class Actions {
 public:
  explicit Actions(Session& session) : session_(session) {}

  [[nodiscard]] bool is_enabled(ActionId id) const;
  [[nodiscard]] bool is_on(ActionId id) const;
  /// A trace has a menu of its own in place of those that edit.
  [[nodiscard]] bool has_menu(Menu::For documents) const;
  [[nodiscard]] bool is_for_programmers() const;
  /// Whether the bar or its parent shows it now. One for meshes waits for a mesh.
  [[nodiscard]] bool is_listed(const Menu& menu) const;
  /// Whether menus and panels show it. For a class they leave out programmers' tools, whose keys still work.
  [[nodiscard]] bool is_listed(ActionId id) const;
  /// The action that the key means, or null.
  [[nodiscard]] const Action* for_key(const KeyPress& press) const;
  /// Queues the action, if it is enabled. One that needs a scene leaves the start page.
  void perform(ActionId id);

 private:
  Session& session_;
};

}  // namespace plumb
