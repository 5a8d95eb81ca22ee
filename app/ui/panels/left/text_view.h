#pragma once

#include <cstdint>
#include <string>

#include "session/workspace.h"
#include "ui/widgets/widgets.h"

namespace plumb {

/// The whole scene as text, in place of the left panel. Each keystroke changes the scene, and each stint of
/// typing is one step to undo.
class TextView {
 public:
  void show(const Rect& area, Workspace& workspace, Painter& painter);

 private:
  std::uint64_t owner_ = 0;
  std::uint64_t revision_ = 0;  ///< Of the document, when the text was last the same as its own.
  std::string text_;
  bool is_active_ = false;
};

}  // namespace plumb
