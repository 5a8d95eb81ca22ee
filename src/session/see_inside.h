#pragma once

#include "session/camera_control.h"

namespace plumb {

/// The ways to see inside the meshes of a scene or of a trace. They are kept with the document's camera, so
/// they change no text, and hold from frame to frame.
class SeeInside {
 public:
  SeeInside(Documents& documents, CameraControl& camera) : documents_(documents), camera_(camera) {}

  /// Whether any mesh is drawn. Those that act on a cutaway do nothing if none is.
  [[nodiscard]] bool has_meshes() const { return !meshes().empty(); }
  [[nodiscard]] MeshView view() const { return camera_.goal().meshes; }

  void toggle_cutaway();
  /// Just beyond the selection or the character, or else where it opens up what is in view.
  void cut_across(std::size_t axis);
  /// Removes the other side.
  void flip_cutaway();
  /// The least and greatest levels that are worth having. Requires meshes and a cutaway.
  [[nodiscard]] std::pair<double, double> cutaway_range() const;
  /// To a round level near that one, within its range.
  void move_cutaway(double level);
  /// Along its axis. With no cutaway, it makes one.
  void step_cutaway(int steps);

  void toggle_see_through();
  void set_back_faces(BackFaces faces);
  void next_back_faces();

 private:
  [[nodiscard]] const std::vector<MeshPart>& meshes() const {
    return documents_.current().derived().figure.meshes;
  }
  /// The points of the character or of the selection, apart from any mesh's.
  [[nodiscard]] std::vector<dvec3> subject() const;
  /// What a key moves the cutaway by, which is less for a close view.
  [[nodiscard]] double step_along(std::size_t axis) const;

  Documents& documents_;
  CameraControl& camera_;
};

}  // namespace plumb
