#pragma once

#include <optional>

#include "figure/camera.h"
#include "figure/figure.h"
#include "value/value.h"

// From a pixel to a point in space.

namespace plumb {

/// The shape's point under the pixel, on a solid's near side, or else its point nearest to the line of sight.
/// Empty if that is behind the eye or out towards the horizon.
/// A mesh must be hit where it is drawn. Requires a defined shape or mesh.
std::optional<dvec3> point_under(const Value& value, const Lens& lens, dvec2 pixel);

/// The object whose mesh the pixel's line of sight meets first.
std::optional<std::size_t> mesh_under(const Figure& figure, const Lens& lens, dvec2 pixel);

/// On the ground, or where that is edge on or far away, in the coordinate plane through the camera's target
/// that faces it best.
dvec3 free_point_under(const Lens& lens, dvec2 pixel);

/// With each coordinate a multiple of the step, which is 1, 2 or 5 times a power of ten.
Vec rounded_to(const dvec3& point, double step);

}  // namespace plumb
