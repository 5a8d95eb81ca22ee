#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "geometry/convex/support.h"

// The shortest way out minimises the support function of b − a over all directions. That has several local
// minima, so each place where one can lie is searched: square to a face or to two edges; on the great circle
// square to one edge; and along a shortest line from a rim to a corner or to another rim.

namespace plumb::geo {
namespace {

using Real = long double;
using Vector = Vec3<Real>;

constexpr int kBisections = 58;

Real norm(const Vector& v) { return std::sqrt(dot(v, v)); }

/// Zero for zero.
Vector normalised(const Vector& v) {
  const Real size = norm(v);
  return size > 0 ? v / size : v;
}

/// Four unit vectors a quarter turn apart around the unit `axis`, and the first again.
std::array<Vector, 5> compass(const Vector& axis) {
  const Vector first = normalised(cross(axis, unit_axis<Real>(std::abs(axis.x) < 0.5L ? 0 : 1)));
  const Vector second = cross(axis, first);
  return {first, second, -first, -second, first};
}

void add_edge_directions(const Body<Real>& body, std::vector<Vector>& edges) {
  const std::span<const Vector> corners = body.corners();
  const bool is_box = corners.size() == 8;
  for (std::size_t i = 0; i < (corners.size() < 3 ? corners.size() - 1 : 3); ++i) {
    const Vector edge =
        is_box ? unit_axis<Real>(i) : normalised(corners[(i + 1) % corners.size()] - corners[i]);
    if (dot(edge, edge) > 0) edges.push_back(edge);
  }
}

class Search {
 public:
  Search(const ConvexBody& a, const ConvexBody& b, const GjkResult& found)
      : factor_(std::ldexp(1.0, -std::ilogb(found.size))),
        a_(a, factor_),
        b_(b, factor_),
        apart_(found.upper * factor_) {
    std::vector<Vector> edges;
    add_edge_directions(a_, edges);
    add_edge_directions(b_, edges);
    for (const Vector& normal : {b_.normal(), a_.normal(), unit_axis<Real>(2)}) offer_both_senses(normal);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) offer_both_senses(cross(edges[j], edges[i]));
    }
    offer_both_senses(scaled<Real>(found.direction, 1));
    for (const Vector& edge : edges) search_around(edge);
    for (const Vector& from : a_.corners()) {
      for (const Vector& to : b_.corners()) search_rims(to - from);
    }
  }

  [[nodiscard]] Penetration result() const {
    return {static_cast<double>(depth_ / factor_), scaled<double>(direction_, 1)};
  }

 private:
  /// A unit direction, and the point of b − a that is furthest along it.
  struct Probe {
    Vector direction;
    Vector support;
  };

  /// Two rims at one place on the smaller: the way from there to the nearest point of the larger.
  struct RimProbe {
    Vector spoke;
    Vector across;
    Vector other_spoke;
    Real slope;  ///< Has the sign of the distance's change as the spoke turns.
  };

  [[nodiscard]] Real tolerance() const { return kDepthTolerance * (a_.radius() + b_.radius()) + 1e-15L; }

  Probe offer(const Vector& direction) {
    constexpr Real kNoise = 8 * std::numeric_limits<Real>::epsilon();
    const Vector support = b_.furthest_along(direction) - a_.furthest_along(-direction);
    if (dot(direction, support) < depth_ - kNoise) {
      depth_ = dot(direction, support);
      direction_ = direction;
    }
    return {direction, support};
  }

  void offer_both_senses(const Vector& along) {
    if (!(dot(along, along) > 0)) return;
    offer(normalised(along));
    offer(-normalised(along));
  }

  void search_around(const Vector& edge) {
    const std::array<Vector, 5> directions = compass(edge);
    std::array<Probe, 5> probes;
    std::ranges::transform(directions, probes.begin(),
                           [&](const Vector& direction) { return offer(direction); });
    for (std::size_t i = 0; i < 4; ++i) search_arc(edge, probes[i], probes[i + 1], 0);
  }

