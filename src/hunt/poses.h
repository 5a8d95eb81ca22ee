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
};

/// The numbers are short binary fractions, or if `is_rough`, have every bit in use.
Case posed(const Query& query, Pose pose, bool is_rough, Random& random);

}  // namespace plumb::hunt
