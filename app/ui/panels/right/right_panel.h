#pragma once

#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The right panel: the scene's prose, its results, its presets and its working.
void answer_panel(const Rect& area, Workspace& workspace, Painter& painter);

}  // namespace plumb
