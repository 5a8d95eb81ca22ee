#include "ui/widgets/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/field_text.h"
#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "platform/interface.h"

namespace plumb {

Region::Region(const char* id, const Rect& rect, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(rect.min));
  ImGui::SetNextWindowSize({std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
}

// The width leaves the scroll bar to the margin, so that its coming and going moves nothing.
Column::Column(Painter& painter, float margin)
    : painter_(painter),
      at_(from_im(ImGui::GetCursorScreenPos())),
      width_(ImGui::GetWindowWidth() - 2 * painter.px(margin)) {
  at_.x = ImGui::GetWindowPos().x + painter.px(margin);
}

Column::~Column() {
  ImGui::SetCursorScreenPos(im(at_));
  ImGui::Dummy({1, 0});
}

Rect Column::take(float height) {
  const Rect row{at_, at_ + vec2(width_, height)};
  at_.y += height;
  return row;
}

void Column::heading(std::string_view text) {
  painter_.text(take(painter_.px(26)), text, painter_.font(11, Weight::Bold), painter_.palette()[Hue::Grey]);
}

void Column::paragraph(const Formula& formula, TextStyle style, Rgba plain, float indent) {
  const Typeset content = painter_.set(formula, style, width_ - indent);
  painter_.draw(content, take(content.height).min + vec2(indent, 0), plain);
}

void Column::callout(const Formula& formula, Hue hue) {
  const vec2 padding(painter_.px(13), painter_.px(8));
  const Typeset content = painter_.set(formula, painter_.font(13.5F), width_ - 2 * padding.x);
  const Rect box = take(content.height + 2 * padding.y);
  Painter::fill(box, painter_.tint(hue, 0.09), painter_.px(6));
  Painter::fill({box.min, {box.min.x + painter_.px(3), box.max.y}}, painter_.palette()[hue]);
  painter_.draw(content, box.min + padding, painter_.palette()[Hue::Ink]);
  skip(8);
}

Interaction interact(const char* id, int index, const Rect& rect) {
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::PushID(index);
  const bool clicked =
      ImGui::InvisibleButton(id, {std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)});
  ImGui::PopID();
  return {ImGui::IsItemHovered(), ImGui::IsItemActive(), ImGui::IsItemActivated(), ImGui::IsItemDeactivated(),
          clicked};
}

float button_width(const Painter& painter, std::string_view label) {
  return std::ceil(painter.width(label, painter.font(13.5F))) + painter.px(24);
}

bool button(Painter& painter, const char* id, int index, const Rect& rect, std::string_view label,
            ButtonLook look, ButtonState state) {
  const Palette& palette = painter.palette();
  const Interaction use = state == ButtonState::Disabled ? Interaction{} : interact(id, index, rect);
  const float rounding = look == ButtonLook::Chip ? rect.size().y / 2 : painter.px(6);
  Rgba ink = state == ButtonState::On ? palette[Hue::Blue] : palette[Hue::Ink];
  if (state == ButtonState::Disabled) ink = mix(palette.panel, palette[Hue::Grey], 0.7);
  if (look == ButtonLook::Primary) {
    Painter::fill(rect, mix(palette[Hue::Blue], palette[Hue::Ink], use.hovered ? 0.15 : 0), rounding);
    ink = palette.panel;
  } else if (look == ButtonLook::Destructive) {
    Painter::fill(rect, painter.tint(Hue::Red, use.hovered ? 0.2 : 0.09), rounding);
    ink = palette[Hue::Red];
  } else if (state == ButtonState::On || use.hovered) {
    Painter::fill(rect, state == ButtonState::On ? painter.tint(Hue::Blue) : palette.field, rounding);
  }
  if (look == ButtonLook::Chip)
    Painter::outline(
        rect, state == ButtonState::On ? palette[Hue::Blue] : mix(palette.border, palette[Hue::Grey], 0.3),
        rounding);
  painter.text(rect.inset({painter.px(8), 0}), label, painter.font(13.5F), ink, 0.5F);
  return use.clicked;
}

int button_row(Column& column, Painter& painter, const std::vector<std::string>& labels,
               const std::string& destructive) {
  column.skip(12);
  Rect row = column.take(painter.px(kButtonRowHeight));
  int clicked = -1;
  int index = 0;
  for (const std::string_view label : labels) {
    const Rect place{{row.max.x - button_width(painter, label) - painter.px(12), row.min.y}, row.max};
    if (button(painter, "choice", index, place, label, index == 0 ? ButtonLook::Primary : ButtonLook::Plain))
      clicked = index;
    row.max.x = place.min.x - painter.px(6);
    ++index;
  }
  if (destructive.empty()) return clicked;
  const float width = button_width(painter, destructive) + painter.px(12);
  const float left = std::min(row.min.x, row.max.x - width);
  const Rect place{{left, row.min.y}, {left + width, row.max.y}};
  return button(painter, "choice", index, place, destructive, ButtonLook::Destructive) ? index : clicked;
}

bool menu_item(Painter& painter, const std::string& label, const std::string& shortcut, bool is_on,
               bool is_enabled) {
  // ImGui lays the menu out around a blank of the label's width. Its own font would first have to be rebuilt.
  const float width = painter.width(label, painter.font(14));
  const std::string blank(static_cast<std::size_t>(std::ceil(width / ImGui::CalcTextSize(" ").x)), ' ');
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  const bool clicked = ImGui::MenuItem((blank + "##" + label).c_str(), shortcut.c_str(), is_on, is_enabled);
  const Palette& palette = painter.palette();
  painter.text({corner, corner + vec2(width + 1, ImGui::GetFontSize())}, label, painter.font(14),
               is_enabled ? palette[Hue::Ink] : mix(palette.panel, palette[Hue::Grey], 0.7));
  return clicked;
}

bool fold_row(Column& column, Painter& painter, const char* id, std::string_view label, std::string_view note,
              bool is_open) {
  const Palette& palette = painter.palette();
  const Rect row = column.take(painter.px(40));
  const Interaction use = interact(id, -1, row);
  Painter::fill({row.min, {row.max.x, row.min.y + 1}}, palette.border);
  const float width =
      painter.text(row, label, painter.font(14, Weight::Bold), palette[use.hovered ? Hue::Blue : Hue::Ink]);
  painter.text({row.min + vec2(width + painter.px(10), 0), row.max - vec2(painter.px(20), 0)}, note,
               painter.font(12), palette[Hue::Grey], 1);
  const vec2 middle(row.max.x - painter.px(6), row.centre().y);
  const vec2 direction = painter.px(2) * (is_open ? vec2(0, 1) : vec2(1, 0));
  for (const float side : {-2.0F, 2.0F})
    Painter::line(middle + direction, middle - direction + side * vec2(direction.y, direction.x),
                  palette[Hue::Grey], 1.4F * painter.scale());
  return use.clicked;
}

void scroll_to_show(const Rect& rect) {
  const float top = ImGui::GetWindowPos().y;
  const float below = std::max(rect.max.y - top - ImGui::GetWindowHeight(), 0.0F);
  ImGui::SetScrollY(ImGui::GetScrollY() + std::min(below, rect.min.y - top));
}

bool list_row(Painter& painter, const char* id, int index, const Rect& rect, std::string_view label,
              bool current) {
  const Interaction use = interact(id, index, rect);
  if (current || use.hovered)
    Painter::fill(rect, current ? painter.tint(Hue::Blue) : painter.palette().field, painter.px(6));
  painter.text(rect.inset({painter.px(10), 0}), label,
               painter.font(14, current ? Weight::Bold : Weight::Regular),
               painter.palette()[current ? Hue::Blue : Hue::Ink]);
  return use.clicked;
}

namespace {

/// A text as ImGui edits it, for one pass.
class Editing {
 public:
  using Listener = std::function<void(ImGuiInputTextCallbackData&)>;

