#include "ui/widgets/buttons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "text/language.h"

namespace plumb {

namespace {

/// For a button of that width.
Typeset wrapped_label(const Painter& painter, const std::string& label, float width) {
  return painter.set(words(label), painter.font(13.5F), width - painter.px(24));
}

}  // namespace

Interaction interact(Painter& painter, std::string_view id, int index, const Rect& rect, Control control,
                     ImGuiButtonFlags buttons) {
  ImGui::PushID(id.data(), id.data() + id.size());
  ImGui::PushID(index);
  control.id = ImGui::GetID("control");
  Interaction use;
  if (control.is_enabled) {
    ImGui::SetCursorScreenPos(im(rect.min));
    const bool clicked = ImGui::InvisibleButton(
        "control", {std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)}, buttons);
    use = {ImGui::IsItemHovered(), ImGui::IsItemActive(), ImGui::IsItemActivated(),
           ImGui::IsItemDeactivated(), clicked};
  }
  ImGui::PopID();
  ImGui::PopID();
  if (const std::optional<ControlRequest::Kind> asked = take_request(control.id, rect, painter);
      asked && control.is_enabled) {
    using enum ControlRequest::Kind;
    use.clicked = asked == Activate;
    use.steps = static_cast<int>(asked == Increase) - static_cast<int>(asked == Decrease);
  }
  painter.describe(std::move(control), rect);
  return use;
}

float button_width(const Painter& painter, std::string_view label) {
  return std::max(std::ceil(painter.width(label, painter.font(13.5F))) + painter.px(24), painter.target(0));
}

bool button(Painter& painter, std::string_view id, int index, const Rect& rect, const Control& control,
            ButtonLook look) {
  const Palette& palette = painter.palette();
  const Interaction use = interact(painter, id, index, rect, control);
  const float rounding =
      look == ButtonLook::Chip ? std::min(rect.size().y / 2, painter.px(22)) : painter.px(6);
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
  const Rect room = rect.inset({painter.px(8), 0});
  const Typeset wrapped = painter.width(control.name, painter.font(13.5F)) > room.size().x + 0.5F
                              ? wrapped_label(painter, control.name, rect.size().x)
                              : Typeset();
  if (wrapped.height > 0 && wrapped.height <= rect.size().y) {
    painter.draw(wrapped, glm::round(rect.centre() - vec2(wrapped.width, wrapped.height) / 2.0F), ink);
  } else {
    painter.text(room, control.name, painter.font(13.5F), ink, 0.5F);
  }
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
  std::vector<std::string> all = labels;
  if (!destructive.empty()) all.push_back(destructive);
  const auto width_of = [&](const std::string& label) {
    return button_width(painter, label) + painter.px(12);
  };
  float total = 0;
  for (const std::string& label : all) total += width_of(label) + painter.px(6);
  const bool is_stacked = total - painter.px(6) > column.width();
  Rect row = column.take(painter.target(kButtonRowHeight));
  int clicked = -1;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Rect place{{row.max.x - width_of(all[i]), row.min.y}, row.max};
    if (i == labels.size()) place = {row.min, {row.min.x + width_of(all[i]), row.max.y}};
    if (is_stacked && i > 0) column.skip(6);
    if (is_stacked) place = i == 0 ? row : column.take(row.size().y);
    const ButtonLook usual = i == 0 ? ButtonLook::Primary : ButtonLook::Plain;
    if (button(painter, "choice", static_cast<int>(i), place, {Role::Button, all[i]},
               i == labels.size() ? ButtonLook::Destructive : usual))
      clicked = static_cast<int>(i);
    row.max.x = place.min.x - painter.px(6);
  }
  return clicked;
}

std::string tooltip_of(const Control& control) {
  const std::string keys =
      control.action != ActionId() ? shortcut_text(action_of(control.action).shortcut) : "";
  return keys.empty() ? control.name : fmt::format("{} ({})", control.name, keys);
}

