#pragma once

#include <chrono>

#include "session/actions/actions.h"

// What can be done to an open trace.

namespace plumb {

/// The Trace menu. Each is enabled only while a trace is shown, and then takes its key from any other action.
std::vector<Action> trace_actions();

/// Brings the trace that is shown up to date, waiting that long for a frame that is being read. True if the
/// screen should change.
bool follow_trace(Workspace& workspace, std::chrono::milliseconds wait = {});

/// Opens the frame that is shown as a scene of its own. Does nothing unless a trace is shown.
void open_frame(Workspace& workspace);

}  // namespace plumb
