#pragma once

#include "session/edit_queue.h"
#include "session/editing/mesh_editor.h"
#include "ui/panels/answer/see_inside_section.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// The parts of the right panel that come with a mesh. Each shows nothing in a scene that has none.
struct MeshSection {
  Documents& documents;
  MeshEditor& editor;
  CameraControl& camera;
  Actions& actions;
  EditQueue& edits;
  SeeInsideSection see_inside;

  /// The triangles that answered, each contact, and walk mode's switches.
  void show_answers(Column& column, Painter& painter) const;
  /// The mesh's size, up axis, colours and faults, and the ways to see inside it.
  void show_mesh(Column& column, Painter& painter) const;
};

}  // namespace plumb
