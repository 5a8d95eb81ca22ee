#pragma once

#include "session/actions/actions.h"
#include "session/edit_queue.h"
#include "session/mode.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The column of tools down the picture's left edge.
struct ToolPalette {
  Mode& mode;
  Actions& actions;
  EditQueue& edits;

  /// True while the mouse is on it.
  bool show(const Rect& picture, Painter& painter) const;
};

}  // namespace plumb
