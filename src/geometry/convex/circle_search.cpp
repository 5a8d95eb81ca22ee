#include "geometry/convex/circle_search.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <queue>

#include "geometry/convex/depth_by_support.h"

namespace plumb::geo {
namespace {

using Rough = Vec3<double>;

/// The signed distance from a point to the other shape.
struct PointProbe {
  double lower = 0;
  double upper = 0;
  Rough outward;  ///< The distance's gradient there.
  Rough nearest;  ///< On the other shape.
  bool is_inside = false;
};

struct CircleSample {
  double angle = 0;
  Rough point;
  PointProbe probe;
};

class ArcSearch {
 public:
  using Probe = std::function<PointProbe(const Rough&)>;

  ArcSearch(const HullAndDisc& circle, Probe probe, bool is_convex)
      : centre_(circle.vertices[0]),
        radius_(circle.disc.radius),
        probe_(std::move(probe)),
        is_convex_(is_convex) {
    const Rough normal = unit_vector(circle.disc.normal);
    u_ = square_to(normal);
    v_ = cross(normal, u_);
    best.probe.upper = std::numeric_limits<double>::infinity();
  }

  /// Until the bounds are within `goal`, or a point is known to be inside if that is enough.
  void run(double goal, bool stops_inside) {
    constexpr int kFirstArcs = 8;
    // It takes about a hundred where one point is best. With this many, a tie all round is bounded to 1e-6.
    constexpr int kMaxSplits = 4'000;
    const CircleSample first = sample(0);
    CircleSample from = first;
    for (int i = 1; i <= kFirstArcs; ++i) {
      CircleSample to = i < kFirstArcs ? sample(2 * std::numbers::pi * i / kFirstArcs) : first;
      to.angle = 2 * std::numbers::pi * i / kFirstArcs;
      add(from, to);
      from = to;
    }
    for (int splits = 0; splits < kMaxSplits && arcs_.top().lower < best.probe.upper - goal; ++splits) {
      if (stops_inside && best.probe.is_inside) break;
      const Arc arc = arcs_.top();
      arcs_.pop();
      const CircleSample middle = sample((arc.from.angle + arc.to.angle) / 2);
      add(arc.from, middle);
      add(middle, arc.to);
    }
    lower = std::min(arcs_.top().lower, best.probe.upper);
  }

  /// The distance is flat at a smooth minimum, so its slope knows the place far better.
  void polish(double goal) {
    constexpr double kBracket = 1e-5;
    constexpr int kHalvings = 34;
    const auto falls = [&](const CircleSample& at) { return dot(at.probe.outward, tangent(at.angle)) < 0; };
    const CircleSample found = best;
    CircleSample from = sample(found.angle - kBracket);
    CircleSample to = sample(found.angle + kBracket);
    const bool brackets = falls(from) && !falls(to);
    for (int i = 0; brackets && i < kHalvings; ++i) {
      const CircleSample middle = sample((from.angle + to.angle) / 2);
      (falls(middle) ? from : to) = middle;
    }
    best = brackets && to.probe.upper <= found.probe.upper + goal ? to : found;
  }

  CircleSample best;
  double lower = 0;
  double floor = 0;  ///< No distance is less.

 private:
  struct Arc {
    CircleSample from;
    CircleSample to;
    double lower = 0;

    bool operator<(const Arc& other) const { return lower > other.lower; }
  };

  [[nodiscard]] Rough radial(double angle) const { return std::cos(angle) * u_ + std::sin(angle) * v_; }
  [[nodiscard]] Rough tangent(double angle) const { return std::cos(angle) * v_ - std::sin(angle) * u_; }

  CircleSample sample(double angle) {
    const Rough point = centre_ + radius_ * radial(angle);
    const CircleSample found{angle, point, probe_(point)};
    if (found.probe.upper < best.probe.upper || (found.probe.is_inside && !best.probe.is_inside))
      best = found;
    return found;
  }

