// Space is sheared so that the span runs along an axis, and each triangle is tested by its three edge
// functions (Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013). Here each sign has an
// error bound.

#include <cstring>
#include <limits>

#include "mesh/shortlist.h"
#include "mesh/tree.h"

namespace plumb {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

using Coordinates = std::array<double, 3>;
Coordinates coordinates(const Double3& v) { return {v.x, v.y, v.z}; }

float clamped_float(double value) { return static_cast<float>(std::min(std::max(value, -16.0), 16.0)); }

/// Depths are lengths along the axis on which the span moves fastest.
class Cast {
 public:
  Cast(const Mesh& mesh, const RoughSpan& rough, Hits hits, Shortlist& list)
      : tree_(mesh.tree()), vertices_(mesh.soup().vertices.data()), hits_(hits), list_(list) {
    const Coordinates direction = coordinates(rough.span.direction);
    const std::size_t level = std::abs(direction[1]) > std::abs(direction[0]) ? 1 : 0;
    const std::size_t ahead = std::abs(direction[2]) > std::abs(direction[level]) ? 2 : level;
    axes_ = {(ahead + 1) % 3, (ahead + 2) % 3, ahead};
    pace_ = 1 / std::abs(direction[ahead]);
    const Coordinates origin = coordinates(rough.span.origin);
    for (std::size_t i = 0; i < 3; ++i) {
      origin_[i] = origin[axes_[i]];
      lean_[i] = direction[axes_[i]] * pace_;
    }
    lean_[2] = std::copysign(1.0, lean_[2]);
    const double reach = largest(rough.span.origin - tree_.centre) + 1 / tree_.scale;
    slack_ =
        2 * (rough.origin_slack + mesh.rounding()) + reach * (0x1p-50 + 4 * rough.direction_slack * pace_);
    // A direction that is mostly error, or a span beyond the range of doubles, rules nothing out.
    is_usable_ = slack_ < 1e300 && pace_ < 1e300 && 4 * rough.direction_slack * pace_ < 1;
    start_ = rough.span.has_start() ? 0 : -kInfinity;
    end_ = rough.span.has_end() ? std::abs(direction[ahead]) : kInfinity;
    last_ = end_ + rough.direction_slack;
    end_ -= rough.direction_slack;
    pace_slack_ = 0x1p-50 + 2 * rough.direction_slack * pace_;
  }

  void run() {
    if (!is_usable_) {
      for (const Tree::Entry& entry : tree_.entries)
        list_.push_back({entry.triangle, false, -kInfinity, kInfinity});
      return;
    }
    aim_at_boxes();
    descend(
        tree_, limit_, [&](const Tree::Node& node) { return entry_depths(node); },
        [&](const Tree::Entry& entry) { test(entry); });
    if (list_.size() > 1) std::erase_if(list_, [&](const Candidate& hit) { return hit.lower > last_; });
    for (Candidate& hit : list_) {
      hit.lower = (hit.lower - pace_slack_ * std::abs(hit.lower)) * pace_;
      hit.upper = (hit.upper + pace_slack_ * std::abs(hit.upper)) * pace_;
    }
  }

 private:
  /// The boxes see the span from where it passes the mesh's middle, so that floats can hold it.
  void aim_at_boxes() {
    const Coordinates centre = coordinates(tree_.centre);
    middle_ = (centre[axes_[2]] - origin_[2]) * lean_[2];
    padding_ = Tree::kFloatSlack + slack_ * tree_.scale;
    for (std::size_t i = 0; i < 3; ++i) {
      const double at = (origin_[i] - centre[axes_[i]] + middle_ * lean_[i]) * tree_.scale;
      const bool rises = !std::signbit(lean_[i]);
      const double padding = std::copysign(padding_, lean_[i]);
      slabs_[i] = {in_all_lanes(clamped_float(at + padding)), in_all_lanes(clamped_float(at - padding)),
                   in_all_lanes(std::copysign(1.0F, static_cast<float>(lean_[i])) /
                                static_cast<float>(std::max(std::abs(lean_[i]), 1e-18))),
                   axes_[i] + (rises ? 0 : 3), axes_[i] + (rises ? 3 : 0)};
    }
    earliest_ = in_all_lanes(clamped_float((start_ - middle_) * tree_.scale - padding_));
    set_limit();
  }

