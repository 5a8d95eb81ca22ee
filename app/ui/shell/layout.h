#pragma once

#include <optional>

#include "session/preferences.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// Where everything goes. A panel that is folded away, or has no room, is empty.
struct Areas {
  Rect window;
  Rect top;
  Rect status;
  Rect picture;
  std::optional<Rect> left;
  std::optional<Rect> right;
};

/// Divides the window, and lets the panels' edges be dragged.
class Layout {
 public:
  /// Draws the edges too, so it is part of each pass.
  Areas arrange(vec2 size, const Preferences& preferences, bool shows_text, Painter& painter);

  /// The wanted scale, reduced if the window would otherwise be too small for the picture and a panel.
  static float fitting_scale(vec2 size, float wanted);

 private:
  /// At a scale of 1. Empty until the user drags the edge.
  std::optional<float> left_width_;
  std::optional<float> text_width_;
  std::optional<float> right_width_;
};

}  // namespace plumb
