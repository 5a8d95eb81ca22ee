#pragma once

#include <string>
#include <vector>

#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The menus and the buttons beside them.
void top_bar(const Rect& area, Workspace& workspace, Painter& painter);

/// The last message if there is one, and otherwise as many of the hints as fit.
void status_bar(const Rect& area, const std::vector<std::string>& hints, Workspace& workspace,
                Painter& painter);

}  // namespace plumb
