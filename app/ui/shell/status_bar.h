#pragma once

#include <string>
#include <vector>

#include "session/camera_control.h"
#include "session/messages.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The last message if there is one, and otherwise as many of the hints as fit.
void status_bar(const Rect& area, const std::vector<std::string>& hints, const Messages& messages,
                CameraControl& camera, Painter& painter);

}  // namespace plumb
