#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/functions/function_table.h"
#include "scene/scene.h"

namespace plumb::precision {

struct Node {
  Value value;                         ///< As the scene has it.
  const Function* function = nullptr;  ///< Null for an input.
  std::vector<std::size_t> arguments;  ///< Earlier nodes.
  std::string name;                    ///< Of an input: its object's name, or how it is written.

  /// None is set for an input.
  [[nodiscard]] const Traits& traits() const;
  [[nodiscard]] bool calls(Fn id) const { return traits().id == id; }
};

/// A measurement as a plain program would compute it: from its inputs, through each definition that has a
/// textbook formula. It needs nothing more of its scene, so another thread may run it.
struct Computation {
  std::vector<Node> nodes;  ///< The answer is the last. A mesh has a node for each query on it.
  Up up = Up::Z;
  bool asks_sign = false;  ///< The answer is a number whose sign is a verdict.
  /// Queries on the way that have no formula. Their exact answers serve as inputs.
  std::vector<std::string> taken_as_given;

  [[nodiscard]] const Node& answer() const { return nodes.back(); }
  /// Whether having no answer is a miss.
  [[nodiscard]] bool can_miss() const;
  [[nodiscard]] bool has_verdict() const;
  /// The inputs that are points or vectors. The first is the one that is used most.
  [[nodiscard]] std::vector<std::size_t> points() const;
};

/// Empty if the object is an input, has an error, or is a query with no textbook formula.
std::optional<Computation> computation_of(const Scene& scene, std::size_t object);

/// Whether both have the same steps, and inputs that round to the same doubles.
bool is_same_computation(const Computation& a, const Computation& b);

/// The scene's last `precision` statement that applies. Null if there is none.
const Magnifier* magnifier_of(const Scene& scene);

/// The measurement that such a statement names, or else the one behind the scene's results.
std::optional<std::size_t> main_measurement(const Scene& scene);

}  // namespace plumb::precision
