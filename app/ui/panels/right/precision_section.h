#pragma once

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The panel calls it at both places, and it appears at one: early in a scene that features it.
enum class PrecisionPlace : std::uint8_t { Early, Usual };
void precision_panel(PrecisionPlace place, Column& column, Workspace& workspace, Painter& painter);

bool has_precision(Workspace& workspace);
bool shows_precision(Workspace& workspace);
void toggle_precision(Workspace& workspace);

}  // namespace plumb
