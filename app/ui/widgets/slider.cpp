#include "ui/widgets/slider.h"

#include <algorithm>
#include <cmath>

namespace plumb {

std::optional<double> slider_track(const Rect& rect, const glm::dvec3& range, const Interaction& use, Hue hue,
                                   Painter& painter) {
  const Rect track = rect.inset({painter.px(7), rect.size().y / 2 - painter.px(2)});
  const double min = range[0];
  const double span = range[2] - min;
  const bool has_room = span > 0 && std::isfinite(span) && track.size().x > 0;
  const double share = has_room ? std::clamp((range[1] - min) / span, 0.0, 1.0) : 0;
  const vec2 knob(track.min.x + static_cast<float>(share) * track.size().x, track.centre().y);
  Painter::fill(track, painter.palette().border, painter.px(2));
  Painter::fill({track.min, {knob.x, track.max.y}}, painter.tint(hue, 0.55), painter.px(2));
  Painter::disc(knob, painter.px(use.hovered || use.held ? 7.5F : 6.5F), painter.palette()[hue]);
  if (!use.held || !has_room || (!use.pressed && ImGui::GetIO().MouseDelta.x == 0)) return std::nullopt;
  return min + span * (ImGui::GetMousePos().x - track.min.x) / track.size().x;
}

}  // namespace plumb
