#include "ui/viewport/walk_pad.h"

#include <array>

#include "text/language.h"
#include "ui/widgets/buttons.h"

namespace plumb {

Rect walk_pad(const Rect& picture, WalkKeys& keys, CameraControl& camera, EditQueue& edits,
              Painter& painter) {
  struct Arrow {
    Key key;
    vec2 direction;
    std::string_view name;
  };
  const std::array<Arrow, 4> arrows{{{Key::W, {0, -1}, phrase("Walk forwards")},
                                     {Key::S, {0, 1}, phrase("Walk backwards")},
                                     {Key::A, {-1, 0}, phrase("Step left")},
                                     {Key::D, {1, 0}, phrase("Step right")}}};
  const Palette& palette = painter.palette();
  const float side = painter.px(kFingerSize);
  const vec2 middle = vec2(picture.min.x, picture.max.y) + (1.5F * side + painter.px(10)) * vec2(1, -1);
  const auto place_at = [&](vec2 direction) {
    return Rect{middle + side * (direction - 0.5F), middle + side * (direction + 0.5F)};
  };
  Key held = Key::None;
  for (const auto& [key, direction, name] : arrows) {
    const Rect place = place_at(direction);
    const Interaction use = interact(painter, "walk", static_cast<int>(key), place, {Role::Button, tr(name)});
    if (use.held || (use.clicked && !use.released)) held = key;
    Painter::disc(place.centre(), side / 2,
                  use.held ? painter.tint(Hue::Blue, 0.3) : palette.panel.faded(0.9));
    const vec2 along = painter.px(7) * direction;
    const vec2 across(-along.y, along.x);
    Painter::triangle(
        {place.centre() + along, place.centre() - along + across, place.centre() - along - across},
        palette[Hue::Blue]);
  }
  keys.hold_by_finger(held);
  Painter::disc(middle, side / 3, palette.panel.faded(0.9));
  if (icon_button(painter, "stop walking", 0, place_at({0, 0}), {Role::Button, tr("Stop walking")},
                  Icon::Close))
    edits.later([&camera] { camera.stop_walking(); });
  return {middle - 1.5F * side, middle + 1.5F * side};
}

}  // namespace plumb
