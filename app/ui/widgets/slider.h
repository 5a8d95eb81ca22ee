#pragma once

#include <optional>

#include "ui/widgets/buttons.h"

namespace plumb {

/// Draws a slider's track and knob in the rectangle that it was given to interact() with. `range` is as a
/// Control's. Returns the value that the mouse is dragging it to, if it is.
std::optional<double> slider_track(const Rect& rect, const glm::dvec3& range, const Interaction& use, Hue hue,
                                   Painter& painter);

}  // namespace plumb
