#pragma once

#include "session/input/walk_keys.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// Buttons that walk the character, and one that stops, for someone with no keys. Returns where they are.
Rect walk_pad(const Rect& picture, WalkKeys& keys, CameraControl& camera, EditQueue& edits, Painter& painter);

}  // namespace plumb
