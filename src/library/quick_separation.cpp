#include "library/quick_separation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "geometry/convex/difference.h"
#include "library/hull.h"

// Each of these gives up on what it cannot vouch for, and a NaN fails every comparison here.

namespace plumbline {
namespace {

using plumb::geo::Double3;
using Axes = std::array<Double3, 3>;

/// Of the shapes' extent.
constexpr double kQuickAccuracy = 1e-12;
/// Of a coordinate that has been turned by a quaternion, beside its size.
constexpr double kTurnRounding = 0x1p-49;

Double3 plain(const glm::dvec3& v) { return {v.x, v.y, v.z}; }

Double3 turned(const Axes& axes, const Double3& v) { return v.x * axes[0] + v.y * axes[1] + v.z * axes[2]; }

Axes axes_of(const Quaternion& q) {
  const double squared = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
  const double s =
      squared > 1e-100 && squared < 1e100 ? 2 / squared : std::numeric_limits<double>::quiet_NaN();
  return {{{1 - s * (q.y * q.y + q.z * q.z), s * (q.x * q.y + q.w * q.z), s * (q.x * q.z - q.w * q.y)},
           {s * (q.x * q.y - q.w * q.z), 1 - s * (q.x * q.x + q.z * q.z), s * (q.y * q.z + q.w * q.x)},
           {s * (q.x * q.z + q.w * q.y), s * (q.y * q.z - q.w * q.x), 1 - s * (q.x * q.x + q.y * q.y)}}};
}

bool is_sound(const OrientedBox& box) { return box.half.x >= 0 && box.half.y >= 0 && box.half.z >= 0; }

bool is_moderate(double size) { return size > 1e-50 && size < 1e50; }

/// A core's corners, measured from a place of its own.
struct Cloud {
  std::vector<Double3> corners;
  Double3 place;
  Double3 nudge;   ///< Added to the place, which is kept apart so that two far places cancel exactly.
  Double3 middle;  ///< Roughly, and measured as the corners are.
  double reach = 0;
  double radius = 0;

  bool operator()(const OrientedBox& box) {
    const Axes axes = axes_of(box.rotation);
    const Axes edges{box.half.x * axes[0], box.half.y * axes[1], box.half.z * axes[2]};
    corners.resize(8);
    for (std::size_t i = 0; i < 4; ++i) {
      corners[i] = ((i & 1U) != 0 ? edges[0] : -edges[0]) + ((i & 2U) != 0 ? edges[1] : -edges[1]) - edges[2];
      corners[7 - i] = -corners[i];
    }
    set(box.centre, manhattan(corners[0]) + manhattan(plain(box.half)));
    return is_sound(box);
  }

  bool operator()(const Hull& hull) {
    const Hull::Built& built = hull.built();
    if (built.flaw) return false;
    const Axes axes = axes_of(hull.rotation);
    corners.resize(built.offsets.size());
    std::ranges::transform(built.offsets, corners.begin(),
                           [&](const Double3& offset) { return turned(axes, offset); });
    set(hull.translation, 3 * built.reach);
    nudge = turned(axes, plain(built.corners[0]));
    middle = turned(axes, built.middle);
    return true;
  }

  bool operator()(const glm::dvec3& point) { return of_points({point}); }
  bool operator()(const Segment& s) { return of_points({s.a, s.b}); }
  bool operator()(const Triangle& s) { return of_points({s.a, s.b, s.c}); }
  bool operator()(const Sphere& s) { return of_points({s.centre}, s.radius); }
  bool operator()(const Capsule& s) { return of_points({s.a, s.b}, s.radius); }
  bool operator()(const Box& s) {
    return of_points({s.a,
                      s.b,
                      {s.b.x, s.a.y, s.a.z},
                      {s.a.x, s.b.y, s.a.z},
                      {s.a.x, s.a.y, s.b.z},
                      {s.a.x, s.b.y, s.b.z},
                      {s.b.x, s.a.y, s.b.z},
                      {s.b.x, s.b.y, s.a.z}});
  }
  bool operator()(const auto& /*other*/) { return false; }

 private:
  void set(const glm::dvec3& at, double size, double rounding = 0) {
    place = plain(at);
    nudge = middle = {};
    reach = size;
    radius = rounding;
  }

