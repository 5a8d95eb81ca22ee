#pragma once

#include <cstdint>

#include "figure/glm_vectors.h"
#include "mesh/rays.h"
#include "scene/eval/walk_settings.h"

// Moving a character over a mesh.

namespace plumb {

enum class Obstacle : std::uint8_t {
  None,
  Edge,   ///< Of the map, or of a hole with nothing under it.
  Steep,  ///< Rising ground past the slope limit.
  Wall,   ///< Anything higher than a step, up to the head.
  Ceiling,
};

struct CharacterMove {
  Vec position;  ///< In round numbers, and a step above the ground, so that `stand` finds the same layer.
  Obstacle obstacle = Obstacle::None;
  std::size_t triangle = 0;  ///< The obstacle, or the last one before an edge.
  double slope = 0;          ///< Of that triangle.
  bool has_slid = false;     ///< The obstacle turned it aside, and did not stop it.
  std::optional<OnMesh<dvec3>>
      gap;  ///< A place with no ground that it stepped over, and the triangle before it.
};

/// Goes as far as it can, and slides along what it meets at a slant. It drops from any height. The motion is
/// level, as x and y are when z is up. A character with no ground floats until it finds some.
CharacterMove character_move(const WalkSettings& settings, dvec2 motion, Up up);

}  // namespace plumb
