#pragma once

#include "session/camera_control.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The side of the square that it takes in the picture's top right corner, at a scale of 1.
inline constexpr float kGizmoSize = 104;

/// The axes as the camera sees them. A click on one looks along it. True if the mouse is on one.
bool gizmo(const Rect& area, CameraControl& camera, Painter& painter);

}  // namespace plumb
