#pragma once

#include "session/documents/document.h"
#include "ui/widgets/column.h"

// The tinted boxes of values.

namespace plumb {

void show_results(const Page& page, Column& column, Painter& painter);
/// Unless it is among the results.
void show_selected_value(Document& document, Column& column, Painter& painter);

}  // namespace plumb
