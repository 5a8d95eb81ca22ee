#pragma once

#include <imgui.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "figure/palette.h"
#include "platform/event.h"
#include "system/platform.h"
#include "typeset/typeset.h"
#include "ui/widgets/control_tree.h"

namespace plumb {

inline ImVec2 im(vec2 v) { return {v.x, v.y}; }
inline vec2 from_im(ImVec2 v) { return {v.x, v.y}; }

/// The least height of anything that a finger has to hit, at a scale of 1.
inline constexpr float kFingerSize = 44;

struct Tooltip {
  Rect anchor;
  std::string text;
  bool is_beside = false;  ///< At the anchor's right, as opposed to under it.
};

/// Draws text and shapes into the current ImGui window, in the theme's colours and at the interface's scale.
class Painter {
 public:
  /// Every control and text is added to `controls`, which is null when nothing will read it.
  Painter(Fonts& fonts, const Palette& palette, float scale, std::optional<std::size_t> lit,
          ControlTree* controls)
      : fonts_(fonts), palette_(palette), scale_(scale), lit_(lit), controls_(controls) {}

  [[nodiscard]] const Palette& palette() const { return palette_; }
  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] Painter scaled_to(float scale) const {
    Painter scaled(fonts_, palette_, scale, lit_, controls_);
    scaled.request = request;
    return scaled;
  }
  /// A length in whole pixels.
  [[nodiscard]] float px(float units) const;
  /// The same for a control's height or width, which for a finger is never less than that needs.
  [[nodiscard]] float target(float units) const {
    return px(is_for_touch ? std::max(units, kFingerSize) : units);
  }
  [[nodiscard]] Fonts& fonts() const { return fonts_; }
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
  [[nodiscard]] Typeset set(const Formula& formula, TextStyle style, float room) const;
  /// What has no hue of its own is drawn in `plain`.
  void draw(const Typeset& content, vec2 origin, Rgba plain);

  /// Adds a control to the tree, as far as the current window shows it.
  void describe(Control control, const Rect& place);
  /// Says that the last text heads a section.
  void mark_heading() const {
    if (controls_ != nullptr) controls_->mark_heading();
  }
  /// Whether what is scrolled out of sight must be laid out too, since a screen reader goes through it all.
  [[nodiscard]] bool wants_unseen() const { return kIsBrowser && controls_ != nullptr; }
  [[nodiscard]] ControlTree* controls() const { return controls_; }

  /// Says that the mouse is on this object, to light it everywhere.
  void point_at(std::size_t object) { pointed_ = object; }
  [[nodiscard]] std::optional<std::size_t> pointed() const { return pointed_; }
  [[nodiscard]] bool is_lit(std::size_t object) const { return lit_ == object; }

  bool is_for_touch = false;  ///< The window is laid out as on a phone.
  bool has_finger = false;    ///< It was a finger that last pointed, whatever the layout.
  std::optional<ControlRequest> request;
  std::optional<FieldEdit> field_edit;
  std::optional<Tooltip> tooltip;  ///< It is drawn at the end of the pass.

 private:
  void glyphs(std::string_view text, TextStyle style, vec2 baseline, Rgba colour);
  void describe_text(Control text, const Rect& whole, bool is_cut_short = false);

  Fonts& fonts_;
  const Palette& palette_;
  float scale_;
  std::optional<std::size_t> lit_;
  std::optional<std::size_t> pointed_;
  ControlTree* controls_;
};

/// Sets ImGui's own colours and metrics, for its menus, scroll bars and text fields.
void apply_imgui_style(const Painter& painter);

}  // namespace plumb
