#include "ui/dialogs/dialog_frame.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "session/actions/actions.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using KeyList = std::vector<std::pair<std::string, std::string>>;

KeyList gestures() {
  return {{tr("Drag a ringed point"), tr("Move it on the level")},
          {tr("… with Shift"), tr("Move it up and down")},
          {tr("… with Ctrl"), tr("Snap to the grid and special cases")},
          {tr("… with X, Y or Z"), tr("Lock to that axis")},
          {tr("… then Esc"), tr("Cancel the drag")},
          {tr("Drag a shape"), tr("Move all of it")},
          {tr("Drag the background"), tr("Orbit")},
          {tr("Right- or middle-drag"), tr("Pan")},
          {tr("Wheel"), tr("Zoom at the cursor")},
          {tr("Click, Tab, Shift+Tab"), tr("Select an object")},
          {tr("Shift-click; Space, Tab"), tr("Select another as well")},
          {tr("Ctrl+1 to Ctrl+9"), tr("Keep that measurement")},
          {"Esc", tr("Put down the tool, or deselect")},
          {tr("Arrows, Page Up/Down"), tr("Nudge the selection; Shift for ×10")},
          {tr("… with no selection"), tr("Orbit and zoom; Shift to pan")},
          {tr("Walking: W, A, S, D"), tr("Move; Shift to run")},
          {tr("… arrows, Page Up/Down"), tr("Move, turn and look")},
          {tr("1 to 9, P"), tr("That preset, or the next one")}};
}

KeyList gestures_on_a_trace() {
  return {{tr("Drag the background"), tr("Orbit")},
          {tr("Right- or middle-drag"), tr("Pan")},
          {tr("Wheel"), tr("Zoom at the cursor")},
          {tr("Ctrl+arrows, Page Up"), tr("Orbit and zoom; Shift to pan")},
          {tr("Click, Tab, Shift+Tab"), tr("Select an object")}};
}

void show_keys(Column& column, const Workspace& workspace, Painter& painter) {
  KeyList all = has_menu("Trace", workspace) ? gestures_on_a_trace() : gestures();
  for (const Action& item : actions()) {
    if (item.shortcut.key != SDLK_UNKNOWN && action_for(item.shortcut, workspace) == &item)
      all.emplace_back(shortcut_text(item.shortcut), tr(item.label));
  }
  const std::size_t columns = column.width() > painter.px(700) ? 2 : 1;
  const std::size_t rows = (all.size() + columns - 1) / columns;
  const float width = column.width() / static_cast<float>(columns);
  for (std::size_t row = 0; row < rows; ++row) {
    const Rect line = column.take(painter.px(21));
    for (std::size_t i = row, side = 0; i < all.size(); i += rows, ++side) {
      const float x = line.min.x + width * static_cast<float>(side);
      const float split = x + painter.px(side == 0 ? 160 : 150);
      const float indent = side == 0 ? 0 : painter.px(24);
      painter.text({{x + indent, line.min.y}, {split, line.max.y}}, all[i].first,
                   painter.font(13, Weight::Bold), painter.palette()[Hue::Ink]);
      painter.text({{split, line.min.y}, {x + width, line.max.y}}, all[i].second, painter.font(13),
                   painter.palette().prose);
    }
  }
}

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
  corner.y = std::floor(lower + size.y <= window.max.y ? lower : lower - 2 * clearance);
  return corner;
}

}  // namespace

void DialogFrame::show_contents(SDL_Keycode key, float room, Workspace& workspace, Painter& painter) {
  constexpr std::array kTitles{std::string_view(),
                               phrase("Keys and mouse"),
                               phrase("Open a scene or a mesh"),
                               phrase("Save the scene"),
                               phrase("Save before closing?"),
                               phrase("Rename"),
                               phrase("Delete what depends on it?"),
                               phrase("Paste"),
                               phrase("Nothing was pasted"),
                               phrase("Recover unsaved work?"),
                               phrase("Export the picture")};
  const Dialog dialog = workspace.dialog;
  Column column(painter, 24);
  const float top = column.cursor().y;
  column.skip(kDialogMargin);
  std::string title = dialog == Dialog::Confirm ? workspace.confirmation.title
                                                : tr(kTitles[static_cast<std::size_t>(dialog)]);
  if (dialog == Dialog::PasteProblem && !workspace.paste_problem.readings().empty())
    title = tr("Which did you mean?");
  column.paragraph(words(title), painter.font(18, Weight::Bold), painter.palette()[Hue::Ink]);
  column.skip(6);
  if (is_file_dialog(dialog))
    browser_.show(
        column,
        std::clamp(room - painter.px(dialog == Dialog::Export ? 330 : 240), painter.px(60), painter.px(260)),
        workspace, painter);
  prompts_.show(column, key, workspace, painter);
  if (dialog == Dialog::Keys) {
    show_keys(column, workspace, painter);
    if (key == SDLK_DOWN || key == SDLK_PAGEDOWN) ImGui::SetScrollY(ImGui::GetScrollY() + room / 2);
    if (key == SDLK_UP || key == SDLK_PAGEUP) ImGui::SetScrollY(ImGui::GetScrollY() - room / 2);
    if (button_row(column, painter, {tr("Close")}) == 0 || key == SDLK_RETURN || key == SDLK_F1)
      workspace.dismiss_dialog();
  }
  if (key == SDLK_ESCAPE && dialog != Dialog::Confirm) workspace.dismiss_dialog();
  column.skip(kDialogMargin);
  height_ = column.cursor().y - top;
}

void DialogFrame::show(const Rect& window, const std::optional<KeyPress>& press, Workspace& workspace,
                       Painter& painter) {
  const Dialog dialog = workspace.dialog;

  const Dialog before = std::exchange(shown_, dialog);
  const bool is_for_another =
      std::exchange(shown_for_, workspace.document().id()) != workspace.document().id();
  if (dialog != Dialog::None && (dialog != before || (is_for_another && dialog == Dialog::Unsaved))) {
    ImGui::OpenPopup("dialog");
    opening_click_ = resting_click(painter);
    if (is_file_dialog(dialog) && before != Dialog::Confirm) browser_.begin(workspace);
    prompts_.begin(workspace);
  }
  const vec2 room = glm::max(window.size() - painter.px(24), vec2(1));
  const vec2 size =
      glm::min(vec2(painter.px(dialog == Dialog::Keys ? 820 : 520), std::max(height_, 1.0F)), room);
  const vec2 corner = place_dialog(window, size, opening_click_, painter);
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
    // ImGui's own dimming fades in, which needs frames at rest.
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    Painter::fill(window, {10, 14, 24, 110});
    Painter::fill({corner, corner + size}, painter.palette().panel, painter.px(10));
    Painter::outline({corner, corner + size}, painter.palette().border, painter.px(10));
    if (height_ > size.y) show_scroll_thumb({corner, corner + size}, height_, painter);
    ImGui::GetWindowDrawList()->PopClipRect();
    const bool is_meant = press && !press->alt && (!press->is_repeat || dialog == Dialog::Keys);
    show_contents(is_meant ? press->key : SDLK_UNKNOWN, room.y, workspace, painter);
  }
  ImGui::EndPopup();
}

}  // namespace plumb
