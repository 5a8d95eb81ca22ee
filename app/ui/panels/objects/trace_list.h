#pragma once

#include "session/documents/document.h"
#include "session/focus.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// In place of the objects: the filter, and what the frame recorded, each with its source line.
void trace_list(const Rect& area, Document& document, Focus& focus, Painter& painter);

}  // namespace plumb
