#pragma once

#include <cstdint>

#include "solve/solution.h"

// The problems that a scene's exercises generate.

namespace plumb {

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

/// An exercise with the scene's numbers as they are now.
struct Problem {
  Formula prompt;
  Value key;
  std::optional<std::size_t> subject;  ///< The object that is asked for, if it is one.
  Formula key_line;                    ///< "d = 12√11/11 ≈ 3.618", or for a drag, the place.
  bool is_drag = false;
  bool is_reached = false;  ///< What a drag has to bring about holds.
  Solution solution;        ///< The exercise's own slips come first.
};

/// Requires a statement that exercises_of() gave.
Problem problem_of(std::size_t exercise, const Looks& looks);

/// Keeps all but what the problem gives out of the picture, and with `is_answered`, what its answer rests on
/// too. The givens are fixed, until a typed answer has been given.
void veil_problem(std::size_t exercise, Looks& looks, bool is_answered = false);

/// The lesson's own direction of view, on the origin, on what is not veiled, and on where the answer lies.
Camera camera_for_problem(std::size_t exercise, const Looks& looks, const Figure& figure, dvec2 size);

/// Moves what a drag exercise drags to its key.
void drag_to_key(Scene& scene, std::size_t exercise);

}  // namespace plumb
