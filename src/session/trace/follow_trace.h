#pragma once

#include "session/camera_control.h"

namespace plumb {

/// Brings a trace up to date: shows the frame that has been read, and selects what was asked for in it. True
/// if the screen should change. Does nothing to any other document.
bool follow_trace(Document& document, CameraControl& camera);

}  // namespace plumb
