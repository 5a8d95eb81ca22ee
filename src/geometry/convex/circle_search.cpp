#include "geometry/convex/circle_search.h"
#include "number/hypotenuse.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <queue>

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

/// No less than the body's reach from `from` along any mean of the three directions, of which the first is a
/// unit vector. A disc's reach is concave in the cosine of its tilt, and so below its tangent at the first.
double reach_over(const HullAndDisc& body, const Rough& from, const std::array<Rough, 3>& directions) {
  const Rough axis = unit_vector(body.disc.normal);
  const auto sine_of = [&](const Rough& v) { return std::sqrt(squared_length(cross(v, axis))); };
  const double sine = sine_of(directions[0]);
  const double cosine = dot(directions[0], axis);
  double max = -std::numeric_limits<double>::infinity();
  for (const Rough& along : directions) {
    // The tangent is steep near the axis, and magnifies the directions' rounding.
    const double rim =
        body.disc.radius *
        (sine > 1e-4 ? sine + (0x1p-50 - cosine * dot(along - directions[0], axis)) / sine : sine_of(along));
    const double ahead = std::max(dot(body.travel, along), 0.0);
    for (std::size_t i = 0; i < body.vertices.size(); ++i)
      max = std::max(max, dot(body.vertices[i] - from, along) + (body.is_cone && i == 1 ? 0 : rim) + ahead);
  }
  return max;
}

class ArcSearch {
 public:
  using Probe = std::function<PointProbe(const Rough&)>;

  /// A lower bound along the arc between two points, which is twice that angle.
  using ArcBound = std::function<double(const Rough&, const Rough&, double half)>;

  /// The other shape must be convex, unless it has a bound of its own.
  ArcSearch(const HullAndDisc& other, const HullAndDisc& circle, Probe probe, ArcBound own_bound = {})
      : other_(other),
        centre_(circle.vertices[0]),
        radius_(circle.disc.radius),
        probe_(std::move(probe)),
        own_bound_(std::move(own_bound)) {
    const Rough normal = unit_vector(circle.disc.normal);
    u_ = square_to(normal);
    v_ = cross(normal, u_);
    best.probe.upper = std::numeric_limits<double>::infinity();
  }

  /// Until the bounds are within `goal`, or a point is known to be inside if that is enough.
  void run(double goal, bool stops_inside) {
    constexpr int kFirstArcs = 8;
    // It takes about a hundred where one point is best, and more the nearer all come to a tie.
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
  PointProbe sloped;  ///< The nearest that has a gradient, which one that all but touches may lack.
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
    if (manhattan(found.probe.outward) > 0 &&
        (manhattan(sloped.outward) == 0 || found.probe.upper < sloped.upper))
      sloped = found.probe;
    return found;
  }

  /// The slab at an arc's start is turned with the point, which then stays as far out along it. That is tight
  /// for a body round the circle's axis, where all points almost tie and the tangent planes are weak.
  [[nodiscard]] double by_turning_slab(const CircleSample& from, double half) const {
    const Rough& start = from.probe.outward;
    if (manhattan(start) == 0) return floor;
    const double out = dot(start, radial(from.angle));
    const double ahead = dot(start, tangent(from.angle));
    const auto level = [&](double angle) { return out * radial(angle) + ahead * tangent(angle); };
    const Rough upright = start - level(from.angle);
    return radius_ * out - reach_over(other_, centre_,
                                      {start, upright + level(from.angle + half) / std::cos(half),
                                       upright + level(from.angle + 2 * half)});
  }

  /// The arc lies in the triangle of its ends and the point where their tangents meet.
  void add(const CircleSample& from, const CircleSample& to) {
    const double half = (to.angle - from.angle) / 2;
    const Rough apex = centre_ + (radius_ / std::cos(half)) * radial(from.angle + half);
    double bound = 0;
    if (!own_bound_) {
      // A convex body's signed distance is convex, so it is nowhere below its tangent plane at either end.
      const auto by_tangent = [](const CircleSample& at, const Rough& corner, const Rough& end) {
        const Rough& slope = at.probe.outward;
        return at.probe.lower + std::min({0.0, dot(slope, corner - at.point), dot(slope, end - at.point)});
      };
      // Either end's plane may serve for the whole arc, or each for its own half.
      const Rough middle = centre_ + radius_ * radial(from.angle + half);
      const double share = std::tan(half / 2) / std::tan(half);
      bound = std::max({by_tangent(from, apex, to.point), by_tangent(to, apex, from.point),
                        std::min(by_tangent(from, lerp(from.point, apex, share), middle),
                                 by_tangent(to, lerp(to.point, apex, share), middle))});
      if (bound < best.probe.upper) bound = std::max(bound, by_turning_slab(from, half));
    } else {
      // The squared distance to any set, less that to our centre, is concave, and so least at a corner.
      const double at_apex = probe_(apex).lower;
      const double excess = radius_ * std::tan(half);
      bound = std::min({from.probe.lower, to.probe.lower,
                        std::sqrt(std::max(at_apex - excess, 0.0)) * std::sqrt(at_apex + excess)});
      bound = std::max(bound, own_bound_(from.point, to.point, half));
    }
    arcs_.push({from, to, std::max(bound, floor)});
  }

