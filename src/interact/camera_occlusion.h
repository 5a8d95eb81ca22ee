#pragma once

#include <span>

#include "figure/camera.h"
#include "figure/figure.h"
#include "mesh/topology.h"

namespace plumb {

/// The camera, changed as little as will do, so that it is not inside a solid and no mesh hides the points.
/// It turns, then comes closer, and only then takes a cutaway, which the next call takes back if it can.
/// With no points, it is the target that must show. A lone point, whose dot shows through anything, may stay
/// just under a surface.
Camera with_clear_view(const Camera& camera, std::span<const MeshPart> meshes,
                       std::span<const dvec3> points = {});

/// The same for a fault's outline, which it also frames, and does not show edge on.
Camera view_of_fault(const Fault& fault, const Mesh& mesh, const Camera& from,
                     std::span<const MeshPart> meshes);

}  // namespace plumb
