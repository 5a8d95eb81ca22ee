#pragma once

#include <string>

#include "session/edit_queue.h"
#include "session/editing/object_editor.h"
#include "session/focus.h"
#include "session/input/key.h"
#include "ui/widgets/column.h"

namespace plumb {

/// The contents of the dialogs about the selected objects.
class ObjectPrompts {
 public:
  struct Parts {
    const Documents& documents;
    Dialogs& dialogs;
    ObjectEditor& editor;
    Focus& focus;
    EditQueue& edits;
  };

  explicit ObjectPrompts(Parts parts) : parts_(parts) {}

  void begin_rename();
  void show_rename(Column& column, Painter& painter);
  void show_delete(Column& column, Key key, Painter& painter);

 private:
  Parts parts_;
  std::string name_;
  std::string problem_;
};

}  // namespace plumb
