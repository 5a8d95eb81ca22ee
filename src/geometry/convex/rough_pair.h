#pragma once

#include <limits>
#include <vector>

#include "geometry/convex/penetration_depth.h"
#include "geometry/shapes/core.h"

// From exact cores into doubles, and back out with error bounds.

namespace plumb::geo {

/// A span is cut to a segment that runs well past what has that reach both ways, which has the same distance
/// and depth.
Core<Number> trimmed(const Core<Number>& core, const Reach& other);

/// A finite core in doubles, measured from some origin. A concave polygon becomes its hull.
struct RoughCore {
  std::vector<Double3> vertices;
  RoughDisc disc;
  bool is_cone = false;
  bool is_circle = false;  ///< Its body() is then the disc.
  Double3 travel;

  [[nodiscard]] HullAndDisc body() const { return {vertices, disc, is_cone, travel}; }
};
RoughCore rough_core(const Core<Number>& core, const Vec& origin);

/// How far the true shape may be from its numbers, where those are not exact.
double uncertainty(const Core<Number>& core);

/// Two finite cores in the order of comes_after(), of which the second is curved, with their separation.
/// Neither is a concave polygon.
class RoughPair {
 public:
  /// With `travel`, the first is all that it passes through on that way, and is no circle.
  RoughPair(Core<Number> a, Core<Number> b, const Vec& travel = {});

  /// Against a circle, it is from that circle's deepest point. A search may stop once the depth is
  /// known to be more than `enough`. Requires a finite size.
  [[nodiscard]] Penetration penetration(Double3* deepest,
                                        double enough = std::numeric_limits<double>::infinity()) const;
  /// Whether they overlap by more than any error. The distance cannot tell a touch from a deep overlap.
  [[nodiscard]] bool is_deep() const;

  /// Of the distance, and of the closest points' places in their shapes.
  [[nodiscard]] double error() const { return found.upper - found.lower + rounding; }
  [[nodiscard]] Number bounded(double value) const { return Number(Bounded{value, error(), found.size}); }
  /// From a position that is measured from `origin`.
  [[nodiscard]] Vec point(const Double3& p) const {
    return origin + Vec{bounded(p.x), bounded(p.y), bounded(p.z)};
  }

  Vec origin;  ///< On the axis of the second.
  GjkResult found;
  double rounding = 0;  ///< How far the bodies may be from the true shapes.

 private:
  Core<Number> core_a_;
  Core<Number> core_b_;
  RoughCore a_;
  RoughCore b_;
};

}  // namespace plumb::geo
