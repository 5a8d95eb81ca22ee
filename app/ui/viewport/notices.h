#pragma once

#include "session/edit_queue.h"
#include "session/study/exercises.h"
#include "ui/widgets/painter.h"

// What is laid over the picture for a while.

namespace plumb {

/// While a mesh loads, or a problem's numbers are being chosen.
struct LoadingNotice {
  Navigator& navigator;
  Exercises& exercises;
  EditQueue& edits;

  /// True if the mouse is on it.
  bool show(const Rect& picture, Painter& painter) const;
};

/// What has stopped the character.
void obstacle_notice(const Rect& picture, const std::string& text, Painter& painter);

}  // namespace plumb
