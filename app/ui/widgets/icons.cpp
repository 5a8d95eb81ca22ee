#include "ui/widgets/icons.h"

#include <glm/common.hpp>

namespace plumb {
namespace {

void draw_frame(const IconPen& pen, vec2 min, vec2 max) {
  pen.path({min, {max.x, min.y}, max, {min.x, max.y}, min});
}

/// It points left for a sense of -1.
void draw_turning_arrow(const IconPen& pen, float sense) {
  pen.path({{0.45F * sense, -0.85F}, {0.9F * sense, -0.4F}, {0.45F * sense, 0.05F}});
  pen.path({{0.9F * sense, -0.4F}, {-0.3F * sense, -0.4F}});
  pen.arc({-0.3F * sense, 0.2F}, {-0.6F * sense, 0.6F}, -0.5F, 0.5F);
  pen.path({{-0.3F * sense, 0.8F}, {0.3F * sense, 0.8F}});
}

void draw_eye(const IconPen& pen) {
  pen.arc({0, 0.55F}, {1.2F, 1.2F}, -0.15F, -0.85F);
  pen.arc({0, -0.55F}, {1.2F, 1.2F}, 0.15F, 0.85F);
  pen.dot({0, 0}, 0.3F);
}

}  // namespace

IconPen icon_pen(const Rect& rect, float size, Rgba colour, const Painter& painter) {
  return {glm::floor(rect.centre()) + 0.5F, size / 2 * painter.scale(), colour, 1.5F * painter.scale()};
}

void draw_icon(Icon icon, const IconPen& pen) {
  switch (icon) {
    case Icon::Home:
      pen.path({{-0.85F, -0.15F},
                {0, -0.95F},
                {0.85F, -0.15F},
                {0.85F, 0.9F},
                {0.28F, 0.9F},
                {0.28F, 0.25F},
                {-0.28F, 0.25F},
                {-0.28F, 0.9F},
                {-0.85F, 0.9F},
                {-0.85F, -0.15F}});
      break;
    case Icon::Menu:
      for (const float y : {-0.65F, 0.0F, 0.65F}) pen.path({{-0.9F, y}, {0.9F, y}});
      break;
    case Icon::Undo: draw_turning_arrow(pen, -1); break;
    case Icon::Redo: draw_turning_arrow(pen, 1); break;
    case Icon::Search:
      pen.arc({-0.15F, -0.15F}, {0.68F, 0.68F}, 0, 2);
      pen.path({{0.36F, 0.36F}, {0.92F, 0.92F}});
      break;
    case Icon::Share:
      pen.path({{0.62F, -0.68F}, {-0.62F, 0}, {0.62F, 0.68F}});
      for (const vec2 at : {vec2(0.62F, -0.68F), vec2(-0.62F, 0), vec2(0.62F, 0.68F)}) pen.dot(at, 0.32F);
      break;
    case Icon::Present:
      draw_frame(pen, {-1, -0.85F}, {1, 0.5F});
      pen.path({{-0.45F, 1}, {0, 0.5F}, {0.45F, 1}});
      pen.path({{-0.2F, -0.5F}, {0.3F, -0.17F}, {-0.2F, 0.16F}, {-0.2F, -0.5F}});
      break;
    case Icon::LeftPanel:
    case Icon::RightPanel: {
      const float x = icon == Icon::LeftPanel ? -0.35F : 0.35F;
      draw_frame(pen, {-1, -0.8F}, {1, 0.8F});
      pen.path({{x, -0.8F}, {x, 0.8F}});
      break;
    }
    case Icon::Eye: draw_eye(pen); break;
    case Icon::ClosedEye:
      draw_eye(pen);
      pen.path({{-0.85F, 0.85F}, {0.85F, -0.85F}});
      break;
    case Icon::Fit:
      for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)})
        pen.path({corner * vec2(0.35F, 0.85F), corner * 0.85F, corner * vec2(0.85F, 0.35F)});
      pen.dot({0, 0});
      break;
    case Icon::Magnet:
      for (const float radius : {0.85F, 0.3F}) pen.arc({0, 0.1F}, vec2(radius), 0, 1);
      for (const float side : {-1.0F, 1.0F}) {
        pen.path({{0.85F * side, 0.1F}, {0.85F * side, -0.9F}, {0.3F * side, -0.9F}, {0.3F * side, 0.1F}});
        pen.path({{0.85F * side, -0.4F}, {0.3F * side, -0.4F}});
      }
      break;
    case Icon::Pointer:
      pen.path({{-0.5F, -0.95F},
                {-0.5F, 0.6F},
                {-0.1F, 0.25F},
                {0.25F, 0.95F},
                {0.5F, 0.8F},
                {0.18F, 0.15F},
                {0.7F, 0.15F},
                {-0.5F, -0.95F}});
      break;
    case Icon::Ruler:
      pen.path({{-1.05F, 0.45F}, {0.45F, -1.05F}, {1.05F, -0.45F}, {-0.45F, 1.05F}, {-1.05F, 0.45F}});
      for (const float along : {-0.4F, 0.0F, 0.4F})
        pen.path({{along - 0.3F, -along - 0.3F}, {along, -along}});
      break;
    case Icon::More:
      for (const float x : {-0.75F, 0.0F, 0.75F}) pen.dot({x, 0}, 0.2F);
      break;
    case Icon::Close:
      for (const float slope : {-0.6F, 0.6F}) pen.path({{-0.6F, slope}, {0.6F, -slope}});
      break;
    case Icon::Tick: pen.path({{-0.75F, 0.05F}, {-0.25F, 0.6F}, {0.75F, -0.6F}}); break;
    case Icon::Left: pen.path({{0.3F, -0.65F}, {-0.35F, 0}, {0.3F, 0.65F}}); break;
    case Icon::Right: pen.path({{-0.3F, -0.65F}, {0.35F, 0}, {-0.3F, 0.65F}}); break;
    case Icon::Down: pen.path({{-0.65F, -0.3F}, {0, 0.35F}, {0.65F, -0.3F}}); break;
    case Icon::UpAndDown:
      pen.path({{0, -1}, {0, 1}});
      for (const float end : {-1.0F, 1.0F}) pen.path({{-0.5F, 0.5F * end}, {0, end}, {0.5F, 0.5F * end}});
      break;
    case Icon::Plus: pen.path({{0, -0.7F}, {0, 0.7F}}); [[fallthrough]];
    case Icon::Minus: pen.path({{-0.7F, 0}, {0.7F, 0}}); break;
    case Icon::Folder:
      pen.path({{-1, -0.75F}, {-0.3F, -0.75F}, {0, -0.4F}, {1, -0.4F}, {1, 0.8F}, {-1, 0.8F}, {-1, -0.75F}});
      break;
    case Icon::Sheet:
      draw_frame(pen, {-0.75F, -1}, {0.75F, 1});
      for (const float y : {-0.45F, 0.0F, 0.45F}) pen.path({{-0.35F, y}, {0.35F, y}});
      break;
  }
}

}  // namespace plumb
