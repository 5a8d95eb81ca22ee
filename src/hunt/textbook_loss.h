#pragma once

#include "hunt/case.h"

// What the formulas in textbooks lose beyond the rounding of their inputs. It is far less than a fault,
// except at very shallow angles, on very thin triangles, and where a round shape is very small beside the
// rest.

namespace plumb::hunt {

/// The judge allows what the best formula would lose. On cases chosen to be awkward a usual one loses more,
/// so a number may be off by this many times as much.
constexpr double slack_for(const Conventions& conventions) { return conventions.is_float ? 32 : 65536; }

/// As a backward error: how far the inputs would have to move to explain it.
struct Loss {
  double length = 0;  ///< For a point or a radius.
  double turn = 0;    ///< For a direction, in radians.

  [[nodiscard]] bool is_none() const { return length == 0 && turn == 0; }
};

/// `compares_numbers` is false for a verdict, such as a hit or a miss.
Loss textbook_loss(const Query& query, const Case& numbers, bool compares_numbers);

/// Whether a line meets a mesh within rounding of an edge, with numbers too long for a test of that edge to
/// be exact. Testing one triangle at a time can then miss both of those that share it.
bool may_slip_through(const Query& query, const Case& numbers, const Value& exact);

}  // namespace plumb::hunt
