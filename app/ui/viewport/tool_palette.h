#pragma once

#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The column of tools down the picture's left edge. True while the mouse is on it.
bool tool_palette(const Rect& picture, Workspace& workspace, Painter& painter);

}  // namespace plumb
