#pragma once

#include "session/documents/document.h"
#include "session/documents/lessons.h"

namespace plumb {

/// Turns a built-in lesson to that up axis, so that its picture stays the same, with all that has been
/// dragged or typed in it and every step of its undo. Does nothing if it has been built in, or is written for
/// Z up.
void turn_lesson(Document& document, Up up, const Lessons& lessons);

}  // namespace plumb
