#pragma once

#include <imgui.h>

#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "figure/palette.h"
#include "text/typeset.h"

namespace plumb {

using glm::vec2;

struct Rect {
  vec2 min{0};
  vec2 max{0};

  [[nodiscard]] vec2 size() const { return max - min; }
  [[nodiscard]] vec2 centre() const { return (min + max) / 2.0F; }
  [[nodiscard]] bool contains(vec2 p) const {
    return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
  }
  [[nodiscard]] Rect inset(vec2 by) const { return {min + by, max - by}; }
};

inline ImVec2 im(vec2 v) { return {v.x, v.y}; }
inline vec2 from_im(ImVec2 v) { return {v.x, v.y}; }

struct ShownText {
  std::string text;
  Rect place;
};

/// Draws text and shapes into the current ImGui window, in the theme's colours and at the interface's scale.
class Painter {
 public:
  /// If `log` is given, every text that is drawn is added to it.
  Painter(Fonts& fonts, const Palette& palette, float scale, std::optional<std::size_t> lit,
          std::vector<ShownText>* log)
      : fonts_(fonts), palette_(palette), scale_(scale), lit_(lit), log_(log) {}

  [[nodiscard]] const Palette& palette() const { return palette_; }
  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] Painter scaled_to(float scale) const { return {fonts_, palette_, scale, lit_, log_}; }
  /// A length in whole pixels.
  [[nodiscard]] float px(float units) const;
  [[nodiscard]] TextStyle font(float size, Weight weight = Weight::Regular) const {
    return {size * scale_, weight};
  }
  [[nodiscard]] float width(std::string_view text, TextStyle style) const {
    return fonts_.width(text, style);
  }
  /// The panel's colour with a little of the hue.
  [[nodiscard]] Rgba tint(Hue hue, double amount = 0.12) const {
    return mix(palette_.panel, palette_[hue], amount);
  }

  static void fill(const Rect& rect, Rgba colour, float rounding = 0);
  static void outline(const Rect& rect, Rgba colour, float rounding);
  static void disc(vec2 centre, float radius, Rgba colour);
  static void triangle(const std::array<vec2, 3>& corners, Rgba colour);
  static void line(vec2 from, vec2 to, Rgba colour, float thickness);

  /// One line in the middle of the rectangle's height, cut short with an ellipsis if need be. `align` is 0
  /// for the left, 0.5 for the centre and 1 for the right. Returns its width.
  float text(const Rect& rect, std::string_view text, TextStyle style, Rgba colour, float align = 0);
  [[nodiscard]] Typeset set(const Formula& formula, TextStyle style, float room) const {
    return typeset(formula, fonts_, style, room);
  }
  /// What has no hue of its own is drawn in `plain`.
  void draw(const Typeset& content, vec2 origin, Rgba plain);

  /// Says that the mouse is on this object, to light it everywhere.
  void point_at(std::size_t object) { pointed_ = object; }
  [[nodiscard]] std::optional<std::size_t> pointed() const { return pointed_; }
  [[nodiscard]] bool is_lit(std::size_t object) const { return lit_ == object; }

 private:
  void glyphs(std::string_view text, TextStyle style, vec2 baseline, Rgba colour);
  void note(std::string text, const Rect& place);

  Fonts& fonts_;
  const Palette& palette_;
  float scale_;
  std::optional<std::size_t> lit_;
  std::optional<std::size_t> pointed_;
  std::vector<ShownText>* log_;
};

/// Sets ImGui's own colours and metrics, for its menus, scroll bars and text fields.
void apply_imgui_style(const Painter& painter);

}  // namespace plumb