  bool of_points(std::initializer_list<glm::dvec3> points, double rounding = 0) {
    set(*points.begin(), 0, rounding);
    corners.clear();
    for (const glm::dvec3& point : points) reach += manhattan(corners.emplace_back(plain(point) - place));
    return rounding >= 0;
  }
};

Separation separation_of(double signed_distance, const Double3& normal) {
  return {signed_distance, {normal.x, normal.y, normal.z}};
}

/// The separating axis test, in the first box's frame. Empty unless they clearly overlap.
std::optional<Separation> depth_of_boxes(const OrientedBox& a, const OrientedBox& b) {
  const Axes frame = axes_of(a.rotation);
  const auto local = [&](const Double3& v) {
    return Double3{dot(frame[0], v), dot(frame[1], v), dot(frame[2], v)};
  };
  const Axes world = axes_of(b.rotation);
  const Axes axes{local(world[0]), local(world[1]), local(world[2])};
  const Double3 between = local(plain(a.centre) - plain(b.centre));
  const double size = manhattan(between) + manhattan(plain(a.half)) + manhattan(plain(b.half));
  if (!is_moderate(size) || !is_sound(a) || !is_sound(b)) return std::nullopt;

  // Each axis is given its true overlap, so one that rounding has turned does no harm.
  const auto overlap = [&](const Double3& n) {
    return a.half.x * std::abs(n.x) + a.half.y * std::abs(n.y) + a.half.z * std::abs(n.z) +
           b.half.x * std::abs(dot(n, axes[0])) + b.half.y * std::abs(dot(n, axes[1])) +
           b.half.z * std::abs(dot(n, axes[2])) - std::abs(dot(n, between));
  };
  double depth = std::numeric_limits<double>::infinity();
  Double3 normal;
  for (const Double3& n : {Double3{0, 0, 1}, Double3{0, 1, 0}, Double3{1, 0, 0}, axes[2], axes[1], axes[0]}) {
    const double found = overlap(n);
    if (!(found > 0)) return std::nullopt;
    normal = found < depth ? n : normal;
    depth = std::min(depth, found);
  }
  for (const Double3& v : axes) {
    for (const Double3& n : {Double3{0, -v.z, v.y}, Double3{v.z, 0, -v.x}, Double3{-v.y, v.x, 0}}) {
      const double found = overlap(n);
      const double squared = dot(n, n);
      if (squared < 1e-40 || found * std::abs(found) >= depth * std::abs(depth) * squared) continue;
      depth = found / std::sqrt(squared);
      normal = n / std::sqrt(squared);
    }
  }
  if (!(depth > 8 * kTurnRounding * size)) return std::nullopt;
  return separation_of(-depth, turned(frame, dot(normal, between) < 0 ? -normal : normal));
}

/// Whether GJK's simplex is a tetrahedron with the origin inside it by far more than its corners' error. It
/// then leaves its corners in the order that EPA takes.
bool holds_origin(const plumb::geo::Simplex<double>& simplex, double size, double error,
                  std::array<plumb::geo::CornerPair, 4>& corners) {
  if (simplex.count < 4) return false;
  const auto& [a, b, c, d] = simplex.vertices;
  const double volume =
      triple(b.difference - a.difference, c.difference - a.difference, d.difference - a.difference);
  corners = {a.corners, volume < 0 ? b.corners : c.corners, volume < 0 ? c.corners : b.corners, d.corners};
  return std::min({a.weight, b.weight, c.weight, d.weight}) * std::abs(volume) > 64 * error * size * size;
}

}  // namespace

[[gnu::flatten]] std::optional<Separation> quick_separation(const Shape& a, const Shape& b,
                                                            bool wants_depth) {
  const auto is_posed = [](const Shape& s) {
    return std::holds_alternative<OrientedBox>(s) || std::holds_alternative<Hull>(s);
  };
  if (!is_posed(a) && !is_posed(b)) return std::nullopt;
  if (std::holds_alternative<OrientedBox>(a) && std::holds_alternative<OrientedBox>(b)) {
    if (const std::optional<Separation> found =
            depth_of_boxes(std::get<OrientedBox>(a), std::get<OrientedBox>(b)))
      return wants_depth ? *found : Separation{};
  }

  // They are kept, so that a query need not allocate.
  thread_local std::array<Cloud, 2> clouds;
  auto& [first, second] = clouds;
  if (!std::visit(first, a) || !std::visit(second, b)) return std::nullopt;
  const Double3 offset = (first.place - second.place) + (first.nudge - second.nudge);
  const double radii = first.radius + second.radius;
  const double size = first.reach + second.reach + manhattan(offset);
  const double error = kTurnRounding * (size + manhattan(first.nudge) + manhattan(second.nudge));
  if (!is_moderate(size + radii) || !is_moderate(size)) return std::nullopt;
  // `size` is at most some nine times the extent.
  const auto is_tight = [&](const plumb::geo::Bracket& found) {
    return found.upper - found.lower + 2 * error <= kQuickAccuracy / 9 * size && found.lower > 4 * error;
  };

  const plumb::geo::Difference difference{first.corners, second.corners, offset, error};
  plumb::geo::Simplex<double> simplex;
  if (const plumb::geo::Bracket apart =
          distance_of(difference, simplex, offset + first.middle - second.middle);
      is_tight(apart)) {
    const double gap = apart.upper - radii;
    if (!(std::abs(gap) > kQuickAccuracy * (size + radii))) return std::nullopt;
    return gap > 0 || wants_depth ? separation_of(gap, apart.direction) : Separation{};
  }
  std::array<plumb::geo::CornerPair, 4> start;
  if (!holds_origin(simplex, size, error, start)) return std::nullopt;
  if (!wants_depth) return Separation{};
  const std::optional<plumb::geo::Bracket> deep = depth_of(difference, start);
  return deep && is_tight(*deep) ? std::optional(separation_of(-deep->upper - radii, deep->direction))
                                 : std::nullopt;
}

}  // namespace plumbline
