#pragma once

#include "paste/items.h"
#include "paste/paste.h"

namespace plumb::paste {

/// The items as definitions with fresh names, and notes on all that is not among them. Throws
/// std::runtime_error for a number that a scene cannot hold, and if nothing is left. Asks about mixed units.
Pasted scene_lines(Interpretation found, const Scene& scene);

}  // namespace plumb::paste
