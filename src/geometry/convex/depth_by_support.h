#pragma once

#include "geometry/convex/penetration_depth.h"

namespace plumb::geo {

/// The minimum translation that separates any two bodies, from their support functions alone. Its error is
/// proved, and is about 1e-15 of their size unless a whole ring of directions almost ties. Where one does
/// tie, since both bodies are round about the axis of b's disc, say `is_coaxial`. `size` is their reach, and
/// is finite. It stops early once the depth is known to be more than `enough`.
Penetration depth_by_support(const HullAndDisc& a, const HullAndDisc& b, double size, bool is_coaxial,
                             double enough);

}  // namespace plumb::geo
