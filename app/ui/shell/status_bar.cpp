#include "ui/shell/status_bar.h"

#include "figure/ground.h"
#include "text/language.h"
#include "text/number_text.h"
#include "ui/widgets/column.h"

namespace plumb {

void status_bar(const Rect& area, const std::vector<std::string>& hints, const Messages& messages,
                CameraControl& camera, Painter& painter) {
  const Region region("status bar", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Status bar"), area);
  const Palette& palette = painter.palette();
  Painter::fill({area.min, {area.max.x, area.min.y + 1}}, palette.border);
  Rect room = area.inset({painter.px(18), 0});
  const TextStyle style = painter.font(12.5F);
  if (!messages.text().empty()) {
    painter.text(room, messages.text(), painter.font(12.5F, Weight::Bold),
                 palette[messages.is_error() ? Hue::Red : Hue::Ink]);
    return;
  }
  const Camera goal = camera.goal();
  const std::string grid = with_minus_signs(short_decimal(Number::from_double(grid_step(goal))));
  std::string orientation = goal.up == Up::Y ? tr("Y up") : tr("Z up");
  if (goal.is_left_handed) orientation = tr("{}, left-handed", orientation);
  if (!camera.is_walking()) orientation = tr("Grid {}    {}", grid, goal.flat ? "2D" : orientation);
  room.max.x -= painter.text(room, orientation, style, palette[Hue::Grey], 1) + painter.px(24);
  for (const std::string& hint : hints) {
    if (painter.width(hint, style) > room.size().x && &hint != hints.data()) break;
    room.min.x += painter.text(room, hint, style, palette[Hue::Grey]) + painter.px(24);
  }
}

}  // namespace plumb
