#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "platform/event.h"

// Where events come from. Each platform's folder implements this.

namespace plumb {

/// Once the window is open.
void start_events();

/// Sleeps until there is an event, for up to that long, or with no limit. A browser does not sleep.
void wait_for_event(std::optional<std::chrono::milliseconds> timeout);

/// Those that have come since the last call.
std::vector<Event> take_events();

}  // namespace plumb
