#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interact/drag.h"
#include "session/focus.h"
#include "session/mode.h"

namespace plumb {

/// What the mouse is doing in the picture.
struct Pointer {
  const Handle* handle = nullptr;  ///< That is being dragged, or that a press would drag.
  const Drag* drag = nullptr;
  std::optional<Aim> aim;  ///< Where a tool would be used.
  DragKeys keys;
};

/// What the mouse and keys would do now, for the status bar.
std::vector<std::string> hints(const Document& document, const Pointer& pointer, Mode& mode,
                               CameraControl& camera, const Focus& focus, const Preferences& preferences);

/// For someone with no mouse and no keys.
std::vector<std::string> finger_hints();

}  // namespace plumb
