#pragma once

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// What can be measured or built from the selection.
void offers_panel(Column& column, Workspace& workspace, Painter& painter);
/// What can be done to it.
void selection_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
