#pragma once

#include "precision/trial.h"

namespace plumb::precision {

/// How near one input is to changing the exact verdict.
struct Flip {
  /// Zero if it is on the border now. It is the verdict's margin over how fast moving the input uses that up:
  /// exact where the border is flat or the margin is the input's own distance, and otherwise right to first
  /// order.
  double distance = 0;
  Point pull{};     ///< How much each coordinate matters, with no sign. All zero on the border.
  double size = 0;  ///< Of the largest coordinate that matters.
  std::optional<std::size_t> triangle;  ///< On a mesh, the verdict is that of this triangle, counted from 0.

  /// The distance in gaps between the format's numbers there.
  [[nodiscard]] double steps(Format format) const;
};

/// Requires one of the computation's points. Empty if there is no verdict, or a small move of that point
/// brings it no nearer to changing.
std::optional<Flip> flip_of(const Computation& computation, std::size_t input);

}  // namespace plumb::precision
