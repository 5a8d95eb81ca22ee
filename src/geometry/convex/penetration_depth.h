#pragma once

#include <span>

#include "geometry/convex/hull_and_disc.h"

namespace plumb::geo {

/// As a share of the discs' radii: a way out that is shorter by less than this may be passed over.
inline constexpr double kDepthTolerance = 1e-10;

struct Penetration {
  double depth = 0;        ///< How far a must go to be clear of b. Minus their distance, if they are apart.
  Vec3<double> direction;  ///< The unit vector that makes that least.
  double error = 0;        ///< The least depth is no further below `depth` than this.
};

/// The minimum translation that separates a cylinder from another, or from a polytope of a few edges.
///
/// A support function alone is not enough for this, as it is for GJK, since the depth has several local
/// minima. So each body must be a hull and a disc, and `edges` must have the direction of every edge of both
/// hulls, at any length. A cone will not do; see depth_by_support(). With e edges and v vertices, it takes
/// time in proportion to e²·v. `separation` is what gjk() found for the pair, and must have a finite size.
Penetration penetration_depth(const HullAndDisc& a, const HullAndDisc& b, std::span<const Vec3<Wide>> edges,
                              const GjkResult& separation);

}  // namespace plumb::geo
