#pragma once

#include "scene/scene.h"

// Changing which axis is up.

namespace plumb {

/// Sets the scene's `up` line, and leaves its coordinates as they are.
void set_up_axis(Scene& scene, Up up);

/// A lesson that has no `up` line, with y up and every coordinate triple turned so that its picture stays the
/// same. Empty if the lesson names its up axis, which says that its words or formulas depend on it.
std::optional<std::string> turned_to_y_up(const Scene& lesson);

}  // namespace plumb
