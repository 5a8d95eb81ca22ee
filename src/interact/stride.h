#pragma once

#include <cstdint>

#include "figure/space.h"
#include "scene/gait.h"

// Moving a character over a mesh.

namespace plumb {

enum class Obstacle : std::uint8_t {
  None,
  Edge,   ///< Of the map, or of a hole with nothing under it.
  Steep,  ///< Rising ground past the slope limit.
  Wall,   ///< Anything higher than a step, up to the head.
};

struct Stride {
  Vec position;  ///< In round numbers, and a step above the ground, so that `stand` finds the same layer.
  Obstacle obstacle = Obstacle::None;
  double slope = 0;  ///< Of the ground that was too steep.
};

/// Goes as far as it can, and slides along what it meets at a slant. It drops from any height. The motion is
/// level, as x and y are when z is up. A character with no ground floats until it finds some.
Stride stride(const Gait& gait, dvec2 motion, Up up);

}  // namespace plumb
