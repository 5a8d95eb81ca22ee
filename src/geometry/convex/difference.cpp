#include "geometry/convex/difference.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "geometry/convex/growing_hull.h"

namespace plumb::geo {
namespace {

using Two = double __attribute__((vector_size(16)));

/// Two at a time, with no branch to mispredict.
std::uint32_t furthest_of(std::span<const Vec3<double>> points, const Vec3<double>& direction) {
  const double first = dot(points[0], direction);
  Two max{first, first};
  Two best{0, 0};
  // Where the count is even, the first point is tried twice.
  const std::size_t start = points.size() % 2;
  Two index = Two{0, 1} + static_cast<double>(start);
  for (std::size_t i = start; i < points.size(); i += 2, index += 2) {
    const Vec3<double>& p = points[i];
    const Vec3<double>& q = points[i + 1];
    const Two along = Two{p.x, q.x} * direction.x + Two{p.y, q.y} * direction.y + Two{p.z, q.z} * direction.z;
    const Two offered = along > max ? index : Two{0, 0};
    best = best > offered ? best : offered;
    max = max > along ? max : along;
  }
  return static_cast<std::uint32_t>(best[max[1] > max[0] ? 1 : 0]);
}

/// EPA's polytope. One serves many queries, so that a query need not allocate.
class Expansion {
 public:
  using Facet = GrowingHull::Facet;

  struct Nearest {
    double lower;  ///< No point of the facet is nearer to the origin.
    GrowingHull::Index facet;
  };

  void start(const Difference& difference, const std::array<CornerPair, 4>& corners) {
    difference_ = &difference;
    pairs_.assign(corners.begin(), corners.end());
    hull_.points.clear();
    for (const CornerPair& pair : corners) hull_.points.push_back(difference.at(pair));
    hull_.start({0, 1, 2, 3}, difference.error);
    queue_.clear();
    limit_ = std::numeric_limits<double>::max();
    enqueue_from(0);
  }

  /// Each facet comes once, unless it is further than the depth can be.
  std::optional<Nearest> take_nearest() {
    // Few are ever waiting, and a pass with no branch is quicker than a heap.
    std::size_t count = 0;
    std::size_t best = 0;
    double min = std::numeric_limits<double>::infinity();
    for (const Nearest next : queue_) {
      const double lower = next.lower + kPenalties[static_cast<std::size_t>(facet(next).is_gone)];
      queue_[count] = next;
      best = lower < min ? count : best;
      min = std::min(min, lower);
      count += static_cast<std::size_t>(lower <= limit_);
    }
    if (count == 0) return std::nullopt;
    const Nearest nearest = std::exchange(queue_[best], queue_[count - 1]);
    queue_.resize(count - 1);
    return nearest;
  }

  [[nodiscard]] const Facet& facet(const Nearest& nearest) const { return hull_.facets[nearest.facet]; }
  [[nodiscard]] PairTriple corners(const Facet& facet) const {
    return {pairs_[facet.corners[0]], pairs_[facet.corners[1]], pairs_[facet.corners[2]]};
  }
  [[nodiscard]] bool has_taken(CornerPair pair) const {
    return std::ranges::find(pairs_, pair) != pairs_.end();
  }
  [[nodiscard]] int side_of(CornerPair pair, const Facet& facet) const {
    return hull_.side_of(difference_->at(pair), facet);
  }
  /// The support function along the facet's normal, which no depth exceeds.
  double note_upper(CornerPair support, const Facet& facet) {
    const double upper =
        dot(facet.normal, difference_->at(support)) / std::sqrt(squared_length(facet.normal));
    if (upper >= 0 && facet.doubt < manhattan(facet.normal))
      limit_ = std::min(limit_, upper + 8 * difference_->error);
    return upper;
  }

  /// Requires a point in front of that facet. Without an arbiter, a point in doubt is behind.
  bool add(CornerPair pair, const Nearest& seen, const Arbiter* arbiter) {
    const Vec3<double> point = difference_->at(pair);
    const auto first = static_cast<GrowingHull::Index>(hull_.facets.size());
    pairs_.push_back(pair);
    hull_.points.push_back(point);
    const bool has_grown =
        hull_.add(static_cast<GrowingHull::Index>(pairs_.size() - 1), seen.facet, [&](const Facet& other) {
          const int side = hull_.side_of(point, other);
          return side > 0 || (side == 0 && arbiter != nullptr && arbiter->is_in_front(pair, corners(other)));
        });
    if (has_grown) enqueue_from(first);
    return has_grown;
  }