  /// No direction on the arc can do better than this, since the body holds both support points. Seen along
  /// the
  /// edge, a disc is an ellipse, which holds the circle of its sharpest curve at every point of its outline.
  [[nodiscard]] Real floor_on_arc(const Vector& edge, Probe from, Probe to) const {
    Real round = 0;
    for (const Body<Real>* body : {&a_, &b_})
      round += body->radius() * dot(body->normal(), edge) * dot(body->normal(), edge);
    // Flattened first, or the length of the edge would magnify the rounding in a short chord's direction.
    for (Probe* end : {&from, &to})
      end->support = end->support - dot(end->support, edge) * edge - round * end->direction;
    Real min = std::min(dot(from.direction, from.support), dot(to.direction, to.support));

    for (const Vector& direction : {cross(to.support - from.support, edge), -from.support, -to.support}) {
      if (triple(edge, from.direction, direction) > 0 && triple(edge, direction, to.direction) > 0)
        min = std::min(min,
                       std::max(dot(direction, from.support), dot(direction, to.support)) / norm(direction));
    }
    return min + round;
  }

  /// Branch and bound. An arc that brackets a minimum is followed further, to fix its direction.
  void search_arc(const Vector& edge, const Probe& from, const Probe& to, int level) {
    constexpr Real kSlope = 1e-15L;
    const bool brackets = triple(edge, from.direction, from.support) < -kSlope &&
                          triple(edge, to.direction, to.support) > kSlope;
    // A wide arc can hold a maximum too, which hides the bracket.
    constexpr int kWideLevels = 7;
    const Real margin = (brackets || level < kWideLevels ? tolerance() : -tolerance()) / 2;
    if (level == kBisections || floor_on_arc(edge, from, to) > depth_ + margin) return;
    const Probe middle = offer(normalised(from.direction + to.direction));
    search_arc(edge, from, middle, level + 1);
    search_arc(edge, middle, to, level + 1);
  }

  [[nodiscard]] const Body<Real>& smaller() const { return a_.radius() < b_.radius() ? a_ : b_; }
  [[nodiscard]] const Body<Real>& larger() const { return a_.radius() < b_.radius() ? b_ : a_; }

  [[nodiscard]] RimProbe probe_rims(const Vector& centres, const Vector& spoke) const {
    const Vector at = centres + smaller().radius() * spoke;
    const Vector other = normalised(cross(cross(larger().normal(), at), larger().normal()));
    const Vector across = at - larger().radius() * other;
    return {spoke, across, other, triple(smaller().normal(), spoke, across)};
  }

  void search_rims(const Vector& centres) {
    if (smaller().radius() == 0) {
      offer_both_senses(probe_rims(centres, {}).across);
      return;
    }
    const std::array<Vector, 5> spokes = compass(smaller().normal());
    for (std::size_t i = 0; i < 4; ++i)
      search_rim_arc(centres, probe_rims(centres, spokes[i]), probe_rims(centres, spokes[i + 1]), 0);
  }

  /// Only where the rims come as close as the answer so far, in steps that are small beside that distance.
  void search_rim_arc(const Vector& centres, const RimProbe& from, const RimProbe& to, int level) {
    constexpr int kCoarsest = 6;
    constexpr int kFinest = 14;
    const Real arc = 1.2L * smaller().radius() * norm(to.spoke - from.spoke);
    const Real limit = std::max(depth_, apart_) + tolerance();
    if (norm(from.across) + norm(to.across) - arc > 2 * limit) return;
    if (level < kCoarsest || (level < kFinest && 16 * arc > limit)) {
      const RimProbe middle = probe_rims(centres, normalised(from.spoke + to.spoke));
      search_rim_arc(centres, from, middle, level + 1);
      search_rim_arc(centres, middle, to, level + 1);
    } else if (from.slope < 0 && to.slope >= 0) {
      offer_rim_minimum(centres, from, to);
    }
  }

  void offer_rim_minimum(const Vector& centres, RimProbe from, RimProbe to) {
    for (int step = 0; step < kBisections; ++step) {
      const RimProbe middle = probe_rims(centres, normalised(from.spoke + to.spoke));
      (middle.slope < 0 ? from : to) = middle;
    }
    offer_both_senses(to.across);
    // Where the rims all but meet, their tangents know the direction better.
    offer_both_senses(cross(cross(smaller().normal(), to.spoke), cross(larger().normal(), to.other_spoke)));
  }

  double factor_;
  Body<Real> a_;
  Body<Real> b_;
  Real apart_;
  Real depth_ = std::numeric_limits<Real>::infinity();
  Vector direction_;
};

}  // namespace

Penetration penetration_depth(const ConvexBody& a, const ConvexBody& b, const GjkResult& found) {
  return Search(a, b, found).result();
}

}  // namespace plumb::geo
