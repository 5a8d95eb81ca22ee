#pragma once

#include <optional>
#include <vector>

#include "session/workspace.h"

// What the Mesh menu, its keys and the mesh's panel do. Each may throw std::runtime_error with a message for
// the user.

namespace plumb {

/// The selected mesh, or else the first that is drawn.
std::optional<std::size_t> mesh_in_hand(Workspace& workspace);
/// Requires the object of a defined mesh.
const Mesh& mesh_of(const Scene& scene, std::size_t object);

/// The objects that a mesh's triangle answered: among the selected, or with no selection, among the results,
/// or failing that the last in the scene.
std::vector<std::size_t> mesh_answers(Workspace& workspace);
const MeshEvidence& evidence_of(const Scene& scene, std::size_t object);
void take_out(Workspace& workspace, std::size_t object, std::size_t triangle);

/// Adds a character first, if the scene has none.
void toggle_walking(Workspace& workspace);
void toggle_eyes(Workspace& workspace);

void colour_mesh(Workspace& workspace, Colouring colouring);
void next_colouring(Workspace& workspace);
bool shows_faults(Workspace& workspace);
void toggle_faults(Workspace& workspace);
/// Counts round the mesh's faults.
void look_at_fault(Workspace& workspace, std::size_t index);
/// Empty unless the mesh in hand is a file with axes.
std::optional<Up> file_up(Workspace& workspace);
void toggle_file_up(Workspace& workspace);

}  // namespace plumb
