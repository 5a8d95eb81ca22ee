#include "geometry/convex/penetration_depth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

// To come clear of b along a unit vector u, a must move by h(u), where h is the support function of the
// Minkowski difference b − a. The penetration depth is the least h(u). At a minimum, u is the normal of the
// difference's boundary, and each part of that boundary comes from a feature of each body:
//
//   a face or cap, and anything     u is its normal, as in the separating axis test (SAT)
//   an edge and an edge             u is their cross product, as in SAT
//   an edge and a rim               u is somewhere on the great circle perpendicular to the edge
//   a rim, and a vertex or a rim    u is along a locally shortest line between them
//
// A cylinder's side counts as an edge, its axis. Every direction tried is given its true h(u), so the result
// is always a way out. Lengths are scaled so that the bodies' size is between 1 and 2.

namespace plumb::geo {
namespace {

using Vector = Vec3<Wide>;
using Support = HullAndDisc::Support<Wide>;

/// The bodies came as doubles, so a length or slope below a few roundings of a double means nothing.
constexpr Wide kInputRounding = 1e-15L;
/// The rounding in h(u). A direction must be better by more than this, so that a tie goes to the earlier.
constexpr Wide kSupportRounding = 8 * std::numeric_limits<Wide>::epsilon();
/// These leave 5e-18 of a quarter turn, which is finer than the double that the direction is returned in.
constexpr int kBisections = 58;

Wide norm(const Vector& v) { return std::sqrt(dot(v, v)); }

/// Zero for zero.
Vector normalised(const Vector& v) {
  const Wide size = norm(v);
  return size > 0 ? v / size : v;
}

/// A circle is searched a quarter at a time, since the sum of an arc's ends gives its middle only below a
/// half turn.
constexpr std::size_t kQuadrants = 4;

/// Unit vectors a quarter turn apart around the unit `axis`, and the first again.
std::array<Vector, kQuadrants + 1> quadrant_ends(const Vector& axis) {
  const Vector first = square_to(axis);
  const Vector second = cross(axis, first);
  return {first, second, -first, -second, first};
}

class DepthSearch {
 public:
  DepthSearch(const HullAndDisc& a, const HullAndDisc& b, const GjkResult& separation)
      : scale_(scale_for(separation.size)),
        a_(a, scale_),
        b_(b, scale_),
        distance_(separation.upper * scale_) {}

  /// Requires unit edges. A face's normal is the cross product of two of its edges.
  Penetration run(const std::vector<Vector>& edges, const Vector& gjk_direction) {
    for (const Vector& normal : {b_.normal(), a_.normal(), unit_axis<Wide>(2)}) offer_both_senses(normal);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) offer_both_senses(cross(edges[j], edges[i]));
    }
    offer_both_senses(gjk_direction);
    for (const Vector& edge : edges) search_great_circle(edge);
    for (std::size_t i = 0; i < a_.vertex_count(); ++i) {
      for (std::size_t j = 0; j < b_.vertex_count(); ++j) search_rims(b_.vertex(j) - a_.vertex(i));
    }
    return {static_cast<double>(depth_ / scale_), scaled<double>(direction_, 1),
            static_cast<double>(kDepthTolerance * (a_.radius() + b_.radius()) / scale_)};
  }

 private:
  /// A unit direction, and the support point of b − a along it.
  struct Sample {
    Vector direction;
    Vector support;
  };

  /// A point of the smaller rim, and the point of the larger rim that is nearest to it.
  struct RimSample {
    Vector radial;        ///< The unit vector from the smaller rim's centre to its point.
    Vector other_radial;  ///< The same for the larger.
    Vector between;       ///< From the larger's point to the smaller's.
    Wide slope;           ///< Has the sign of the distance's derivative as `radial` turns.
  };

  [[nodiscard]] Wide tolerance() const {
    return kDepthTolerance * (a_.radius() + b_.radius()) + kInputRounding;
  }

