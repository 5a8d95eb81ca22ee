#pragma once

#include <string>

#include "ui/panels/left/input_bar.h"
#include "ui/panels/left/number_fields.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The open scenes and the lessons, the current scene's objects, and the input bar.
class LeftPanel {
 public:
  void show(const Rect& area, Workspace& workspace, Painter& painter);
  /// After every pass, whether or not it was shown.
  void end_pass(Workspace& workspace) { fields_.end_pass(workspace); }

 private:
  /// Returns the edge that is left for the objects.
  float show_scenes(const Rect& area, Workspace& workspace, Painter& painter);

  void show_objects(const Rect& area, Workspace& workspace, Painter& painter);
  void show_object(std::size_t object, const Rect& row, float name_width, Workspace& workspace,
                   Painter& painter);

  NumberFields fields_;
  InputBar input_bar_;
  bool scenes_folded_ = false;
  std::uint64_t scrolled_to_ = 0;
  std::optional<std::size_t> revealed_;
};

}  // namespace plumb
