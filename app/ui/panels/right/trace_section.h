#pragma once

#include <string>

#include "session/workspace.h"
#include "trace/block.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The head of the right panel for a trace: how it stands, the frame's marks, claims and notes, and the
/// rules.
void trace_panel(Column& column, Workspace& workspace, Painter& painter);
/// Where the selected shape was recorded.
void source_row(Column& column, Workspace& workspace, Painter& painter);

/// "game.c:12", with no folders, or the line of the trace if it has no source.
std::string brief_source(const Block& block, std::size_t entry);

}  // namespace plumb
