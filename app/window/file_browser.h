#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "window/widgets.h"
#include "window/workspace.h"

namespace plumb {

/// The contents of the Open and Save as dialogs.
class FileBrowser {
 public:
  void begin(Workspace& workspace);
  void show(Column& column, float list_height, Workspace& workspace, Painter& painter);

 private:
  void enter(const std::filesystem::path& folder);
  void show_entries(const Rect& area, Painter& painter);
  /// Opens or saves what the name field says, and closes the dialog unless that fails.
  void confirm(Workspace& workspace);

  std::filesystem::path folder_;
  std::vector<std::string> entries_;  ///< Folders end in a slash.
  std::string name_;
  std::string problem_;
  std::filesystem::path may_replace_;  ///< The file that the user has been warned about.
  bool needs_focus_ = false;
  bool lists_meshes_ = false;
  bool confirmed_ = false;
};

}  // namespace plumb
