#pragma once

#include "session/input/key.h"

namespace plumb {

class Session;

/// Acts on a key that no text field, dialog or drag has taken.
void handle_key(const KeyPress& press, Session& session);

}  // namespace plumb
