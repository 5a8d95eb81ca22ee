#include "ui/widgets/buttons.h"

#include <algorithm>
#include <cmath>

#include "text/language.h"

namespace plumb {

Interaction interact(Painter& painter, std::string_view id, int index, const Rect& rect, Control control,
                     ImGuiButtonFlags buttons) {
  const bool is_enabled = control.is_enabled;
  painter.describe(std::move(control), rect);
  if (!is_enabled) return {};
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::PushID(id.data(), id.data() + id.size());
  ImGui::PushID(index);
  const bool clicked = ImGui::InvisibleButton(
      "control", {std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)}, buttons);
  ImGui::PopID();
  ImGui::PopID();
  return {ImGui::IsItemHovered(), ImGui::IsItemActive(), ImGui::IsItemActivated(), ImGui::IsItemDeactivated(),
          clicked};
}

float button_width(const Painter& painter, std::string_view label) {
  return std::ceil(painter.width(label, painter.font(13.5F))) + painter.px(24);
}

bool button(Painter& painter, std::string_view id, int index, const Rect& rect, const Control& control,
            ButtonLook look) {
  const Palette& palette = painter.palette();
  const Interaction use = interact(painter, id, index, rect, control);
  const float rounding = look == ButtonLook::Chip ? rect.size().y / 2 : painter.px(6);
  Rgba ink = control.is_on ? palette[Hue::Blue] : palette[Hue::Ink];
  if (!control.is_enabled) ink = mix(palette.panel, palette[Hue::Grey], 0.7);
  if (look == ButtonLook::Primary) {
    Painter::fill(rect, mix(palette[Hue::Blue], palette[Hue::Ink], use.hovered ? 0.15 : 0), rounding);
    ink = palette.panel;
  } else if (look == ButtonLook::Destructive) {
    Painter::fill(rect, painter.tint(Hue::Red, use.hovered ? 0.2 : 0.09), rounding);
    ink = palette[Hue::Red];
  } else if (control.is_on || use.hovered) {
    Painter::fill(rect, control.is_on ? painter.tint(Hue::Blue) : palette.field, rounding);
  }
  if (look == ButtonLook::Chip)
    Painter::outline(rect, control.is_on ? palette[Hue::Blue] : mix(palette.border, palette[Hue::Grey], 0.3),
                     rounding);
  painter.text(rect.inset({painter.px(8), 0}), control.name, painter.font(13.5F), ink, 0.5F);
  return use.clicked;
}

Control action_control(const Actions& actions, ActionId id, std::string label) {
  const Action& action = action_of(id);
  const bool is_enabled = actions.is_enabled(id);
  return {action.is_on ? Role::Switch : Role::Button,
          label.empty() ? tr(action.label) : std::move(label),
          {},
          actions.is_on(id),
          id,
          is_enabled};
}

void action_button(Painter& painter, Actions& actions, const Rect& rect, const Control& control,
                   ButtonLook look) {
  if (button(painter, control.action.name, 0, rect, control, look)) actions.perform(control.action);
}

int button_row(Column& column, Painter& painter, const std::vector<std::string>& labels,
               const std::string& destructive) {
  column.skip(12);
  Rect row = column.take(painter.px(kButtonRowHeight));
  int clicked = -1;
  int index = 0;
  for (const std::string& label : labels) {
    const Rect place{{row.max.x - button_width(painter, label) - painter.px(12), row.min.y}, row.max};
    if (button(painter, "choice", index, place, {Role::Button, label},
               index == 0 ? ButtonLook::Primary : ButtonLook::Plain))
      clicked = index;
    row.max.x = place.min.x - painter.px(6);
    ++index;
  }
  if (destructive.empty()) return clicked;
  const float width = button_width(painter, destructive) + painter.px(12);
  const float left = std::min(row.min.x, row.max.x - width);
  const Rect place{{left, row.min.y}, {left + width, row.max.y}};
  return button(painter, "choice", index, place, {Role::Button, destructive}, ButtonLook::Destructive)
             ? index
             : clicked;
}

