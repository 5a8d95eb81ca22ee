#pragma once

#include <vector>

#include "scene/scene.h"

// Mistakes in a lesson whose every line is good, which would otherwise show only in class.

namespace plumb {

/// An error for each exercise that no problem can be set from.
std::vector<Diagnostic> impossible_exercises(const Scene& scene);

/// An error for each `NAME = FORMULA` of a step that is shown, whose two sides differ.
std::vector<Diagnostic> untrue_steps(const Scene& scene);

/// A warning for each exercise whose prose gives none of the varied numbers that its typed answer needs.
std::vector<Diagnostic> unstated_givens(const Scene& scene);

/// A warning for each name that a preset sets and the scene lacks.
std::vector<Diagnostic> stray_preset_names(const Scene& scene);

}  // namespace plumb
