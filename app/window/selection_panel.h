#pragma once

#include "window/widgets.h"
#include "window/workspace.h"

namespace plumb {

/// What can be measured or built from the selection.
void offers_panel(Column& column, Workspace& workspace, Painter& painter);
/// What can be done to it.
void selection_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