  void set_limit() { limit_ = clamped_float((last_ - middle_) * tree_.scale + padding_); }

  [[nodiscard]] ChildKeys entry_depths(const Tree::Node& node) const {
    ChildKeys found{};
#pragma GCC unroll 2
    for (unsigned group = 0; group < 2; ++group) {
      Lanes enters = earliest_;
      Lanes leaves = in_all_lanes(limit_);
#pragma GCC unroll 3
      for (const Slab& slab : slabs_) {
        enters = greater(enters, (node.sides[slab.near_side][group] - slab.near_origin) * slab.rate);
        leaves = lesser(leaves, (node.sides[slab.far_side][group] - slab.far_origin) * slab.rate);
      }
      found.keys[group] = enters;
      found.wanted |= at_most(enters, leaves) << (4 * group);
    }
    return found;
  }

  [[nodiscard]] Double3 sheared(std::uint32_t vertex) const {
    const auto at = [&](std::size_t i) {
      double value = 0;
      std::memcpy(&value, reinterpret_cast<const char*>(vertices_ + vertex) + sizeof(double) * axes_[i],
                  sizeof value);
      return value - origin_[i];
    };
    const double depth = at(2) * lean_[2];
    return {at(0) - depth * lean_[0], at(1) - depth * lean_[1], depth};
  }

  void test(const Tree::Entry& entry) {
    const Double3 a = sheared(entry.corners[0]);
    const Double3 b = sheared(entry.corners[1]);
    const Double3 c = sheared(entry.corners[2]);
    const Double3 weights{b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x};
    const double size =
        std::abs(a.x) + std::abs(a.y) + std::abs(b.x) + std::abs(b.y) + std::abs(c.x) + std::abs(c.y);
    const double error = size * (0x1p-53 * size + slack_) + 2 * slack_ * slack_ + 1e-300;
    const double least = std::min({weights.x, weights.y, weights.z});
    const double most = std::max({weights.x, weights.y, weights.z});
    if (std::min(-least, most) > error) return;
    const double nearest = std::min({a.z, b.z, c.z});
    const double furthest = std::max({a.z, b.z, c.z});
    Candidate hit{entry.triangle, false, nearest - slack_, furthest + slack_};
    if (std::max(least, -most) > error && size < 1e100) {
      const double share = 1 / (weights.x + weights.y + weights.z);
      const double depth = a.z + weights.y * share * (b.z - a.z) + weights.z * share * (c.z - a.z);
      const double doubt = 3 * slack_ + 4 * error * std::abs(share) * (furthest - nearest + 2 * slack_);
      hit = {entry.triangle, depth - doubt > start_ && depth + doubt < end_, depth - doubt, depth + doubt};
    }
    if (hit.upper < start_ || hit.lower > last_) return;
    list_.push_back(hit);
    if (!hit.is_certain || hits_ == Hits::All || hit.upper >= last_) return;
    last_ = hit.upper;
    set_limit();
  }

  /// One axis of the test against boxes, with the padding taken into the origins.
  struct Slab {
    Lanes near_origin;
    Lanes far_origin;
    Lanes rate;
    std::size_t near_side;
    std::size_t far_side;
  };

  const Tree& tree_;
  const Double3* vertices_;
  Hits hits_;
  Shortlist& list_;
  std::array<std::size_t, 3>
      axes_{};  ///< Two across the span and then the one along it, as are the next two.
  Coordinates origin_{};
  Coordinates lean_{};     ///< The direction for one unit of depth.
  double pace_ = 0;        ///< The parameter for one unit of depth,
  double pace_slack_ = 0;  ///< and its relative error.
  double slack_ = 0;       ///< Of a sheared coordinate.
  bool is_usable_ = false;
  double start_ = 0;
  double end_ = 0;   ///< Any depth before this is certainly within the span.
  double last_ = 0;  ///< No depth after this can be the answer.
  double middle_ = 0;
  double padding_ = 0;
  std::array<Slab, 3> slabs_;
  Lanes earliest_{};
  float limit_ = 0;
};

}  // namespace

void shortlist_hits(const Mesh& mesh, const RoughSpan& rough, Hits hits, Shortlist& list) {
  list.clear();
  Cast(mesh, rough, hits, list).run();
}

}  // namespace plumb
