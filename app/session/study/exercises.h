#pragma once

#include "session/workspace.h"

// What the menus, the keys and the panels do to the working, the exercises and a presentation. Each may throw
// std::runtime_error with a message for the user.

namespace plumb {

/// Whether there are steps that may be seen.
bool has_working(Workspace& workspace);
/// Shows one step more or fewer. False, showing them all again, when that would pass either end.
bool step_by(Workspace& workspace, int direction);
void copy_working(Workspace& workspace);
bool has_code(Workspace& workspace);
void copy_code(Workspace& workspace);

bool has_exercises(Workspace& workspace);
/// Of the lesson that is shown, or whose problem is.
Score score_of(Workspace& workspace);
/// The same problem comes again until it has been tried, given up, or skipped by this while it is shown.
void next_problem(Workspace& workspace);
/// Goes on choosing the numbers of a problem that is pending. True if there was one.
bool follow_posing(Workspace& workspace);
/// Each requires a pending problem. The share is of the limit on work.
double posing_share(const Workspace& workspace);
void cancel_posing(Workspace& workspace);
/// The first try at a problem shows its live answer, and is counted unless it is being presented.
void check_answer(Workspace& workspace, const std::string& typed);
void show_answer(Workspace& workspace);

/// Steps through the open files and then the lessons, as the left panel lists them.
void turn_page(Workspace& workspace, int direction);
/// The measurements on the card, whose workings a presentation goes through in turn by selecting them. Empty
/// where there is only one working: the scene's own steps, a problem's, or a lone measurement's.
std::vector<std::size_t> tour_of(Document& document);
void toggle_presenting(Workspace& workspace);
/// To the next step, and after the last, to the next scene.
void advance_presentation(Workspace& workspace, int direction);

}  // namespace plumb