  /// The arc lies in the triangle of its ends and the point where their tangents meet.
  void add(const CircleSample& from, const CircleSample& to) {
    const double half = (to.angle - from.angle) / 2;
    const Rough apex = centre_ + (radius_ / std::cos(half)) * radial(from.angle + half);
    double bound = 0;
    if (is_convex_) {
      // A convex body's signed distance is convex, so it is nowhere below its tangent plane at either end.
      const auto by_tangent = [&](const CircleSample& at, const CircleSample& other) {
        const Rough& slope = at.probe.outward;
        return at.probe.lower +
               std::min({0.0, dot(slope, apex - at.point), dot(slope, other.point - at.point)});
      };
      bound = std::max(by_tangent(from, to), by_tangent(to, from));
    } else {
      // The squared distance to any set, less that to our centre, is concave, and so least at a corner.
      const double at_apex = probe_(apex).lower;
      const double excess = radius_ * std::tan(half);
      bound = std::min({from.probe.lower, to.probe.lower,
                        std::sqrt(std::max(at_apex - excess, 0.0)) * std::sqrt(at_apex + excess)});
    }
    arcs_.push({from, to, std::max(bound, floor)});
  }

  Rough centre_;
  double radius_;
  Rough u_;
  Rough v_;
  Probe probe_;
  bool is_convex_;
  std::priority_queue<Arc> arcs_;
};

PointProbe distance_probe(const Rough& point, const HullAndDisc& body, double goal) {
  const GjkResult found = gjk(HullAndDisc{std::span(&point, 1)}, body, goal);
  return {found.lower, found.is_inside ? 0 : found.upper, found.direction, found.on_b, found.is_inside};
}

GjkResult searched_distance(ArcSearch search, double size, double goal) {
  if (!std::isfinite(size)) return {0, size, size, {}, {}, {}};
  search.run(4 * goal * size, true);
  if (search.lower > 0 && goal <= kTightestGjkGoal) search.polish(goal * size);
  const CircleSample& best = search.best;
  return {search.lower,        best.probe.upper,    size, best.probe.nearest, best.point,
          -best.probe.outward, best.probe.is_inside};
}

double size_of_pair(const HullAndDisc& a, const HullAndDisc& b) {
  return std::max({a.reach(), b.reach(), std::numeric_limits<double>::min()});
}

}  // namespace

GjkResult body_and_circle(const HullAndDisc& body, const HullAndDisc& circle, double goal) {
  const auto probe = [&](const Rough& point) { return distance_probe(point, body, goal); };
  return searched_distance({circle, probe, true}, size_of_pair(body, circle), goal);
}

GjkResult two_circles(const HullAndDisc& a, const HullAndDisc& b) {
  const Rough normal = unit_vector(a.disc.normal);
  const auto probe = [&](const Rough& point) {
    Rough radial = unit_vector(cross(cross(normal, point - a.vertices[0]), normal));
    if (manhattan(radial) == 0) radial = square_to(normal);
    const Rough nearest = a.vertices[0] + a.disc.radius * radial;
    const Rough away = point - nearest;
    const double distance = std::hypot(away.x, away.y, away.z);
    return PointProbe{distance, distance, unit_vector(away), nearest};
  };
  return searched_distance({b, probe, false}, size_of_pair(a, b), kTightestGjkGoal);
}

DeepestPoint deepest_point(const HullAndDisc& body, const HullAndDisc& circle) {
  const double size = size_of_pair(body, circle);
  const auto probe = [&](const Rough& point) {
    const PointProbe outside = distance_probe(point, body, kTightestGjkGoal);
    if (outside.lower > 0) return outside;
    const Penetration way = depth_by_support({std::span(&point, 1)}, body, size);
    return PointProbe{-way.depth, way.error - way.depth, way.direction, {}};
  };
  ArcSearch search(circle, probe, true);
  search.floor = -size;
  search.run(1e-11 * size, false);
  const PointProbe& best = search.best.probe;
  return {search.best.point, {-best.lower, -best.outward, best.upper - search.lower}};
}

}  // namespace plumb::geo
