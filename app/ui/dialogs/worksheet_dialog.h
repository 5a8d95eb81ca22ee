#pragma once

#include <map>
#include <optional>

#include "session/dialogs.h"
#include "session/edit_queue.h"
#include "session/host.h"
#include "session/input/key.h"
#include "session/study/worksheet_draft.h"
#include "ui/viewport/figure_export.h"
#include "ui/widgets/column.h"
#include "ui/widgets/thumbnail.h"

namespace plumb {

/// The contents of the Worksheet dialog: the choice of exercises, and the sheet as it would be printed.
class WorksheetDialog {
 public:
  struct Parts {
    WorksheetDraft& draft;
    FigureExport& figures;
    Dialogs& dialogs;
    const Clipboard& clipboard;
    Messages& messages;
    EditQueue& edits;
    Preferences& preferences;
  };

  explicit WorksheetDialog(Parts parts) : parts_(parts) {}

  void begin();
  /// `room` is the height that the whole dialog may have.
  void show(Column& column, Key key, float room, Painter& painter);
  /// How to print the page that has been saved.
  void show_saved(Column& column, Key key, Painter& painter) const;

 private:
  void show_exercises(const Rect& area, Key key, Painter& painter);
  void show_options(Column& column, Key key, Painter& painter);
  void show_notation(Column& column, Painter& painter) const;
  void show_choices(Column& column, Key key, Painter& painter) const;
  void show_preview(const Rect& area, Painter& painter);
  void show_problem(std::size_t index, Column& column, Painter& painter);

  Parts parts_;
  std::optional<int> focus_;  ///< The row of exercises that the keyboard is on.
  bool must_scroll_ = false;
  float options_height_ = 0;  ///< In the last pass.
  std::map<std::size_t, Thumbnail> figures_;
  std::uint64_t figures_for_ = 0;  ///< The draft's revision.
};

}  // namespace plumb
