#include "ui/widgets/column.h"

#include <algorithm>

namespace plumb {

Region::Region(const char* id, const Rect& rect, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(rect.min));
  ImGui::SetNextWindowSize({std::max(rect.size().x, 1.0F), std::max(rect.size().y, 1.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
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

}  // namespace plumb
