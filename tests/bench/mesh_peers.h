#pragma once

#include <functional>
#include <vector>

#include "mesh/soup.h"

// Other libraries on a mesh. Each function is empty if its library was missing at build time.

namespace plumb::bench {

/// Fills in each ray's parameter at its first hit, or infinity.
using CastAll = std::function<void(const std::vector<geo::Span<double>>& rays, std::vector<double>& found)>;
/// Fills in each point's distance from its closest point.
using ApproachAll = std::function<void(const std::vector<Double3>& points, std::vector<double>& found)>;

struct EmbreePeer {
  std::function<void()> build;  ///< Builds its tree afresh.
  CastAll cast;                 ///< One ray at a time, in robust mode. Requires build().
};
EmbreePeer embree_peer(const Soup& soup, unsigned threads);

/// Its AABB tree, with the search tree that speeds up distance queries.
ApproachAll cgal_closest_points(const Soup& soup);

}  // namespace plumb::bench
