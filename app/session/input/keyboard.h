#pragma once

#include "platform/events.h"
#include "session/workspace.h"

namespace plumb {

/// Acts on a key that no text field, dialog or drag has taken.
void handle_key(const KeyPress& press, Workspace& workspace);

}  // namespace plumb
