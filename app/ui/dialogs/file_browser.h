#pragma once

#include <string>
#include <vector>

#include "session/edit_queue.h"
#include "session/files/saving.h"
#include "session/focus.h"
#include "session/sharing/sharing.h"
#include "session/study/worksheet_draft.h"
#include "ui/viewport/figure_export.h"
#include "ui/widgets/column.h"

namespace plumb {

/// The contents of the dialogs that open or write a file. In a browser there are no folders to show, and a
/// file that is written is a download.
class FileBrowser {
 public:
  struct Parts {
    const Documents& documents;
    Dialogs& dialogs;
    Navigator& navigator;
    Saving& saving;
    FigureExport& figures;
    WorksheetDraft& worksheet;
    const Sharing& sharing;
    Focus& focus;
    Messages& messages;
    EditQueue& edits;
  };

  explicit FileBrowser(Parts parts) : parts_(parts) {}

  void begin();
  void show(Column& column, float list_height, Painter& painter);

 private:
  void enter(const std::string& folder);
  void show_entries(const Rect& area, Painter& painter);
  void show_figure_choices(Column& column, Painter& painter);
  void export_to(const std::string& path);
  void save_web_page_to(const std::string& path);
  void save_worksheet_to(const std::string& path);
  /// Opens, saves or exports what the name field says, and closes the dialog unless that fails.
  void confirm();

  Parts parts_;
  std::string folder_;
  std::vector<std::string> entries_;  ///< Folders end in a slash.
  std::string name_;
  std::string problem_;
  Dialog purpose_ = Dialog::Open;
  std::string extension_ = ".svg";  ///< Of the last figure.
  std::string size_;
  bool confirmed_ = false;
};

}  // namespace plumb
