#pragma once

#include "session/actions/actions.h"
#include "session/trace/playback.h"
#include "ui/widgets/painter.h"

namespace plumb {

float timeline_height(bool has_plot, const Painter& painter);

/// The frames of the trace that is shown, with its marks and the buttons that move through them.
void timeline(const Rect& area, Playback& playback, Actions& actions, Painter& painter);

}  // namespace plumb
