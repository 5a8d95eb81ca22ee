#include "geometry/convex/depth_by_support.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <queue>

// The depth is the least h(u) over unit vectors u, where h is the support function of b − a. This is branch
// and bound over triangles of the sphere of directions.
//
// Any point p of b − a has h(u) >= p·u. Over a triangle, p·u is least at a corner where it is positive. So
// each mix of the corners' support points gives a lower bound, and the best mix solves a 3×3 matrix game.
// That bound closes as the square of the triangle's size, even along a crease of h, so few triangles of each
// size are kept.

namespace plumb::geo {
namespace {

using Direction = Vec3<Wide>;

struct SupportSample {
  Direction direction;
  Direction support;
};

struct DirectionCell {
  std::array<SupportSample, 3> corners;  ///< For an arc, the last two are the same.
  Wide lower = 0;

  bool operator<(const DirectionCell& other) const { return lower > other.lower; }
};

/// The greatest least coordinate of any weighted mean of the rows.
Wide value_of_game(const std::array<Direction, 3>& rows) {
  Wide best = -std::numeric_limits<Wide>::infinity();
  const auto offer = [&](const Direction& mix) { best = std::max(best, std::min({mix.x, mix.y, mix.z})); };
  for (std::size_t i = 0; i < 3; ++i) {
    const Direction& from = rows[i];
    const Direction& to = rows[(i + 1) % 3];
    offer(from);
    for (std::size_t j = 0; j < 3; ++j) {
      const Wide before = from[j] - from[(j + 1) % 3];
      const Wide after = to[j] - to[(j + 1) % 3];
      if (before * after < 0) offer(lerp(from, to, before / (before - after)));
    }
  }
  // The mix whose three coordinates are equal.
  const auto over_first = [&](std::size_t j) {
    return Direction{rows[0][j] - rows[0].x, rows[1][j] - rows[1].x, rows[2][j] - rows[2].x};
  };
  const Direction weights = cross(over_first(1), over_first(2));
  const Direction shares = weights / (weights.x + weights.y + weights.z);
  if (shares.x > 0 && shares.y > 0 && shares.z > 0)
    offer(shares.x * rows[0] + shares.y * rows[1] + shares.z * rows[2]);
  return best;
}

class DirectionSearch {
 public:
  DirectionSearch(const HullAndDisc& a, const HullAndDisc& b, double size)
      : scale_(scale_for(size)), a_(a, scale_), b_(b, scale_) {
    // These come first, so that they win a tie.
    for (const Direction& normal : {b_.normal(), a_.normal()}) {
      if (manhattan(normal) == 0) continue;
      sample(normal);
      sample(-normal);
    }
  }

  void cover_sphere() {
    for (const Wide z : {1, -1}) {
      for (const Wide x : {1, -1}) {
        for (const Wide y : {1, -1}) add({sample({0, 0, z}), sample({x, 0, 0}), sample({0, y, 0})});
      }
    }
  }

  void cover_meridian() {
    const Direction& axis = b_.normal();
    const SupportSample side = sample(square_to(axis));
    for (const Direction& pole : {axis, -axis}) add({sample(pole), side, side});
  }

  Penetration run() {
    // It takes a few hundred where one direction is best. With this many, a ring is bounded to about 1e-7.
    constexpr int kMaxSplits = 20'000;
    for (int splits = 0; splits < kMaxSplits && !cells_.empty() && is_open(cells_.top().lower); ++splits) {
      const DirectionCell cell = cells_.top();
      cells_.pop();
      split(cell.corners);
    }
    const Wide lower = std::min(cells_.empty() ? depth_ : cells_.top().lower, depth_ - kGoal);
    return {static_cast<double>(depth_ / scale_), scaled<double>(direction_, 1),
            static_cast<double>((depth_ - lower) / scale_)};
  }

 private:
  static constexpr Wide kRounding = 16 * std::numeric_limits<Wide>::epsilon();
  static constexpr Wide kGoal = 1e-15L + kRounding;

  [[nodiscard]] bool is_open(Wide lower) const { return lower < depth_ - kGoal; }

  SupportSample sample(const Direction& along) {
    const Direction direction = along / std::sqrt(squared_length(along));
    const Direction support = b_(direction) - a_(-direction);
    if (dot(direction, support) < depth_ - kRounding) {
      depth_ = dot(direction, support);
      direction_ = direction;
    }
    return {direction, support};
  }

  void add(const std::array<SupportSample, 3>& corners) {
    const auto& [p, q, r] = corners;
    const auto row = [&](const Direction& support) {
      return Direction{dot(support, corners[0].direction), dot(support, corners[1].direction),
                       dot(support, corners[2].direction)};
    };
    Wide lower = value_of_game({row(p.support), row(q.support), row(r.support)});
    if (lower < 0) {
      // A mean of the corners is no shorter than this, and making it a unit vector magnifies what is
      // negative.
      const Wide cosine = std::min(
          {dot(p.direction, q.direction), dot(q.direction, r.direction), dot(r.direction, p.direction)});
      lower /= std::sqrt((1 + 2 * cosine) / 3);
    }
    if (is_open(lower)) cells_.push({corners, lower});
  }

  /// Across its longest side.
  void split(std::array<SupportSample, 3> corners) {
    const auto side = [&](std::size_t i) {
      return squared_length(corners[i].direction - corners[(i + 1) % 3].direction);
    };
    const bool is_arc = side(1) == 0;
    if (!is_arc) std::ranges::rotate(corners, corners.begin() + std::ranges::max({0U, 1U, 2U}, {}, side));
    const SupportSample middle = sample(corners[0].direction + corners[1].direction);
    add({corners[0], middle, is_arc ? middle : corners[2]});
    add({middle, corners[1], corners[2]});
  }

  double scale_;
  HullAndDisc::Support<Wide> a_;
  HullAndDisc::Support<Wide> b_;
  std::priority_queue<DirectionCell> cells_;
  Wide depth_ = std::numeric_limits<Wide>::infinity();
  Direction direction_;
};

}  // namespace

Penetration depth_by_support(const HullAndDisc& a, const HullAndDisc& b, double size, bool is_coaxial) {
  DirectionSearch search(a, b, size);
  if (is_coaxial && b.disc.radius > 0) {
    search.cover_meridian();
  } else {
    search.cover_sphere();
  }
  return search.run();
}

}  // namespace plumb::geo