  HullAndDisc other_;
  Rough centre_;
  double radius_;
  Rough u_;
  Rough v_;
  Probe probe_;
  ArcBound own_bound_;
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
  const Rough outward = manhattan(best.probe.outward) > 0 ? best.probe.outward : search.sloped.outward;
  return {search.lower, best.probe.upper,    size, best.probe.nearest, best.point,
          -outward,     best.probe.is_inside};
}

/// Seen in a half plane through a's axis, a is a point, and an arc of b strays little from its chord. How
/// little goes with how far they are from sharing an axis, which is where the other bound is weak.
ArcSearch::ArcBound bound_round_axis(const HullAndDisc& a, const HullAndDisc& b) {
  const Rough normal = unit_vector(a.disc.normal);
  const auto norm = [](const Rough& v) { return hypotenuse(v.x, v.y, v.z); };
  const double radius = b.disc.radius;
  const double rise = radius * norm(cross(normal, unit_vector(b.disc.normal)));
  const double shift = norm(cross(normal, b.vertices[0] - a.vertices[0]));
  return [=, centre = a.vertices[0], own = a.disc.radius](const Rough& from, const Rough& to, double half) {
    const auto seen = [&](const Rough& p) {
      return Rough{norm(cross(normal, p - centre)) - own, dot(normal, p - centre), 0};
    };
    const Rough start = seen(from);
    const Rough end = seen(to);
    const double min_radius = own + std::min(start.x, end.x) - radius * half;
    if (!(min_radius > 0)) return 0.0;
    // The squared distance from the axis has two harmonics, whose sizes bound the distance's derivatives.
    const double first = 2 * shift * (radius / min_radius);
    const double second = rise * (rise / min_radius) / 2;
    const double slope = first / 2 + second;
    const double bend = first / 2 + 2 * second + slope * (slope / min_radius) + rise;
    const Rough along = unit_vector(end - start);
    const Rough nearest = start + std::clamp(-dot(start, along), 0.0, norm(end - start)) * along;
    return std::max(0.0, norm(nearest) - bend * half * half / 2);
  };
}

/// The planes of a cone or a cylinder that may be nearest to a point in it.
std::array<Plane<double>, 3> planes_facing(const HullAndDisc& body, const Rough& point) {
  const Rough axis = unit_vector(body.disc.normal);
  const Rough& base = body.vertices[0];
  const Rough u = square_to(axis);
  const Rough v = cross(axis, u);
  const double angle = std::atan2(dot(point - base, v), dot(point - base, u));
  const Rough radial = std::cos(angle) * u + std::sin(angle) * v;
  const Rough side = body.is_cone
                         ? unit_vector(dot(body.vertices[1] - base, axis) * radial + body.disc.radius * axis)
                         : radial;
  return {{{base, -axis}, {body.vertices[1], axis}, {base + body.disc.radius * radial, side}}};
}

/// The height over the plane that it is furthest in front of, which is the signed distance of a point inside.
PointProbe over_planes(const Rough& point, std::span<const Plane<double>> planes) {
  PointProbe found{-std::numeric_limits<double>::infinity(), 0, {}, {}};
  for (const Plane<double>& plane : planes) {
    if (const double height = dot(plane.normal, point - plane.origin); height > found.lower)
      found = {height, height, plane.normal, {}};
  }
  return found;
}

double size_of_pair(const HullAndDisc& a, const HullAndDisc& b) {
  return std::max({a.reach(), b.reach(), std::numeric_limits<double>::min()});
}

}  // namespace

GjkResult body_and_circle(const HullAndDisc& body, const HullAndDisc& circle, double goal) {
  const auto probe = [&](const Rough& point) { return distance_probe(point, body, goal); };
  return searched_distance({body, circle, probe}, size_of_pair(body, circle), goal);
}

GjkResult two_circles(const HullAndDisc& a, const HullAndDisc& b) {
  const Rough normal = unit_vector(a.disc.normal);
  const auto probe = [&](const Rough& point) {
    Rough radial = unit_vector(cross(cross(normal, point - a.vertices[0]), normal));
    if (manhattan(radial) == 0) radial = square_to(normal);
    const Rough nearest = a.vertices[0] + a.disc.radius * radial;
    const Rough away = point - nearest;
    const double distance = hypotenuse(away.x, away.y, away.z);
    return PointProbe{distance, distance, unit_vector(away), nearest};
  };
  return searched_distance({a, b, probe, bound_round_axis(a, b)}, size_of_pair(a, b), kTightestGjkGoal);
}

DeepestPoint deepest_point(const HullAndDisc& body, std::span<const Plane<double>> faces,
                           const HullAndDisc& circle) {
  const double size = size_of_pair(body, circle);
  const auto probe = [&](const Rough& point) {
    PointProbe inside =
        faces.empty() ? over_planes(point, planes_facing(body, point)) : over_planes(point, faces);
    if (inside.lower < -0x1p-48 * size) return inside;
    const PointProbe outside = distance_probe(point, body, kTightestGjkGoal);
    inside.upper = std::max(inside.upper, outside.upper);
    return outside.lower > std::max(inside.lower, 0.0) ? outside : inside;
  };
  ArcSearch search(body, circle, probe);
  search.floor = -size;
  search.run(1e-11 * size, false);
  const PointProbe& best = search.best.probe;
  return {search.best.point, {-best.lower, -best.outward, best.upper - search.lower}};
}

}  // namespace plumb::geo
