#pragma once

#include <string>

#include "platform/events.h"
#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The contents of the dialogs that ask one short question.
class Prompts {
 public:
  void begin(Workspace& workspace);
  /// Does nothing for any other dialog.
  void show(Column& column, SDL_Keycode key, Workspace& workspace, Painter& painter);

 private:
  void show_rename(Column& column, Workspace& workspace, Painter& painter);

  std::string name_;
  std::string problem_;
  bool needs_focus_ = false;
};

}  // namespace plumb
