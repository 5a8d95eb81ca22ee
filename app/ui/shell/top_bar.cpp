#include "ui/shell/top_bar.h"

#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

void show_recent_files(const TopBar& bar, Painter& painter) {
  if (!bar.recent_files.paths().empty()) ImGui::Separator();
  int index = 0;
  for (const std::string& path : bar.recent_files.paths()) {
    if (menu_item(painter, index++, valid_utf8(file_name(path)), valid_utf8(parent_folder(path))))
      bar.edits.later([&bar, path] { bar.navigator.open(path); });
  }
}

void show_menu(const Menu& menu, const TopBar& bar, Painter& painter) {
  const vec2 corner = from_im(ImGui::GetWindowPos());
  const ControlGroup group(painter.controls(), Role::Menu, tr(menu.label),
                           {corner, corner + from_im(ImGui::GetWindowSize())});
  for (const std::vector<Action>& items : menu.groups) {
    if (&items != menu.groups.data()) ImGui::Separator();
    for (const Action& item : items) menu_item(painter, bar.actions, item.id);
  }
  if (&menu == menus().data()) show_recent_files(bar, painter);
}

/// Returns where the last one ends.
float show_menus(const Rect& strip, const TopBar& bar, Painter& painter) {
  float x = strip.min.x;
  int index = 0;
  for (const Menu& menu : menus()) {
    if (!bar.actions.has_menu(menu.documents)) continue;
    const std::string id(menu.label);
    const Rect place{{x, strip.min.y}, {x + button_width(painter, tr(id)), strip.max.y}};
    const bool is_open = ImGui::IsPopupOpen(id.c_str());
    const bool another_is_open =
        !is_open && !bar.dialogs.is_open() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const bool clicked =
        button(painter, "menu", index++, place, {Role::Disclosure, tr(id), {}, is_open}, ButtonLook::Plain);
    if (clicked || (another_is_open && place.contains(from_im(ImGui::GetMousePos()))))
      ImGui::OpenPopup(id.c_str());
    ImGui::SetNextWindowPos({place.min.x, place.max.y + painter.px(4)});
    if (ImGui::BeginPopup(id.c_str())) {
      show_menu(menu, bar, painter);
      ImGui::EndPopup();
    }
    x = place.max.x + painter.px(2);
  }
  return x;
}

}  // namespace

void TopBar::show(const Rect& area, Painter& painter) const {
  const Region region("top bar", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Menu bar"), area);
  Painter::fill({{area.min.x, area.max.y - 1}, area.max}, painter.palette().border);
  const Rect strip = area.inset({painter.px(6), painter.px(8)});
  const float menus_end = show_menus(strip, *this, painter);
  // From the right, for as long as they fit.
  constexpr auto kButtons =
      std::to_array<std::pair<std::string_view, ActionId>>({{phrase("Export"), action::kExport},
                                                            {phrase("Present"), action::kPresent},
                                                            {phrase("Exercise"), action::kNextProblem},
                                                            {phrase("Fit"), action::kFit},
                                                            {phrase("Snap"), action::kSnap},
                                                            {phrase("Redo"), action::kRedo},
                                                            {phrase("Undo"), action::kUndo},
                                                            {phrase("Answer"), action::kRightPanel},
                                                            {phrase("Objects"), action::kLeftPanel},
                                                            {phrase("Text"), action::kTextView},
                                                            {phrase("Dark"), action::kDarkTheme}});
  float x = strip.max.x;
  for (const auto& [label, id] : kButtons) {
    const Rect place{{x - button_width(painter, tr(label)), strip.min.y}, {x, strip.max.y}};
    // Redo does not go without Undo.
    const float partner = id == action::kRedo ? button_width(painter, tr("Undo")) + painter.px(1) : 0;
    if (place.min.x - partner < menus_end) break;
    action_button(painter, actions, place, action_control(actions, id, tr(label)), ButtonLook::Plain);
    x = place.min.x - painter.px(id == action::kNextProblem || id == action::kUndo ? 14 : 1);
  }
}

}  // namespace plumb
