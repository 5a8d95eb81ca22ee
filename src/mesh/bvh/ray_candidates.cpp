// Space is sheared so that the span runs along an axis, and each triangle is tested by its three edge
// functions (Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013). Here each sign has an
// error bound.

#include <limits>

#include "mesh/bvh/bvh.h"
#include "mesh/bvh/candidates.h"

namespace plumb {
namespace {

using Coordinates = std::array<double, 3>;
Coordinates coordinates(const Double3& v) { return {v.x, v.y, v.z}; }

/// With no loop and no branch.
[[gnu::always_inline]] inline std::pair<double, double> range_of(double a, double b, double c) {
  const double min = std::min(b, c);
  const double max = std::max(b, c);
  return {std::min(a, min), std::max(a, max)};
}

/// False for NaN.
bool is_moderate(double size) { return size < 1e300; }

float clamped_float(double value) { return static_cast<float>(std::min(std::max(value, -16.0), 16.0)); }

/// What rays of any direction share, once space is sheared. Depths are lengths along the axis on which the
/// span moves fastest.
struct Gatherer {
  Candidates& list;
  Hits hits;
  double slack;  ///< Of a sheared coordinate.
  double start;
  double end;   ///< Any depth before this is certainly within the span.
  double last;  ///< No depth after this can be the answer.

  /// True if it has lowered `last`.
  [[gnu::always_inline]] bool offer(std::uint32_t triangle, const Double3& a, const Double3& b,
                                    const Double3& c) {
    const Double3 weights{b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x};
    const double size =
        (std::abs(a.x) + std::abs(a.y)) + (std::abs(b.x) + std::abs(b.y)) + (std::abs(c.x) + std::abs(c.y));
    const double error = size * (0x1p-53 * size + slack) + (2 * slack * slack + 1e-300);
    const auto [min, max] = range_of(weights.x, weights.y, weights.z);
    if (std::min(-min, max) > error) return false;
    const auto [nearest, furthest] = range_of(a.z, b.z, c.z);
    Candidate hit{triangle, false, nearest - slack, furthest + slack};
    if (std::max(min, -max) > error && size < 1e100) {
      const double share = 1 / (weights.x + weights.y + weights.z);
      const double depth = a.z + weights.y * share * (b.z - a.z) + weights.z * share * (c.z - a.z);
      const double doubt = 3 * slack + 4 * error * std::abs(share) * (furthest - nearest + 2 * slack);
      hit = {triangle, depth - doubt > start && depth + doubt < end, depth - doubt, depth + doubt};
    }
    if (hit.upper < start || hit.lower > last) return false;
    list.push_back(hit);
    if (!hit.is_certain || hits == Hits::All || hit.upper >= last) return false;
    last = hit.upper;
    return true;
  }

  void finish() const {
    if (list.size() > 1) std::erase_if(list, [&](const Candidate& hit) { return hit.lower > last; });
  }
};

/// For a span whose numbers rule nothing out.
void list_all(const Mesh& mesh, Candidates& list) {
  for (std::uint32_t triangle = 0; triangle < mesh.size(); ++triangle)
    list.push_back({triangle, false, -kInfinity, kInfinity});
}

/// The boxes need only compare, and the triangles no shear.
template <std::size_t Up, int Sense>
void cast_vertical_ray(const Mesh& mesh, const Double3& from, double from_slack, Candidates& list) {
  constexpr std::size_t kX = (Up + 1) % 3;
  constexpr std::size_t kY = (Up + 2) % 3;
  const Bvh& bvh = mesh.bvh();
  const Coordinates origin = coordinates(from);
  const Coordinates at = coordinates(bvh.scale * (from - bvh.centre));
  const double slack =
      2 * (from_slack + mesh.rounding()) + 0x1p-50 * (largest(from - bvh.centre) + 1 / bvh.scale);
  if (!is_moderate(slack) || !is_moderate(slack * bvh.scale)) {
    list_all(mesh, list);
    return;
  }
  Gatherer gatherer{list, Hits::First, slack, 0, kInfinity, kInfinity};
  const double padding = Bvh::kFloatSlack + slack * bvh.scale;
  const auto lanes = [](double value) { return in_all_lanes(clamped_float(value)); };
  const std::array below{lanes(at[0] - padding), lanes(at[1] - padding), lanes(at[2] - padding)};
  const std::array above{lanes(at[0] + padding), lanes(at[1] + padding), lanes(at[2] + padding)};
  float limit = 16;
  const auto measure = [&](const Bvh::Node& node) {
    ChildKeys found{};
#pragma GCC unroll 2
    for (unsigned group = 0; group < 2; ++group) {
      const auto min = [&](std::size_t axis) { return node.sides[axis][group]; };
      const auto max = [&](std::size_t axis) { return node.sides[3 + axis][group]; };
      found.keys[group] = Sense > 0 ? min(Up) : -max(Up);
      found.wanted |=
          lanes_set((min(kX) <= above[kX]) & (max(kX) >= below[kX]) & (min(kY) <= above[kY]) &
                    (max(kY) >= below[kY]) & (Sense > 0 ? max(Up) >= below[Up] : min(Up) <= above[Up]) &
                    (found.keys[group] <= limit))
          << (4 * group);
    }
    return found;
  };
  descend<16>(bvh, limit, measure, [&](const Bvh::Entry& entry) {
    const auto corner = [&](unsigned i) {
      const double* p = entry.corner(i);
      return Double3{p[kX] - origin[kX], p[kY] - origin[kY], Sense * (p[Up] - origin[Up])};
    };
    if (gatherer.offer(entry.triangle, corner(0), corner(1), corner(2)))
      limit = clamped_float(Sense * at[Up] + gatherer.last * bvh.scale + padding);
  });
  gatherer.finish();
}

class Cast {
 public:
  Cast(const Mesh& mesh, const RoughSpan& rough, Hits hits, Candidates& list)
      : mesh_(mesh), bvh_(mesh.bvh()), gatherer_{list, hits, 0, 0, 0, 0} {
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
    pace_slack_ = 0x1p-50 + 4 * rough.direction_slack * pace_;
    const double reach = largest(rough.span.origin - bvh_.centre) + 1 / bvh_.scale;
    gatherer_.slack = 2 * (rough.origin_slack + mesh.rounding()) + reach * pace_slack_;
    gatherer_.start = rough.span.has_start() ? 0 : -kInfinity;
    const double end = rough.span.has_end() ? std::abs(direction[ahead]) : kInfinity;
    gatherer_.end = end - rough.direction_slack;
    gatherer_.last = end + rough.direction_slack;
  }

