#include "ui/shell/ime_composition.h"

#include <algorithm>
#include <cmath>

#include "platform/ime.h"
#include "platform/imgui_versions.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/widgets/column.h"

namespace plumb {

void show_composition(const Rect& window, float pixels_per_unit, Painter& painter) {
  if (!imgui_has_field()) return;
  const Composition& now = composition();
  const TextStyle style = painter.font(14);
  const auto width_of = [&](std::size_t characters) {
    std::size_t end = 0;
    for (; characters > 0 && end < now.text.size(); --characters) next_character(now.text, end);
    return painter.width(std::string_view(now.text).substr(0, end), style);
  };
  const vec2 size(std::ceil(painter.width(now.text, style)) + painter.px(2),
                  ImGui::GetFontSize() + painter.px(3));
  vec2 corner = from_im(imgui_caret());
  corner.x = std::min(corner.x, window.max.x - size.x);
  const float clause_begin = corner.x + width_of(now.start);
  const float clause_end = corner.x + width_of(now.start + now.length);
  const auto units = [&](float pixels) { return static_cast<int>(pixels / pixels_per_unit); };
  place_ime({units(now.length > 0 ? clause_begin : corner.x), units(corner.y)}, units(size.y));
  if (now.text.empty()) return;

  const Rect box{corner, corner + size};
  const Region region("composition", box,
                      ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Input method"), box);
  const Palette& palette = painter.palette();
  Painter::fill(box, palette.field);
  if (now.length > 0) {
    Painter::fill({{clause_begin, box.min.y}, {clause_end, box.max.y}}, painter.tint(Hue::Blue, 0.25));
  } else {
    Painter::fill({{clause_begin, box.min.y}, {clause_begin + painter.px(1), box.max.y}}, palette[Hue::Ink]);
  }
  Painter::fill({{box.min.x, box.max.y - painter.px(1)}, box.max}, palette[Hue::Blue]);
  painter.text({corner, box.max - vec2(0, painter.px(3))}, now.text, style, palette[Hue::Ink]);
}

}  // namespace plumb
