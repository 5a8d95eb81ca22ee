// What the viewport lays over its picture.
#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "text/language.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/viewport.h"
#include "ui/viewport/walk_pad.h"

namespace plumb {
namespace {

bool can_rise(const Handle& handle) {
  return handle.kind == Handle::Kind::Point || handle.kind == Handle::Kind::Tip;
}

}  // namespace

const Handle* Viewport::raisable() const {
  Document& document = parts_.documents.current();
  if (parts_.camera.now().flat || parts_.camera.is_walking() || !parts_.mode.is<Selecting>()) return nullptr;
  const std::vector<std::size_t> selected = document.selection.objects();
  const bool has_dragged = last_dragged_.first == document.id();
  const Scene& scene = document.scene();
  const auto is_selected = [&](std::size_t point) {
    if (selected.size() != 1) return false;
    // A solid's is its apex.
    const Expr* solid = scene.definition(selected[0]);
    const bool has_apex = solid != nullptr && (solid->calls(Fn::Tetrahedron) || solid->calls(Fn::Pyramid));
    return has_apex ? solid->parts.back().text == scene.objects()[point].name : point == selected[0];
  };
  const auto found = std::ranges::find_if(document.handles(), [&](const Handle& handle) {
    return can_rise(handle) &&
           (has_dragged ? handle.inputs == last_dragged_.second.inputs : is_selected(handle.object));
  });
  return found != document.handles().end() ? &*found : nullptr;
}

Interaction Viewport::show_raiser(const Rect& area, Painter& painter) {
  // Whatever was selected since has it now.
  const std::optional<std::size_t> selected = parts_.documents.current().selection.last();
  if (std::exchange(last_selected_, selected) != selected) last_dragged_.first = 0;
  raiser_at_.reset();
  const Handle* handle = is_dragging() && !is_raising_ ? nullptr : raisable();
  const Lens lens = parts_.camera.lens();
  const std::optional<dvec2> pixel = handle != nullptr ? lens.pixel_of(handle->at) : std::nullopt;
  // From nearly overhead, up is towards the eye.
  if (!pixel || std::abs(glm::dot(lens.forward(), up_vector(lens.camera().up))) > 0.97) return {};
  const bool is_for_finger = painter.is_for_touch || painter.has_finger;
  const float half = painter.px(is_for_finger ? kFingerSize : 22) / 2;
  const dvec2 over = *pixel - dvec2(0, half + painter.px(is_for_finger ? 20 : 17));
  if (!is_raising_ && handle_at(parts_.documents.current().handles(), lens, over, painter.scale())) return {};
  const vec2 at = glm::round(area.min + vec2(over));
  const Rect spot{at - half, at + half};
  if (!is_raising_ && !(area.contains(spot.min) && area.contains(spot.max))) return {};
  raiser_at_ = at;
  const Palette& palette = painter.palette();
  const std::string name =
      tr("Raise or lower {}", parts_.documents.current().scene().objects()[handle->object].name);
  const Interaction use = interact(painter, "raiser", 0, spot, {Role::Slider, name});
  const bool is_active = use.hovered || use.held;
  Painter::disc(at, painter.px(11), palette[Hue::Blue]);
  if (!is_active) Painter::disc(at, painter.px(10), palette.panel);
  draw_icon(Icon::UpAndDown, icon_pen(spot, 12, is_active ? palette.panel : palette[Hue::Blue], painter));
  cover({at - painter.px(11), at + painter.px(11)});
  return use;
}

void Viewport::show_banner(const Rect& area, Painter& painter) {
  Document& document = parts_.documents.current();
  Rect room{area.min + vec2(painter.px(60), painter.px(12)), area.max - vec2(painter.px(kGizmoSize), 0)};
  if (painter.is_for_touch) room.min.x = area.min.x + painter.px(kGizmoSize);
  if (const auto* construction = parts_.mode.get<Construction>()) {
    cover(banner(room, construction->prompt(document.scene(), parts_.camera.lens(), aim_.value_or(Aim{})),
                 painter));
  } else if (parts_.mode.is<Measuring>()) {
    cover(banner(room,
                 document.selection.last() ? tr("Click more objects, or choose a measurement")
                                           : tr("Click the objects to measure"),
                 painter));
  } else if (document.staging().hides_picture) {
    cover(banner(area.inset({painter.px(16), 0.45F * area.size().y}),
                 tr("The picture would give the answer away. It comes with the hint."), painter));
  }
}

void Viewport::show_tip(const Rect& area, const std::optional<vec2>& measure_tool, Painter& painter) {
  Document& document = parts_.documents.current();
  const Page& page = document.derived().page;
  const bool has_measured = page.paragraphs.empty() && !page.results.empty() && document.was_built_in();
  if (parts_.mode.is<Measuring>() || document.selection.objects().size() > 1 || has_measured)
    parts_.tips.finish(Tip::Measure);
  parts_.tips.follow(document.id());
  if (is_dragging() || !parts_.mode.is<Selecting>() || !measure_tool || area.size().x < painter.px(300))
    return;
  const Lens lens = parts_.camera.lens();
  const auto place_of = [&](Tip tip) -> std::optional<vec2> {
    if (tip == Tip::Raise) return raiser_at_;
    if (tip == Tip::Measure) return document.scene().objects().size() > 1 ? measure_tool : std::nullopt;
    // The outermost has the least beyond it for the bubble to cover.
    const auto off_centre = [&](vec2 at) { return glm::distance(at, area.centre()); };
    std::optional<vec2> best;
    for (const Handle& handle : document.handles()) {
      const vec2 at = area.min + vec2(lens.pixel_of(handle.at).value_or(dvec2(-1)));
      if (can_rise(handle) && area.inset(vec2(painter.px(60))).contains(at) &&
          (!best || off_centre(at) > off_centre(*best)) &&
          (!raiser_at_ || glm::distance(*raiser_at_, at) >= painter.px(50)))
        best = at;
    }
    return best;
  };
  const std::optional<Tip> tip = parts_.tips.to_show([&](Tip one) { return place_of(one).has_value(); });
  if (tip) cover(tip_bubble(area, place_of(*tip).value_or(vec2(0)), *tip, parts_.tips, painter));
}

bool Viewport::show_overlays(const Rect& area, bool is_bare, Painter& painter) {
  const Document& document = parts_.documents.current();
  const vec2 mouse = from_im(ImGui::GetMousePos());
  bool is_on_one = notice_.show(area, painter);
  if (const Walking* walking = parts_.camera.walking()) obstacle_notice(area, walking->obstacle, painter);
  if (parts_.camera.is_walking() && painter.has_finger) {
    cover(walk_pad(area, parts_.walk_keys, parts_.camera, parts_.edits, painter));
  } else {
    parts_.walk_keys.hold_by_finger(Key::None);
  }
  if (!is_bare) {
    const bool has_tools =
        !parts_.camera.is_walking() && !document.study.practice && document.playback() == nullptr;
    const Rect tools = has_tools ? tools_.show(area, painter) : Rect{};
    const Rect buttons = tools_.show_view_buttons(area, painter);
    is_on_one =
        gizmo(area, parts_.camera, painter) || is_on_one || tools.contains(mouse) || buttons.contains(mouse);
    covered_.insert(covered_.end(), {tools,
                                     buttons,
                                     {{area.max.x - painter.px(kGizmoSize), area.min.y},
                                      {area.max.x, area.min.y + painter.px(kGizmoSize)}}});
    // The measuring tool is the palette's second.
    const float side = painter.target(34);
    const vec2 second =
        tools.min + painter.px(3) + side * (painter.is_for_touch ? vec2(1.5F, 0.5F) : vec2(0.5F, 1.5F));
    show_tip(area, tools.size().x > 0 ? std::optional(second) : std::nullopt, painter);
  }
  show_banner(area, painter);
  return is_on_one;
}

}  // namespace plumb
