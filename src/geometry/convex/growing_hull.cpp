#include "geometry/convex/growing_hull.h"

#include <limits>

namespace plumb::geo {

void GrowingHull::start(const std::array<Index, 4>& corners, double error) {
  // Of points so large that a volume may overflow, doubles vouch for nothing.
  error_ = error < 1e80 ? error : std::numeric_limits<double>::infinity();
  facets.clear();
  fan_from_.clear();
  const auto [a, b, c, d] = corners;
  add_facet({a, b, c}, {1, 2, 3});
  add_facet({b, a, d}, {0, 3, 2});
  add_facet({c, b, d}, {0, 1, 3});
  add_facet({a, c, d}, {0, 2, 1});
}

void GrowingHull::add_facet(const std::array<Index, 3>& corners, const std::array<Index, 3>& across) {
  const Vec3<double> u = points[corners[1]] - points[corners[0]];
  const Vec3<double> v = points[corners[2]] - points[corners[0]];
  // The error of the edges, the rounding of this product and of the dot product to come, and underflow.
  const double doubt = 2 * error_ * (manhattan(u) + manhattan(v) + 4 * error_) +
                       0x1p-50 * manhattan(u) * manhattan(v) + 1e-190;
  facets.push_back({corners, across, cross(u, v), doubt});
}

[[gnu::flatten]] bool GrowingHull::fill_hole(Index point) {
  const auto first = static_cast<Index>(facets.size());
  fan_from_.resize(points.size());
  for (const Index gone : removed) {
    for (std::size_t side = 0; side < 3; ++side) {
      const Index kept = facets[gone].across[side];
      if (facets[kept].is_gone) continue;
      const Index from = facets[gone].corners[side];
      const Index to = facets[gone].corners[(side + 1) % 3];
      if (fan_from_[from] >= first) return false;
      fan_from_[from] = static_cast<Index>(facets.size());
      Facet& beyond = facets[kept];
      // Which of its corners that is, with no branch to mispredict.
      const int at =
          static_cast<int>(beyond.corners[1] == to) + 2 * static_cast<int>(beyond.corners[2] == to);
      beyond.across[at] = fan_from_[from];
      add_facet({from, to, point}, {kept, 0, 0});
    }
  }
  for (Index i = first; i < facets.size(); ++i) {
    const Index next = fan_from_[facets[i].corners[1]];
    if (next < first) return false;
    facets[i].across[1] = next;
    facets[next].across[2] = i;
  }
  return facets.size() > first;
}

}  // namespace plumb::geo
