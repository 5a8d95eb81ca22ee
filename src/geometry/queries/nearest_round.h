#pragma once

#include <vector>

#include "geometry/queries/nearest.h"
#include "geometry/shapes/core.h"

// The closed forms for a cone, a disc and a circle: against a point and a plane. A cylinder meets a plane as
// they do.

namespace plumb::geo {

Nearest<Number> nearest(const Vec& p, const Cone<Number>& cone);
Nearest<Number> nearest(const Vec& p, const Disc<Number>& disc);
Nearest<Number> nearest(const Vec& p, const Circle<Number>& circle);
Nearest<Number> nearest(const Plane<Number>& plane, const Cone<Number>& cone);
Nearest<Number> nearest(const Plane<Number>& plane, const Cylinder<Number>& cylinder);
Nearest<Number> nearest(const Plane<Number>& plane, const Disc<Number>& disc);
Nearest<Number> nearest(const Plane<Number>& plane, const Circle<Number>& circle);

/// The point of a curved core that is furthest along a direction.
Contact<Number> furthest_on_curved(const Core<Number>& curved, const Vec& direction);

/// The one nearest to +z, or +x.
Vec any_point_of(const Ring<Number>& ring);

/// Each t at which the span's whole line is on the circle, in rising order. Requires a direction.
std::vector<Number> crossings(const Span<Number>& line, const Circle<Number>& circle);
/// None if they are parallel.
std::vector<Vec> crossings(const Plane<Number>& plane, const Circle<Number>& circle);

}  // namespace plumb::geo
