#include "ui/shell/input_router.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

#include "scene/syntax/problem_text.h"
#include "scene/syntax/statement_parser.h"
#include "session/input/keyboard.h"
#include "session/session.h"
#include "ui/shell/swiping.h"
#include "ui/viewport/viewport.h"

namespace plumb {

bool leaves_field(const KeyPress& press, const Focus& focus) {
  if (!ImGui::GetIO().WantTextInput) return false;
  if (is_function_key(press.key)) return true;
  if (!press.ctrl || press.alt || is_modifier(press.key)) return false;
  if (press.key == Key::V && focus.is_in_blank_input_bar()) {
    // One scene line is pasted into the bar, to be edited.
    const std::string_view text = ImGui::GetClipboardText();
    return is_problem_text(text) || text.find_first_of("\r\n") < text.find_last_not_of("\r\n") ||
           parse_line(text.substr(0, text.find_first_of("\r\n"))).error;
  }
  return focus.is_in_blank_input_bar() || press.key == Key::S || press.key == Key::Q || press.key == Key::O ||
         press.key == Key::N || press.key == Key::K || press.key == Key::P;
}

Input InputRouter::next_input(float pixels_per_unit) {
  const Dialog dialog = session_.dialogs.current();
  const std::pair question(dialog, dialog == Dialog::Unsaved ? session_.document().id() : 0);
  const bool has_new_dialog = std::exchange(last_question_, question) != question;
  if (has_new_dialog) events_.end_gestures();
  // ImGui takes two passes to move the focus. Until then, what is typed would be taken for shortcuts.
  if (has_new_dialog || session_.focus.requested() != Field::None) passes_to_focus_ = has_new_dialog ? 3 : 2;
  if (passes_to_focus_ == 0) return events_.feed(pixels_per_unit);
  --passes_to_focus_;
  return {};
}

void InputRouter::leave_unentered_text() const {
  if (session_.focus.holds_unentered_text()) ImGui::ClearActiveID();
}

void InputRouter::take_drop() {
  leave_unentered_text();
  session_.edits.later([this, drop = std::move(drops_.front())] {
    if (drop.is_file) {
      session_.pasting.drop_file(drop.content);
    } else {
      session_.pasting.paste(drop.content);
    }
  });
  drops_.pop_front();
}

void InputRouter::route(const Input& input) {
  const bool has_click = std::ranges::count(ImGui::GetIO().MouseClicked, true) > 0;
  const auto is_asked = [&](ControlRequest::Kind kind) {
    return input.request && input.request->kind == kind;
  };
  if (input.press || has_click || is_asked(ControlRequest::Kind::Activate)) session_.messages.clear();
  if (is_asked(ControlRequest::Kind::LeaveField)) ImGui::ClearActiveID();
  if (input.swipe) scroll_by_swipe(*input.swipe);
  if (input.close_requested) {
    leave_unentered_text();
    session_.actions.perform(action::kQuit);
  }
  if (input.drop) drops_.push_back(*input.drop);
  if (session_.dialogs.is_open()) return;
  if (input.pinch) viewport_.pinch(*input.pinch);
  if (!drops_.empty() && !viewport_.is_dragging() && !input.close_requested) take_drop();
  if (input.press && !viewport_.take_key(*input.press)) route_key(*input.press);
}

void InputRouter::route_key(const KeyPress& press) {
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel)) {
    ImGui::ClosePopupToLevel(0, true);  // A key closes an open menu.
    if (press.key == Key::Escape) return;
  }
  const Focus& focus = session_.focus;
  if (ImGui::IsAnyItemActive() && !leaves_field(press, focus)) return;
  if (press.key != Key::S) leave_unentered_text();
  if (!press.ctrl || press.key == Key::V || focus.is_typing_in(Field::Number)) ImGui::ClearActiveID();
  events_.drop_its_text();
  handle_key(press, session_);
}

}  // namespace plumb
