#pragma once

#include "platform/events.h"
#include "session/workspace.h"
#include "ui/widgets/painter.h"

// Presentation mode: the card over the picture's corner, and the keys of a clicker.

namespace plumb {

/// How much larger type and lines are than usual, in a window 900 high.
inline constexpr float kPresentingScale = 1.6F;

/// Returns the size of the corner that the card takes.
vec2 show_slide(const Rect& window, Workspace& workspace, Painter& painter);

/// True if the key was the presentation's.
bool take_clicker_key(const KeyPress& press, Workspace& workspace);

}  // namespace plumb
