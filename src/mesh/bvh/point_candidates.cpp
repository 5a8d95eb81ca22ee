// A triangle's nearest point is found in plain doubles, and then proves its own bounds: the distance is at
// most that point's, and at least that of the plane perpendicular to it which has all three corners behind
// it.

#include <limits>

#include "geometry/queries/point_triangle_in_doubles.h"
#include "mesh/bvh/bvh.h"
#include "mesh/bvh/candidates.h"

namespace plumb {
namespace {

/// Lengths are in the BVH's frame.
class PointSearch {
 public:
  PointSearch(const Mesh& mesh, const Double3& point, double slack, Candidates& list)
      : bvh_(mesh.bvh()), count_(mesh.size()), point_(point), list_(list) {
    const Double3 at = bvh_.scale * (point - bvh_.centre);
    error_ = 0x1p-48 * (largest(at) + 2) + 2 * (slack + mesh.rounding()) * bvh_.scale;
    for (std::size_t axis = 0; axis < 3; ++axis)
      at_[axis] = in_all_lanes(static_cast<float>(std::clamp(at[axis], -1e15, 1e15)));
  }

  Double3 run() {
    if (!(error_ < 1e100)) {
      for (std::uint32_t triangle = 0; triangle < count_; ++triangle)
        list_.push_back({triangle, true, 0, best_});
      return bvh_.centre;
    }
    descend<12>(
        bvh_, limit_, [&](const Bvh::Node& node) { return squared_distances(node); },
        [&](const Bvh::Entry& entry) { test(entry); });
    std::erase_if(list_, [&](const Candidate& found) { return found.lower > best_; });
    const double unit = 1 / bvh_.scale;
    for (Candidate& found : list_) found = {found.triangle, true, found.lower * unit, found.upper * unit};
    return point_ + unit * offset_;
  }

 private:
  [[nodiscard]] ChildKeys squared_distances(const Bvh::Node& node) const {
    ChildKeys found{};
#pragma GCC unroll 2
    for (unsigned group = 0; group < 2; ++group) {
#pragma GCC unroll 3
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const Lanes gap = lanes_max(node.sides[axis][group] - at_[axis],
                                    lanes_max(at_[axis] - node.sides[3 + axis][group], Lanes{}));
        found.keys[group] += gap * gap;
      }
      found.wanted |= lanes_set(found.keys[group] <= limit_) << (4 * group);
    }
    return found;
  }

  void test(const Bvh::Entry& entry) {
    const auto corner = [&](unsigned i) {
      const double* at = entry.corner(i);
      return bvh_.scale * (Double3{at[0], at[1], at[2]} - point_);
    };
    const Double3 a = corner(0);
    const Double3 b = corner(1);
    const Double3 c = corner(2);
    const auto behind = [&](const Double3& direction) {
      return std::min({dot(a, direction), dot(b, direction), dot(c, direction)});
    };
    const double within = best_ + error_;
    // The plane perpendicular to the direction of its middle is nearly as good a bound, and far cheaper.
    const Double3 middle = a + b + c;
    if (const double gap = behind(middle);
        gap * std::abs(gap) > within * within * squared_length(middle) + 1e-290)
      return;
    const Double3 foot = -geo::PointAndTriangle(-a, b - a, c - a).offset();
    const double distance = std::sqrt(squared_length(foot));
    const double lower = distance > error_ ? std::max(behind(foot) / distance - error_, 0.0) : 0;
    if (lower > best_) return;
    list_.push_back({entry.triangle, true, lower, distance + error_});
    if (distance + error_ >= best_) return;
    best_ = distance + error_;
    offset_ = foot;
    const double reach = (best_ + error_) * (1 + Bvh::kFloatSlack) + Bvh::kFloatSlack;
    limit_ = static_cast<float>(std::min(reach * reach, 1e38));
  }

  const Bvh& bvh_;
  std::size_t count_;
  Double3 point_;
  Candidates& list_;
  std::array<Lanes, 3> at_{};
  double error_ = 0;
  double best_ = std::numeric_limits<double>::infinity();
  Double3 offset_;
  float limit_ = 1e38F;  ///< Squared.
};

}  // namespace

Double3 point_candidates(const Mesh& mesh, const Double3& point, double slack, Candidates& list) {
  list.clear();
  return PointSearch(mesh, point, slack, list).run();
}

}  // namespace plumb
