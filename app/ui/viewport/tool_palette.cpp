#include "ui/viewport/tool_palette.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "text/language.h"
#include "ui/widgets/popup_menu.h"

namespace plumb {
namespace {

/// As many as there is room for, the most wanted first.
constexpr auto kCommonTools = std::to_array<std::string_view>(
    {"Point", "Plane", "Tetrahedron", "Cube", "Line", "Sphere", "Segment", "Vector", "Triangle"});

/// In the order of the menu. The one in use is always among them.
std::vector<const Tool*> shown_tools(std::size_t room, const Tool* current) {
  std::vector<std::string_view> names(
      kCommonTools.begin(),
      kCommonTools.begin() + static_cast<std::ptrdiff_t>(std::min(room, kCommonTools.size())));
  if (current != nullptr && !names.empty() && std::ranges::count(names, current->name) == 0) {
    if (names.size() == room) names.pop_back();
    names.push_back(current->name);
  }
  std::vector<const Tool*> shown;
  for (const Tool& tool : tools()) {
    if (std::ranges::count(names, tool.name) > 0) shown.push_back(&tool);
  }
  return shown;
}

/// A card of square buttons in a line.
class ButtonStrip {
 public:
  ButtonStrip(vec2 corner, vec2 direction, std::size_t count, const Painter& painter)
      : side_(painter.target(34)),
        step_(side_ * direction),
        next_(corner),
        whole_(Rect{corner, corner + side_ + step_ * static_cast<float>(count - 1)}.inset(
            vec2(-painter.px(3)))) {
    Painter::fill(whole_, painter.palette().panel, painter.px(8));
    Painter::outline(whole_, painter.palette().border, painter.px(8));
  }

  [[nodiscard]] const Rect& whole() const { return whole_; }
  Rect next() {
    const vec2 corner = std::exchange(next_, next_ + step_);
    return {corner, corner + side_};
  }

 private:
  float side_;
  vec2 step_;
  vec2 next_;
  Rect whole_;
};

}  // namespace

Rect ToolPalette::show(const Rect& picture, Painter& painter) const {
  constexpr std::size_t kOtherButtons = 3;
  const Palette& palette = painter.palette();
  const float side = painter.target(34);
  const bool is_level = painter.is_for_touch;
  const float room = std::floor(((is_level ? picture.size().x : picture.size().y) - painter.px(24)) / side);
  if (room < kOtherButtons || (is_level && picture.size().y < 3 * side)) return {};
  const std::vector<const Tool*> shown =
      shown_tools(static_cast<std::size_t>(room) - kOtherButtons, mode.tool());
  const std::size_t count = shown.size() + kOtherButtons;
  const vec2 corner = is_level ? glm::round(vec2(picture.centre().x - side * static_cast<float>(count) / 2,
                                                 picture.max.y - side - painter.px(9)))
                               : picture.min + painter.px(12);
  ButtonStrip strip(corner, is_level ? vec2(1, 0) : vec2(0, 1), count, painter);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Tools"), strip.whole());

  const bool is_moving = mode.tool() == nullptr && !mode.is<Measuring>();
  if (icon_button(painter, "move", 0, strip.next(), {Role::Tool, tr("Move and select"), {}, is_moving},
                  Icon::Pointer))
    edits.later([this] { mode.choose_tool(nullptr); });
  icon_button(painter, actions, strip.next(), action::kMeasure, Icon::Ruler);
  for (const Tool* tool : shown) {
    const Rect spot = strip.next();
    Control control = action_control(actions, action_of(*tool).id);
    control.role = Role::Tool;
    const Interaction use = interact(painter, control.action.name, 0, spot, control);
    if (control.is_on || use.hovered)
      Painter::fill(spot, control.is_on ? painter.tint(Hue::Blue, 0.14) : palette.field, painter.px(6));
    draw_icon(*tool, icon_pen(spot, 18, control.is_on ? palette[Hue::Blue] : palette.prose, painter));
    if (use.hovered) painter.tooltip = {spot, tooltip_of(control)};
    if (use.clicked) actions.perform(control.action);
  }
  const Rect more = strip.next();
  if (icon_button(painter, "more", 0, more,
                  {Role::Disclosure, tr("All tools"), {}, ImGui::IsPopupOpen("tools")}, Icon::More))
    ImGui::OpenPopup("tools");
  if (painter.tooltip && strip.whole().contains(painter.tooltip->anchor.centre()))
    painter.tooltip->is_beside = !is_level;
  const vec2 beside(strip.whole().max.x + painter.px(4), strip.whole().min.y - painter.px(4));
  popup_menu(
      "tools", tr("All tools"), {beside, beside},
      [this] { return rows_of(*std::ranges::find(menus(), "Build", &Menu::label), actions); }, painter);
  return strip.whole();
}

Rect ToolPalette::show_view_buttons(const Rect& picture, Painter& painter) const {
  const float side = painter.target(34);
  if (picture.size().x < 6 * side || picture.size().y < 5 * side) return {};
  ButtonStrip strip(painter.is_for_touch ? picture.min + painter.px(9)
                                         : picture.max - vec2(2 * side, side) - painter.px(12),
                    {1, 0}, 2, painter);
  icon_button(painter, actions, strip.next(), action::kFit, Icon::Fit);
  icon_button(painter, actions, strip.next(), action::kSnap, Icon::Magnet);
  return strip.whole();
}

}  // namespace plumb
