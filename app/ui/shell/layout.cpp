#include "ui/shell/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

constexpr float kMinLeft = 215;
constexpr float kMinRight = 270;
constexpr float kMinPicture = 260;
constexpr float kGrip = 4;

/// The rule at `x`, and a grip on the panel's side of it. Returns where the mouse is dragging it to.
std::optional<float> edge(const char* id, std::string name, float x, float side, const Rect& between,
                          Painter& painter) {
  const float other = x + side * painter.px(kGrip);
  const Rect grip{{std::min(x, other), between.min.y}, {std::max(x, other), between.max.y}};
  const Region region(id, grip);
  const Interaction use =
      interact(painter, id, 0, grip, {Role::Splitter, std::move(name), std::to_string(std::lround(x))});
  if (use.hovered || use.held) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    Painter::fill(grip, painter.tint(Hue::Blue, 0.5));
  } else {
    Painter::fill({{std::min(x, x + side), grip.min.y}, {std::max(x, x + side), grip.max.y}},
                  painter.palette().border);
  }
  return use.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) ? std::optional(ImGui::GetMousePos().x)
                                                                      : std::nullopt;
}

}  // namespace

float Layout::fitting_scale(vec2 size, float wanted) {
  const float max = std::floor(std::min(size.x / (kMinLeft + kMinRight + kMinPicture), size.y / 460) * 8) / 8;
  return std::min(wanted, std::max(max, 1.0F));
}

Areas Layout::arrange(vec2 size, const Preferences& preferences, bool shows_text, Painter& painter) {
  Areas areas;
  areas.window = {{0, 0}, size};
  areas.top = {{0, 0}, {size.x, painter.px(46)}};
  areas.status = {{0, size.y - painter.px(30)}, size};
  areas.picture = {{0, areas.top.max.y}, {size.x, std::max(areas.status.min.y, areas.top.max.y + 1)}};
  const float width = size.x / painter.scale();
  float spare = width - kMinPicture;
  const bool has_right = preferences.right_panel && spare >= kMinRight;
  const bool has_left = preferences.left_panel && spare >= kMinLeft + (has_right ? kMinRight : 0);
  const Rect middle = areas.picture;
  if (has_right) {
    const float max = std::max(spare - (has_left ? kMinLeft : 0), kMinRight);
    const float right =
        std::clamp(right_width_.value_or(std::clamp(0.29F * width, 300.0F, 420.0F)), kMinRight, max);
    spare -= right;
    areas.picture.max.x = size.x - painter.px(right);
    areas.right = {{areas.picture.max.x + painter.px(kGrip), middle.min.y}, middle.max};
    if (const auto x =
            edge("right edge", tr("Edge of the right panel"), areas.picture.max.x, 1, middle, painter))
      right_width_ = (size.x - *x) / painter.scale();
  }
  if (has_left) {
    std::optional<float>& chosen = shows_text ? text_width_ : left_width_;
    const float left =
        std::clamp(chosen.value_or((shows_text ? 1.6F : 1) * std::clamp(0.2F * width, 240.0F, 310.0F)),
                   kMinLeft, std::max(spare, kMinLeft));
    areas.picture.min.x = painter.px(left);
    areas.left = {middle.min, {areas.picture.min.x - painter.px(kGrip), middle.max.y}};
    if (const auto x =
            edge("left edge", tr("Edge of the left panel"), areas.picture.min.x, -1, middle, painter))
      chosen = *x / painter.scale();
  }
  return areas;
}

}  // namespace plumb
