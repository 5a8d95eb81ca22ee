#include "ui/widgets/column.h"

#include <algorithm>
#include <glm/common.hpp>

#include "text/language.h"
#include "text/utf8.h"

namespace plumb {

namespace {

void begin_window(const char* id, const Rect& rect, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(rect.min));
  ImGui::SetNextWindowSize({std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_PopupBorderSize, 0);  // It would clip a tooltip's own outline.
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(2);
}

}  // namespace

Region::Region(const char* id, const Rect& rect, ImGuiWindowFlags flags) {
  begin_window(id, rect, flags | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

Popover::Popover(const char* id, std::string name, const Rect& rect, Rgba background, Manner manner,
                 Painter& painter) {
  const ImGuiWindowFlags inputs =
      manner == Manner::TakesClicks ? 0 : ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_Tooltip;
  begin_window(id, rect, inputs | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  group_.emplace(painter.controls(), Role::Popover, std::move(name), rect);
  Painter::fill(rect, background, painter.px(8));
  if (background == painter.palette().panel)
    Painter::outline(rect, mix(painter.palette().border, painter.palette()[Hue::Grey], 0.3), painter.px(8));
}

ScrollArea::ScrollArea(const char* id, const Rect& rect) {
  ImGui::SetCursorScreenPos(im(rect.min));
  ImGui::BeginChild(id, im(glm::max(rect.size(), vec2(1))));
}

void show_tooltip(const Rect& window, Painter& painter) {
  if (!painter.tooltip || painter.has_finger) return;
  const auto& [anchor, text, is_beside] = *painter.tooltip;
  const vec2 padding(painter.px(10), painter.px(5));
  const float gap = painter.px(6);
  const Typeset content =
      painter.set(words(text), painter.font(13), std::min(painter.px(360), window.size().x - 4 * padding.x));
  const vec2 size = glm::ceil(vec2(content.width, content.height)) + 2.0F * padding;
  vec2 corner = is_beside ? vec2(anchor.max.x + gap, anchor.centre().y - size.y / 2)
                          : vec2(anchor.centre().x - size.x / 2, anchor.max.y + gap);
  if (corner.y + size.y > window.max.y - gap || corner.x + size.x > window.max.x + size.x / 2)
    corner.y = anchor.min.y - gap - size.y;
  corner = glm::round(glm::max(glm::min(corner, window.max - size - gap), window.min));
  const Popover popover("tooltip", tr("Tooltip"), {corner, corner + size}, painter.palette()[Hue::Ink],
                        Popover::Manner::LetsClicksThrough, painter);
  painter.draw(content, corner + padding, painter.palette().panel);
}

// The width leaves the scroll bar to the margin, so that its coming and going moves nothing.
Column::Column(Painter& painter, float margin)
    : painter_(painter),
      at_(from_im(ImGui::GetCursorScreenPos())),
      width_(ImGui::GetWindowWidth() - 2 * painter.px(margin)) {
  at_.x = ImGui::GetWindowPos().x + painter.px(margin);
}

Column::~Column() {
  ImGui::SetCursorScreenPos(im(at_));
  ImGui::Dummy({1, 0});
}

Rect Column::take(float height) {
  const Rect row{at_, at_ + vec2(width_, height)};
  at_.y += height;
  return row;
}

void Column::heading(std::string_view text) {
  painter_.text(take(painter_.px(26)), text, painter_.font(11, Weight::Bold), painter_.palette()[Hue::Grey]);
  painter_.mark_heading();
}

void Column::problem(std::string_view text) {
  const Announcing announcing(painter_.controls());
  paragraph(words(valid_utf8(text)), painter_.font(13), painter_.palette()[Hue::Red]);
}

void Column::paragraph(const Formula& formula, TextStyle style, Rgba plain, float indent) {
  const Typeset content = painter_.set(formula, style, width_ - indent);
  painter_.draw(content, take(content.height).min + vec2(indent, 0), plain);
}

void Column::callout(const Formula& formula, Hue hue) {
  const vec2 padding(painter_.px(13), painter_.px(8));
  const Typeset content = painter_.set(formula, painter_.font(13.5F), width_ - 2 * padding.x);
  const Rect box = take(content.height + 2 * padding.y);
  Painter::fill(box, painter_.tint(hue, 0.09), painter_.px(6));
  Painter::fill({box.min, {box.min.x + painter_.px(3), box.max.y}}, painter_.palette()[hue]);
  painter_.draw(content, box.min + padding, painter_.palette()[Hue::Ink]);
  skip(8);
}

void scroll_to_show(const Rect& rect) {
  const float top = ImGui::GetWindowPos().y;
  const float below = std::max(rect.max.y - top - ImGui::GetWindowHeight(), 0.0F);
  ImGui::SetScrollY(ImGui::GetScrollY() + std::min(below, rect.min.y - top));
}

std::optional<ControlRequest::Kind> take_request(std::uint32_t control, const Rect& place, Painter& painter) {
  if (!painter.request || painter.request->control != control) return std::nullopt;
  const ControlRequest::Kind kind = painter.request->kind;
  painter.request.reset();
  scroll_to_show(place);
  return kind;
}

}  // namespace plumb
