#include "session/actions/scene_actions.h"

#include <imgui.h>

#include <algorithm>

#include "explain/drawing.h"
#include "scene/edit/names.h"
#include "scene/edit/restructure.h"
#include "session/editing/mesh_editor.h"
#include "session/editing/object_editor.h"
#include "session/study/exercises.h"
#include "session/trace/trace_control.h"
#include "text/language.h"
#include "ui/panels/right/precision_section.h"
#include "value/value_text.h"

namespace plumb {
namespace {

constexpr KeyPress key(SDL_Keycode code) { return {code}; }
constexpr KeyPress ctrl(SDL_Keycode code) { return {code, true}; }
constexpr KeyPress ctrl_shift(SDL_Keycode code) { return {code, true, true}; }

constexpr KeyPress shift(SDL_Keycode code) { return {code, false, true}; }

/// Of a trace, it is the frame that is saved.
void save_a_copy(Workspace& w) {
  open_frame(w);
  w.dialog = Dialog::SaveAs;
}

void save(Workspace& w) {
  if (w.document().source().path.empty()) {
    save_a_copy(w);
  } else {
    w.save(std::string(w.document().source().path));
  }
}

/// As a scene would read it back.
void copy(Workspace& w) {
  const std::optional<std::size_t> selected = w.document().selected();
  if (!selected) {
    copy_scene(w);
    return;
  }
  const Scene& scene = w.document().scene();
  const std::optional<Value>& value = scene.objects()[*selected].value;
  std::string text = scene.line(scene.line_of(*selected));
  if (value && value->is_defined() && value->type != Type::Mesh) text = readable_text(*value);
  w.message = {tr("Copied {}", text)};
  ImGui::SetClipboardText(text.c_str());
}

template <Dialect Spelling>
void copy_as(Workspace& w) {
  copy_value(w, Spelling);
}

void type_line(Workspace& w, std::string line) {
  w.preferences.left_panel = true;
  w.shows_text = false;
  w.entry_request = std::move(line);
}

void edit_definition(Workspace& w) {
  const Scene& scene = w.document().scene();
  const std::optional<std::size_t> selected = w.document().selected();
  const bool is_named = selected && scene.defines(scene.objects()[*selected].name);
  type_line(w, is_named ? scene.line(scene.line_of(*selected)) : "");
}

void redefine(Workspace& w) {
  const std::optional<std::size_t> selected = w.document().selected();
  if (!selected) return;
  w.document().rework([&](Scene& scene) { ensure_named(scene, *selected); });
  w.document().select(selected);
  edit_definition(w);
}

/// A half-built shape is the latest thing to undo.
void undo(Workspace& w) {
  const bool was_building = w.construction && w.construction->has_begun();
  w.settle();
  if (!was_building) w.document().undo();
}

void redo(Workspace& w) {
  w.settle();
  w.document().redo();
}

void toggle_text_view(Workspace& w) {
  w.settle();
  w.shows_text = !w.shows_text || !w.preferences.left_panel;
  w.preferences.left_panel = true;
  w.text_view_wants_focus = w.shows_text;
}

bool has_selection(Workspace& w) { return w.document().selected().has_value(); }
bool has_one_selected(Workspace& w) { return w.document().selection().size() == 1; }

const Value* selected_value(Workspace& w) {
  const std::optional<std::size_t> selected = w.document().selected();
  if (!selected) return nullptr;
  const std::optional<Value>& value = w.document().scene().objects()[*selected].value;
  return value ? &*value : nullptr;
}

template <bool Appearance::* Flag>
bool looks_so(Workspace& w) {
  const std::optional<std::size_t> selected = w.document().selected();
  return selected && w.document().derived().styles.of(*selected).*Flag;
}

/// The selected slider, or else the one that is playing, or else the first.
std::optional<std::size_t> slider_to_play(Workspace& w) {
  const std::vector<Object>& objects = w.document().scene().objects();
  const auto is_slider = [](const Object& object) {
    return object.value && object.value->find<SliderRange>() != nullptr;
  };
  if (const std::optional<std::size_t> selected = w.document().selected();
      selected && is_slider(objects[*selected]))
    return selected;
  const auto found = w.player ? std::ranges::find(objects, w.player->name, &Object::name)
                              : std::ranges::find_if(objects, is_slider);
  return found != objects.end() ? std::optional<std::size_t>(found - objects.begin()) : std::nullopt;
}

void play(Workspace& w) {
  if (const std::optional<std::size_t> slider = slider_to_play(w)) w.toggle_playing(*slider);
}

void add_slider(Workspace& w) {
  w.settle();
  const std::string name = FreshNames(w.document().scene()).like("a");
  w.document().enter(name + " = slider(0.5, 0, 1)");
}

template <std::size_t Index>
Action tool_action(SDL_Keycode code) {
  return {
      "Build",     tools()[Index].name,
      shift(code), [](Workspace& w) { w.choose_tool(&tools()[Index]); },
      nullptr,     [](Workspace& w) { return w.construction && &w.construction->tool() == &tools()[Index]; }};
}

template <Up Axis, bool LeftHanded>
Action engine_action(std::string_view label, bool starts_group = false) {
  return {"Axes",
          label,
          {},
          [](Workspace& w) {
            w.preferences.left_handed = LeftHanded;
            w.choose_up(Axis);
          },
          nullptr,
          [](Workspace& w) {
            return w.document().scene().up() == Axis && w.preferences.left_handed == LeftHanded;
          },
          starts_group};
}

template <Up Axis>
Action up_action(std::string_view label) {
  return {"Axes",  label,
          {},      [](Workspace& w) { w.choose_up(Axis); },
          nullptr, [](Workspace& w) { return w.document().scene().up() == Axis; }};
}

/// A drag is checked at once. Otherwise the box takes the keyboard, for the last measurement if none is
/// selected.
void check_my_answer(Workspace& w) {
  Document& document = w.document();
  if (document.staging().problem && !document.staging().key) {
    check_answer(w, "");
    return;
  }
  if (!document.staging().key) document.select(document.staging().walkthrough.subject);
  w.answer_wants_focus = w.preferences.right_panel = true;
}

template <bool Camera::* Flag>
void toggle_camera(Workspace& w) {
  w.stop_walking();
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
  w.preferences.zoom = std::clamp(w.preferences.zoom + 0.125F * Direction, kMinZoom, kMaxZoom);
}

bool has_mesh(Workspace& w) { return mesh_in_hand(w).has_value(); }

void take_out_last(Workspace& w) {
  const std::vector<std::size_t> objects = mesh_answers(w);
  if (!objects.empty())
    take_out(w, objects.back(), evidence_of(w.document().scene(), objects.back()).triangle);
}

template <Language Chosen>
Action language_action() {
  return {"View",
          own_name_of(Chosen),
          {},
          [](Workspace& w) { w.choose_language(Chosen); },
          nullptr,
          [](Workspace& /*any*/) { return language() == Chosen; },
          Chosen == Language::English};
}

std::size_t up_axis(Workspace& w) { return geo::axis_of(w.document().scene().up()); }

}  // namespace

std::vector<Action> scene_actions() {
  return {
      {"File", phrase("New"), ctrl(SDLK_n), [](Workspace& w) { w.open_empty(); }},
      {"File", phrase("Open…"), ctrl(SDLK_o), [](Workspace& w) { w.dialog = Dialog::Open; }},
      {"File", phrase("Save"), ctrl(SDLK_s), save},
      {"File", phrase("Save as…"), ctrl_shift(SDLK_s), save_a_copy},
      {"File", phrase("Export the picture…"), ctrl(SDLK_e), [](Workspace& w) { w.dialog = Dialog::Export; }},
      {"File", phrase("Next lesson or scene"), repeating(ctrl(SDLK_PAGEDOWN)),
       [](Workspace& w) { turn_page(w, 1); }, nullptr, nullptr, true},
      {"File", phrase("Previous lesson or scene"), repeating(ctrl(SDLK_PAGEUP)),
       [](Workspace& w) { turn_page(w, -1); }},
      {"File", phrase("Close"), ctrl(SDLK_w), [](Workspace& w) { w.leave(Leaving::Scene); }, nullptr, nullptr,
       true},
      {"File", phrase("Quit"), ctrl(SDLK_q), [](Workspace& w) { w.leave(Leaving::Program); }},
      {"Edit", phrase("Undo"), repeating(ctrl(SDLK_z)), undo,
       [](Workspace& w) { return w.document().history().can_undo() || w.construction || w.player; }},
      {"Edit", phrase("Redo"), repeating(ctrl_shift(SDLK_z)), redo,
       [](Workspace& w) { return w.document().history().can_redo(); }},
      {"Edit", phrase("Start over"), key(SDLK_0), [](Workspace& w) { w.reset_scene(); }},
      {"Edit", phrase("Copy"), ctrl(SDLK_c), copy, nullptr, nullptr, true},
      {"Edit", phrase("Copy as numbers"), ctrl_shift(SDLK_c), copy_as<Dialect::Numbers>, can_copy_value},
      {"Edit", phrase("Copy as GLM"), ctrl_shift(SDLK_g), copy_as<Dialect::Glm>, can_copy_value},
      {"Edit", phrase("Copy as NumPy"), ctrl_shift(SDLK_n), copy_as<Dialect::NumPy>, can_copy_value},
      {"Edit", phrase("Copy as LaTeX"), ctrl_shift(SDLK_l), copy_as<Dialect::Latex>, can_copy_value},
      {"Edit", phrase("Copy the scene"), ctrl_shift(SDLK_a), copy_scene},
      {"Edit", phrase("Paste"), ctrl(SDLK_v), [](Workspace& w) { paste_text(w, ImGui::GetClipboardText()); }},
      {"Edit", phrase("Type a definition"), key(SDLK_RETURN), edit_definition},
      {"Edit", phrase("Snap"), key(SDLK_s), toggle<&Preferences::snap>, nullptr, is_set<&Preferences::snap>,
       true},
      tool_action<0>(SDLK_p),
      tool_action<1>(SDLK_v),
      tool_action<2>(SDLK_l),
      tool_action<3>(SDLK_s),
      tool_action<4>(SDLK_e),
      tool_action<5>(SDLK_t),
      tool_action<6>(SDLK_o),
      tool_action<7>(SDLK_k),
      tool_action<8>(SDLK_c),
      {"Build", phrase("Slider"), shift(SDLK_a), add_slider, nullptr, nullptr, true},
      {"Object", phrase("Rename…"), key(SDLK_n), [](Workspace& w) { w.dialog = Dialog::Rename; },
       has_one_selected},
      {"Object", phrase("Redefine"), {}, redefine, has_one_selected},
      {"Object", phrase("Next colour"), repeating(key(SDLK_c)), next_colour, has_selection},
      {"Object", phrase("Hide"), key(SDLK_h), toggle_hidden, has_selection, looks_so<&Appearance::hidden>},
      {"Object", phrase("Delete"), key(SDLK_DELETE), request_delete, has_selection},
      {"Object", phrase("Play the slider"), key(SDLK_a), play,
       [](Workspace& w) { return slider_to_play(w).has_value(); },
       [](Workspace& w) { return w.player.has_value(); }, true},
      {"Object", phrase("Trail"), key(SDLK_w), toggle_trail,
       [](Workspace& w) { return selected_value(w) != nullptr && has_coordinates(selected_value(w)->type); },
       looks_so<&Appearance::trail>},
      {"Object", phrase("Clear the trails"), shift(SDLK_w),
       [](Workspace& w) { w.document().clear_trails(); }},
      {"Mesh", phrase("Walk"), key(SDLK_g), toggle_walking,
       [](Workspace& w) { return has_mesh(w) || w.document().derived().styles.walk_settings().has_value(); },
       [](Workspace& w) { return w.walking.has_value(); }},
      {"Mesh", phrase("Through its eyes"), key(SDLK_v), toggle_eyes,
       [](Workspace& w) { return w.walking.has_value(); },
       [](Workspace& w) { return w.walking && w.walking->through_eyes; }},
      {"Mesh", phrase("Take out the triangle"), key(SDLK_i), take_out_last,
       [](Workspace& w) { return !mesh_answers(w).empty(); }, nullptr, true},
      {"Mesh", phrase("Colour by height or slope"), key(SDLK_m), next_colouring, has_mesh, nullptr, true},
      {"Mesh", phrase("Show faults"), key(SDLK_k), toggle_faults, has_mesh, shows_faults},
      {"Mesh", phrase("Go to the next fault"), repeating(key(SDLK_j)),
       [](Workspace& w) { look_at_fault(w, w.next_fault); }, has_mesh},
      {"Mesh", phrase("Other up axis"), key(SDLK_u), toggle_file_up,
       [](Workspace& w) { return file_up(w).has_value(); }},
      {"Learn", phrase("Next step"), repeating(key(SDLK_PERIOD)), [](Workspace& w) { step_by(w, 1); },
       has_working},
      {"Learn", phrase("Previous step"), repeating(key(SDLK_COMMA)), [](Workspace& w) { step_by(w, -1); },
       has_working},
      {"Learn", phrase("Copy the working as LaTeX"), ctrl_shift(SDLK_w), copy_working, has_working},
      {"Learn", phrase("Copy the code"), ctrl_shift(SDLK_k), copy_code, has_code},
      {"Learn", phrase("Precision"), shift(SDLK_r), toggle_precision, has_precision, shows_precision},
      {"Learn", phrase("Next problem"), key(SDLK_q), next_problem, has_exercises, nullptr, true},
      {"Learn", phrase("Check my answer"), key(SDLK_b), check_my_answer,
       [](Workspace& w) {
         return w.document().staging().problem || w.document().staging().walkthrough.subject;
       }},
      {"Learn", phrase("Show the answer"), shift(SDLK_b), show_answer,
       [](Workspace& w) { return w.document().study.practice.has_value(); }},
      {"Learn", phrase("Present"), key(SDLK_F5), toggle_presenting, nullptr, nullptr, true},
      up_action<Up::Z>(phrase("Z up")),
      up_action<Up::Y>(phrase("Y up")),
      {"Axes",
       phrase("Left-handed"),
       {},
       toggle<&Preferences::left_handed>,
       nullptr,
       is_set<&Preferences::left_handed>,
       true},
      engine_action<Up::Z, false>(phrase("As in textbooks, Blender and Quake"), true),
      engine_action<Up::Y, true>(phrase("As in Unity")),
      engine_action<Up::Y, false>(phrase("As in Godot")),
      engine_action<Up::Z, true>(phrase("As in Unreal")),
      {"View", phrase("Fit"), key(SDLK_f), [](Workspace& w) { w.frame(); }},
      {"View", phrase("Opening view"), key(SDLK_HOME), [](Workspace& w) { w.ease_to(w.opening_view()); }},
      {"View", phrase("From the top"), key(SDLK_t), [](Workspace& w) { look_along(w, up_axis(w)); }},
      {"View", phrase("From the front"), key(SDLK_r), [](Workspace& w) { look_along(w, 3 - up_axis(w)); }},
      {"View", phrase("From the side"), key(SDLK_e), [](Workspace& w) { look_along(w, 0); }},
      {"View", phrase("Orthographic"), key(SDLK_o), toggle_camera<&Camera::orthographic>, nullptr,
       [](Workspace& w) { return w.camera_goal().orthographic; }, true},
      {"View", phrase("Flat (2D)"), key(SDLK_l), toggle_camera<&Camera::flat>, nullptr,
       [](Workspace& w) { return w.camera_goal().flat; }},
      {"View", phrase("Dark theme"), key(SDLK_d),
       [](Workspace& w) {
         w.preferences.theme = w.preferences.theme == Theme::Dark ? Theme::Light : Theme::Dark;
       },
       nullptr, [](Workspace& w) { return w.preferences.theme == Theme::Dark; }, true},
      {"View", phrase("Left panel"), key(SDLK_F2), toggle<&Preferences::left_panel>, nullptr,
       is_set<&Preferences::left_panel>},
      {"View", phrase("Right panel"), key(SDLK_F3), toggle<&Preferences::right_panel>, nullptr,
       is_set<&Preferences::right_panel>},
      {"View", phrase("Text view"), key(SDLK_F4), toggle_text_view,
       [](Workspace& w) { return w.document().playback() == nullptr; },
       [](Workspace& w) { return w.shows_text; }},
      {"View", phrase("Larger interface"), repeating(ctrl(SDLK_EQUALS)), resize_interface<1>},
      {"View", phrase("Smaller interface"), repeating(ctrl(SDLK_MINUS)), resize_interface<-1>},
      language_action<Language::English>(),
      language_action<Language::Japanese>(),
      {"Help", phrase("Keys and mouse"), key(SDLK_F1), [](Workspace& w) { w.dialog = Dialog::Keys; }},
  };
}

}  // namespace plumb
