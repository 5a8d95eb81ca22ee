#include "ui/shell/top_bar.h"

#include <algorithm>
#include <utility>

#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Narrower than this, the menus fold into one and the search shrinks to its icon.
constexpr float kWideBar = 900;

/// Null for none.
const Menu* menu_labelled(std::string_view label) {
  const auto found = std::ranges::find(menus(), label, &Menu::label);
  return found != menus().end() ? &*found : nullptr;
}

Rect take_left(Rect& room, float width) {
  const Rect place{room.min, {room.min.x + width, room.max.y}};
  room.min.x = place.max.x;
  return place;
}

Rect take_right(Rect& room, float width) {
  const Rect place{{room.max.x - width, room.min.y}, room.max};
  room.max.x = place.min.x;
  return place;
}

bool is_wide(const Painter& painter) {
  return ImGui::GetWindowWidth() >= painter.px(kWideBar) && !painter.is_for_touch;
}

/// It looks like a field, so that it is seen to be for typing in.
void show_search(const Rect& place, Actions& actions, Painter& painter) {
  const Palette& palette = painter.palette();
  const Interaction use = interact(painter, "search", 0, place, action_control(actions, action::kSearch));
  Painter::fill(place, use.hovered ? painter.tint(Hue::Blue) : palette.field, painter.px(6));
  Rect room = place.inset({painter.px(6), 0});
  draw_icon(Icon::Search, icon_pen(take_left(room, painter.px(22)), 13, palette[Hue::Grey], painter));
  room = room.inset({painter.px(4), 0});
  painter.text(room, tr("Search"), painter.font(13.5F), palette.prose);
  painter.text(room, shortcut_text(action_of(action::kSearch).shortcut), painter.font(11.5F),
               palette[Hue::Grey], 1);
  if (use.clicked) actions.perform(action::kSearch);
}

}  // namespace

std::vector<MenuRow> TopBar::page_rows(const Menu* root) {
  std::vector<MenuRow> rows;
  if (page_ != root)
    rows.push_back({{Role::MenuItem, tr(page_->label)},
                    {},
                    [this] { page_ = menu_labelled(page_->parent); },
                    MenuRow::Kind::Back});
  if (page_ != nullptr) std::ranges::move(rows_of(*page_, parts_.actions), std::back_inserter(rows));
  bool is_first = true;
  for (const Menu& menu : menus()) {
    if (menu_labelled(menu.parent) == page_ && parts_.actions.is_listed(menu))
      rows.push_back({{Role::MenuItem, tr(menu.label)},
                      {},
                      [this, &menu] { page_ = &menu; },
                      MenuRow::Kind::Submenu,
                      std::exchange(is_first, false)});
  }
  if (page_ != menus().data()) return rows;
  for (const std::string& path : parts_.recent_files.paths()) {
    rows.push_back({{Role::MenuItem, valid_utf8(file_name(path)), valid_utf8(parent_folder(path))},
                    valid_utf8(file_name(parent_folder(path))),
                    [this, path] { parts_.edits.later([this, path] { parts_.navigator.open(path); }); },
                    MenuRow::Kind::Choice,
                    std::exchange(is_first, false)});
  }
  return rows;
}

void TopBar::show_menus(Rect& room, Painter& painter) {
  const auto title = [this] { return tr(page_ != nullptr ? page_->label : phrase("Menu")); };
  if (!is_wide(painter)) {
    const Rect place = take_left(room, painter.target(34));
    if (icon_button(painter, "menus", 0, place,
                    {Role::Disclosure, tr("Menu"), {}, ImGui::IsPopupOpen("menus")}, Icon::Menu)) {
      ImGui::OpenPopup("menus");
      page_ = nullptr;
    }
    popup_menu("menus", title(), place, [this] { return page_rows(nullptr); }, painter);
    return;
  }
  int index = 0;
  for (const Menu& menu : menus()) {
    if (!menu.parent.empty() || !parts_.actions.is_listed(menu)) continue;
    const std::string id(menu.label);
    const Rect place = take_left(room, button_width(painter, tr(id)));
    const bool is_open = ImGui::IsPopupOpen(id.c_str());
    const bool another_is_open =
        !is_open && !parts_.dialogs.is_open() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const bool clicked =
        button(painter, "menu", index++, place, {Role::Disclosure, tr(id), {}, is_open}, ButtonLook::Plain);
    if (clicked || (another_is_open && place.contains(from_im(ImGui::GetMousePos())))) {
      ImGui::OpenPopup(id.c_str());
      page_ = &menu;
    }
    popup_menu(id.c_str(), title(), place, [this, &menu] { return page_rows(&menu); }, painter);
  }
}

