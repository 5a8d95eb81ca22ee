#include "ui/widgets/text_field.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/field_text.h"
#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "platform/interface.h"

namespace plumb {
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

/// For the field that has just been shown.
void describe_field(Painter& painter, Role role, std::string name, const std::string& text,
                    const Rect& rect) {
  if (painter.controls() == nullptr) return;
  Control control{role, std::move(name), text};
  control.has_focus = ImGui::IsItemActive();
  painter.describe(std::move(control), rect);
}

}  // namespace

bool text_area(Painter& painter, const char* id, std::string name, const Rect& rect, std::string& text) {
  Editing editing(text, true, {});
  ImGui::SetCursorScreenPos(im(rect.min));
  imgui_before_field(id);
  const bool changed =
      ImGui::InputTextMultiline(id, editing.shown.data(), editing.shown.capacity() + 1, im(rect.size()),
                                ImGuiInputTextFlags_CallbackResize, Editing::callback, &editing);
  if (changed) text = editing.text();
  want_characters(editing.shown);
  describe_field(painter, Role::TextField, std::move(name), text, rect);
  return changed;
}

bool text_field(Painter& painter, const TextField& field, const Rect& rect, std::string& text) {
  const auto& [id, name, hint, flags, on_edit, role] = field;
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
  describe_field(painter, role, name, text, rect);
  return ImGui::IsItemDeactivated() && imgui_enter_pressed();
}

void focus_next_field() {
  ImGui::SetWindowFocus();  // ImGui 1.90 moves the keyboard only within the focused window.
  ImGui::SetKeyboardFocusHere();
}

}  // namespace plumb
