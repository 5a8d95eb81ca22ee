#pragma once

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

// The parts of the right panel that come with a mesh. Each shows nothing in a scene that has none.

namespace plumb {

/// The triangles that answered, each contact, and walk mode's switches.
void mesh_answers_panel(Column& column, Workspace& workspace, Painter& painter);

/// The mesh's size, up axis, colours and faults.
void mesh_panel(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
