#pragma once

#include "session/camera_control.h"
#include "session/input/key.h"

namespace plumb {

/// Nudges the selected object, or with Ctrl or nothing to nudge, moves the camera. Does nothing for any other
/// key than an arrow, Page Up or Page Down.
void press_arrow(const KeyPress& press, Document& document, CameraControl& camera);

}  // namespace plumb
