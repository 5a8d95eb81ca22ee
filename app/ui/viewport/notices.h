#pragma once

#include "session/workspace.h"
#include "ui/widgets/painter.h"

// What is laid over the picture for a while.

namespace plumb {

/// While a mesh loads. True if the mouse is on it.
bool loading_notice(const Rect& picture, Workspace& workspace, Painter& painter);

/// While the character is stopped by something.
void obstacle_notice(const Rect& picture, const Workspace& workspace, Painter& painter);

}  // namespace plumb
