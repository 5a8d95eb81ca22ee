#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure/compose.h"
#include "interact/drag.h"
#include "platform/events.h"
#include "session/workspace.h"
#include "ui/viewport/backdrop_cache.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The picture in the middle of the window, and what the mouse does in it.
class Viewport {
 public:
  /// Acts on the mouse. It edits the scene at once, so it comes before the panels in each pass.
  void update(const Rect& area, const Events& events, Workspace& workspace, Painter& painter);
  /// While a drag is under way, every key is the drag's. True if it took this one.
  bool take_key(const KeyPress& press, Workspace& workspace);

  /// Keeps the picture, to tell what the mouse is over in later passes.
  /// Labels keep clear of a top right corner of that size.
  const Picture& compose_picture(Workspace& workspace, float scale, dvec2 corner, Fonts& fonts,
                                 BackdropCache& backdrops);

  [[nodiscard]] bool is_dragging() const { return drag_.has_value() || moving_camera_; }
  /// What the mouse and keys would do now.
  [[nodiscard]] std::vector<std::string> hints(Workspace& workspace) const;

 private:
  void hover(Workspace& workspace, const Lens& lens, dvec2 mouse, float scale);
  void press(Workspace& workspace, const Events& events, const Lens& lens, dvec2 mouse);
  void hold(Workspace& workspace, const Lens& lens, dvec2 mouse, float scale);
  void release(Workspace& workspace);
  void click(Workspace& workspace) const;
  void aim(Workspace& workspace, const Lens& lens, dvec2 mouse);
  /// The handle being dragged, or that a press would drag. Null if there is none.
  [[nodiscard]] const Handle* active_handle(const Document& document) const;

  Picture picture_;
  std::uint64_t pictured_ = 0;
  std::optional<Handle> grabbable_;  ///< What a press would take hold of.
  std::optional<std::size_t> under_mouse_;
  std::optional<Aim> aim_;  ///< Where a tool would be used.
  std::optional<Drag> drag_;
  DragKeys keys_;
  dvec2 pressed_at_{0};
  dvec2 last_mouse_{0};
  bool moving_camera_ = false;
  bool has_moved_ = false;
};

}  // namespace plumb
