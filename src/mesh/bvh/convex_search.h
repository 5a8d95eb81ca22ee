#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "geometry/shapes/core.h"
#include "mesh/mesh.h"

// Finding the triangles near any convex shape, by running GJK against the nodes of the BVH.

namespace plumb {

/// The true distance lies between them.
struct Gap {
  double lower = 0;
  double upper = 0;
};

/// Bounds the distance from something to an AABB or a triangle, whose corners count from the centre of a
/// mesh's BVH.
using DistanceBounder = std::function<Gap(std::span<const Double3> corners)>;

DistanceBounder bounder_of(const geo::Core<Number>& core, const Mesh& mesh);
/// Of all that a convex core that is no plane passes through on its way along the motion.
DistanceBounder bounder_of_path(const geo::Core<Number>& core, const geo::Vec3<Number>& motion,
                                const Mesh& mesh);
DistanceBounder bounder_of(const Mesh& other, const Mesh& mesh);

Gap gap_to(const DistanceBounder& bounder, const Mesh& mesh, std::size_t triangle);

/// Visits each triangle that may be within the limit, roughly the nearest first. The visitor returns the
/// limit from then on, and a negative one ends the search.
void search(const Mesh& mesh, const DistanceBounder& bounder, double limit,
            const std::function<double(std::uint32_t triangle, Gap gap)>& visit);

}  // namespace plumb
