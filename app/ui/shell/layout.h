#pragma once

#include <optional>

#include "session/focus.h"
#include "session/preferences.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// Where everything goes. A panel that is folded away, or has no room, is empty.
struct Areas {
  Rect window;
  Rect top;
  Rect picture;
  std::optional<Rect> status;
  std::optional<Rect> timeline;
  std::optional<Rect> input;
  std::optional<Rect> left;
  std::optional<Rect> right;
};

/// Divides the window. A wide one has a panel on each side of the picture, whose edges can be dragged. An
/// upright one, as on a phone, has the picture on top and one panel at a time in a sheet below.
class Layout {
 public:
  /// What the window has to show.
  struct Contents {
    std::uint64_t document = 0;
    bool is_text_view = false;
    bool is_trace = false;
    Field wanted_field = Field::None;
    bool has_plot = false;
  };

  /// Whether a window of that size and scale is upright, and so is laid out for a finger.
  static bool is_upright(vec2 size, float scale) { return size.y > size.x && size.x < 820 * scale; }

  /// Only the top bar, and the rest as the picture.
  static Areas under_top_bar(vec2 size, const Painter& painter);

  /// Draws the edges and the sheet's tabs too, so it is part of each pass.
  Areas arrange(vec2 size, const Preferences& preferences, const Contents& contents, Painter& painter);

  /// The wanted scale, reduced if the window would otherwise be too small for the picture and a panel.
  static float fitting_scale(vec2 size, float wanted);

 private:
  void arrange_sides(Areas& areas, const Preferences& preferences, bool shows_text, Painter& painter);
  void arrange_sheet(Areas& areas, const Preferences& preferences, const Contents& contents,
                     Painter& painter);
  /// Turns to the tab that something has asked for since the last pass.
  void follow_requests(const Preferences& preferences, const Contents& contents);

  bool sheet_has_objects_ = false;  ///< As opposed to the answer.
  bool is_sheet_folded_ = false;
  float sheet_share_ = 0.5F;        ///< Of the height that it shares with the picture.
  bool has_dragged_sheet_ = false;  ///< Since its tabs were last pressed.
  Contents last_contents_;
  std::pair<bool, bool> last_panels_{true, true};

  /// At a scale of 1. Empty until the user drags the edge.
  std::optional<float> left_width_;
  std::optional<float> text_width_;
  std::optional<float> right_width_;
};

}  // namespace plumb
