#include "geometry/convex/difference.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "geometry/convex/growing_hull.h"

namespace plumb::geo {
namespace {

std::uint32_t furthest_of(std::span<const Vec3<double>> points, const Vec3<double>& direction) {
  std::uint32_t best = 0;
  double max = -std::numeric_limits<double>::infinity();
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    const double along = dot(points[i], direction);
    best = along > max ? i : best;
    max = std::max(max, along);
  }
  return best;
}

/// EPA's polytope. One serves many queries, so that a query need not allocate.
class Expansion {
 public:
  using Facet = GrowingHull::Facet;

  struct Nearest {
    double lower;  ///< No point of the facet is nearer to the origin.
    GrowingHull::Index facet;

    bool operator<(const Nearest& other) const { return lower > other.lower; }
  };

  void start(const Difference& difference, const std::array<CornerPair, 4>& corners) {
    difference_ = &difference;
    pairs_.assign(corners.begin(), corners.end());
    hull_.points.clear();
    for (const CornerPair& pair : corners) hull_.points.push_back(difference.at(pair));
    hull_.start({0, 1, 2, 3}, difference.error);
    queue_.clear();
    enqueue_from(0);
  }

  /// Each facet comes once.
  std::optional<Nearest> take_nearest() {
    while (!queue_.empty()) {
      std::pop_heap(queue_.begin(), queue_.end());  // NOLINT(modernize-use-ranges): it has only <.
      const Nearest next = queue_.back();
      queue_.pop_back();
      if (!facet(next).is_gone) return next;
    }
    return std::nullopt;
  }

  [[nodiscard]] const Facet& facet(const Nearest& nearest) const { return hull_.facets[nearest.facet]; }
  [[nodiscard]] PairTriple corners(const Facet& facet) const {
    return {pairs_[facet.corners[0]], pairs_[facet.corners[1]], pairs_[facet.corners[2]]};
  }
  [[nodiscard]] int side_of(CornerPair pair, const Facet& facet) const {
    return hull_.side_of(difference_->at(pair), facet);
  }
  /// The support function along the facet's normal, which no depth exceeds.
  [[nodiscard]] double upper(CornerPair support, const Facet& facet) const {
    return dot(facet.normal, difference_->at(support)) / std::sqrt(squared_length(facet.normal));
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
  void enqueue_from(GrowingHull::Index first) {
    for (GrowingHull::Index i = first; i < hull_.facets.size(); ++i) {
      // This holds for any direction, so it does not matter how good the normal is.
      const Facet& added = hull_.facets[i];
      const auto along = [&](std::size_t corner) {
        return dot(added.normal, hull_.points[added.corners[corner]]);
      };
      const double lower = std::min({along(0), along(1), along(2)}) / std::sqrt(squared_length(added.normal));
      queue_.push_back({lower > 0 && std::isfinite(lower) ? lower : 0, i});
      std::push_heap(queue_.begin(), queue_.end());  // NOLINT(modernize-use-ranges): it has only <.
    }
  }

  const Difference* difference_ = nullptr;
  GrowingHull hull_;
  std::vector<CornerPair> pairs_;
  std::vector<Nearest> queue_;
};

}  // namespace

CornerPair Difference::support(const Vec3<double>& direction) const {
  return {furthest_of(a, direction), furthest_of(b, -direction)};
}

Bracket distance_of(const Difference& difference, Simplex<double>& simplex) {
  constexpr int kMaxSteps = 64;  // This only ends a run that rounding has stalled.
  simplex.count = 0;
  simplex.away = difference.at({});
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
    extend(simplex, {point, {}, pair});
    found.upper = std::min(found.upper, std::sqrt(squared_length(simplex.nearest)));
  }
  return found;
}

std::vector<PairTriple> nearest_faces(const Difference& difference, const std::array<CornerPair, 4>& start,
                                      const Arbiter& arbiter) {
  Expansion polytope;
  polytope.start(difference, start);
  std::vector<PairTriple> faces;
  double upper = std::numeric_limits<double>::infinity();
  while (const std::optional<Expansion::Nearest> nearest = polytope.take_nearest()) {
    if (nearest->lower > upper + 8 * difference.error) break;
    const Expansion::Facet facet = polytope.facet(*nearest);
    CornerPair pair = difference.support(facet.normal);
    if (const double along = polytope.upper(pair, facet); along >= 0 && facet.doubt < manhattan(facet.normal))
      upper = std::min(upper, along);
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

std::optional<Bracket> depth_of(const Difference& difference, const std::array<CornerPair, 4>& start) {
  thread_local Expansion polytope;
  polytope.start(difference, start);
  while (const std::optional<Expansion::Nearest> nearest = polytope.take_nearest()) {
    const Expansion::Facet& facet = polytope.facet(*nearest);
    const CornerPair pair = difference.support(facet.normal);
    if (polytope.side_of(pair, facet) <= 0) {
      return Bracket{nearest->lower, polytope.upper(pair, facet),
                     (-1 / std::sqrt(squared_length(facet.normal))) * facet.normal};
    }
    if (!polytope.add(pair, *nearest, nullptr)) break;
  }
  return std::nullopt;
}

}  // namespace plumb::geo
