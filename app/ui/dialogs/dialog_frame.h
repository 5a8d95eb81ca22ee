#pragma once

#include <optional>

#include "platform/events.h"
#include "ui/dialogs/file_browser.h"
#include "ui/dialogs/prompts.h"

namespace plumb {

/// Whichever dialog the workspace has open, over the rest of the window.
class DialogFrame {
 public:
  void show(const Rect& window, const std::optional<KeyPress>& press, Workspace& workspace, Painter& painter);

 private:
  void show_contents(SDL_Keycode key, float room, Workspace& workspace, Painter& painter);

  FileBrowser browser_;
  Prompts prompts_;
  Dialog shown_ = Dialog::None;
  std::uint64_t shown_for_ = 0;  ///< The document.
  std::optional<vec2> opening_click_;
  float height_ = 0;  ///< Of its contents in the last pass.
};

}  // namespace plumb
