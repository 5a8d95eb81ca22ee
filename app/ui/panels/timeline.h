#pragma once

#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// At a scale of 1.
inline constexpr float kTimelineHeight = 78;

/// The frames of the trace that is shown, with its marks and the buttons that move through them.
void timeline(const Rect& area, Workspace& workspace, Painter& painter);

}  // namespace plumb
