#pragma once

#include <string>

#include "hunt/search.h"

namespace plumb::hunt {

/// A scene of the case, with the right answer, the program's beside it, and an `expect` that holds.
std::string scene_of(const Plan& plan, const Judgement& judgement);

}  // namespace plumb::hunt
