#include "geometry/convex/hull_and_disc.h"
#include "number/hypotenuse.h"

#include <algorithm>

namespace plumb::geo {

double HullAndDisc::reach() const {
  double furthest = 0;
  for (const Vec3<double>& vertex : vertices) {
    const double distance = hypotenuse(vertex.x, vertex.y, vertex.z);
    if (!std::isfinite(distance)) return std::numeric_limits<double>::infinity();
    furthest = std::max(furthest, distance);
  }
  return furthest + disc.radius + manhattan(travel);
}

template GjkResult gjk(const HullAndDisc&, const HullAndDisc&, double);

}  // namespace plumb::geo
