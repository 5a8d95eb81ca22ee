#pragma once

#include "session/trace/playback.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// What the playback plots, over the frames, which run across the whole width of the area. A click goes to a
/// frame.
void plot(const Rect& area, Playback& playback, Painter& painter);

}  // namespace plumb
