#pragma once

#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// In place of the objects: the filter, and what the frame recorded, each with its source line.
void trace_list(const Rect& area, Workspace& workspace, Painter& painter);

}  // namespace plumb