  Sample offer(const Vector& direction) {
    const Vector support = b_(direction) - a_(-direction);
    if (dot(direction, support) < depth_ - kSupportRounding) {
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

  void search_great_circle(const Vector& edge) {
    std::array<Sample, kQuadrants + 1> ends;
    std::ranges::transform(quadrant_ends(edge), ends.begin(), [&](const Vector& end) { return offer(end); });
    for (std::size_t i = 0; i < kQuadrants; ++i) search_arc(edge, ends[i], ends[i + 1], 0);
  }

  /// A lower bound of h on an arc. Seen along the edge, a disc of radius r whose normal is at an angle θ to
  /// the edge is an ellipse, and its least radius of curvature is r·cos²θ. So b − a is a smaller convex body
  /// grown by the sum of those radii. That body holds both support points, moved in by as much, and so h is
  /// at least the radii plus the greater of their dot products with u.
  [[nodiscard]] Wide lower_bound_on_arc(const Vector& edge, Sample from, Sample to) const {
    Wide radii = 0;
    for (const Support* body : {&a_, &b_})
      radii += body->radius() * dot(body->normal(), edge) * dot(body->normal(), edge);
    // Flattened first, or the length of the edge would magnify the rounding in a short chord's direction.
    for (Sample* end : {&from, &to})
      end->support = end->support - dot(end->support, edge) * edge - radii * end->direction;
    // The greater of two dot products is least at an end of the arc, where they are equal, or where either is
    // least.
    Wide min = std::min(dot(from.direction, from.support), dot(to.direction, to.support));
    for (const Vector& direction : {cross(to.support - from.support, edge), -from.support, -to.support}) {
      if (triple(edge, from.direction, direction) > 0 && triple(edge, direction, to.direction) > 0)
        min = std::min(min,
                       std::max(dot(direction, from.support), dot(direction, to.support)) / norm(direction));
    }
    return min + radii;
  }

  /// Branch and bound. An arc is dropped once it cannot beat the best depth by half the tolerance. But one
  /// that brackets a minimum is followed while it might tie, since that fixes the direction.
  void search_arc(const Vector& edge, const Sample& from, const Sample& to, int level) {
    // h's derivative along the circle is the support point's component along the tangent, edge × u.
    const bool brackets = triple(edge, from.direction, from.support) < -kInputRounding &&
                          triple(edge, to.direction, to.support) > kInputRounding;
    // A wide arc can hold a maximum too, which hides the bracket. Seven halvings leave 0.7°.
    constexpr int kWideLevels = 7;
    const Wide margin = (brackets || level < kWideLevels ? tolerance() : -tolerance()) / 2;
    if (level == kBisections || lower_bound_on_arc(edge, from, to) > depth_ + margin) return;
    const Sample middle = offer(normalised(from.direction + to.direction));
    search_arc(edge, from, middle, level + 1);
    search_arc(edge, middle, to, level + 1);
  }

  [[nodiscard]] const Support& smaller() const { return a_.radius() < b_.radius() ? a_ : b_; }
  [[nodiscard]] const Support& larger() const { return a_.radius() < b_.radius() ? b_ : a_; }

  /// `centres` joins the rims' centres. Which way it runs does not matter, since a circle is symmetric.
  [[nodiscard]] RimSample sample_rims(const Vector& centres, const Vector& radial) const {
    const Vector at = centres + smaller().radius() * radial;
    const Vector other = normalised(cross(cross(larger().normal(), at), larger().normal()));
    const Vector between = at - larger().radius() * other;
    return {radial, other, between, triple(smaller().normal(), radial, between)};
  }

  /// A vertex is a rim of no radius, whose shortest line has a closed form.
  void search_rims(const Vector& centres) {
    if (smaller().radius() == 0) {
      offer_both_senses(sample_rims(centres, {}).between);
      return;
    }
    const std::array<Vector, kQuadrants + 1> ends = quadrant_ends(smaller().normal());
    for (std::size_t i = 0; i < kQuadrants; ++i)
      search_rim_arc(centres, sample_rims(centres, ends[i]), sample_rims(centres, ends[i + 1]), 0);
  }

  /// Looks for the local minima of the rims' distance, where that could be as small as the answer so far.
  void search_rim_arc(const Vector& centres, const RimSample& from, const RimSample& to, int level) {
    // An arc of up to a quarter turn is at most π/(2√2) = 1.11 times as long as its chord.
    constexpr Wide kMaxArcOverChord = 1.2L;
    const Wide arc = kMaxArcOverChord * smaller().radius() * norm(to.radial - from.radial);
    // The distance changes no faster than the point moves, so on the arc it is at least half of this.
    const Wide twice_min = norm(from.between) + norm(to.between) - arc;
    const Wide limit = std::max(depth_, distance_) + tolerance();
    if (twice_min > 2 * limit) return;
    // A minimum shows as a change in the slope's sign, unless a maximum shares its arc. So arcs are halved
    // down to 1.4°, and then until they are short beside the distance, but not below 0.005°. These three
    // figures are margins that the property tests bear out, and are not proved.
    constexpr int kMinLevel = 6;
    constexpr int kMaxLevel = 14;
    constexpr Wide kArcsInDistance = 16;
    if (level < kMinLevel || (level < kMaxLevel && kArcsInDistance * arc > limit)) {
      const RimSample middle = sample_rims(centres, normalised(from.radial + to.radial));
      search_rim_arc(centres, from, middle, level + 1);
      search_rim_arc(centres, middle, to, level + 1);
    } else if (from.slope < 0 && to.slope >= 0) {
      offer_rim_minimum(centres, from, to);
    }
  }

  void offer_rim_minimum(const Vector& centres, RimSample from, RimSample to) {
    for (int step = 0; step < kBisections; ++step) {
      const RimSample middle = sample_rims(centres, normalised(from.radial + to.radial));
      (middle.slope < 0 ? from : to) = middle;
    }
    offer_both_senses(to.between);
    // Where the rims all but meet, their tangents know the direction better.
    offer_both_senses(cross(cross(smaller().normal(), to.radial), cross(larger().normal(), to.other_radial)));
  }

  double scale_;
  Support a_;
  Support b_;
  Wide distance_;
  Wide depth_ = std::numeric_limits<Wide>::infinity();
  Vector direction_;
};

}  // namespace

Penetration penetration_depth(const HullAndDisc& a, const HullAndDisc& b, std::span<const Vec3<Wide>> edges,
                              const GjkResult& separation) {
  std::vector<Vector> unit_edges;
  for (const Vector& edge : edges) {
    if (const Vector unit = unit_vector(edge); dot(unit, unit) > 0) unit_edges.push_back(unit);
  }
  return DepthSearch(a, b, separation).run(unit_edges, scaled<Wide>(separation.direction, 1));
}

}  // namespace plumb::geo
