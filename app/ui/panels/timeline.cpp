#include "ui/panels/timeline.h"

#include <algorithm>
#include <cmath>

#include "ui/panels/plot.h"
#include "ui/panels/track.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

enum class Transport : std::uint8_t { Back, Play, Pause, Forward };

void draw_transport_icon(Transport icon, vec2 centre, Rgba colour, const Painter& painter) {
  const float size = painter.px(icon == Transport::Play ? 6.5F : 5);
  const auto bar = [&](float x, float width) {
    Painter::fill({centre + vec2(x, -size), centre + vec2(x + width, size)}, colour);
  };
  if (icon == Transport::Pause) {
    bar(-size, painter.px(3));
    bar(size - painter.px(3), painter.px(3));
    return;
  }
  const float sense = icon == Transport::Back ? -1 : 1;
  const float base = -sense * size * (icon == Transport::Play ? 0.7F : 1);
  Painter::triangle({centre + vec2(base, -sense * size), centre + vec2(base + 1.6F * sense * size, 0),
                     centre + vec2(base, sense * size)},
                    colour);
  if (icon != Transport::Play) bar(sense * size - painter.px(1), painter.px(2));
}

/// Returns where they end.
float transport(const Rect& row, bool is_playing, Actions& actions, Painter& painter) {
  const std::array<std::pair<Transport, ActionId>, 3> buttons{
      {{Transport::Back, action::kPreviousFrame},
       {is_playing ? Transport::Pause : Transport::Play, action::kPlayFrames},
       {Transport::Forward, action::kNextFrame}}};
  Rect place{row.min, row.min + row.size().y};
  int index = 0;
  for (const auto& [icon, id] : buttons) {
    const Interaction use = interact(painter, "transport", index++, place, action_control(actions, id));
    if (use.hovered) Painter::fill(place, painter.palette().field, painter.px(6));
    draw_transport_icon(icon, glm::round(place.centre()),
                        painter.palette()[icon == Transport::Pause ? Hue::Blue : Hue::Ink], painter);
    if (use.hovered) painter.tooltip = {place, tooltip_of(action_control(actions, id))};
    if (use.clicked) actions.perform(id);
    place = {{place.max.x, row.min.y}, {place.max.x + row.size().y, row.max.y}};
  }
  return place.min.x;
}

void controls(Rect row, const Playback& playback, Actions& actions, Painter& painter) {
  const Watch::Status& status = playback.status();
  const Palette& palette = painter.palette();
  row.min.x = transport(row, playback.is_playing(), actions, painter) + painter.px(8);
  const std::int64_t last = playback.number_of(status.index.frames);
  const std::string where = playback.frame() == 0
                                ? tr("Before the first frame")
                                : tr("Frame {} of {}", playback.number_of(playback.frame()), last);
  const TextStyle bold = painter.font(13.5F, Weight::Bold);
  const float width = std::max(
      painter.width(where, bold),
      painter.width(tr("Frame {} of {}", std::string(std::to_string(last).size(), '0'), last), bold));
  painter.text(row, where, bold, palette[Hue::Ink]);
  row.min.x += width + painter.px(14);
  for (const auto& [label, id] :
       {std::pair(phrase("Next mark"), action::kNextMark), std::pair(phrase("Follow"), action::kFollow),
        std::pair(phrase("Plot"), action::kPlot), std::pair(phrase("Trails"), action::kFrameTrails)}) {
    const Rect place{{row.max.x - button_width(painter, tr(label)), row.min.y}, row.max};
    if (place.min.x < row.min.x) break;
    const bool is_for_marks = id == action::kNextMark;
    Control control = action_control(actions, id, tr(label));
    control.is_enabled = !is_for_marks || !status.marked.empty();
    action_button(painter, actions, place, control, is_for_marks ? ButtonLook::Chip : ButtonLook::Plain);
    row.max.x = place.min.x - painter.px(is_for_marks ? 8 : 2);
  }
}

void scrubber(const Rect& row, Playback& playback, Painter& painter) {
  const Watch::Status& status = playback.status();
  const Palette& palette = painter.palette();
  const float y = std::round(row.centre().y) + painter.px(3);
  const Rect strip{{row.min.x + painter.px(8), y - painter.px(3)},
                   {std::max(row.max.x - painter.px(8), row.min.x + painter.px(9)), y + painter.px(3)}};
  const Track track(strip, status.index.frames);
  Control control{Role::Slider, tr("Timeline"), std::to_string(playback.number_of(playback.frame()))};
  control.range = glm::dvec3(0, playback.frame(), status.index.frames);
  const Interaction use = interact(painter, "scrubber", 0, row, std::move(control));
  if (use.steps != 0) playback.step(use.steps);
  const float mouse = ImGui::GetMousePos().x;
  if (use.pressed) {
    playback.go_to(track.frame_near(mouse, status.marked, painter.px(5)));
    if (std::ranges::binary_search(status.marked, playback.frame())) playback.line_to_select = 0;
  } else if (use.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    playback.go_to(track.frame_at(mouse));
  }
  if (use.hovered && ImGui::GetIO().MouseWheel != 0) playback.scroll(-ImGui::GetIO().MouseWheel);
  Painter::fill(strip, palette.field, painter.px(3));
  if (status.judged > 0)
    Painter::fill(
        {strip.min, {std::max(track.x_of(status.judged), strip.min.x + painter.px(6)), strip.max.y}},
        painter.tint(Hue::Blue, 0.3), painter.px(3));
  track.for_each_pixel(status.bad, [&](float x) {
    Painter::disc({x, strip.max.y + painter.px(5)}, painter.px(2.5F), palette[Hue::Gold]);
  });
  track.for_each_pixel(status.marked, [&](float x) {
    const float tip = strip.min.y - painter.px(5);
    Painter::fill({{x - painter.px(1), tip}, {x + painter.px(1), strip.max.y}}, palette[Hue::Red]);
    Painter::triangle({vec2(x - painter.px(4.5F), tip - painter.px(6)),
                       vec2(x + painter.px(4.5F), tip - painter.px(6)), vec2(x, tip + 1)},
                      palette[Hue::Red]);
  });
  const vec2 head(track.x_of(playback.frame()), y);
  Painter::disc(head, painter.px(use.hovered || use.held ? 9 : 8), palette.panel);
  Painter::disc(head, painter.px(use.hovered || use.held ? 7.5F : 6.5F), palette[Hue::Blue]);
}

}  // namespace

float timeline_height(bool has_plot, const Painter& painter) {
  return painter.target(36) + painter.target(28) + painter.px(has_plot ? 130 : 14);
}

void timeline(const Rect& area, Playback& playback, Actions& actions, Painter& painter) {
  const Region region("timeline", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Timeline"), area);
  Painter::fill({area.min, {area.max.x, area.min.y + 1}}, painter.palette().border);
  Rect room = area.inset({painter.px(12), painter.px(6)});
  if (const float height = area.size().y - timeline_height(false, painter); height > painter.px(60)) {
    plot({room.min + vec2(painter.px(8), 0), {room.max.x - painter.px(8), room.min.y + height}}, playback,
         painter);
    room.min.y += height;
  }
  scrubber({room.min, {room.max.x, room.min.y + painter.target(36)}}, playback, painter);
  controls({{room.min.x, room.max.y - painter.target(28)}, room.max}, playback, actions, painter);
}

}  // namespace plumb
