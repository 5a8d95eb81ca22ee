#pragma once

#include <cstdint>
#include <span>

#include "scene/scene.h"

// A scene's exercises, and the choice of numbers for them.

namespace plumb {

inline const Exercise& exercise_at(const Scene& scene, std::size_t statement) {
  return std::get<Exercise>(scene.statements()[statement].body);
}

/// The good statements of that kind between the exercise and the next.
template <class Kind>
std::vector<const Statement*> lines_below(const Scene& scene, std::size_t exercise) {
  std::vector<const Statement*> found;
  for (const Statement& statement : std::span(scene.statements()).subspan(exercise + 1)) {
    if (std::holds_alternative<Exercise>(statement.body)) break;
    if (std::holds_alternative<Kind>(statement.body) && !scene.is_bad(statement.line))
      found.push_back(&statement);
  }
  return found;
}

/// The statements of the exercises whose lines are good, in order.
std::vector<std::size_t> exercises_of(const Scene& scene);

/// Rewrites the inputs that the exercise varies. The same scene and seed give the same numbers on any
/// machine. It prefers numbers whose answer is short and exact. Throws std::runtime_error, changing nothing,
/// if no numbers will do.
void pose(Scene& scene, std::size_t exercise, std::uint64_t seed);

/// What would stop pose(), if anything. It looks no further than the first numbers that will do.
std::optional<std::string> why_impossible(const Scene& scene, std::size_t exercise);

/// The exercise's good `vary` lines, in order.
std::vector<const Variation*> variations_of(const Scene& scene, std::size_t exercise);

/// Moves what a drag exercise drags to its key.
void drag_to_key(Scene& scene, std::size_t exercise);

}  // namespace plumb
