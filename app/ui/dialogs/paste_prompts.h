#pragma once

#include "session/edit_queue.h"
#include "session/editing/pasting.h"
#include "session/input/key.h"
#include "ui/widgets/column.h"

namespace plumb {

/// The contents of the dialogs that follow a paste.
struct PastePrompts {
  Dialogs& dialogs;
  Pasting& pasting;
  EditQueue& edits;

  void show_paste(Column& column, Key key, Painter& painter) const;
  void show_paste_problem(Column& column, Key key, Painter& painter) const;
};

}  // namespace plumb
