#pragma once

#include <cstddef>
#include <vector>

#include "geometry/queries/signed_distance.h"
#include "mesh/rays.h"

// Distances, contacts and sweeps against a mesh. In each, the mesh's triangle is the second shape.

namespace plumb {

/// Of triangles that tie at a distance, the first in the mesh answers. Of those that overlap the shape, any
/// may.
geo::Answer<OnMesh<geo::Proximity<Number>>> proximity(const geo::Shape<Number>& shape, const Mesh& mesh);

inline constexpr std::size_t kMaxInSmallerMesh = 10'000;
/// A triangle of each, which are as close as any. The smaller mesh may have kMaxInSmallerMesh triangles.
geo::Answer<std::array<std::size_t, 2>> closest_triangles(const Mesh& a, const Mesh& b);

struct Contacts {
  /// The deepest first. Triangles that share a contact, at an edge or a corner, give it once.
  std::vector<OnMesh<geo::SignedDistance<Number>>> all;
  bool is_whole = true;  ///< False if too many triangles touch, and these are the deepest.
};

/// Where a solid touches or overlaps each triangle, for up to that many triangles.
Contacts contacts(const geo::Shape<Number>& solid, const Mesh& mesh, std::size_t max);

/// As geo::sweep.
geo::Answer<OnMesh<Number>> sweep(const geo::Shape<Number>& mover, const geo::Vec3<Number>& motion,
                                  const Mesh& mesh);

}  // namespace plumb
