#pragma once

#include <map>
#include <memory>
#include <string>

#include "scene/scene.h"
#include "trace/frame.h"

namespace plumb {

/// All of a frame, as a scene in the trace's folder.
struct WholeFrame {
  WholeFrame(const Frame& frame, const std::string& trace, const std::string& mesh_folder);

  /// The recorded meshes, as PLY files where the scene looks for them. Throws std::runtime_error.
  void write_meshes() const;

  std::map<std::string, std::shared_ptr<const Mesh>> meshes;  ///< By absolute path.
  Scene scene;                                                ///< It has its meshes already.
};

}  // namespace plumb
