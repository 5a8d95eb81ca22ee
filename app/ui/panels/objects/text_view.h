#pragma once

#include <cstdint>
#include <string>

#include "session/actions/actions.h"
#include "session/documents/document.h"
#include "session/edit_queue.h"
#include "session/focus.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The whole scene as text, in place of the left panel. Each keystroke changes the scene, and all that is
/// typed before the view is left is one step to undo.
class TextView {
 public:
  struct Parts {
    Focus& focus;
    Actions& actions;
    EditQueue& edits;
  };

  explicit TextView(Parts parts) : parts_(parts) {}

  void show(const Rect& area, Document& document, Painter& painter);

 private:
  Parts parts_;
  std::uint64_t owner_ = 0;
  std::uint64_t revision_ = 0;  ///< Of the document, when the text was last the same as its own.
  std::string text_;
  bool is_active_ = false;
};

}  // namespace plumb
