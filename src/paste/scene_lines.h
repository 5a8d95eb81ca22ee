#pragma once

#include "paste/found.h"
#include "paste/paste.h"

namespace plumb::paste {

/// The items as definitions with fresh names, and notes on all that is not among them. Throws
/// std::runtime_error for a number that a scene cannot hold, and if nothing is left. Asks about mixed units.
Pasted scene_lines(Found found, const Scene& scene);

}  // namespace plumb::paste
