#pragma once

#include <span>
#include <vector>

#include "figure/figure.h"

// Triangles and curves for drawing shapes.

namespace plumb {

inline constexpr int kSides = 40;

/// A closed ring: its last point is its first.
std::vector<dvec3> circle(const dvec3& centre, const dvec3& normal, double radius, int sides = kSides);
/// A convex polygon.
Patch polygon(std::span<const dvec3> outline, bool lit);
/// The side of a cylinder, without caps.
Patch barrel(const dvec3& a, const dvec3& b, double radius);
/// The side of a cone, without its base.
Patch cone(const dvec3& base, const dvec3& apex, double radius);
/// A sphere when the ends coincide.
Patch capsule(const dvec3& a, const dvec3& b, double radius);

/// Someone of that height standing on the point and facing that yaw, as convex parts.
std::vector<Patch> character(const dvec3& feet, double height, double yaw, geo::Up up);

}  // namespace plumb
