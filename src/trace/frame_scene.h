#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "trace/frame.h"

// A frame as an ordinary scene. Each claim's query becomes a measurement, and a name that repeats or comes
// from the frame before gets an ending.

namespace plumb {

/// Calls `visit` on each definition that holds in the frame, in order.
void for_each_definition(const Frame& frame, const std::function<void(const Place&)>& visit);

struct SceneContents {
  std::vector<Place> shapes;
  std::vector<const Verdict*> verdicts;  ///< What their queries need is added too.
  /// Whether to draw what is there only because a sound claim needs it. Null for always.
  /// A body's model is drawn only if it is among the shapes.
  std::function<bool(const Place&)> draws;
  /// Whether to leave a query out of the picture. Null for never.
  std::function<bool(const Verdict&)> hides;
  /// The path by which the scene names a mesh. Empty to keep a line that is not a recorded mesh as it is.
  std::function<std::string(const Place&, const std::shared_ptr<const Mesh>&)> mesh_path;
};

struct FrameScene {
  std::string text;
  std::map<Place, std::string> names;  ///< Of each definition, and of the measurement of each claim and rule.
};

FrameScene write_scene(const Frame& frame, const SceneContents& contents);

}  // namespace plumb
