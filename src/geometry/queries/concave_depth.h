#pragma once

#include "geometry/queries/signed_distance.h"

// The signed distance from a polygon that is not convex. The other shape may not be a plane.

namespace plumb::geo {

/// The true shortest move. A polytope, a span and a point have one. Anything else has one where the way out
/// of the deepest triangle, or out of the plane, clears all the rest.
Answer<SignedDistance<Number>> out_of_concave(const Rounded<Number>& a, const Polygon<Number>& polygon);

/// From whichever of its triangles is deepest or nearest. That move need not clear the others.
Answer<SignedDistance<Number>> out_of_deepest_piece(const Rounded<Number>& a, const Polygon<Number>& polygon);

}  // namespace plumb::geo
