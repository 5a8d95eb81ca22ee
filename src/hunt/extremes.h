#pragma once

#include <cmath>

#include "hunt/query.h"
#include "hunt/random.h"

// How far each family goes.

namespace plumb::hunt {

/// Exponents of two, with both ends included.
struct Powers {
  int min = 0;
  int max = 0;

  double draw(Random& random) const { return std::ldexp(1.0, random.whole(min, max)); }
};

/// Angles, gaps and ratios stop short of what a program may take for rounding: about 1 part in 10¹⁰ in
/// double, and 1 in 10⁴·⁵ in float. Sizes stop short of underflow and overflow.
struct Extremes {
  Powers nudge;    ///< For what is nearly parallel, or nearly touches.
  Powers shallow;  ///< For an angle.
  Powers gap;      ///< For what barely touches.
  Powers ratio;    ///< Between two shapes' sizes, or a shape's and its distance.
  Powers thinness;
  Powers distance;  ///< From the origin.
  Powers tiny;
  Powers huge;
  Powers short_direction;
  Powers long_direction;
};

Extremes extremes_for(const Query& query);

}  // namespace plumb::hunt