void TopBar::show_buttons(Rect& room, Painter& painter) const {
  Actions& actions = parts_.actions;
  const float side = painter.target(34);
  const auto add = [&](ActionId id, Icon icon) {
    if (room.size().x >= side) icon_button(painter, actions, take_right(room, side), id, icon);
  };
  if (is_wide(painter)) {
    show_search(take_right(room, painter.px(170)), actions, painter);
    take_right(room, painter.px(10));
  } else {
    add(action::kSearch, Icon::Search);
  }
  if (parts_.navigator.is_on_start_page()) return;
  if (!painter.is_for_touch) {
    for (const auto& [id, icon] :
         {std::pair(action::kRightPanel, Icon::RightPanel), std::pair(action::kLeftPanel, Icon::LeftPanel)}) {
      // A panel is out as a rule, so its button is not lit for that.
      Control control = action_control(actions, id);
      control.role = Role::Button;
      control.is_on = false;
      if (room.size().x >= side && icon_button(painter, id.name, 0, take_right(room, side), control, icon))
        actions.perform(id);
    }
    add(action::kShare, Icon::Share);
    add(action::kPresent, Icon::Present);
    add(action::kHideResults, actions.is_on(action::kHideResults) ? Icon::ClosedEye : Icon::Eye);
    take_right(room, painter.px(10));
    add(action::kRedo, Icon::Redo);
  }
  add(action::kUndo, Icon::Undo);
}

std::vector<MenuRow> TopBar::scene_rows() const {
  std::vector<MenuRow> rows;
  for (const std::unique_ptr<Document>& document : parts_.documents.all()) {
    if (!document->view.has_been_seen && !document->source().lesson.empty() && !document->view.is_slide &&
        !document->has_unsaved_work())
      continue;
    rows.push_back(
        {{Role::MenuItem, valid_utf8(document->name()), {}, document.get() == &parts_.documents.lesson()},
         document->has_unsaved_work() ? tr("not saved") : "",
         [this, shown = document.get()] {
           parts_.edits.later([this, shown] { parts_.navigator.show(*shown); });
         }});
  }
  for (const ActionId id : {action::kStartPage, action::kNew, action::kClose}) {
    MenuRow& row =
        rows.emplace_back(MenuRow{action_control(parts_.actions, id), shortcut_text(action_of(id).shortcut),
                                  [this, id] { parts_.actions.perform(id); }});
    row.control.role = Role::MenuItem;
    row.starts_group = id == action::kStartPage;
  }
  return rows;
}

void TopBar::show_scene_name(const Rect& room, Painter& painter) const {
  const Palette& palette = painter.palette();
  const Document& document = parts_.documents.lesson();
  const std::string name = valid_utf8(document.name()) + (document.has_unsaved_work() ? " •" : "");
  TextStyle style = painter.font(13.5F, Weight::Bold);
  const float trim = painter.px(38);
  if (room.size().x < 2 * trim) return;
  style.size *= std::clamp(0.98F * (room.size().x - trim) / painter.width(name, style), 0.8F, 1.0F);
  const float width = std::min(std::ceil(painter.width(name, style)) + trim, room.size().x);
  // In the middle of the window, if that is free.
  const float left = std::round(std::clamp((ImGui::GetWindowWidth() - width) / 2, room.min.x,
                                           std::max(room.max.x - width, room.min.x)));
  const Rect place{{left, room.min.y}, {left + width, room.max.y}};
  const bool is_open = ImGui::IsPopupOpen("scenes");
  const Interaction use =
      interact(painter, "scenes", 0, place, {Role::Disclosure, tr("Open scenes"), name, is_open});
  if (use.hovered || is_open) Painter::fill(place, palette.field, painter.px(6));
  Rect inside = place.inset({painter.px(10), 0});
  draw_icon(Icon::Down, icon_pen(take_right(inside, painter.px(12)), 11, palette[Hue::Grey], painter));
  painter.text(inside, name, style, palette[Hue::Ink]);
  if (use.clicked) ImGui::OpenPopup("scenes");
  popup_menu("scenes", tr("Open scenes"), place, [this] { return scene_rows(); }, painter);
}

void TopBar::show(const Rect& area, Painter& painter) {
  const Region region("top bar", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Menu bar"), area);
  Painter::fill({{area.min.x, area.max.y - 1}, area.max}, painter.palette().border);
  Rect room = area.inset(
      {painter.px(painter.is_for_touch ? 2 : 8), std::floor((area.size().y - painter.target(32)) / 2)});
  icon_button(painter, parts_.actions, take_left(room, painter.target(34)), action::kStartPage, Icon::Home);
  show_menus(room, painter);
  show_buttons(room, painter);
  if (!parts_.navigator.is_on_start_page()) show_scene_name(room, painter);
}

}  // namespace plumb
