#pragma once

#include <span>
#include <vector>

#include "figure/figure.h"

// Triangles and curves for drawing shapes.

namespace plumb {

using Corners = std::vector<Surface::Corner>;

/// A closed ring: its last point is its first.
std::vector<dvec3> circle(const dvec3& centre, const dvec3& normal, double radius);
/// A convex polygon.
Corners polygon(std::span<const dvec3> outline, bool lit);
/// The side of a cylinder, without caps.
Corners barrel(const dvec3& a, const dvec3& b, double radius);
/// A sphere when the ends coincide.
Corners capsule(const dvec3& a, const dvec3& b, double radius);

/// Someone standing on the point, about 1.6 units tall, as convex parts.
std::vector<Corners> character(const dvec3& feet, geo::Up up);
inline constexpr double kCharacterHeight = 1.6;

}  // namespace plumb
