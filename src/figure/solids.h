#pragma once
// Triangles and curves for drawing shapes.

#include <span>
#include <vector>

#include "figure/camera.h"
#include "figure/figure.h"

namespace plumb {

/// A closed ring: its last point is its first.
std::vector<dvec3> circle(const dvec3& centre, const dvec3& normal, double radius, int sides = 40);

/// The points of a circle, with more put between them wherever the lens would show a corner.
std::vector<dvec3> smoothed(std::span<const dvec3> points, const dvec3& centre, const Lens& lens);

/// A convex polygon.
Patch polygon(std::span<const dvec3> outline, bool lit);

/// With as many triangles as it needs to look round through the lens. Of a sphere, only the near side.
Patch patch_of(const Round& round, const Lens& lens);

/// The whole of it, with that many sides, for any lens.
Patch patch_of(const Round& round, int sides);

/// Someone of that height standing on the point and facing that yaw, as convex parts.
std::vector<Round> character(const dvec3& feet, double height, double yaw, geo::Up up);

}  // namespace plumb
