#pragma once

#include <vector>

#include "mesh/mesh.h"

// Where a level has floors with a ceiling over them, found by casting vertical lines through it.

namespace plumb {

/// A place on gentle ground, with room to stand under the next surface up.
struct RoofedFloor {
  Double3 at;
  double headroom = 0;
};

/// Under or over that point, from the lowest up. Their triangles may face either way.
std::vector<RoofedFloor> roofed_floors_at(const Mesh& mesh, const Double3& point, double stature, geo::Up up);

/// Places spread over the whole mesh, and more densely near `around`, for someone of that height. There are
/// none unless the mesh is an interior: terrain with a bridge is not, and nor is a solid model.
std::vector<RoofedFloor> interior_floors(const Mesh& mesh, const Double3& around, double stature, geo::Up up);

/// The offset of point i of a level spiral that covers the ground evenly, with about that spacing.
Double3 spiral_offset(std::size_t i, double spacing, geo::Up up);

/// Whether it is lowest along y, and has far more floor across y than across the other axes.
bool is_plainly_y_up(const Mesh& mesh);

}  // namespace plumb
