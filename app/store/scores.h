#pragma once

#include <functional>
#include <map>
#include <string>

// A student's progress through the exercises.

namespace plumb {

struct Score {
  int posed = 0;  ///< Problems tried, given up or skipped, which decides the next.
  int tried = 0;
  int right = 0;  ///< At the first try.
};

/// By "lesson:NAME", or by a file's absolute path.
using Scores = std::map<std::string, Score>;

/// Whatever is missing or unreadable counts as 0.
Scores load_scores();
/// Adds to what the file holds now. Throws std::runtime_error.
void add_to_score(const std::string& lesson, const Score& more);

}  // namespace plumb
