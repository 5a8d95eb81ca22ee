#include "ui/viewport/notices.h"

#include <array>
#include <glm/common.hpp>

#include "system/paths.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/viewport/gizmo.h"
#include "ui/widgets/buttons.h"

namespace plumb {

namespace {

/// True if the mouse is on it.
bool progress_notice(const Rect& picture, const std::string& text, double share,
                     const std::function<void()>& stop, Painter& painter) {
  const Palette& palette = painter.palette();
  const float half = std::min(painter.px(220), picture.size().x / 2 - painter.px(8));
  const vec2 top(std::round(picture.centre().x), picture.min.y + std::round(picture.size().y * 0.4F));
  const Rect box{top - vec2(half, 0), top + vec2(half, painter.px(44) + painter.target(28))};
  Painter::fill(box, palette.panel, painter.px(10));
  Painter::outline(box, palette.border, painter.px(10));
  const Rect room = box.inset({painter.px(16), painter.px(12)});
  const Rect cancel{{room.max.x - button_width(painter, tr("Cancel (Esc)")), room.min.y},
                    {room.max.x, room.min.y + painter.target(28)}};
  painter.text({room.min, {cancel.min.x - painter.px(8), cancel.max.y}}, text, painter.font(14),
               palette[Hue::Ink]);
  if (button(painter, "cancel loading", 0, cancel, {Role::Button, tr("Cancel (Esc)")}, ButtonLook::Chip))
    stop();
  Rect bar{{room.min.x, room.max.y - painter.px(8)}, room.max};
  Painter::fill(bar, palette.field, painter.px(4));
  bar.max.x = std::lerp(bar.min.x + painter.px(8), bar.max.x, static_cast<float>(std::min(share, 1.0)));
  Painter::fill(bar, palette[Hue::Blue], painter.px(4));
  return box.contains(from_im(ImGui::GetMousePos()));
}

}  // namespace

bool LoadingNotice::show(const Rect& picture, Painter& painter) const {
  constexpr std::array kStages{phrase("Reading {}"), phrase("Making triangles of {}"), phrase("Indexing {}"),
                               phrase("Looking for faults in {}"), phrase("Preparing to draw {}")};
  constexpr std::array kStarts{0.0, 0.08, 0.4, 0.5, 0.6, 1.0};
  if (const std::optional<double> share = exercises.posing_progress())
    return progress_notice(
        picture, tr("Choosing the numbers"), *share,
        [this] { edits.later([this] { exercises.cancel_posing(); }); }, painter);
  if (const std::optional<double> share = navigator.solving())
    return progress_notice(
        picture, tr("Solving for the unknowns"), *share, [this] { navigator.cancel_loading(); }, painter);
  const std::optional<MeshStore::Loading> loading = navigator.loading();
  if (!loading) return false;
  const auto stage = static_cast<std::size_t>(loading->stage);
  return progress_notice(
      picture, tr(kStages[stage], valid_utf8(file_name(loading->name))),
      std::lerp(kStarts[stage], kStarts[stage + 1], loading->share), [this] { navigator.cancel_loading(); },
      painter);
}

Rect banner(const Rect& room, const std::string& text, Painter& painter) {
  const vec2 padding(painter.px(14), painter.px(7));
  const Typeset content = painter.set(words(text), painter.font(14), room.size().x - 2 * padding.x);
  const vec2 size = glm::ceil(vec2(content.width, content.height)) + 2.0F * padding;
  const vec2 corner(std::round(room.centre().x - size.x / 2), room.min.y);
  Painter::fill({corner, corner + size}, painter.palette()[Hue::Ink], painter.px(8));
  const Announcing announcing(painter.controls());
  painter.draw(content, corner + padding, painter.palette().panel);
  return {corner, corner + size};
}

Rect tip_bubble(const Rect& picture, vec2 at, Tip tip, Tips& tips, Painter& painter) {
  constexpr std::array kTexts{
      phrase("Drag a ringed point to move it. Drag the background to look from another side."),
      phrase("Drag this arrow to raise or lower the point."),
      phrase("To measure, choose this tool and click one, two or more objects.")};
  const Palette& palette = painter.palette();
  const vec2 padding(painter.px(12), painter.px(8));
  const float side = painter.target(26);
  const float gap = painter.px(24);
  const Typeset content =
      painter.set(words(tr(kTexts[static_cast<std::size_t>(tip)])), painter.font(13), painter.px(200));
  const vec2 size = glm::ceil(
      vec2(content.width + padding.x + side + painter.px(4), std::max(content.height + 2 * padding.y, side)));
  // Away from the picture's middle if there is room, or beside a tool at the picture's edge.
  const float top = picture.min.y + painter.px(painter.is_for_touch ? 66 : 4);  // A phone has buttons there.
  vec2 direction(0, at.y - gap - size.y > top ? -1 : 1);
  if (tip == Tip::Drag && at.y > picture.centre().y &&
      at.y + gap + size.y < picture.max.y - painter.target(34) - painter.px(24))
    direction.y = 1;
  if (tip == Tip::Measure && !painter.is_for_touch) direction = {1, 0};
  const vec2 wanted = at + direction * (gap + size / 2.0F) - size / 2.0F;
  const bool is_by_gizmo = wanted.y < picture.min.y + painter.px(kGizmoSize);
  const vec2 limit = picture.max - size - vec2(painter.px(is_by_gizmo ? kGizmoSize : 4), painter.px(4));
  const vec2 corner = glm::round(glm::max(glm::min(wanted, limit), picture.min + painter.px(4)));
  vec2 base = at + direction * (gap + 1);
  if (direction.x == 0)
    base.x = std::max(std::min(base.x, corner.x + size.x - painter.px(14)), corner.x + painter.px(14));
  const vec2 across = painter.px(7) * vec2(-direction.y, direction.x);
  Painter::triangle({base - across, base + across, base - painter.px(9) * direction}, palette[Hue::Blue]);
  const Rect bubble{corner, corner + size};
  const ControlGroup group(painter.controls(), Role::Popover, tr("Tip"), bubble);
  Painter::fill(bubble, palette[Hue::Blue], painter.px(8));
  painter.draw(content, {corner.x + padding.x, std::round(bubble.centre().y - content.height / 2)},
               palette.panel);
  const Rect close{{bubble.max.x - side, corner.y}, {bubble.max.x, corner.y + side}};
  if (interact(painter, "close tip", 0, close, {Role::Button, tr("Close the tip")}).clicked) tips.finish(tip);
  draw_icon(Icon::Close, icon_pen(close, 14, palette.panel, painter));
  return bubble;
}

void obstacle_notice(const Rect& picture, const std::string& text, Painter& painter) {
  if (!text.empty())
    banner({{picture.min.x + painter.px(8), picture.max.y - painter.px(110)}, picture.max - painter.px(8)},
           text, painter);
}

}  // namespace plumb
