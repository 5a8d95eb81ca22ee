#include "ui/widgets/control_tree.h"

#include <utility>

#include "explain/notation.h"

namespace plumb {

std::string_view name_of(Role role) {
  switch (role) {
    case Role::Panel: return "panel";
    case Role::Dialog: return "dialog";
    case Role::Popover: return "popover";
    case Role::Menu: return "menu";
    case Role::MenuItem: return "menu_item";
    case Role::Button: return "button";
    case Role::Switch: return "switch";
    case Role::Option: return "option";
    case Role::Tool: return "tool";
    case Role::Disclosure: return "disclosure";
    case Role::ListRow: return "list_row";
    case Role::TextField: return "text_field";
    case Role::NumberField: return "number_field";
    case Role::Slider: return "slider";
    case Role::Splitter: return "splitter";
    case Role::Picture: return "picture";
    case Role::Image: return "image";
    case Role::Handle: return "handle";
    case Role::Label: return "label";
    case Role::Text: return "text";
  }
  return {};
}

void ControlTree::clear() {
  nodes_.clear();
  group_ = last_ = picture_ = std::nullopt;
}

void ControlTree::add(Control control, const Rect& place, const Rect& whole) {
  last_ = nodes_.size();
  last_whole_ = whole;
  if (control.role == Role::Picture) picture_ = last_;
  gathers_value_ = control.role == Role::ListRow && control.value.empty();
  nodes_.push_back(
      {std::move(control), place, place.centre(), group_, false, place.size().y < whole.size().y});
}

void ControlTree::add_text(Control text, const Rect& place, const Rect& whole, bool is_clipped) {
  std::optional<std::size_t> parent = group_;
  if (last_ && last_whole_.contains(whole.centre())) {
    parent = last_;
    Control& owner = nodes_[*last_].control;
    if (gathers_value_ && text.name != owner.name && text.name != with_subscripts(owner.name))
      owner.value += (owner.value.empty() ? "" : ", ") + text.name;
  }
  nodes_.push_back(
      {std::move(text), place, place.centre(), parent, is_clipped, false, false, is_announcing_});
}

void ControlTree::mark_heading() {
  if (!nodes_.empty() && nodes_.back().control.role == Role::Text) nodes_.back().is_heading = true;
}

void ControlTree::add_to_picture(Control control, glm::dvec2 middle, vec2 size) {
  nodes_.push_back(
      {std::move(control), {vec2(middle) - size / 2.0F, vec2(middle) + size / 2.0F}, middle, picture_});
}

ControlGroup::ControlGroup(ControlTree* tree, Role role, std::string name, const Rect& place) : tree_(tree) {
  if (tree_ == nullptr) return;
  tree_->add({role, std::move(name)}, place, place);
  outer_ = std::exchange(tree_->group_, std::exchange(tree_->last_, std::nullopt));
}

ControlGroup::~ControlGroup() {
  if (tree_ == nullptr) return;
  tree_->group_ = outer_;
  tree_->last_.reset();
}

}  // namespace plumb
