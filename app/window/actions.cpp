#include "window/actions.h"

#include <SDL_keyboard.h>
#include <imgui.h>

#include <algorithm>

#include "explain/drawing.h"
#include "scene/value_text.h"

namespace plumb {
namespace {

constexpr KeyPress key(SDL_Keycode code) { return {code}; }
constexpr KeyPress ctrl(SDL_Keycode code) { return {code, true}; }
constexpr KeyPress ctrl_shift(SDL_Keycode code) { return {code, true, true}; }

void save(Workspace& w) {
  const std::string path = w.document().source().path;
  if (path.empty()) {
    w.dialog = Dialog::SaveAs;
    return;
  }
  w.document().save(path);
  w.message = {"Saved " + path};
  if (std::exchange(w.quitting, false)) w.request_quit();
}

void copy(Workspace& w) {
  const Document& document = w.document();
  std::string text = document.history().committed();
  w.message = {"Copied the scene"};
  if (const std::optional<std::size_t> selected = document.selected()) {
    const Object& object = document.scene().objects()[*selected];
    text = object.value ? exact_text(*object.value).value_or(full_text(*object.value))
                        : document.scene().line(document.scene().line_of(*selected));
    w.message = {"Copied " + text};
  }
  ImGui::SetClipboardText(text.c_str());
}

void paste(Workspace& w) {
  const std::string text = ImGui::GetClipboardText();
  const std::optional<std::string> problem =
      text.empty() ? "the clipboard has no text" : w.document().enter(text);
  w.message = problem ? Message{"Nothing was pasted: " + *problem, true} : Message{"Pasted"};
}

void edit_definition(Workspace& w) {
  const Document& document = w.document();
  const std::optional<std::size_t> selected = document.selected();
  const bool is_named = selected && document.scene().defines(document.scene().objects()[*selected].name);
  w.preferences.left_panel = true;
  w.entry_request = is_named ? document.scene().line(document.scene().line_of(*selected)) : "";
}

/// Steps through the open files and then the lessons, as the left panel lists them.
template <int Direction>
void turn_page(Workspace& w) {
  std::vector<Document*> files;
  for (const std::unique_ptr<Document>& document : w.documents()) {
    if (document->source().lesson.empty()) files.push_back(document.get());
  }
  const std::string& lesson = w.document().source().lesson;
  const std::ptrdiff_t at =
      lesson.empty()
          ? std::ranges::find(files, &w.document()) - files.begin()
          : std::ssize(files) + (std::ranges::find(lessons(), lesson, &Lesson::name) - lessons().begin());
  const std::ptrdiff_t count = std::ssize(files) + std::ssize(lessons());
  const auto next = static_cast<std::size_t>((at + count + Direction) % count);
  if (next < files.size()) {
    w.show(*files[next]);
  } else {
    w.open("lesson:" + lessons()[next - files.size()].name);
  }
}

void opening_view(Workspace& w) {
  w.ease_to(opening_camera(w.document().scene(), w.document().derived().figure, w.view_size));
}

template <bool Camera::* Flag>
void toggle_camera(Workspace& w) {
  Camera camera = w.camera_goal();
  camera.*Flag = !(camera.*Flag);
  w.set_camera(camera);
}

template <bool Preferences::* Flag>
void toggle(Workspace& w) {
  w.preferences.*Flag = !(w.preferences.*Flag);
}

template <bool Preferences::* Flag>
bool is_set(Workspace& w) {
  return w.preferences.*Flag;
}

template <int Direction>
void resize_interface(Workspace& w) {
  w.preferences.zoom = std::clamp(w.preferences.zoom + 0.125F * Direction, 0.75F, 3.0F);
}

std::size_t up_axis(Workspace& w) { return geo::axis_of(w.document().scene().up()); }

}  // namespace

const std::vector<Action>& actions() {
  static const std::vector<Action> kActions{
      {"File", "New", ctrl(SDLK_n), [](Workspace& w) { w.open_empty(); }},
      {"File", "Open…", ctrl(SDLK_o), [](Workspace& w) { w.dialog = Dialog::Open; }},
      {"File", "Save", ctrl(SDLK_s), save},
      {"File", "Save as…", ctrl_shift(SDLK_s), [](Workspace& w) { w.dialog = Dialog::SaveAs; }},
      {"File", "Next lesson or scene", ctrl(SDLK_PAGEDOWN), turn_page<1>, nullptr, nullptr, true},
      {"File", "Previous lesson or scene", ctrl(SDLK_PAGEUP), turn_page<-1>},
      {"File", "Quit", ctrl(SDLK_q), [](Workspace& w) { w.request_quit(); }, nullptr, nullptr, true},
      {"Edit", "Undo", ctrl(SDLK_z), [](Workspace& w) { w.document().undo(); },
       [](Workspace& w) { return w.document().history().can_undo(); }},
      {"Edit", "Redo", ctrl_shift(SDLK_z), [](Workspace& w) { w.document().redo(); },
       [](Workspace& w) { return w.document().history().can_redo(); }},
      {"Edit", "Start over", key(SDLK_0), [](Workspace& w) { w.reset_scene(); }},
      {"Edit", "Copy", ctrl(SDLK_c), copy, nullptr, nullptr, true},
      {"Edit", "Paste", ctrl(SDLK_v), paste},
      {"Edit", "Type a definition", key(SDLK_RETURN), edit_definition},
      {"Edit", "Snap", key(SDLK_s), toggle<&Preferences::snap>, nullptr, is_set<&Preferences::snap>, true},
      {"View", "Fit", key(SDLK_f), [](Workspace& w) { w.frame(); }},
      {"View", "Opening view", key(SDLK_HOME), opening_view},
      {"View", "From the top", key(SDLK_t), [](Workspace& w) { look_along(w, up_axis(w)); }},
      {"View", "From the front", key(SDLK_r), [](Workspace& w) { look_along(w, 3 - up_axis(w)); }},
      {"View", "From the side", key(SDLK_e), [](Workspace& w) { look_along(w, 0); }},
      {"View", "Orthographic", key(SDLK_o), toggle_camera<&Camera::orthographic>, nullptr,
       [](Workspace& w) { return w.camera_goal().orthographic; }, true},
      {"View", "Flat (2D)", key(SDLK_l), toggle_camera<&Camera::flat>, nullptr,
       [](Workspace& w) { return w.camera_goal().flat; }},
      {"View", "Dark theme", key(SDLK_d),
       [](Workspace& w) {
         w.preferences.theme = w.preferences.theme == Theme::Dark ? Theme::Light : Theme::Dark;
       },
       nullptr, [](Workspace& w) { return w.preferences.theme == Theme::Dark; }, true},
      {"View", "Left panel", key(SDLK_F2), toggle<&Preferences::left_panel>, nullptr,
       is_set<&Preferences::left_panel>},
      {"View", "Right panel", key(SDLK_F3), toggle<&Preferences::right_panel>, nullptr,
       is_set<&Preferences::right_panel>},
      {"View", "Larger interface", ctrl(SDLK_EQUALS), resize_interface<1>},
      {"View", "Smaller interface", ctrl(SDLK_MINUS), resize_interface<-1>},
      {"Help", "Keys and mouse", key(SDLK_F1), [](Workspace& w) { w.dialog = Dialog::Keys; }},
  };
  return kActions;
}

const Action& action(std::string_view label) { return *std::ranges::find(actions(), label, &Action::label); }

std::string shortcut_text(const KeyPress& shortcut) {
  const std::string name = shortcut.key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(shortcut.key);
  return std::string(shortcut.ctrl ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") + name;
}

void perform(const Action& action, Workspace& workspace) {
  if (action.is_enabled == nullptr || action.is_enabled(workspace))
    workspace.later([&] { action.run(workspace); });
}

void look_along(Workspace& workspace, std::size_t axis) {
  const Camera now = workspace.camera_goal();
  // The front is where x runs to the right: from -y when z is up.
  dvec3 side = axis == 1 && now.up == Up::Z ? -axis_vector(axis) : axis_vector(axis);
  if (glm::dot(Lens(now, workspace.view_size).forward(), side) < -0.9999) side = -side;
  Camera goal = looking(side, dvec3(0), now);
  goal.target = now.target;
  goal.distance = now.distance;
  workspace.ease_to(goal);
}

}  // namespace plumb
