#pragma once

#include <optional>
#include <string>

#include "mesh/read/mesh_file.h"
#include "scene/scene.h"

// The lines of a scene that name mesh files.

namespace plumb {

/// A scene of just that file, with its coordinates as they stand. glTF's has Y up. Throws std::runtime_error
/// for a path that a scene cannot spell.
std::string scene_of_mesh(const std::string& path);
/// How that scene asks for the file.
MeshOptions options_for(const std::string& path);

/// The axis of the object's file that points up. Empty unless the object is a call of `mesh` on a file with
/// axes.
std::optional<Up> file_up_of(const Scene& scene, std::size_t object);
/// In a scene of just that mesh, it changes the scene's own up axis, so that coordinates stay as the file has
/// them. Otherwise it turns the mesh.
void set_file_up(Scene& scene, std::size_t object, Up up);

/// The scene's text with its paths as a scene in that folder would write them. A path that is absolute stays
/// so, unless it leads into the folder. With no folder, all are made absolute.
std::string text_for_folder(const Scene& scene, const std::optional<std::string>& folder);

}  // namespace plumb
