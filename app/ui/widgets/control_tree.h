#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "session/actions/action_ids.h"
#include "text/formula.h"
#include "ui/widgets/rect.h"

namespace plumb {

enum class Role : std::uint8_t {
  Panel,
  Dialog,
  Popover,  ///< It lies over the panels for a while, as a tooltip does.
  Menu,
  MenuItem,
  Button,
  Switch,
  Option,  ///< One of a row of choices, as a tab or a radio button is.
  Tool,
  Disclosure,  ///< It opens and folds a section.
  ListRow,
  TextField,
  NumberField,
  Slider,
  Splitter,
  Picture,
  Image,
  Handle,  ///< What can be dragged in the picture.
  Label,   ///< A text in the picture.
  Text,
};

/// "menu_item".
std::string_view name_of(Role role);

/// What a page needs to stand a field of its own over a text field.
struct FieldDetail {
  std::string hint;
  bool has_lines = false;
  bool is_read_only = false;
  ByteRange selection;
  float font_size = 0;  ///< These are in pixels.
  float line_height = 0;
  vec2 padding{0};
  float scroll = 0;
};

/// What a control says of itself.
struct Control {
  Role role;
  std::string name;  ///< In the user's language.
  // NOLINTNEXTLINE(readability-redundant-member-init): it lets a caller leave this out.
  std::string value = {};  ///< A row of a list that gives none has the texts that are drawn in it.
  bool is_on = false;      ///< Pressed, chosen, selected or open.
  // NOLINTNEXTLINE(readability-redundant-member-init): it lets a caller leave this out.
  ActionId action = {};  ///< What a click performs, if that is an action.
  bool is_enabled = true;
  bool has_focus = false;  ///< It has the keyboard.
  std::uint32_t id = 0;    ///< For a ControlRequest. A handle has the index of its object.
  std::optional<FieldDetail> field = std::nullopt;
  std::optional<glm::dvec3> range =
      std::nullopt;  ///< A slider's least value, its present one and its greatest.
  std::shared_ptr<const Formula> formula = nullptr;  ///< What a text was set from, if it was.
};

/// All that is on the screen, built afresh by each pass over the interface. Its roots are the panels, and its
/// leaves are texts.
class ControlTree {
 public:
  struct Node {
    Control control;
    Rect place;         ///< In pixels. It has no height if it is scrolled out of sight.
    glm::dvec2 middle;  ///< Where to click.
    std::optional<std::size_t> parent;
    bool is_clipped = false;        ///< A text that is cut short, or runs out of its panel.
    bool is_partly_hidden = false;  ///< A control that is partly scrolled out of sight.
    bool is_heading = false;
    bool is_announced = false;  ///< A text that a screen reader says when it changes.
  };

  /// In the order of drawing, so each comes after its parent.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  void clear();

  /// To the group that is open. `place` is the part of `whole` that is in sight.
  void add(Control control, const Rect& place, const Rect& whole);
  /// To the last control if it lies in that, and otherwise to the group.
  void add_text(Control text, const Rect& place, const Rect& whole, bool is_clipped);
  /// Of the last text.
  void mark_heading();
  /// To the picture, once the pass is over.
  void add_to_picture(Control control, glm::dvec2 middle, vec2 size);

 private:
  friend class ControlGroup;
  friend class Announcing;

  std::vector<Node> nodes_;
  std::optional<std::size_t> group_;
  std::optional<std::size_t> last_;
  std::optional<std::size_t> picture_;
  Rect last_whole_;
  bool gathers_value_ = false;  ///< Of the last control.
  bool is_announcing_ = false;
};

/// While it lives, controls are added to a new panel, dialog or menu. The tree may be null.
class ControlGroup {
 public:
  ControlGroup(ControlTree* tree, Role role, std::string name, const Rect& place);
  ~ControlGroup();
  ControlGroup(const ControlGroup&) = delete;
  ControlGroup& operator=(const ControlGroup&) = delete;

 private:
  ControlTree* tree_;
  std::optional<std::size_t> outer_;
};

/// While it lives, the texts that are added are ones to be announced. The tree may be null.
class Announcing {
 public:
  explicit Announcing(ControlTree* tree)
      : tree_(tree), was_on_(tree != nullptr && std::exchange(tree->is_announcing_, true)) {}
  ~Announcing() {
    if (tree_ != nullptr) tree_->is_announcing_ = was_on_;
  }
  Announcing(const Announcing&) = delete;
  Announcing& operator=(const Announcing&) = delete;

 private:
  ControlTree* tree_;
  bool was_on_;
};

}  // namespace plumb
