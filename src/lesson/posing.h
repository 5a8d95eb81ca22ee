#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <span>

#include "mesh/store.h"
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

/// What the draws for one problem have cost. It counts work and not time, so that a seed gives the same
/// problem on any machine.
struct PosingCost {
  static constexpr std::size_t kMaxDraws = 20'000;
  static constexpr std::size_t kMaxOperations = 5'000'000;
  static constexpr std::size_t kMaxTriangles = 10'000'000;

  std::size_t draws = 0;
  std::size_t operations = 0;
  std::size_t triangles = 0;       ///< Of the meshes that were made for them.
  std::set<std::uint64_t> meshes;  ///< The serials of those that have been counted, or need not be.

  /// Of the limit that is nearest. 1 or more once it is reached.
  [[nodiscard]] double share() const;
};

/// The search for an exercise's numbers, one draw at a time, so that a window can go on between draws.
class Posing {
 public:
  /// How far a draw of numbers got, from worst to best.
  enum class Outcome : std::uint8_t { NotDrawn, Unwanted, NoAnswer, WrongKey, SolvedAlready, Usable };
  enum class State : std::uint8_t { Searching, AwaitingMesh, Done };
  /// It stops asking for a tidy answer after that many that would otherwise do.
  static constexpr int kTriesForTidy = 60;

  /// The scene must outlive it, unchanged. It takes the first usable draw whose answer is tidy, or else the
  /// last of `max_usable`.
  Posing(const Scene& scene, std::size_t exercise, std::uint64_t seed,
         MeshStore::Manner manner = MeshStore::Manner::Wait, int max_usable = kTriesForTidy);

  /// Throws std::runtime_error with the cause, once it is clear that no numbers will do.
  State draw();
  [[nodiscard]] double share() const { return cost_.share(); }
  /// Rewrites the inputs in the scene, or in a copy of it. Requires that it is Done.
  void write_to(Scene& scene) const;

 private:
  [[nodiscard]] State after_a_draw() const;

  const Scene& scene_;
  std::size_t exercise_;
  std::vector<const Statement*> variations_;
  bool is_flat_;
  int usable_left_;
  std::mt19937_64 random_;  ///< The standard fixes this engine's output, but not that of any distribution.
  MeshStore meshes_;        ///< Its own, so that the meshes that it tries do not crowd out the scene's.
  PosingCost cost_;
  Outcome best_ = Outcome::NotDrawn;
  std::map<std::size_t, Value> chosen_;
};

/// The error of a Posing, with the exercise's line.
std::runtime_error posing_error(const Scene& scene, std::size_t exercise, const std::runtime_error& cause);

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
