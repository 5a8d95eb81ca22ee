#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "geometry/convex/simplex.h"

// GJK and EPA for two polytopes, in doubles. Their answers are corners, from which exact numbers can go on.

namespace plumb::geo {

/// The Minkowski difference a − b of the hulls of two sets of points: each a[i] − b[j] + offset.
struct Difference {
  std::span<const Vec3<double>> a;
  std::span<const Vec3<double>> b;
  Vec3<double> offset;
  double error = 0;  ///< Of each coordinate of such a point. It is at least their rounding.

  [[nodiscard]] Vec3<double> at(CornerPair pair) const { return a[pair.a] - b[pair.b] + offset; }
  [[nodiscard]] CornerPair support(const Vec3<double>& direction) const;
};

/// Bounds on a distance or a depth, apart from the error of the points.
struct Bracket {
  double lower = 0;
  double upper = 0;
  Vec3<double> direction;  ///< The unit vector in which a leaves b.
};

/// Leaves GJK's last simplex, which has four vertices if it surrounds the origin. `middle` is roughly that of
/// the difference, and only says where to start.
Bracket distance_of(const Difference& difference, Simplex<double>& simplex, const Vec3<double>& middle);

using PairTriple = std::array<CornerPair, 3>;

/// Decides what doubles cannot, about a triangle of the difference whose corners run anticlockwise.
class Arbiter {
 public:
  virtual ~Arbiter() = default;
  [[nodiscard]] virtual bool is_in_front(CornerPair point, const PairTriple& triangle) const = 0;
  [[nodiscard]] virtual CornerPair furthest_in_front(const PairTriple& triangle) const = 0;
};

// EPA, the expanding polytope algorithm, grows a tetrahedron that holds the origin until its nearest facet is
// on the difference's surface: van den Bergen, "Proximity queries and penetration depth computation on 3D
// game objects", 2001. The tetrahedron's fourth corner must be behind its first three.

/// Triangles in the faces of the difference, among them every face that is nearest to the origin.
std::vector<PairTriple> nearest_faces(const Difference& difference, const std::array<CornerPair, 4>& start,
                                      const Arbiter& arbiter);
/// In doubles alone. Empty if rounding stopped it.
std::optional<Bracket> depth_of(const Difference& difference, const std::array<CornerPair, 4>& start);

}  // namespace plumb::geo
