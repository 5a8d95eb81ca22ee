#include "session/input/arrow_keys.h"

#include <numbers>

#include "figure/ground.h"
#include "interact/drag.h"
#include "interact/round_numbers.h"
#include "interact/turning.h"

namespace plumb {
namespace {

/// Right, away and up, as the key means them.
std::optional<dvec3> arrow_direction(Key key) {
  switch (key) {
    case Key::Right: return dvec3(1, 0, 0);
    case Key::Left: return dvec3(-1, 0, 0);
    case Key::Up: return dvec3(0, 1, 0);
    case Key::Down: return dvec3(0, -1, 0);
    case Key::PageUp: return dvec3(0, 0, 1);
    case Key::PageDown: return dvec3(0, 0, -1);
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
bool nudge_object(Document& document, std::size_t object, const dvec3& arrow, const Lens& lens) {
  const std::optional<Site> input = input_at(document.scene(), {object, {}});
  std::optional<Handle> handle = input ? Handle{Handle::Kind::Point, object, {*input}, {}, {}, {}}
                                       : body_handle(document.scene(), object, dvec3(0));
  for (const Handle& other : document.derived().handles) {
    if (!handle && other.object == object) handle = other;
  }
  if (!handle || !may_move(*handle, document.derived().styles)) return false;
  if (handle->kind == Handle::Kind::Ring) {
    // Each pair of keys turns one of the three rings.
    const std::vector<Handle>& all = document.derived().handles;
    std::vector<Handle> rings;
    std::ranges::copy_if(all, std::back_inserter(rings), [&](const Handle& one) {
      return one.object == object && one.kind == Handle::Kind::Ring;
    });
    const auto pair = static_cast<std::size_t>(arrow.y != 0) + 2 * static_cast<std::size_t>(arrow.z != 0);
    const Handle& ring = rings[std::min(pair, rings.size() - 1)];
    turn_ring(document.edit(), ring, input_value(document.scene(), ring.inputs[0]),
              (arrow.x + arrow.y + arrow.z) * std::numbers::pi / 180, 1);
  } else if (is_scalar(input_value(document.scene(), handle->inputs[0]).type)) {
    step_number(document.edit(), handle->inputs[0], static_cast<int>(arrow.x + arrow.y + arrow.z));
  } else {
    nudge(document.edit(), *handle, along_axes(arrow, lens), grid_step(lens.camera()) / 10);
  }
  document.commit();
  return true;
}

Camera moved_camera(const Lens& lens, const dvec3& arrow, bool pans) {
  if (arrow.z != 0) return zoomed(lens, lens.clear_size() / 2.0, std::pow(1.25, -arrow.z));
  if (pans || lens.camera().flat) return panned(lens, dvec2(-arrow.x, arrow.y) * lens.size() / 12.0);
  return orbited(lens.camera(), dvec2(-arrow.x, arrow.y) * (std::numbers::pi / 18));
}

}  // namespace

void press_arrow(const KeyPress& press, Document& document, CameraControl& camera) {
  const std::optional<dvec3> arrow = arrow_direction(press.key);
  if (!arrow) return;
  const Lens lens = camera.goal_lens();
  const std::optional<std::size_t> selected = press.ctrl ? std::nullopt : document.selection.last();
  if (!selected || !nudge_object(document, *selected, (press.shift ? 10.0 : 1.0) * *arrow, lens))
    camera.ease_to(moved_camera(lens, *arrow, press.shift));
}

}  // namespace plumb