  Editing(const std::string& text, bool takes_lines, Listener on_edit)
      : shown(to_field_text(text)), on_edit_(std::move(on_edit)), clipboard_(takes_lines) {}

  static int callback(ImGuiInputTextCallbackData* data) {
    auto& self = *static_cast<Editing*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
      self.shown.resize(static_cast<std::size_t>(data->BufTextLen));
      data->Buf = self.shown.data();
    } else {
      self.tell_listener(*data);
    }
    return 0;
  }

  /// ImGui can shorten it with no call back.
  [[nodiscard]] std::string text() const { return from_field_text(shown.substr(0, shown.find('\0'))); }

  std::string shown;

 private:
  /// The listener works on a copy with the real text in it.
  void tell_listener(ImGuiInputTextCallbackData& data) const {
    constexpr std::size_t kRoom = std::size_t{1} << 20U;
    constexpr std::array kPlaces{&ImGuiInputTextCallbackData::CursorPos,
                                 &ImGuiInputTextCallbackData::SelectionStart,
                                 &ImGuiInputTextCallbackData::SelectionEnd};
    const auto up_to = [](const ImGuiInputTextCallbackData& in, int place) {
      return std::string_view(in.Buf, static_cast<std::size_t>(std::clamp(place, 0, in.BufTextLen)));
    };
    std::string buffer = from_field_text(up_to(data, data.BufTextLen));
    ImGuiInputTextCallbackData real = data;
    real.BufTextLen = static_cast<int>(buffer.size());
    buffer.append(kRoom, '\0');
    real.Buf = buffer.data();
    real.BufSize = static_cast<int>(buffer.size());
    real.Flags &= ~ImGuiInputTextFlags_CallbackResize;
    for (const auto place : kPlaces)
      real.*place = static_cast<int>(from_field_text(up_to(data, data.*place)).size());
    on_edit_(real);
    if (real.BufDirty) {
      data.DeleteChars(0, data.BufTextLen);
      data.InsertChars(0, to_field_text(up_to(real, real.BufTextLen)).c_str());
      imgui_field_was_rewritten();
    }
    for (const auto place : kPlaces)
      data.*place = static_cast<int>(to_field_text(up_to(real, real.*place)).size());
  }

