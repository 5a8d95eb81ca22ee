#include "ui/shell/layout.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/panels/timeline.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

constexpr float kMinLeft = 215;
constexpr float kMinRight = 270;
constexpr float kMinPicture = 260;
constexpr float kMinUpright = 360;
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

float input_height(const Painter& painter) { return painter.target(36) + painter.px(16); }

/// It leaves the rectangle at least a pixel.
Rect take_bottom(Rect& rect, float height) {
  const float bottom = std::exchange(rect.max.y, std::max(rect.max.y - height, rect.min.y + 1));
  return {{rect.min.x, rect.max.y}, {rect.max.x, bottom}};
}

}  // namespace

float Layout::fitting_scale(vec2 size, float wanted) {
  const float min_width = size.y > size.x ? kMinUpright : kMinLeft + kMinRight + kMinPicture;
  const float max = std::floor(std::min(size.x / min_width, size.y / 460) * 8) / 8;
  return std::min(wanted, std::max(max, 1.0F));
}

Areas Layout::under_top_bar(vec2 size, const Painter& painter) {
  Areas areas;
  areas.window = {{0, 0}, size};
  areas.top = {{0, 0}, {size.x, painter.px(painter.is_for_touch ? 48 : 46)}};
  areas.picture = {{0, areas.top.max.y}, {size.x, std::max(size.y, areas.top.max.y + 1)}};
  return areas;
}

Areas Layout::arrange(vec2 size, const Preferences& preferences, const Contents& contents, Painter& painter) {
  Areas areas = under_top_bar(size, painter);
  if (painter.is_for_touch) {
    areas.input = take_bottom(areas.picture, input_height(painter));
    arrange_sheet(areas, preferences, contents, painter);
  } else {
    areas.status = take_bottom(areas.picture, painter.px(28));
    arrange_sides(areas, preferences, contents.is_text_view, painter);
    areas.input = take_bottom(areas.picture, input_height(painter));
    areas.input->min.x = 0;
    if (areas.left) areas.left->max.y = areas.picture.max.y;
  }
  if (contents.is_trace)
    areas.timeline = take_bottom(areas.picture, timeline_height(contents.has_plot, painter));
  return areas;
}

void Layout::follow_requests(const Preferences& preferences, const Contents& contents) {
  const auto [had_left, had_right] =
      std::exchange(last_panels_, {preferences.left_panel, preferences.right_panel});
  const Contents before = std::exchange(last_contents_, contents);
  const bool wants_objects = had_left != preferences.left_panel || contents.wanted_field == Field::Filter ||
                             (contents.is_text_view && !before.is_text_view);
  const bool wants_answer = had_right != preferences.right_panel || contents.wanted_field == Field::Answer ||
                            contents.document != before.document;
  if (!wants_objects && !wants_answer) return;
  sheet_has_objects_ = !wants_answer;
  is_sheet_folded_ = false;
}

void Layout::arrange_sheet(Areas& areas, const Preferences& preferences, const Contents& contents,
                           Painter& painter) {
  follow_requests(preferences, contents);
  const Palette& palette = painter.palette();
  const Rect shared = areas.picture;
  const float tabs_height = painter.px(kFingerSize + 2);
  Rect sheet =
      take_bottom(areas.picture, is_sheet_folded_ ? tabs_height : std::round(sheet_share_ * shared.size().y));
  const Rect tabs{sheet.min, {sheet.max.x, sheet.min.y + tabs_height}};
  sheet.min.y = tabs.max.y;
  if (sheet.size().y > 0) (sheet_has_objects_ ? areas.left : areas.right) = sheet;

  const Region region("sheet", tabs);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Sheet"), tabs);
  for (const float y : {tabs.min.y, tabs.max.y - 1})
    Painter::fill({{tabs.min.x, y}, {tabs.max.x, y + 1}}, palette.border);
  Painter::fill({{tabs.centre().x - painter.px(16), tabs.min.y + painter.px(5)},
                 {tabs.centre().x + painter.px(16), tabs.min.y + painter.px(9)}},
                painter.tint(Hue::Grey, 0.4), painter.px(2));
  // A tap on the open tab folds the sheet, and a drag on either resizes it.
  for (const bool is_objects : {true, false}) {
    const Rect tab{{is_objects ? tabs.min.x : tabs.centre().x, tabs.min.y},
                   {is_objects ? tabs.centre().x : tabs.max.x, tabs.max.y}};
    const bool is_open = is_objects == sheet_has_objects_ && !is_sheet_folded_;
    const std::string label = is_objects ? tr("Objects") : tr("Answer");
    const Interaction use =
        interact(painter, "tab", static_cast<int>(is_objects), tab, {Role::Option, label, {}, is_open});
    painter.text(tab, label, painter.font(14, Weight::Bold), palette[is_open ? Hue::Blue : Hue::Grey], 0.5F);
    if (is_open)
      Painter::fill(
          {{tab.min.x + painter.px(24), tab.max.y - painter.px(3)}, tab.max - vec2(painter.px(24), 0)},
          palette[Hue::Blue]);
    has_dragged_sheet_ = (has_dragged_sheet_ && !use.pressed) ||
                         (use.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, painter.px(8)));
    if (use.held && has_dragged_sheet_) {
      sheet_share_ =
          std::clamp((shared.max.y - ImGui::GetMousePos().y + tabs_height / 2) / shared.size().y, 0.2F, 0.8F);
      is_sheet_folded_ = false;
    } else if (use.clicked && !has_dragged_sheet_) {
      is_sheet_folded_ = is_open;
      sheet_has_objects_ = is_objects;
    }
  }
}

void Layout::arrange_sides(Areas& areas, const Preferences& preferences, bool shows_text, Painter& painter) {
  const vec2 size = areas.window.size();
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
        std::clamp(chosen.value_or((shows_text ? 1.6F : 1) * std::clamp(0.2F * width, 250.0F, 320.0F)),
                   kMinLeft, std::max(spare, kMinLeft));
    areas.picture.min.x = painter.px(left);
    areas.left = {middle.min, {areas.picture.min.x - painter.px(kGrip), middle.max.y}};
    if (const auto x = edge("left edge", tr("Edge of the left panel"), areas.picture.min.x, -1,
                            {middle.min, middle.max - vec2(0, input_height(painter))}, painter))
      chosen = *x / painter.scale();
  }
}

}  // namespace plumb
