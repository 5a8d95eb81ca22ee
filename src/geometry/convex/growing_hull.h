#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "geometry/vec3.h"

namespace plumb::geo {

/// A convex surface of triangles that takes one point at a time, as Quickhull and EPA need. It works in
/// doubles, and leaves a side that they cannot vouch for to its caller.
class GrowingHull {
 public:
  using Index = std::uint32_t;

  struct Facet {
    std::array<Index, 3> corners{};  ///< Anticlockwise from outside.
    std::array<Index, 3> across{};   ///< The facet beyond the edge that starts at each corner.
    Vec3<double> normal;
    double doubt = 0;  ///< Of each coordinate of the normal.
    bool is_gone = false;
  };

  /// Forgets any facets. Requires that the fourth corner is behind the first three. `error` bounds that of
  /// each coordinate of the points, and is at least their rounding.
  void start(const std::array<Index, 4>& corners, double error);

  /// 1 if the point is certainly in front of the facet, -1 if it is certainly behind, and otherwise 0.
  [[nodiscard]] int side_of(const Vec3<double>& point, const Facet& facet) const {
    const Vec3<double> offset = point - points[facet.corners[0]];
    const double height = dot(facet.normal, offset);
    const double doubt =
        facet.doubt * (manhattan(offset) + 6 * error_) + 2 * error_ * manhattan(facet.normal);
    return static_cast<int>(height > doubt) - static_cast<int>(height < -doubt);
  }

  /// Replaces the facets that see the point, of which `seen` is one, by a fan from it at the end of `facets`.
  /// False if the answers of `sees` were those of no convex surface, and then it can grow no more.
  template <class Sees>
  bool add(Index point, Index seen, const Sees& sees) {
    removed.assign(1, seen);
    facets[seen].is_gone = true;
    for (std::size_t i = 0; i < removed.size(); ++i) {
      for (const Index next : facets[removed[i]].across) {
        if (facets[next].is_gone || !sees(facets[next])) continue;
        facets[next].is_gone = true;
        removed.push_back(next);
      }
    }
    return fill_hole(point);
  }

  std::vector<Vec3<double>> points;
  std::vector<Facet> facets;
  std::vector<Index> removed;  ///< By the last add().

 private:
  void add_facet(const std::array<Index, 3>& corners, const std::array<Index, 3>& across);
  bool fill_hole(Index point);

  double error_ = 0;
  std::vector<Index> fan_from_;  ///< For each point, the latest facet whose first corner it is.
};

}  // namespace plumb::geo
