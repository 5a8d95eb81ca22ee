#pragma once

#include <string>
#include <vector>

#include "figure/camera.h"
#include "interact/character_move.h"

// What walk mode does to a scene's text and to the camera.

namespace plumb {

/// Adds a character that stands on the object's mesh, at or near that point and facing that way, with its
/// working and a walk statement. Throws std::runtime_error if the mesh has no ground.
void add_walker(Scene& scene, std::size_t mesh, const dvec3& around, double yaw);

/// Puts the character back on its mesh, near that point, if it has no ground. True if it did. Like the next
/// two, it throws std::runtime_error unless the scene has a character that the keys can move.
bool land_walker(Scene& scene, const dvec3& around);

/// In words. Each is empty if there was none.
struct WalkReport {
  std::string obstacle;
  std::string gap;
};

/// Forward and to the right, in heights of the character.
WalkReport walk_by(Scene& scene, dvec2 amount);
/// To the left and downwards, in degrees, as Quake's yaw and pitch count.
void turn_by(Scene& scene, dvec2 degrees);

/// Its knees, and the top of its head.
std::vector<dvec3> landmarks_of(const WalkSettings& settings, Up up);

/// From that many heights behind the character, but in front of any ground between. At 0, through its eyes.
Camera walking_camera(const WalkSettings& settings, Up up, double behind, const MeshView& meshes = {});

}  // namespace plumb
