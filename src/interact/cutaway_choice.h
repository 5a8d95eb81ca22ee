#pragma once

#include <span>

#include "figure/camera.h"
#include "figure/figure.h"

// Where to put a cutaway. Each of these requires at least one mesh.

namespace plumb {

geo::Box<double> bounds_of(std::span<const MeshPart> meshes);

/// Just beyond the points on that side, and short of any surface there. Requires at least one point.
Cutaway cutaway_beyond(std::span<const dvec3> points, std::size_t axis, double side,
                       std::span<const MeshPart> meshes, geo::Up up);

/// A level one takes the roof off the most floor that is in view. Any other removes the near side, as far as
/// the camera's target.
Cutaway cutaway_for_view(std::size_t axis, const Lens& lens, std::span<const MeshPart> meshes);

}  // namespace plumb
