#pragma once

#include <span>

#include "figure/camera.h"
#include "figure/figure.h"

namespace plumb {

/// The camera, turned or drawn back as little as will do, so that it is not inside a mesh and none is in its
/// way. A surface close to the target may stay in front of it, as a floor does that something fell through.
Camera with_clear_view(const Camera& camera, std::span<const MeshPart> meshes);

}  // namespace plumb
