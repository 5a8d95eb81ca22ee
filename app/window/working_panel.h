#pragma once

#include "window/widgets.h"
#include "window/workspace.h"

namespace plumb {

/// The numbered steps with the controls for stepping through them, and the code for their formula.
void working_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
