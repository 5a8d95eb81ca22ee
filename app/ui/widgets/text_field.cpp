#include "ui/widgets/text_field.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "platform/field_text.h"
#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "platform/interface.h"
#include "text/utf8.h"
#include "ui/widgets/column.h"

namespace plumb {
namespace {

/// A text as ImGui edits it, for one pass.
class Editing {
 public:
  using Listener = std::function<void(ImGuiInputTextCallbackData&)>;

  /// Where a page edits the field, ImGui is told of each change through a call back.
  static constexpr ImGuiInputTextFlags kFlags =
      ImGuiInputTextFlags_CallbackResize | (kIsBrowser ? ImGuiInputTextFlags_CallbackAlways : 0);

  Editing(const std::string& text, bool takes_lines, Listener on_edit, std::optional<FieldEdit>& page_edit)
      : shown(to_field_text(text)),
        on_edit_(std::move(on_edit)),
        page_edit_(page_edit),
        clipboard_(takes_lines) {}

  static int callback(ImGuiInputTextCallbackData* data) {
    auto& self = *static_cast<Editing*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
      self.shown.resize(static_cast<std::size_t>(data->BufTextLen));
      data->Buf = self.shown.data();
    } else {
      self.take_page_edit(*data);
      if (self.on_edit_) self.tell_listener(*data);
      const auto place = [&](int at) { return from_field_text(up_to(*data, at)).size(); };
      const bool has_selection = data->SelectionStart != data->SelectionEnd;
      self.selection = {place(has_selection ? data->SelectionStart : data->CursorPos),
                        place(has_selection ? data->SelectionEnd : data->CursorPos)};
    }
    return 0;
  }

  /// ImGui can shorten it with no call back.
  [[nodiscard]] std::string text() const { return from_field_text(shown.substr(0, shown.find('\0'))); }

  std::string shown;
  ByteRange selection;  ///< From its fixed end to the caret.

 private:
  static std::string_view up_to(const ImGuiInputTextCallbackData& in, int place) {
    return {in.Buf, static_cast<std::size_t>(std::clamp(place, 0, in.BufTextLen))};
  }

  static void rewrite(ImGuiInputTextCallbackData& data, const std::string& field_text) {
    data.DeleteChars(0, data.BufTextLen);
    data.InsertChars(0, field_text.c_str());
    imgui_field_was_rewritten();
  }

  void take_page_edit(ImGuiInputTextCallbackData& data) {
    const std::optional<FieldEdit> edit = std::exchange(page_edit_, std::nullopt);
    if (!edit) return;
    // The page was given U+FFFD for each byte that is not UTF-8, which is no change.
    if (valid_utf8(from_field_text(up_to(data, data.BufTextLen))) != edit->text)
      rewrite(data, to_field_text(edit->text));
    const auto place = [&](std::size_t at) {
      return std::min(static_cast<int>(to_field_text(edit->text.substr(0, at)).size()), data.BufTextLen);
    };
    data.SelectionStart = place(edit->begin);
    data.CursorPos = data.SelectionEnd = place(edit->end);
  }

  /// The listener works on a copy with the real text in it.
  void tell_listener(ImGuiInputTextCallbackData& data) const {
    constexpr std::size_t kRoom = std::size_t{1} << 20U;
    constexpr std::array kPlaces{&ImGuiInputTextCallbackData::CursorPos,
                                 &ImGuiInputTextCallbackData::SelectionStart,
                                 &ImGuiInputTextCallbackData::SelectionEnd};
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
    if (real.BufDirty) rewrite(data, to_field_text(up_to(real, real.BufTextLen)));
    for (const auto place : kPlaces)
      data.*place = static_cast<int>(to_field_text(up_to(real, real.*place)).size());
  }

  Listener on_edit_;
  std::optional<FieldEdit>& page_edit_;
  FieldClipboard clipboard_;
};

/// Returns the field's id in the tree of controls.
std::uint32_t begin_field(const char* id, const Rect& rect, Painter& painter) {
  const ImGuiID field = ImGui::GetID(id);
  if (take_request(field, rect, painter) == ControlRequest::Kind::Activate) focus_next_field();
  ImGui::SetCursorScreenPos(im(rect.min));
  imgui_before_field(id);
  return field;
}

/// For the field that has just been shown.
void describe_field(Painter& painter, Control control, std::uint32_t id, FieldDetail detail,
                    const Rect& rect) {
  control.has_focus = ImGui::IsItemActive();
  control.id = id;
  detail.font_size = painter.font(14).size;
  detail.line_height = ImGui::GetFontSize();
  detail.padding = from_im(ImGui::GetStyle().FramePadding);
  control.field = std::move(detail);
  painter.describe(std::move(control), rect);
}

}  // namespace

bool text_area(Painter& painter, const char* id, std::string name, const Rect& rect, std::string& text,
               float& scroll) {
  Editing editing(text, true, {}, painter.field_edit);
  const std::uint32_t field = begin_field(id, rect, painter);
  const bool has_page_edit = painter.field_edit.has_value();
  const float page_scroll = painter.field_edit ? painter.field_edit->scroll : 0;
  const bool changed =
      ImGui::InputTextMultiline(id, editing.shown.data(), editing.shown.capacity() + 1, im(rect.size()),
                                Editing::kFlags, Editing::callback, &editing);
  if (changed) text = editing.text();
  want_characters(editing.shown);
  if (const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
      !children.empty()) {
    if (has_page_edit && ImGui::IsItemActive()) ImGui::SetScrollY(children.back(), page_scroll);
    scroll = children.back()->Scroll.y;
  }
  if (painter.controls() != nullptr) {
    FieldDetail detail{"", true, false, editing.selection};
    detail.scroll = scroll;
    describe_field(painter, {Role::TextField, std::move(name), text}, field, detail, rect);
  }
  return changed;
}

bool text_field(Painter& painter, const TextField& field, const Rect& rect, std::string& text) {
  const auto& [id, name, hint, flags, on_edit, role] = field;
  Editing editing(text, false, on_edit, painter.field_edit);
  const std::uint32_t control = begin_field(id, rect, painter);
  ImGui::SetNextItemWidth(rect.size().x);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {std::min(ImGui::GetStyle().FramePadding.x, rect.size().x / 12),
                       std::floor((rect.size().y - ImGui::GetFontSize()) / 2)});
  const bool is_composing = !composition().text.empty();
  ImGui::InputTextWithHint(id, is_composing ? "" : hint.c_str(), editing.shown.data(),
                           editing.shown.capacity() + 1, flags | Editing::kFlags, Editing::callback,
                           &editing);
  text = editing.text();
  want_characters(text.empty() ? hint : editing.shown);
  if (painter.controls() != nullptr)
    describe_field(painter, {role, name, text}, control,
                   {hint, false, (flags & ImGuiInputTextFlags_ReadOnly) != 0, editing.selection}, rect);
  ImGui::PopStyleVar();
  return ImGui::IsItemDeactivated() && imgui_enter_pressed();
}

void focus_next_field() {
  ImGui::SetWindowFocus();  // ImGui 1.90 moves the keyboard only within the focused window.
  ImGui::SetKeyboardFocusHere();
}

}  // namespace plumb
