#pragma once

#include <cstddef>
#include <vector>

#include "geometry/shapes/shapes.h"

namespace plumb {

class Mesh;

/// In order: all of a small mesh, and of a large one the few triangles nearest to each place. A place is a
/// whole line, or with no direction, a point.
std::vector<std::size_t> triangles_near(const Mesh& mesh, const std::vector<geo::Span<double>>& places);

}  // namespace plumb
