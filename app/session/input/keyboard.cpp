#include "session/input/keyboard.h"

#include <algorithm>
#include <numbers>

#include "figure/ground.h"
#include "interact/drag.h"
#include "interact/round_numbers.h"
#include "session/actions/actions.h"
#include "session/editing/object_editor.h"
#include "session/study/exercises.h"

namespace plumb {
namespace {

void select_next(Document& document, bool backwards) {
  const std::size_t count = document.scene().objects().size();
  std::size_t at = document.selected().value_or(backwards ? 0 : count - 1);
  for (std::size_t tried = 0; tried < count; ++tried) {
    at = (at + (backwards ? count - 1 : 1)) % count;
    if (document.derived().styles.of(at).unlisted || document.derived().styles.is_veiled(at) ||
        document.is_selected(at))
      continue;
    if (const std::optional<std::size_t> last = document.selected();
        last && !std::exchange(document.holds_selection, false))
      document.toggle_selected(*last);
    document.toggle_selected(at);
    return;
  }
}

/// Right, away and up, as the key means them.
std::optional<dvec3> arrow_direction(SDL_Keycode key) {
  switch (key) {
    case SDLK_RIGHT: return dvec3(1, 0, 0);
    case SDLK_LEFT: return dvec3(-1, 0, 0);
    case SDLK_UP: return dvec3(0, 1, 0);
    case SDLK_DOWN: return dvec3(0, -1, 0);
    case SDLK_PAGEUP: return dvec3(0, 0, 1);
    case SDLK_PAGEDOWN: return dvec3(0, 0, -1);
    default: return std::nullopt;
  }
}

/// Along the level axis that runs most nearly that way on the screen.
dvec3 along_axes(const dvec3& arrow, const Lens& lens) {
  const std::size_t up = geo::axis_of(lens.camera().ground_normal());
  const auto rightward = [&](std::size_t axis) { return glm::dot(axis_vector(axis), lens.right()); };
  const std::size_t across =
      std::abs(rightward((up + 1) % 3)) > std::abs(rightward((up + 2) % 3)) ? (up + 1) % 3 : (up + 2) % 3;
  const dvec3 right = std::copysign(1.0, rightward(across)) * axis_vector(across);
  return arrow.x * right + arrow.y * lens.camera().handedness() * glm::cross(axis_vector(up), right) +
         (lens.camera().flat ? 0 : arrow.z) * axis_vector(up);
}

/// False if the object has nothing to move.
bool nudge_object(Workspace& workspace, std::size_t object, const dvec3& arrow, bool is_large_step) {
  Document& document = workspace.document();
  const Lens lens(workspace.camera_goal(), workspace.view_size);
  const double times = is_large_step ? 10 : 1;
  const std::optional<Site> input = input_at(document.scene(), {object, {}});
  std::optional<Handle> handle = input ? Handle{Handle::Kind::Point, object, {*input}, {}, {}, {}}
                                       : body_handle(document.scene(), object, dvec3(0));
  for (const Handle& other : document.derived().handles) {
    if (!handle && other.object == object) handle = other;
  }
  if (!handle || !may_move(*handle, document.derived().styles)) return false;
  if (is_scalar(input_value(document.scene(), handle->inputs[0]).type)) {
    step_number(document.edit(), handle->inputs[0], static_cast<int>(times * (arrow.x + arrow.y + arrow.z)));
  } else {
    nudge(document.edit(), *handle, times * along_axes(arrow, lens), grid_step(lens.camera()) / 10);
  }
  document.commit();
  return true;
}

void move_camera(Workspace& workspace, const dvec3& arrow, bool pan) {
  const Lens lens(workspace.camera_goal(), workspace.view_size);
  if (arrow.z != 0) {
    workspace.ease_to(zoomed(lens, lens.clear_size() / 2.0, std::pow(1.25, -arrow.z)));
  } else if (pan || lens.camera().flat) {
    workspace.ease_to(panned(lens, dvec2(-arrow.x, arrow.y) * lens.size() / 12.0));
  } else {
    workspace.ease_to(orbited(lens.camera(), dvec2(-arrow.x, arrow.y) * (std::numbers::pi / 18)));
  }
}

void choose_preset(const KeyPress& press, Workspace& workspace) {
  const std::vector<PresetChoice>& presets = workspace.document().derived().page.presets;
  auto index = static_cast<std::size_t>(press.key - SDLK_1);
  if (press.key == SDLK_p && !presets.empty()) {
    const auto current = std::ranges::find_if(presets.rbegin(), presets.rend(), &PresetChoice::is_current);
    index = static_cast<std::size_t>(presets.rend() - current) % presets.size();
  }
  if (index < presets.size() && !workspace.document().study.practice)
    workspace.apply_preset(presets[index].statement);
}

void handle_with_ctrl(const KeyPress& press, Workspace& workspace) {
  if (press.key >= SDLK_1 && press.key <= SDLK_9 && !press.is_repeat)
    workspace.later(
        [&workspace, key = press.key] { keep_offer(workspace, static_cast<std::size_t>(key - SDLK_1)); });
  if (press.key == SDLK_y) perform(action("Redo"), workspace);
  if (press.key == SDLK_PLUS || press.key == SDLK_EQUALS) perform(action("Larger interface"), workspace);
  if (const std::optional<dvec3> arrow = arrow_direction(press.key))
    move_camera(workspace, *arrow, press.shift);
}

}  // namespace

void handle_key(const KeyPress& press, Workspace& workspace) {
  if (press.alt || press.key == SDLK_UNKNOWN || (press.key == SDLK_ESCAPE && press.is_repeat)) return;
  Document& document = workspace.document();
  if (const Action* found = action_for(press, workspace)) {
    if (!press.is_repeat || found->shortcut.is_repeat) perform(*found, workspace);
  } else if (press.ctrl) {
    handle_with_ctrl(press, workspace);
  } else if (press.key == SDLK_TAB) {
    select_next(document, press.shift);
  } else if (press.key == SDLK_SPACE) {
    document.holds_selection = true;
  } else if (press.key == SDLK_ESCAPE && workspace.pending_problem) {
    cancel_posing(workspace);
  } else if (press.key == SDLK_ESCAPE && workspace.loading()) {
    workspace.cancel_loading();
  } else if (press.key == SDLK_ESCAPE && document.study.practice && !document.selected()) {
    workspace.later([&workspace] { workspace.show(workspace.lesson()); });
  } else if (press.key == SDLK_ESCAPE) {
    workspace.stop_walking();
    if (!workspace.construction && !workspace.player) document.select(std::nullopt);
    workspace.settle();
  } else if ((press.key >= SDLK_1 && press.key <= SDLK_9) || press.key == SDLK_p) {
    choose_preset(press, workspace);
  } else if (const std::optional<dvec3> arrow = arrow_direction(press.key)) {
    const std::optional<std::size_t> selected = document.selected();
    if (!selected || !nudge_object(workspace, *selected, *arrow, press.shift))
      move_camera(workspace, *arrow, press.shift);
  }
}

}  // namespace plumb
