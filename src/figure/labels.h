#pragma once

#include <optional>
#include <vector>

#include "figure/compose.h"

namespace plumb {

/// Adds the labels to a picture that is otherwise complete. Each takes the free place nearest to what it
/// names, clear of other labels, of dots and if possible of lines, and inside the picture. One whose subject
/// is out of view, or that has no free place, is left out.
void place_labels(std::vector<const Label*> labels, const Lens& lens, const Presentation& how, Fonts& fonts,
                  Picture& picture);

}  // namespace plumb
