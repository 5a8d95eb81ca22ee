#pragma once

#include <functional>
#include <string>

#include "session/edit_queue.h"
#include "session/files/autosave.h"
#include "session/files/saving.h"
#include "session/input/key.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// The contents of the dialogs that guard work against loss.
struct Prompts {
  const Documents& documents;
  Dialogs& dialogs;
  Saving& saving;
  Autosave& autosave;
  EditQueue& edits;

  void show_unsaved(Column& column, Key key, Painter& painter) const;
  void show_confirmation(Column& column, Key key, Painter& painter) const;
  void show_recover(Column& column, Key key, Painter& painter) const;
};

/// A paragraph of any dialog.
void say_in_prompt(Column& column, Painter& painter, const std::string& text);
/// Closes the dialog, and acts once the pass is over.
void finish_prompt(Dialogs& dialogs, EditQueue& edits, std::function<void()> edit);

}  // namespace plumb
