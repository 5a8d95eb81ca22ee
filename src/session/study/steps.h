#pragma once

#include <vector>

#include "session/documents/document.h"

// Stepping through the working of a document's measurements.

namespace plumb {

/// Whether there are steps that may be seen.
bool has_working(Document& document);
/// Whether they come with a C++ function.
bool has_code(Document& document);
/// Shows one step more or fewer, or all of them again when that would pass either end.
void step_by(Document& document, int direction);

/// The measurements on a slide, whose workings a presentation goes through in turn by selecting them. Empty
/// where there is only one working: the scene's own steps, a problem's, or a lone measurement's.
std::vector<std::size_t> tour_of(Document& document);
/// To the next step or the one before, through each measurement in turn. False, changing nothing, at either
/// end of the scene.
bool advance_tour(Document& document, int direction);
void go_to_end_of_tour(Document& document);
/// Shows the scene whole, as it opens.
void leave_tour(Document& document);

}  // namespace plumb