bool icon_button(Painter& painter, std::string_view id, int index, const Rect& rect, const Control& control,
                 Icon icon) {
  const Palette& palette = painter.palette();
  const Interaction use = interact(painter, id, index, rect, control);
  if (control.is_on || use.hovered)
    Painter::fill(rect, control.is_on ? painter.tint(Hue::Blue, 0.14) : palette.field, painter.px(6));
  const Rgba ink = control.is_on ? palette[Hue::Blue] : palette.prose;
  draw_icon(icon, icon_pen(rect, 16, control.is_enabled ? ink : mix(palette.panel, palette[Hue::Grey], 0.45),
                           painter));
  // One that is disabled has its tooltip too.
  if (!use.held && ImGui::IsWindowHovered() && rect.contains(from_im(ImGui::GetMousePos())))
    painter.tooltip = {rect, tooltip_of(control)};
  return use.clicked;
}

void icon_button(Painter& painter, Actions& actions, const Rect& rect, ActionId id, Icon icon) {
  if (icon_button(painter, id.name, 0, rect, action_control(actions, id), icon)) actions.perform(id);
}

bool check_row(Column& column, Painter& painter, const char* id, int index, const Control& control,
               float indent) {
  const Palette& palette = painter.palette();
  const float left = indent + painter.px(32);
  const Typeset label = painter.set(words(control.name), painter.font(indent > 0 ? 12.5F : 14),
                                    column.width() - left - painter.px(6));
  const Rect row = column.take(std::max(label.height + painter.px(8), painter.target(28)));
  const Interaction use = interact(painter, id, index, row, control);
  if (use.hovered || control.has_focus)
    Painter::fill(row, control.has_focus ? painter.tint(Hue::Blue) : palette.field, painter.px(6));
  const vec2 middle(row.min.x + indent + painter.px(15), std::round(row.centre().y));
  const Rect box{middle - painter.px(8), middle + painter.px(8)};
  if (control.is_on) {
    Painter::fill(box, palette[Hue::Blue], painter.px(4));
    draw_icon(Icon::Tick, icon_pen(box, 11, palette.panel, painter));
  } else {
    Painter::outline(box, palette[Hue::Grey], painter.px(4));
  }
  painter.draw(label, {row.min.x + left, std::round(middle.y - label.height / 2)},
               indent > 0 ? palette.prose : palette[Hue::Ink]);
  return use.clicked;
}

bool fold_row(Column& column, Painter& painter, const char* id, const Control& control) {
  const Palette& palette = painter.palette();
  const Rect row = column.take(painter.target(40));
  const Interaction use = interact(painter, id, -1, row, control);
  Painter::fill({row.min, {row.max.x, row.min.y + 1}}, palette.border);
  const float width = painter.text(row, control.name, painter.font(14, Weight::Bold),
                                   palette[use.hovered ? Hue::Blue : Hue::Ink]);
  // The value is only a gloss, so it goes where there is no room for it.
  const Rect rest{row.min + vec2(width + painter.px(10), 0), row.max - vec2(painter.px(20), 0)};
  if (painter.width(control.value, painter.font(12)) <= rest.size().x)
    painter.text(rest, control.value, painter.font(12), palette[Hue::Grey], 1);
  draw_icon(control.is_on ? Icon::Down : Icon::Right,
            icon_pen({{row.max.x - painter.px(12), row.min.y}, row.max}, 12, palette[Hue::Grey], painter));
  return use.clicked;
}

bool list_row(Column& column, Painter& painter, const char* id, int index, const std::string& label,
              bool is_current) {
  const Rect rect = column.take(painter.target(26));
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
  const bool wraps = width < button_width(painter_, control.name);
  const float height = std::max(
      painter_.target(28), wraps ? wrapped_label(painter_, control.name, width).height + painter_.px(10) : 0);
  if (width > room_.size().x) room_ = column_.take(height + painter_.px(6));
  const Rect place{room_.min, room_.min + vec2(width, height)};
  room_.min.x = place.max.x + painter_.px(6);
  return button(painter_, id_, count_++, place, control, ButtonLook::Chip);
}

void Chips::add(Actions& actions, ActionId id, std::string label) {
  if (add(action_control(actions, id, std::move(label)))) actions.perform(id);
}

}  // namespace plumb
