#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "session/mode.h"

namespace plumb {

/// The selected mesh, or else the first that is drawn.
std::optional<std::size_t> active_mesh(Document& document);
/// Requires the object of a defined mesh.
const Mesh& mesh_of(const Scene& scene, std::size_t object);
bool shows_faults(Document& document);
/// Empty unless the active mesh is a file with axes.
std::optional<Up> file_up(Document& document);

/// The objects that a mesh's triangle answered: among the selected, or with no selection, among the results,
/// or failing that the last in the scene.
std::vector<std::size_t> mesh_answers(Document& document);
/// Requires one of those.
const MeshEvidence& evidence_of(const Scene& scene, std::size_t object);

/// What the Mesh menu and the mesh's section do to the active mesh. Each may throw std::runtime_error with a
/// message for the user.
class MeshEditor {
 public:
  MeshEditor(Documents& documents, Mode& mode, CameraControl& camera, Messages& messages)
      : documents_(documents), mode_(mode), camera_(camera), messages_(messages) {}

  /// Copies a triangle of the mesh that answered that object.
  void take_out(std::size_t object, std::size_t triangle);
  /// Adds a character first, if the scene has none, and before that stands a file with Y up upright.
  void toggle_walking();
  void colour(Colouring colouring);
  void next_colouring();
  void toggle_faults();
  /// Counts round the mesh's faults.
  void look_at_fault(std::size_t index);
  void toggle_file_up();

 private:
  void restyle_mesh(std::string_view word, const std::vector<std::string_view>& rivals);
  void look_at(const std::vector<dvec3>& points);

  Documents& documents_;
  Mode& mode_;
  CameraControl& camera_;
  Messages& messages_;
};

}  // namespace plumb
