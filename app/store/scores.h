#pragma once

#include <string>

#include "session/host.h"

// A student's progress through the exercises.

namespace plumb {

/// Whatever is missing or unreadable counts as 0.
Scores load_scores();
/// Adds to what the file holds now. Throws std::runtime_error.
void add_to_score(const std::string& lesson, const Score& more);

}  // namespace plumb
