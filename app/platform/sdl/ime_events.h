#pragma once

#include <SDL_events.h>

// The input method's part in SDL's events.

namespace plumb {

/// Once SDL's video has started.
void start_ime();

/// Takes note of an event, in its turn. True if it is the input method's alone, as a key that converts or
/// confirms is.
bool ime_takes(const SDL_Event& event);

}  // namespace plumb
