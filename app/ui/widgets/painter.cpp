#include "ui/widgets/painter.h"

#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "platform/interface.h"
#include "text/japanese.h"
#include "text/utf8.h"

namespace plumb {
namespace {

ImU32 packed(Rgba colour) { return std::bit_cast<ImU32>(colour); }

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

/// Whether it starts a line that was broken where there is no space.
bool continues_japanese(const TextRun& run, float last_end) {
  std::size_t at = 0;
  return run.x < last_end && !run.text.empty() && is_japanese(next_character(run.text, at));
}

/// Without what is drawn with a pen.
std::string letters_of(const Typeset& content) {
  std::string all;
  float last_end = 0;
  for (const TextRun& run : content.runs) {
    if (std::abs(run.x - last_end) > 1 && !all.empty() && !continues_japanese(run, last_end)) all += ' ';
    all += run.text;
    last_end = run.x + run.width;
  }
  return all;
}

/// Panels scroll only up and down. It has no height if it is scrolled out of sight.
Rect visible_part(const Rect& rect) {
  const float top = std::max(rect.min.y, list().GetClipRectMin().y);
  return {{rect.min.x, top}, {rect.max.x, std::max(std::min(rect.max.y, list().GetClipRectMax().y), top)}};
}

bool is_visible(const Rect& rect) {
  return rect.max.y >= list().GetClipRectMin().y && rect.min.y <= list().GetClipRectMax().y;
}

}  // namespace

float Painter::px(float units) const { return std::max(std::round(units * scale_), units > 0 ? 1.0F : 0.0F); }

void Painter::fill(const Rect& rect, Rgba colour, float rounding) {
  list().AddRectFilled(im(rect.min), im(rect.max), packed(colour), rounding);
}

void Painter::outline(const Rect& rect, Rgba colour, float rounding) {
  list().AddRect(im(rect.min), im(rect.max), packed(colour), rounding);
}

void Painter::disc(vec2 centre, float radius, Rgba colour) {
  list().AddCircleFilled(im(centre), radius, packed(colour), radius < 6 ? 12 : 20);
}

void Painter::triangle(const std::array<vec2, 3>& corners, Rgba colour) {
  list().AddTriangleFilled(im(corners[0]), im(corners[1]), im(corners[2]), packed(colour));
}

void Painter::line(vec2 from, vec2 to, Rgba colour, float thickness) {
  list().AddLine(im(from - 0.5F), im(to - 0.5F), packed(colour), thickness);
}

void Painter::glyphs(std::string_view text, TextStyle style, vec2 baseline, Rgba colour) {
  add_glyphs(list(), fonts_.place(text, style, baseline.x, baseline.y), fonts_.atlas().side, packed(colour));
}

void Painter::describe(Control control, const Rect& place) {
  if (controls_ == nullptr) return;
  controls_->add(std::move(control), visible_part(place), place);
}

void Painter::describe_text(Control text, const Rect& whole, bool is_cut_short) {
  const Rect seen = visible_part(whole);
  if (controls_ == nullptr || (seen.size().y <= 0 && !wants_unseen())) return;
  const bool scrolls = (ImGui::GetCurrentWindow()->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0;
  const bool runs_out = whole.min.x < list().GetClipRectMin().x - 1 ||
                        whole.max.x > list().GetClipRectMax().x + 1 ||
                        (!scrolls && seen.size().y < whole.size().y - 1);
  controls_->add_text(std::move(text), seen, whole, is_cut_short || runs_out);
}

float Painter::text(const Rect& rect, std::string_view text, TextStyle style, Rgba colour, float align) {
  std::string shown = fonts_.fitted(text, style, rect.size().x + 0.5F);
  const float length = fonts_.width(shown, style);
  const float x = rect.min.x + align * (rect.size().x - length);
  if (is_visible(rect)) glyphs(shown, style, {x, rect.centre().y + 0.36F * style.size}, colour);
  if (controls_ == nullptr) return length;
  const bool is_cut_short = shown != text;
  describe_text({Role::Text, std::move(shown), is_cut_short ? std::string(text) : ""},
                {{x, rect.centre().y - style.size / 2}, {x + length, rect.centre().y + style.size / 2}},
                is_cut_short);
  return length;
}

Typeset Painter::set(const Formula& formula, TextStyle style, float room) const {
  Typeset content = typeset(formula, fonts_, style, room);
  if (wants_unseen()) content.source = std::make_shared<Formula>(formula);
  return content;
}

void Painter::draw(const Typeset& content, vec2 origin, Rgba plain) {
  const Rect whole{origin, origin + vec2(content.width, content.height)};
  if (controls_ != nullptr) {
    Control text{Role::Text, letters_of(content)};
    text.formula = content.source;
    describe_text(std::move(text), whole);
  }
  if (!is_visible(whole)) return;
  const auto colour = [&](const Ink& ink) { return ink.hue == Hue::Ink ? plain : palette_[ink.hue]; };
  const bool hovered = ImGui::IsWindowHovered();
  std::optional<Rect> last_lit;
  for (const TextRun& run : content.runs) {
    const vec2 start = origin + vec2(run.x, run.baseline);
    const Rect box{start - vec2(px(1), 0.95F * run.style.size),
                   start + vec2(run.width + px(1), 0.3F * run.style.size)};
    if (run.ink.object && hovered && box.contains(from_im(ImGui::GetMousePos()))) pointed_ = run.ink.object;
    if (run.ink.object && run.ink.object == lit_) {
      // Neighbours are lit as one, without a gap at each space.
      const bool joins =
          last_lit && last_lit->max.y == box.max.y && box.min.x - last_lit->max.x < run.style.size / 2;
      fill({{joins ? std::min(last_lit->max.x, box.min.x) : box.min.x, box.min.y}, box.max},
           mix(palette_.panel, palette_[run.ink.hue], 0.2));
      last_lit = box;
    }
    glyphs(run.text, run.style, start, colour(run.ink));
  }
  for (const PenStroke& stroke : content.strokes) {
    // Upright and level strokes land on the middles of pixels, to stay sharp.
    for (const auto& [x, y] : stroke.points) {
      const vec2 at = origin + vec2(x, y);
      const bool upright = stroke.points.front()[0] == stroke.points[1][0];
      list().PathLineTo({upright ? std::floor(at.x) + 0.5F : at.x, std::floor(at.y) + 0.5F});
    }
    list().PathStroke(packed(colour(stroke.ink)), 0, stroke.thickness);
  }
}

void apply_imgui_style(const Painter& painter) {
  const Palette& palette = painter.palette();
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {painter.px(14), painter.px(12)};
  style.FramePadding = {painter.px(10), painter.px(7)};
  style.ItemSpacing = {painter.px(18), painter.px(10)};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.PopupRounding = painter.px(8);
  style.FrameRounding = painter.px(6);
  style.ScrollbarSize = painter.px(10);
  const auto set = [&](Rgba colour, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  set(palette[Hue::Ink], {ImGuiCol_Text});
  set(palette[Hue::Grey], {ImGuiCol_TextDisabled});
  set(palette.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  set({0, 0, 0, 0}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg});
  set(mix(palette.border, palette[Hue::Grey], 0.2), {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(palette[Hue::Grey], {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(palette.field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(palette[Hue::Blue], {ImGuiCol_NavHighlight});
  set(palette[Hue::Blue].faded(0.3), {ImGuiCol_TextSelectedBg});
}

}  // namespace plumb
