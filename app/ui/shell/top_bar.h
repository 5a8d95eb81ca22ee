#pragma once

#include "session/actions/actions.h"
#include "session/dialogs.h"
#include "session/documents/navigator.h"
#include "session/edit_queue.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The menus, and the buttons beside them.
struct TopBar {
  Actions& actions;
  const Dialogs& dialogs;
  const RecentFiles& recent_files;
  Navigator& navigator;
  EditQueue& edits;

  void show(const Rect& area, Painter& painter) const;
};

}  // namespace plumb
