#include "ui/shell/status_bar.h"

#include <glm/common.hpp>

#include "text/language.h"
#include "ui/widgets/column.h"

namespace plumb {
namespace {

void show_toast(const Rect& picture, const Messages& messages, Painter& painter) {
  const Palette& palette = painter.palette();
  const vec2 padding(painter.px(14), painter.px(8));
  const Typeset content = painter.set(words(messages.text()), painter.font(13.5F),
                                      std::min(picture.size().x, painter.px(640)) - 4 * padding.x);
  const vec2 size = glm::ceil(vec2(content.width, content.height)) + 2.0F * padding;
  const vec2 corner = glm::round(
      vec2(picture.centre().x - size.x / 2, std::max(picture.max.y - size.y - painter.px(60), 0.0F)));
  const Popover popover("message", tr("Message"), {corner, corner + size},
                        palette[messages.is_error() ? Hue::Red : Hue::Ink],
                        Popover::Manner::LetsClicksThrough, painter);
  const Announcing announcing(painter.controls());
  painter.draw(content, corner + padding, palette.panel);
}

/// Empty for the axes of a schoolbook.
std::string orientation_of(const Camera& camera) {
  if (camera.flat) return "2D";
  const std::string up = camera.up == Up::Y ? tr("Y up") : tr("Z up");
  if (camera.is_left_handed) return tr("{}, left-handed", up);
  return camera.up == Up::Y ? up : "";
}

}  // namespace

void status_bar(const Areas& areas, const std::vector<std::string>& hints, const Messages& messages,
                CameraControl& camera, Painter& painter) {
  const TextStyle bold = painter.font(12.5F, Weight::Bold);
  Rect room = areas.status.value_or(Rect{}).inset({painter.px(14), 0});
  const bool has_message = !messages.text().empty();
  const bool fits = painter.width(messages.text(), bold) <= room.size().x;
  if (has_message && !fits) show_toast(areas.picture, messages, painter);
  if (!areas.status) return;

  const Region region("status bar", *areas.status);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Status bar"), *areas.status);
  const Palette& palette = painter.palette();
  Painter::fill({areas.status->min, {areas.status->max.x, areas.status->min.y + 1}}, palette.border);
  if (has_message && fits) {
    const Announcing announcing(painter.controls());
    painter.text(room, messages.text(), bold, palette[messages.is_error() ? Hue::Red : Hue::Ink]);
    return;
  }
  const TextStyle style = painter.font(12.5F);
  room.max.x -=
      painter.text(room, orientation_of(camera.goal()), style, palette[Hue::Grey], 1) + painter.px(24);
  for (const std::string& hint : hints) {
    if (painter.width(hint, style) > room.size().x) break;
    room.min.x += painter.text(room, hint, style, palette[Hue::Grey]) + painter.px(24);
  }
}

}  // namespace plumb
