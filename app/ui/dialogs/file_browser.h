#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The contents of the Open, Save as and Export dialogs.
class FileBrowser {
 public:
  void begin(Workspace& workspace);
  void show(Column& column, float list_height, Workspace& workspace, Painter& painter);

 private:
  void enter(const std::filesystem::path& folder);
  void show_entries(const Rect& area, Painter& painter);
  void show_figure_choices(Column& column, Painter& painter);
  void export_to(const std::filesystem::path& path, Workspace& workspace);
  /// Opens, saves or exports what the name field says, and closes the dialog unless that fails.
  void confirm(Workspace& workspace);

  std::filesystem::path folder_;
  std::vector<std::string> entries_;  ///< Folders end in a slash.
  std::string name_;
  std::string problem_;
  bool needs_focus_ = false;
  Dialog purpose_ = Dialog::Open;
  std::string extension_ = ".svg";  ///< Of the last figure.
  std::string size_;
  bool confirmed_ = false;
};

}  // namespace plumb
