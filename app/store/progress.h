#pragma once

#include <string>

#include "session/host.h"
#include "store/json_file.h"

// A student's progress through the exercises.

namespace plumb {

JsonFile progress_file();
/// Whatever is missing or unreadable counts as 0.
Scores load_scores(const JsonFile& file);
/// Adds to what the file holds now. Throws std::runtime_error.
void add_to_score(JsonFile& file, const std::string& lesson, const Score& more);

}  // namespace plumb
