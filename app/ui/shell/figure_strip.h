#pragma once

#include "session/editing/scene_editor.h"
#include "ui/panels/objects/number_fields.h"
#include "ui/widgets/buttons.h"

namespace plumb {

/// What a figure in another page has under its picture: its results, its sliders and its presets.
class FigureStrip {
 public:
  struct Parts {
    const Documents& documents;
    SceneEditor& editor;
    EditQueue& edits;
  };

  FigureStrip(Parts parts, NumberFields fields) : parts_(parts), fields_(std::move(fields)) {}

  /// Shows it at the foot of the window, and returns what is left for the picture.
  Rect show(const Rect& window, Painter& painter);

 private:
  void show_sliders(Column& column, Painter& painter);
  void show_presets(Column& column, Painter& painter) const;

  Parts parts_;
  NumberFields fields_;
  /// It only grows while the scene and the width stay the same, so that a drag does not shake the picture.
  float height_ = 0;
  std::pair<std::uint64_t, float> measured_for_;
};

}  // namespace plumb
