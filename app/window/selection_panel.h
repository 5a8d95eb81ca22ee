#pragma once

#include "window/widgets.h"
#include "window/workspace.h"

namespace plumb {

/// What can be measured from the selection, and what can be done to it.
void selection_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
