#pragma once

#include "ui/widgets/painter.h"

namespace plumb {

/// Shows what the input method is composing over the caret of the field that has the keyboard, and tells it
/// where to put its candidates. Call after all the fields.
void show_composition(const Rect& window, float pixels_per_unit, Painter& painter);

}  // namespace plumb
