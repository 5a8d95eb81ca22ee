#pragma once

#include "geometry/shapes/core.h"

namespace plumb::geo {

/// The shortest move of `a` that leaves it only touching a concave polygon that it meets. It is zero for a
/// touch. For a shape that is curved, flat, or has many corners, it is found only where the deepest of the
/// polygon's triangles settles it. Requires that `a` is no plane.
Answer<Vec> shortest_move_out(const Core<Number>& a, const Polygon<Number>& polygon);

}  // namespace plumb::geo
