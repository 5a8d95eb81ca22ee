#pragma once

#include "geometry/shapes/core.h"
#include "geometry/transforms/matrix.h"

namespace plumb::geo {

/// It is a shape of the same kind, or else undefined, except that a box becomes an OrientedBox, or a hull if
/// it is sheared, and that a flattened hull becomes flat.
Answer<Shape<Number>> image_of(const Shape<Number>& shape, const Matrix& m);

/// What goes into the cube from −1 to 1, or with that least depth.
Answer<Polytope<Number>> frustum(const Matrix& m, const Number& nearest_depth);

}  // namespace plumb::geo
