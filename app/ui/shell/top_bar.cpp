#include "ui/shell/top_bar.h"

#include "figure/ground.h"
#include "session/actions/actions.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "ui/widgets/widgets.h"

namespace plumb {
namespace {

void menu_items(std::string_view menu, Workspace& workspace, Painter& painter) {
  for (const Action& item : actions()) {
    if (item.menu != menu) continue;
    if (item.starts_group) ImGui::Separator();
    const bool on = item.is_on != nullptr && item.is_on(workspace);
    const bool enabled = item.is_enabled == nullptr || item.is_enabled(workspace);
    if (menu_item(painter, tr(item.label), shortcut_text(item.shortcut), on, enabled))
      perform(item, workspace);
  }
}

/// Drawn by us, since ImGui would take a `##` in a file's name for markup.
void recent_files(Workspace& workspace, Painter& painter) {
  if (workspace.recent_files.empty()) return;
  ImGui::Separator();
  int index = 0;
  for (const std::string& path : workspace.recent_files) {
    const vec2 corner = from_im(ImGui::GetCursorScreenPos());
    ImGui::PushID(index++);
    if (ImGui::MenuItem("##recent")) workspace.later([&workspace, path] { workspace.open(path); });
    ImGui::PopID();
    Rect room{corner, {ImGui::GetItemRectMax().x - painter.px(8), corner.y + ImGui::GetFontSize()}};
    const std::filesystem::path file(path);
    room.min.x += painter.text(room, valid_utf8(file.filename().string()), painter.font(14),
                               painter.palette()[Hue::Ink]) +
                  painter.px(12);
    painter.text(room, valid_utf8(file.parent_path().string()), painter.font(12),
                 painter.palette()[Hue::Grey], 1);
  }
}

/// Returns where the last one ends.
float menus(const Rect& strip, Workspace& workspace, Painter& painter) {
  float x = strip.min.x;
  int index = 0;
  for (const std::string_view name :
       {phrase("File"), phrase("Edit"), phrase("Build"), phrase("Object"), phrase("Mesh"), phrase("Trace"),
        phrase("View"), phrase("Axes"), phrase("Learn"), phrase("Help")}) {
    if (!has_menu(name, workspace)) continue;
    const std::string menu(name);
    const Rect place{{x, strip.min.y}, {x + button_width(painter, tr(menu)), strip.max.y}};
    const bool is_open = ImGui::IsPopupOpen(menu.c_str());
    const bool another_is_open =
        !is_open && workspace.dialog == Dialog::None && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const bool clicked = button(painter, "menu", index++, place, tr(menu), ButtonLook::Plain,
                                is_open ? ButtonState::On : ButtonState::Off);
    if (clicked || (another_is_open && place.contains(from_im(ImGui::GetMousePos()))))
      ImGui::OpenPopup(menu.c_str());
    ImGui::SetNextWindowPos({place.min.x, place.max.y + painter.px(4)});
    if (ImGui::BeginPopup(menu.c_str())) {
      menu_items(menu, workspace, painter);
      if (index == 1) recent_files(workspace, painter);
      ImGui::EndPopup();
    }
    x = place.max.x + painter.px(2);
  }
  return x;
}

ButtonState state_of(const Action& item, Workspace& workspace) {
  if (item.is_enabled != nullptr && !item.is_enabled(workspace)) return ButtonState::Disabled;
  return item.is_on != nullptr && item.is_on(workspace) ? ButtonState::On : ButtonState::Off;
}

}  // namespace

void top_bar(const Rect& area, Workspace& workspace, Painter& painter) {
  const Region region("top bar", area);
  Painter::fill({{area.min.x, area.max.y - 1}, area.max}, painter.palette().border);
  const Rect strip = area.inset({painter.px(6), painter.px(8)});
  const float menus_end = menus(strip, workspace, painter);
  // From the right, for as long as they fit.
  constexpr auto kButtons =
      std::to_array<std::pair<std::string_view, std::string_view>>({{phrase("Export"), "Export the picture…"},
                                                                    {phrase("Present"), "Present"},
                                                                    {phrase("Exercise"), "Next problem"},
                                                                    {phrase("Fit"), "Fit"},
                                                                    {phrase("Snap"), "Snap"},
                                                                    {phrase("Redo"), "Redo"},
                                                                    {phrase("Undo"), "Undo"},
                                                                    {phrase("Answer"), "Right panel"},
                                                                    {phrase("Objects"), "Left panel"},
                                                                    {phrase("Text"), "Text view"},
                                                                    {phrase("Dark"), "Dark theme"}});
  float x = strip.max.x;
  int index = 0;
  for (const auto& [label, name] : kButtons) {
    const Rect place{{x - button_width(painter, tr(label)), strip.min.y}, {x, strip.max.y}};
    // Redo does not go without Undo.
    const float partner = name == "Redo" ? button_width(painter, tr("Undo")) + painter.px(1) : 0;
    if (place.min.x - partner < menus_end) break;
    const Action& item = action(name);
    if (button(painter, "tool", index++, place, tr(label), ButtonLook::Plain, state_of(item, workspace)))
      perform(item, workspace);
    x = place.min.x - painter.px(index == 3 || index == 7 ? 14 : 1);
  }
}

void status_bar(const Rect& area, const std::vector<std::string>& hints, Workspace& workspace,
                Painter& painter) {
  const Region region("status bar", area);
  const Palette& palette = painter.palette();
  Painter::fill({area.min, {area.max.x, area.min.y + 1}}, palette.border);
  Rect room = area.inset({painter.px(18), 0});
  const TextStyle style = painter.font(12.5F);
  if (!workspace.message.text.empty()) {
    painter.text(room, workspace.message.text, painter.font(12.5F, Weight::Bold),
                 palette[workspace.message.is_error ? Hue::Red : Hue::Ink]);
    return;
  }
  const Camera camera = workspace.camera_goal();
  const std::string grid = with_minus_signs(short_decimal(Number::from_double(grid_step(camera))));
  std::string orientation = camera.up == Up::Y ? tr("Y up") : tr("Z up");
  if (camera.is_left_handed) orientation = tr("{}, left-handed", orientation);
  room.max.x -=
      painter.text(
          room, workspace.walking ? orientation : tr("Grid {}    {}", grid, camera.flat ? "2D" : orientation),
          style, palette[Hue::Grey], 1) +
      painter.px(24);
  for (const std::string& hint : hints) {
    if (painter.width(hint, style) > room.size().x && &hint != hints.data()) break;
    room.min.x += painter.text(room, hint, style, palette[Hue::Grey]) + painter.px(24);
  }
}

}  // namespace plumb
