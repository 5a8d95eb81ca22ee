#pragma once

#include <span>

#include "text/readings.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// A button for each way to read an input. Returns the one that was clicked, or null. `place` tells apart the
/// rows of one panel.
const Reading* reading_chips(std::span<const Reading> readings, int place, Column& column, Painter& painter);

}  // namespace plumb
