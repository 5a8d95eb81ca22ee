#pragma once

#include "ui/panels/objects/input_bar.h"
#include "ui/panels/objects/object_list.h"
#include "ui/panels/objects/scene_list.h"

namespace plumb {

/// The open scenes and the lessons, the current scene's objects, and the input bar.
struct LeftPanel {
  SceneList scenes;
  ObjectList objects;
  InputBar input_bar;
  bool are_scenes_folded = false;

  void show(const Rect& area, Document& document, Focus& focus, Painter& painter);
};

}  // namespace plumb