 private:
  static constexpr std::array kPenalties{0.0, std::numeric_limits<double>::infinity()};

  void enqueue_from(GrowingHull::Index first) {
    for (GrowingHull::Index i = first; i < hull_.facets.size(); ++i) {
      // This holds for any direction, so it does not matter how good the normal is.
      const Facet& added = hull_.facets[i];
      const auto along = [&](std::size_t corner) {
        return dot(added.normal, hull_.points[added.corners[corner]]);
      };
      const double lower = std::min({along(0), along(1), along(2)}) / std::sqrt(squared_length(added.normal));
      queue_.push_back({lower > 0 && std::isfinite(lower) ? lower : 0, i});
    }
  }

  const Difference* difference_ = nullptr;
  GrowingHull hull_;
  std::vector<CornerPair> pairs_;
  std::vector<Nearest> queue_;
  double limit_ = 0;
};

}  // namespace

CornerPair Difference::support(const Vec3<double>& direction) const {
  return {furthest_of(a, direction), furthest_of(b, -direction)};
}

Bracket distance_of(const Difference& difference, Simplex<double>& simplex, const Vec3<double>& middle) {
  constexpr int kMaxSteps = 64;  // This only ends a run that rounding has stalled.
  simplex.count = 0;
  simplex.away = middle;
  Bracket found{0, std::numeric_limits<double>::infinity(), {}};
  for (int step = 0; step < kMaxSteps && simplex.count < 4; ++step) {
    const CornerPair pair = difference.support(-simplex.away);
    const Vec3<double> point = difference.at(pair);
    if (const double along = dot(point, simplex.away); along > 0) {
      const double reach = std::sqrt(squared_length(simplex.away));
      if (along > found.lower * reach) found = {along / reach, found.upper, (1 / reach) * simplex.away};
    }
    const auto has_it = [&](const Simplex<double>::Vertex& old) { return old.corners == pair; };
    if (found.upper - found.lower <= 4 * difference.error ||
        std::ranges::any_of(std::span(simplex.vertices).first(simplex.count), has_it))
      break;
    extend(simplex, {point, {}, pair}, true);
    found.upper = std::min(found.upper, std::sqrt(squared_length(simplex.nearest)));
  }
  return found;
}

std::vector<PairTriple> nearest_faces(const Difference& difference, const std::array<CornerPair, 4>& start,
                                      const Arbiter& arbiter) {
  Expansion polytope;
  polytope.start(difference, start);
  std::vector<PairTriple> faces;
  while (const std::optional<Expansion::Nearest> nearest = polytope.take_nearest()) {
    const Expansion::Facet facet = polytope.facet(*nearest);
    CornerPair pair = difference.support(facet.normal);
    polytope.note_upper(pair, facet);
    if (polytope.side_of(pair, facet) <= 0) {
      pair = arbiter.furthest_in_front(polytope.corners(facet));
      if (!arbiter.is_in_front(pair, polytope.corners(facet))) {
        faces.push_back(polytope.corners(facet));
        continue;
      }
    }
    polytope.add(pair, *nearest, &arbiter);
  }
  return faces;
}

[[gnu::flatten]] std::optional<Bracket> depth_of(const Difference& difference,
                                                 const std::array<CornerPair, 4>& start) {
  thread_local Expansion polytope;
  polytope.start(difference, start);
  while (const std::optional<Expansion::Nearest> nearest = polytope.take_nearest()) {
    const Expansion::Facet& facet = polytope.facet(*nearest);
    const CornerPair pair = difference.support(facet.normal);
    const double upper = polytope.note_upper(pair, facet);
    if (polytope.side_of(pair, facet) <= 0) {
      return Bracket{nearest->lower, upper, (-1 / std::sqrt(squared_length(facet.normal))) * facet.normal};
    }
    // Where rounding has dented the surface, one of its own corners can be in front of it, again and again.
    if (polytope.has_taken(pair) || !polytope.add(pair, *nearest, nullptr)) break;
  }
  return std::nullopt;
}

}  // namespace plumb::geo
