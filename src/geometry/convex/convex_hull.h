#pragma once

#include <cstddef>
#include <vector>

#include "geometry/shapes/core.h"

namespace plumb::geo {

/// What the language and the library take.
inline constexpr std::size_t kMaxHullPoints = 100'000;

/// A Polytope, or for points in one plane a Polygon, or on one line a segment. A polytope's corners keep the
/// order that they came in. Where the points are not exact, faces that lie in one plane within rounding are
/// one face. Requires at least one point, and finite coordinates.
Core<Number> convex_hull(std::vector<Vec> points);

}  // namespace plumb::geo
