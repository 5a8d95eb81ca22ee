#pragma once

#include <optional>

#include "geometry/queries/nearest.h"
#include "geometry/shapes/core.h"

// The exact queries for a polytope or a polygon, with any number of corners, and another flat-sided core.

namespace plumb::geo {

/// Whether it is such a pair. Neither may then be curved.
bool is_polyhedral(const Core<Number>& a, const Core<Number>& b);

Nearest<Number> nearest_polyhedra(const Core<Number>& a, const Core<Number>& b);

/// Requires convex cores that meet, and no plane. Its length is of no account.
Vec penetration_direction_of_polyhedra(const Core<Number>& a, const Core<Number>& b);
/// Their overlap along that way, which must not pass for exact if the way was chosen among rounded corners.
Number with_snapping_error(const Number& overlap, const Vec& axis, const Core<Number>& a,
                           const Core<Number>& b);

/// The least t from 0 to 1 at which a + t·motion is within `reach` of b. Requires convex cores that start
/// further apart than that, and no plane.
std::optional<Number> first_touch_of_polyhedra(const Core<Number>& a, const Vec& motion, const Number& reach,
                                               const Core<Number>& b);

/// Requires a point of the polygon.
Contact<Number> contact_on(const Polygon<Number>& polygon, const Vec& point);

/// The face whose normal is along the direction, if there is one.
std::optional<std::size_t> face_towards(const Polytope<Number>& solid, const Vec& direction);

}  // namespace plumb::geo
