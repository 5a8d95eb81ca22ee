#pragma once

#include <memory>
#include <optional>

#include "interact/character_move.h"

// Where a character is put on a mesh, and how large it is.

namespace plumb {

/// A person's height, unless the mesh is plainly not in metres. Requires a mesh with triangles.
double stature_for(const Mesh& mesh, Up up);

struct WalkStart {
  Vec position;  ///< A little above the ground.
  double yaw = 0;
};

/// Near the point, and facing as nearly that way as the room allows. In a level it is on a floor under the
/// roof, and on terrain, on gentle ground with room overhead. Empty if the mesh has no ground.
std::optional<WalkStart> walk_start_near(const std::shared_ptr<const Mesh>& mesh, const dvec3& around,
                                         double yaw, double stature, Up up);

}  // namespace plumb
