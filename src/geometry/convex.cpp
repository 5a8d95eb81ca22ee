#include "geometry/convex.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace plumb::geo {
namespace {

constexpr int kMaxSteps = 200;
constexpr double kGoal = 1e-13;
constexpr double kAcceptable = 1e-11;

template <class R, class From>
Vec3<R> scaled(const Vec3<From>& v, double factor) {
  return {static_cast<R>(v.x * factor), static_cast<R>(v.y * factor), static_cast<R>(v.z * factor)};
}

/// A body in the working precision, shrunk by a power of two to a size near 1.
template <class R>
class Body {
 public:
  Body(const Convex& body, double factor) : count_(body.count), radius_(body.disc_radius * factor) {
    for (std::size_t i = 0; i < count_; ++i) corners_[i] = scaled<R>(body.corners[i], factor);
    if (radius_ > 0) {
      const Vec3<double>& n = body.disc_normal;
      normal_ = scaled<R>(n, std::ldexp(1.0, -std::ilogb(std::hypot(n.x, n.y, n.z))));
      normal_ = normal_ / std::sqrt(dot(normal_, normal_));
    }
  }

  [[nodiscard]] Vec3<R> furthest_along(const Vec3<R>& direction) const {
    std::size_t best = 0;
    for (std::size_t i = 1; i < count_; ++i) {
      if (dot(corners_[i] - corners_[best], direction) > 0) best = i;
    }
    // Two cross products stay in the disc's plane even when the direction is almost its normal.
    const Vec3<R> across = cross(cross(normal_, direction), normal_);
    const R squared = dot(across, across);
    const R noise = 16 * std::numeric_limits<R>::epsilon();
    if (!(squared > noise * noise * dot(direction, direction))) return corners_[best];
    return corners_[best] + (radius_ / std::sqrt(squared)) * across;
  }

 private:
  std::array<Vec3<R>, 8> corners_;
  std::size_t count_;
  Vec3<R> normal_;
  R radius_;
};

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

/// Finds the origin's foot on the simplex's span. False unless the foot is strictly inside the simplex.
template <class R>
bool place_origin(Simplex<R>& s) {
  const Vec3<R>& a = s.vertices[0].difference;
  const Vec3<R>& b = s.vertices[1].difference;
  const Vec3<R>& c = s.vertices[2].difference;
  const Vec3<R>& d = s.vertices[3].difference;
  std::array<R, 4> weights{1, 0, 0, 0};
  s.away = a;
  if (s.count == 2) {
    weights = {dot(b, b - a), -dot(a, b - a)};
    s.away = cross(cross(b - a, a), b - a);
  } else if (s.count == 3) {
    const Vec3<R> normal = cross(b - a, c - a);
    weights = {triple(normal, b, c - b), triple(normal, c, a - c), triple(normal, a, b - a)};
    s.away = dot(normal, a) < 0 ? -normal : normal;
  } else if (s.count == 4) {
    weights = {triple(b, c - b, d - b), -triple(a, c - a, d - a), triple(a, b - a, d - a),
               -triple(a, b - a, c - a)};
  }
  const R total = weights[0] + weights[1] + weights[2] + weights[3];
  s.nearest = {};
  for (std::size_t i = 0; i < s.count; ++i) {
    if (!(weights[i] * total > 0)) return false;
    s.vertices[i].weight = weights[i] / total;
    s.nearest = s.nearest + s.vertices[i].weight * s.vertices[i].difference;
  }
  return true;
}

/// The nearest face, of any dimension, that includes the new vertex.
template <class R>
Simplex<R> extended(const Simplex<R>& old, const typename Simplex<R>::Vertex& added) {
  Simplex<R> best;
  R least = std::numeric_limits<R>::infinity();
  for (unsigned kept = 0; kept < (1U << old.count); ++kept) {
    Simplex<R> face;
    face.vertices[face.count++] = added;
    for (std::size_t i = 0; i < old.count; ++i) {
      if (((kept >> i) & 1U) != 0) face.vertices[face.count++] = old.vertices[i];
    }
    if (place_origin(face) && squared_length(face.nearest) <= least) {
      least = squared_length(face.nearest);
      best = face;
    }
  }
  return best;
}

template <class R>
Separation iterate(const Convex& first, const Convex& second, double size) {
  const double factor = std::ldexp(1.0, -std::ilogb(size));
  const Body<R> a(first, factor);
  const Body<R> b(second, factor);
  Simplex<R> simplex;
  simplex.away = scaled<R>(first.corners[0] - second.corners[0], factor);
  Simplex<R> best;
  R lower = 0;
  R upper = std::numeric_limits<R>::infinity();
  for (int step = 0; step < kMaxSteps && simplex.count < 4 && upper - lower > kGoal; ++step) {
    const Vec3<R> on_a = a.furthest_along(-simplex.away);
    const Vec3<R> difference = on_a - b.furthest_along(simplex.away);
    const R reach = std::sqrt(squared_length(simplex.away));
    if (reach > 0) lower = std::max(lower, dot(difference, simplex.away) / reach);
    simplex = extended(simplex, {difference, on_a});
    if (const R distance = std::sqrt(squared_length(simplex.nearest)); distance < upper) {
      upper = distance;
      best = simplex;
    }
  }
  Vec3<R> on_a;
  for (std::size_t i = 0; i < best.count; ++i) on_a = on_a + best.vertices[i].weight * best.vertices[i].on_a;
  return {static_cast<double>(std::min(lower, upper)) / factor, static_cast<double>(upper) / factor, size,
          scaled<double>(on_a, 1 / factor), scaled<double>(on_a - best.nearest, 1 / factor)};
}

double reach(const Convex& body) {
  double furthest = 0;
  for (std::size_t i = 0; i < body.count; ++i) {
    furthest = std::max(furthest, std::hypot(body.corners[i].x, body.corners[i].y, body.corners[i].z));
  }
  return furthest + body.disc_radius;
}

}  // namespace

Separation separation(const Convex& a, const Convex& b) {
  const double size = std::max({reach(a), reach(b), std::numeric_limits<double>::min()});
  if (!std::isfinite(size)) return {0, size, size, {}, {}};
  const Separation quick = iterate<double>(a, b, size);
  return quick.upper - quick.lower <= kAcceptable * size ? quick : iterate<long double>(a, b, size);
}

}  // namespace plumb::geo
