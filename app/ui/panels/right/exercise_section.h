#pragma once

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// A problem, in place of the lesson's own words.
void problem_panel(Column& column, Workspace& workspace, Painter& painter);
/// The box for the student's own answer to the selected measurement.
void my_answer_panel(Column& column, Workspace& workspace, Painter& painter);
/// The way from a lesson to its exercises.
void exercise_row(Column& column, Workspace& workspace, Painter& painter);

}  // namespace plumb
