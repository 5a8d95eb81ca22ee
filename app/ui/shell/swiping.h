#pragma once

#include "platform/event.h"

// Scrolling a panel with a finger.

namespace plumb {

/// Whether a panel there has more than it can show. The place is in pixels.
bool can_swipe_at(glm::vec2 place);

void scroll_by_swipe(const Swipe& swipe);

}  // namespace plumb
