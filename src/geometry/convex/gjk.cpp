#include "geometry/convex/gjk.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "geometry/convex/support.h"

namespace plumb::geo {
namespace {

constexpr int kMaxSteps = 200;
/// Double precision is good enough if it gets within this many times the goal.
constexpr double kGoalFactor = 2;

/// Up to four points of the difference a − b, and the point of their hull nearest to the origin.
template <class R>
struct Simplex {
  struct Vertex {
    Vec3<R> difference;
    Vec3<R> on_a;
    R weight = 1;
  };
  std::array<Vertex, 4> vertices;
  std::size_t count = 0;
  Vec3<R> nearest;
  Vec3<R> away;  ///< The direction of `nearest`, taken from the edges, which know it better when it is short.
};

/// The origin's foot on the span of some of a simplex's vertices.
template <class R>
struct Foot {
  unsigned kept = 0;  ///< A bit for each of the old vertices that it uses, besides the new one.
  std::array<R, 4> weights{1, 0, 0, 0};
  Vec3<R> at;
};

/// Takes the new vertex, and leaves the nearest face, of any dimension, that includes it.
template <class R>
void extend(Simplex<R>& s, const typename Simplex<R>::Vertex& added) {
  const Vec3<R>& a = added.difference;
  Foot<R> best{0, {1, 0, 0, 0}, a};
  // A foot counts only if it is strictly inside its face.
  const auto offer = [&](unsigned kept, const auto& weights, const auto&... others) {
    R total = 0;
    for (const R weight : weights) total += weight;
    if (!std::ranges::all_of(weights, [&](R weight) { return weight * total > 0; })) return;
    Foot<R> foot{kept, {}, {}};
    std::ranges::transform(weights, foot.weights.begin(),
                           [scale = 1 / total](R weight) { return weight * scale; });
    std::size_t next = 0;
    foot.at = foot.weights[0] * a;
    ((foot.at = foot.at + foot.weights[++next] * others), ...);
    if (squared_length(foot.at) <= squared_length(best.at)) best = foot;
  };
  for (std::size_t i = 0; i < s.count; ++i) {
    const Vec3<R>& c = s.vertices[i].difference;
    offer(1U << i, std::array{dot(c, c - a), -dot(a, c - a)}, c);
    for (std::size_t j = 0; j < i; ++j) {
      const Vec3<R>& b = s.vertices[j].difference;
      const Vec3<R> n = cross(b - a, c - a);
      offer(1U << i | 1U << j, std::array{triple(n, b, c - b), triple(n, c, a - c), triple(n, a, b - a)}, b,
            c);
    }
  }
  if (s.count == 3) {
    const Vec3<R>& b = s.vertices[0].difference;
    const Vec3<R>& c = s.vertices[1].difference;
    const Vec3<R>& d = s.vertices[2].difference;
    offer(7,
          std::array{triple(b, c - b, d - b), -triple(a, c - a, d - a), triple(a, b - a, d - a),
                     -triple(a, b - a, c - a)},
          b, c, d);
  }
  std::size_t count = 0;
  for (std::size_t i = 0; i < s.count; ++i) {
    if (((best.kept >> i) & 1U) == 0) continue;
    s.vertices[count] = s.vertices[i];
    s.vertices[count].weight = best.weights[count + 1];
    ++count;
  }
  s.vertices[count] = {a, added.on_a, best.weights[0]};
  s.count = count + 1;
  s.nearest = best.at;
  const Vec3<R> edge = s.vertices[0].difference - a;
  s.away = s.count == 2 ? cross(cross(edge, a), edge) : a;
  if (s.count == 3) {
    const Vec3<R> normal = cross(edge, s.vertices[1].difference - a);
    s.away = dot(normal, a) < 0 ? -normal : normal;
  }
}

/// Whether the simplex is a tetrahedron with the origin well inside it.
template <class R>
bool surrounds_origin(const Simplex<R>& s) {
  if (s.count < 4) return false;
  // Six times the volume between the origin and each face. No face of a body this size has an area above 64.
  const auto& [a, b, c, d] = s.vertices;
  const R volume =
      std::abs(triple(b.difference - a.difference, c.difference - a.difference, d.difference - a.difference));
  return std::min({a.weight, b.weight, c.weight, d.weight}) * volume > 1e-9;
}

template <class R>
GjkResult iterate(const ConvexBody& first, const ConvexBody& second, double size, double goal) {
  const double factor = std::ldexp(1.0, -std::ilogb(size));
  const Body<R> a(first, factor);
  const Body<R> b(second, factor);
  Simplex<R> simplex;
  simplex.away = scaled<R>(first.corners[0] - second.corners[0], factor);
  Vec3<R> best_on_a;
  Vec3<R> best_difference;
  Vec3<R> direction;
  R lower = 0;
  R upper = std::numeric_limits<R>::infinity();
  for (int step = 0; step < kMaxSteps && simplex.count < 4 && upper - lower > goal; ++step) {
    const Vec3<R> on_a = a.furthest_along(-simplex.away);
    const Vec3<R> difference = on_a - b.furthest_along(simplex.away);
    const R reach = std::sqrt(squared_length(simplex.away));
    if (reach > 0 && dot(difference, simplex.away) / reach > lower) {
      lower = dot(difference, simplex.away) / reach;
      direction = simplex.away / reach;
    }
    extend(simplex, {difference, on_a});
    if (const R distance = std::sqrt(squared_length(simplex.nearest)); distance < upper) {
      upper = distance;
      best_difference = simplex.nearest;
      best_on_a = {};
      for (std::size_t i = 0; i < simplex.count; ++i)
        best_on_a = best_on_a + simplex.vertices[i].weight * simplex.vertices[i].on_a;
    }
  }

  return {static_cast<double>(std::min(lower, upper)) / factor,
          static_cast<double>(upper) / factor,
          size,
          scaled<double>(best_on_a, 1 / factor),
          scaled<double>(best_on_a - best_difference, 1 / factor),
          scaled<double>(direction, 1),
          surrounds_origin(simplex)};
}

double reach(const ConvexBody& body) {
  double furthest = 0;
  for (std::size_t i = 0; i < body.count; ++i) {
    const double distance = std::hypot(body.corners[i].x, body.corners[i].y, body.corners[i].z);
    if (!std::isfinite(distance)) return std::numeric_limits<double>::infinity();
    furthest = std::max(furthest, distance);
  }
  return furthest + body.disc_radius;
}

}  // namespace

GjkResult gjk(const ConvexBody& a, const ConvexBody& b, double goal) {
  const double size = std::max({reach(a), reach(b), std::numeric_limits<double>::min()});
  if (!std::isfinite(size)) return {0, size, size, {}, {}, {}};
  const GjkResult quick = iterate<double>(a, b, size, goal);
  return quick.upper - quick.lower <= kGoalFactor * goal * size ? quick
                                                                : iterate<long double>(a, b, size, goal);
}

}  // namespace plumb::geo
