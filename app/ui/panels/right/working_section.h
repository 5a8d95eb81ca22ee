#pragma once

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The numbered steps with the controls for stepping through them, and the code for their formula.
void working_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
