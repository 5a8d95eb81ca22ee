#pragma once

#include "window/painter.h"
#include "window/workspace.h"

namespace plumb {

/// The column of tools down the picture's left edge. True while the mouse is on it.
bool tool_palette(const Rect& picture, Workspace& workspace, Painter& painter);

}  // namespace plumb
