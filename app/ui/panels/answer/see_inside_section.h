#pragma once

#include "session/edit_queue.h"
#include "session/see_inside.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// The cutaway, see-through and back faces, for a scene or a trace. It shows nothing if no mesh is drawn.
struct SeeInsideSection {
  SeeInside& inside;
  Actions& actions;
  EditQueue& edits;

  /// `keeps_its_height` is for a list below it, which must not jump when a click there makes a cutaway.
  void show(Column& column, Painter& painter, bool keeps_its_height = false) const;
};

}  // namespace plumb
