#pragma once

#include <span>

#include "geometry/shapes/core.h"

// Volumes, areas and centres.

namespace plumb::geo {

/// Requires a solid. Undefined for an endless one.
Answer<Number> volume(const Shape<Number>& solid);
/// Of a solid's whole surface, where a flat hull has two sides; or inside a triangle, a polygon or a circle.
Answer<Number> area(const Shape<Number>& shape);
/// Requires a triangle, a polygon, a circle or a disc.
Number perimeter(const Shape<Number>& flat);
/// The centre of mass of a shape that is filled evenly. Undefined for an endless one.
Answer<Vec> centroid(const Shape<Number>& shape);

/// Each takes the three corners of a triangle, or the four of a tetrahedron.
Answer<Vec> circumcentre(std::span<const Vec> corners);
Answer<Vec> incentre(std::span<const Vec> corners);

}  // namespace plumb::geo
