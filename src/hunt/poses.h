#pragma once

#include "hunt/case.h"
#include "hunt/random.h"

// Arguments placed awkwardly about the origin, along the axes and with y up, where that is easy to do
// exactly. The generator then turns, scales and moves them.

namespace plumb::hunt {

enum class Pose : std::uint8_t {
  Loose,      ///< Near enough to hit about as often as to miss.
  Aligned,    ///< Along the axes.
  Parallel,   ///< Along x, or at right angles to it.
  Touching,   ///< At the origin.
  OnAnEdge,   ///< Aimed at, or over, an edge, end or corner at the origin.
  Collapsed,  ///< With a zero vector or radius, or with points together or in line.
  Nested,     ///< With their middles together, or nearly so.
};

/// How an argument is scaled about the origin, where it touches the others. Powers of two keep it exact.
struct Stretch {
  Triple axes{1, 1, 1};
  double radius = 1;       ///< A plain number shrinks with it.
  Triple offset{1, 1, 1};  ///< For the step that then takes it away from the origin.
};

struct Staging {
  Pose pose = Pose::Loose;
  bool is_rough = false;           ///< The numbers have every bit in use, and are not short binary fractions.
  std::vector<Stretch> stretches;  ///< One for each argument.
};

Case posed(const Query& query, const Staging& staging, Random& random);

}  // namespace plumb::hunt