  Listener on_edit_;
  FieldClipboard clipboard_;
};

}  // namespace

bool text_area(const char* id, const Rect& rect, std::string& text) {
  Editing editing(text, true, {});
  ImGui::SetCursorScreenPos(im(rect.min));
  imgui_before_field(id);
  const bool changed =
      ImGui::InputTextMultiline(id, editing.shown.data(), editing.shown.capacity() + 1, im(rect.size()),
                                ImGuiInputTextFlags_CallbackResize, Editing::callback, &editing);
  if (changed) text = editing.text();
  want_characters(editing.shown);
  return changed;
}

bool Chips::add(std::string_view label, bool is_on) {
  const float width = std::min(button_width(painter_, label), column_.width());
  if (width > room_.size().x) room_ = column_.take(painter_.px(34));
  const Rect place{room_.min, room_.min + vec2(width, painter_.px(28))};
  room_.min.x = place.max.x + painter_.px(6);
  return button(painter_, id_, count_++, place, label, ButtonLook::Chip,
                is_on ? ButtonState::On : ButtonState::Off);
}

bool text_field(const char* id, const Rect& rect, std::string& text, const std::string& hint,
                ImGuiInputTextFlags flags, const std::function<void(ImGuiInputTextCallbackData&)>& on_edit) {
  Editing editing(text, false, on_edit);
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::SetNextItemWidth(rect.size().x);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {std::min(ImGui::GetStyle().FramePadding.x, rect.size().x / 12),
                       std::floor((rect.size().y - ImGui::GetFontSize()) / 2)});
  const bool is_composing = !composition().text.empty();
  imgui_before_field(id);
  ImGui::InputTextWithHint(id, is_composing ? "" : hint.c_str(), editing.shown.data(),
                           editing.shown.capacity() + 1, flags | ImGuiInputTextFlags_CallbackResize,
                           Editing::callback, &editing);
  text = editing.text();
  want_characters(text.empty() ? hint : editing.shown);
  ImGui::PopStyleVar();
  return ImGui::IsItemDeactivated() && imgui_enter_pressed();
}

}  // namespace plumb