  void run() {
    // A direction that is mostly error, or a span beyond the range of doubles.
    if (!is_moderate(gatherer_.slack) || !is_moderate(gatherer_.slack * bvh_.scale) || !is_moderate(pace_) ||
        pace_slack_ >= 1) {
      list_all(mesh_, gatherer_.list);
      return;
    }
    aim_at_boxes();
    descend<12>(
        bvh_, limit_, [&](const Bvh::Node& node) { return entry_depths(node); },
        [&](const Bvh::Entry& entry) {
          if (gatherer_.offer(entry.triangle, sheared(entry.corner(0)), sheared(entry.corner(1)),
                              sheared(entry.corner(2))))
            set_limit();
        });
    gatherer_.finish();
    for (Candidate& hit : gatherer_.list) {
      hit.lower = (hit.lower - pace_slack_ * std::abs(hit.lower)) * pace_;
      hit.upper = (hit.upper + pace_slack_ * std::abs(hit.upper)) * pace_;
    }
  }

 private:
  /// The boxes see the span from where it passes the mesh's middle, so that floats can hold it.
  void aim_at_boxes() {
    const Coordinates centre = coordinates(bvh_.centre);
    middle_ = (centre[axes_[2]] - origin_[2]) * lean_[2];
    padding_ = Bvh::kFloatSlack + gatherer_.slack * bvh_.scale;
    for (std::size_t i = 0; i < 3; ++i) {
      const double at = (origin_[i] - centre[axes_[i]] + middle_ * lean_[i]) * bvh_.scale;
      const bool rises = !std::signbit(lean_[i]);
      const double padding = std::copysign(padding_, lean_[i]);
      slabs_[i] = {in_all_lanes(clamped_float(at + padding)), in_all_lanes(clamped_float(at - padding)),
                   in_all_lanes(std::copysign(1.0F, static_cast<float>(lean_[i])) /
                                static_cast<float>(std::max(std::abs(lean_[i]), 1e-18))),
                   axes_[i] + (rises ? 0 : 3), axes_[i] + (rises ? 3 : 0)};
    }
    earliest_ = in_all_lanes(clamped_float((gatherer_.start - middle_) * bvh_.scale - padding_));
    set_limit();
  }

  void set_limit() { limit_ = clamped_float((gatherer_.last - middle_) * bvh_.scale + padding_); }

  [[nodiscard]] ChildKeys entry_depths(const Bvh::Node& node) const {
    ChildKeys found{};
#pragma GCC unroll 2
    for (unsigned group = 0; group < 2; ++group) {
      Lanes enters = earliest_;
      Lanes leaves = in_all_lanes(limit_);
#pragma GCC unroll 3
      for (const Slab& slab : slabs_) {
        enters = lanes_max(enters, (node.sides[slab.near_side][group] - slab.near_origin) * slab.rate);
        leaves = lanes_min(leaves, (node.sides[slab.far_side][group] - slab.far_origin) * slab.rate);
      }
      found.keys[group] = enters;
      found.wanted |= lanes_set(enters <= leaves) << (4 * group);
    }
    return found;
  }

  [[nodiscard]] Double3 sheared(const double* p) const {
    const double depth = (p[axes_[2]] - origin_[2]) * lean_[2];
    return {p[axes_[0]] - origin_[0] - depth * lean_[0], p[axes_[1]] - origin_[1] - depth * lean_[1], depth};
  }

  /// One axis of the test against boxes, with the padding taken into the origins.
  struct Slab {
    Lanes near_origin;
    Lanes far_origin;
    Lanes rate;
    std::size_t near_side;
    std::size_t far_side;
  };

  const Mesh& mesh_;
  const Bvh& bvh_;
  Gatherer gatherer_;
  std::array<std::size_t, 3>
      axes_{};  ///< Two across the span and then the one along it, as are the next two.
  Coordinates origin_{};
  Coordinates lean_{};     ///< The direction for one unit of depth.
  double pace_ = 0;        ///< The parameter for one unit of depth,
  double pace_slack_ = 0;  ///< and its relative error.
  double middle_ = 0;
  double padding_ = 0;
  std::array<Slab, 3> slabs_;
  Lanes earliest_{};
  float limit_ = 0;
};

}  // namespace

void ray_candidates(const Mesh& mesh, const RoughSpan& rough, Hits hits, Candidates& list) {
  list.clear();
  Cast(mesh, rough, hits, list).run();
}

void vertical_ray_candidates(const Mesh& mesh, const Double3& from, double slack, geo::Up up, double sense,
                             Candidates& list) {
  list.clear();
  if (up == geo::Up::Z) {
    (sense > 0 ? cast_vertical_ray<2, 1> : cast_vertical_ray<2, -1>)(mesh, from, slack, list);
  } else {
    (sense > 0 ? cast_vertical_ray<1, 1> : cast_vertical_ray<1, -1>)(mesh, from, slack, list);
  }
}

}  // namespace plumb
