#pragma once

#include "session/actions/actions.h"

namespace plumb {

/// The items of every menu but Trace, in order.
std::vector<Action> scene_actions();

}  // namespace plumb