void menu_item(Painter& painter, Actions& actions, ActionId id) {
  Control control = action_control(actions, id);
  control.role = Role::MenuItem;
  // ImGui lays the menu out around a blank of the label's width. Its own font would first have to be rebuilt.
  const float width = painter.width(control.name, painter.font(14));
  const std::string blank(static_cast<std::size_t>(std::ceil(width / ImGui::CalcTextSize(" ").x)), ' ');
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  if (ImGui::MenuItem((blank + "##" + control.name).c_str(), shortcut_text(action_of(id).shortcut).c_str(),
                      control.is_on, control.is_enabled))
    actions.perform(id);
  painter.describe(control, {from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())});
  const Palette& palette = painter.palette();
  painter.text({corner, corner + vec2(width + 1, ImGui::GetFontSize())}, control.name, painter.font(14),
               control.is_enabled ? palette[Hue::Ink] : mix(palette.panel, palette[Hue::Grey], 0.7));
}

bool menu_item(Painter& painter, int index, const std::string& label, const std::string& note) {
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  ImGui::PushID(index);
  const bool clicked = ImGui::MenuItem("##item");
  ImGui::PopID();
  painter.describe({Role::MenuItem, label, note},
                   {from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())});
  Rect room{corner, {ImGui::GetItemRectMax().x - painter.px(8), corner.y + ImGui::GetFontSize()}};
  room.min.x += painter.text(room, label, painter.font(14), painter.palette()[Hue::Ink]) + painter.px(12);
  painter.text(room, note, painter.font(12), painter.palette()[Hue::Grey], 1);
  return clicked;
}

bool fold_row(Column& column, Painter& painter, const char* id, const Control& control) {
  const Palette& palette = painter.palette();
  const Rect row = column.take(painter.px(40));
  const Interaction use = interact(painter, id, -1, row, control);
  Painter::fill({row.min, {row.max.x, row.min.y + 1}}, palette.border);
  const float width = painter.text(row, control.name, painter.font(14, Weight::Bold),
                                   palette[use.hovered ? Hue::Blue : Hue::Ink]);
  painter.text({row.min + vec2(width + painter.px(10), 0), row.max - vec2(painter.px(20), 0)}, control.value,
               painter.font(12), palette[Hue::Grey], 1);
  const vec2 middle(row.max.x - painter.px(6), row.centre().y);
  const vec2 direction = painter.px(2) * (control.is_on ? vec2(0, 1) : vec2(1, 0));
  for (const float side : {-2.0F, 2.0F})
    Painter::line(middle + direction, middle - direction + side * vec2(direction.y, direction.x),
                  palette[Hue::Grey], 1.4F * painter.scale());
  return use.clicked;
}

bool list_row(Painter& painter, const char* id, int index, const Rect& rect, const std::string& label,
              bool is_current) {
  const Interaction use = interact(painter, id, index, rect, {Role::ListRow, label, {}, is_current});
  if (is_current || use.hovered)
    Painter::fill(rect, is_current ? painter.tint(Hue::Blue) : painter.palette().field, painter.px(6));
  painter.text(rect.inset({painter.px(10), 0}), label,
               painter.font(14, is_current ? Weight::Bold : Weight::Regular),
               painter.palette()[is_current ? Hue::Blue : Hue::Ink]);
  return use.clicked;
}

bool Chips::add(const Control& control) {
  const float width = std::min(button_width(painter_, control.name), column_.width());
  if (width > room_.size().x) room_ = column_.take(painter_.px(34));
  const Rect place{room_.min, room_.min + vec2(width, painter_.px(28))};
  room_.min.x = place.max.x + painter_.px(6);
  return button(painter_, id_, count_++, place, control, ButtonLook::Chip);
}

void Chips::add(Actions& actions, ActionId id, std::string label) {
  if (add(action_control(actions, id, std::move(label)))) actions.perform(id);
}

}  // namespace plumb
