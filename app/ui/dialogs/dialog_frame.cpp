#include "ui/dialogs/dialog_frame.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "platform/services.h"
#include "text/language.h"
#include "ui/dialogs/key_list.h"

namespace plumb {
namespace {

/// ImGui's own is under the dialog's background.
void show_scroll_thumb(const Rect& dialog, float content_height, Painter& painter) {
  const Rect track = dialog.inset({painter.px(3), painter.px(8)});
  const auto y_of = [&](float scrolled) { return track.min.y + track.size().y * scrolled / content_height; };
  Painter::fill({{track.max.x - painter.px(5), y_of(ImGui::GetScrollY())},
                 {track.max.x, y_of(ImGui::GetScrollY() + dialog.size().y)}},
                painter.tint(Hue::Grey, 0.5), painter.px(2));
}

constexpr float kDialogMargin = 18;

/// Where the pointer last clicked, if it is still there.
std::optional<vec2> resting_click(const Painter& painter) {
  const vec2 click = from_im(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
  const bool rests =
      ImGui::IsMousePosValid() && glm::distance(click, from_im(ImGui::GetMousePos())) < painter.px(12);
  return rests ? std::optional(click) : std::nullopt;
}

/// Its top left corner: in the middle of the window, unless that puts its buttons under the click that opened
/// it, where one more click would answer it unread.
vec2 place_dialog(const Rect& window, vec2 size, std::optional<vec2> click, const Painter& painter) {
  vec2 corner = glm::floor(window.centre() - size / 2.0F);
  const float buttons = corner.y + size.y - painter.px(kDialogMargin + kButtonRowHeight / 2);
  const float clearance = painter.px(kButtonRowHeight + 4);
  if (!click || std::abs(click->y - buttons) >= clearance ||
      std::abs(click->x - window.centre().x) > size.x / 2)
    return corner;
  const float lower = corner.y + click->y - buttons + clearance;
  const float higher = lower - 2 * clearance;
  // One that fills the window's height has nowhere to go.
  corner.y = std::floor(lower + size.y <= window.max.y ? lower : std::max(higher, window.min.y));
  return corner;
}

float width_of(Dialog dialog) {
  if (dialog == Dialog::Keys || dialog == Dialog::Worksheet) return 900;
  return dialog == Dialog::Search || dialog == Dialog::Share ? 620 : 520;
}

std::string dialog_title(const Dialogs& dialogs) {
  switch (dialogs.current()) {
    case Dialog::Keys: return tr("Keys and mouse");
    case Dialog::Open: return tr("Open a scene or a mesh");
    case Dialog::SaveAs: return tr("Save the scene");
    case Dialog::Unsaved: return tr("Save before closing?");
    case Dialog::Rename: return tr("Rename");
    case Dialog::Delete: return tr("Delete what depends on it?");
    case Dialog::Paste: return tr("Paste");
    case Dialog::PasteProblem:
      return dialogs.paste_problem().readings().empty() ? tr("Nothing was pasted")
                                                        : tr("Which did you mean?");
    case Dialog::Recover: return tr("Recover unsaved work?");
    case Dialog::Export: return tr("Export the picture");
    case Dialog::Search: return tr("Search");
    case Dialog::Worksheet: return tr("Print a worksheet");
    case Dialog::SaveWorksheet: return tr("Save the worksheet");
    case Dialog::WorksheetSaved: return tr("Ready to print");
    case Dialog::Share: return tr("Share a link");
    case Dialog::SaveWebPage: return tr("Save as web page");
    case Dialog::Confirm: return dialogs.confirmation().title;
    case Dialog::None: break;
  }
  return {};
}

}  // namespace

void DialogFrame::show_contents(Key key, float room, Painter& painter) {
  const Dialog dialog = parts_.dialogs.current();
  Column column(painter, painter.is_for_touch || dialog == Dialog::Search ? 14 : 24);
  const float top = column.cursor().y;
  column.skip(kDialogMargin);
  if (dialog != Dialog::Search) {
    column.paragraph(words(dialog_title(parts_.dialogs)), painter.font(18, Weight::Bold),
                     painter.palette()[Hue::Ink]);
    painter.mark_heading();
    column.skip(6);
  }
  const float list_height =
      std::clamp(room - painter.px(dialog == Dialog::Export ? 330 : 240), painter.px(60), painter.px(260));
  switch (dialog) {
    case Dialog::Open:
    case Dialog::SaveAs:
    case Dialog::SaveWorksheet:
    case Dialog::SaveWebPage:
    case Dialog::Export: browser_.show(column, list_height, painter); break;
    case Dialog::Search:
      search_.show(column, std::clamp(room - painter.px(160), painter.px(60), painter.px(380)), painter);
      break;
    case Dialog::Worksheet: worksheet_.show(column, key, room, painter); break;
    case Dialog::WorksheetSaved: worksheet_.show_saved(column, key, painter); break;
    case Dialog::Share: share_.show(column, key, room, painter); break;
    case Dialog::Unsaved: prompts_.show_unsaved(column, key, painter); break;
    case Dialog::Confirm: prompts_.show_confirmation(column, key, painter); break;
    case Dialog::Recover: prompts_.show_recover(column, key, painter); break;
    case Dialog::Rename: objects_.show_rename(column, painter); break;
    case Dialog::Delete: objects_.show_delete(column, key, painter); break;
    case Dialog::Paste: paste_.show_paste(column, key, painter); break;
    case Dialog::PasteProblem: paste_.show_paste_problem(column, key, painter); break;
    case Dialog::Keys:
      if (show_key_list(column, key, room, parts_.actions, painter)) parts_.dialogs.dismiss();
      break;
    case Dialog::None: break;
  }
  const bool is_outside = !ImGui::IsMouseHoveringRect(
      ImGui::GetWindowPos(), im(from_im(ImGui::GetWindowPos()) + from_im(ImGui::GetWindowSize())), false);
  const bool is_waved_away =
      dialog == Dialog::Search && is_outside && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  if (key == Key::Escape && dialog == Dialog::SaveWorksheet) {
    parts_.dialogs.open(Dialog::Worksheet);
  } else if ((key == Key::Escape && dialog != Dialog::Confirm) || is_waved_away) {
    parts_.dialogs.dismiss();
  }
  column.skip(kDialogMargin);
  height_ = column.cursor().y - top;
}

void DialogFrame::begin(Dialog before, const Painter& painter) {
  ImGui::OpenPopup("dialog");
  opening_click_ = resting_click(painter);
  if (is_file_dialog(shown_) && before != Dialog::Confirm) browser_.begin();
  if (shown_ == Dialog::Rename) objects_.begin_rename();
  if (shown_ == Dialog::Search) search_.begin();
  if (shown_ == Dialog::Share) share_.begin();
  if (shown_ == Dialog::Worksheet) worksheet_.begin();
  if (is_file_dialog(shown_) || shown_ == Dialog::Rename || shown_ == Dialog::Search)
    parts_.focus.request(Field::Dialog);
}

void DialogFrame::show(const Rect& window, const std::optional<KeyPress>& press, Painter& painter) {
  if (kIsBrowser && parts_.dialogs.current() == Dialog::Open) {
    parts_.dialogs.dismiss();
    show_file_picker();
  }
  const Dialog dialog = parts_.dialogs.current();
  const Dialog before = std::exchange(shown_, dialog);
  const std::uint64_t document = parts_.documents.current().id();
  const bool is_for_another = std::exchange(shown_for_, document) != document;
  if (dialog != Dialog::None && (dialog != before || (is_for_another && dialog == Dialog::Unsaved)))
    begin(before, painter);
  const vec2 room = glm::max(window.size() - painter.px(painter.is_for_touch ? 16 : 24), vec2(1));
  const vec2 size = glm::min(vec2(painter.px(width_of(dialog)), std::max(height_, 1.0F)), room);
  vec2 corner = place_dialog(window, size, opening_click_, painter);
  if (dialog == Dialog::Search) corner.y = std::min(corner.y, painter.px(56));
  ImGui::SetNextWindowPos(im(corner));
  ImGui::SetNextWindowSize(im(size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, painter.px(10));
  const bool is_open = ImGui::BeginPopupModal(
      "dialog", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);
  if (!is_open) return;
  if (dialog == Dialog::None) {
    ImGui::CloseCurrentPopup();
  } else {
    const ControlGroup group(painter.controls(), Role::Dialog, dialog_title(parts_.dialogs),
                             {corner, corner + size});
    // ImGui's own dimming fades in, which needs frames at rest.
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    Painter::fill(window, {10, 14, 24, 110});
    Painter::fill({corner, corner + size}, painter.palette().panel, painter.px(10));
    Painter::outline({corner, corner + size}, painter.palette().border, painter.px(10));
    if (height_ > size.y) show_scroll_thumb({corner, corner + size}, height_, painter);
    ImGui::GetWindowDrawList()->PopClipRect();
    const bool is_meant =
        press && !press->alt &&
        (!press->is_repeat || dialog == Dialog::Keys || press->key == Key::Up || press->key == Key::Down);
    show_contents(is_meant ? press->key : Key::None, room.y, painter);
  }
  ImGui::EndPopup();
}

}  // namespace plumb
