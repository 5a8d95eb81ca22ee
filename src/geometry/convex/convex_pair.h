#pragma once

#include <cstddef>
#include <vector>

#include "geometry/convex/penetration_depth.h"
#include "geometry/queries/nearest_span.h"
#include "geometry/shapes/core.h"
#include "number/bounded.h"

// From exact cores into GJK's doubles, and back out with error bounds.

namespace plumb::geo {

/// A span is cut to a segment that runs well past the cylinder both ways, which has the same distance and
/// depth.
template <class T>
Core<T> trimmed(const Core<T>& core, const Cylinder<T>& cylinder) {
  const auto* span = std::get_if<Span<T>>(&core);
  if (span == nullptr) return core;
  // Between one and two times the length, with no root.
  const auto rough_length = [](const Vec3<T>& v) { return abs(v.x) + abs(v.y) + abs(v.z); };
  // Beside a distant cylinder it must be long too, or its direction would be lost in the rounding.
  const T distance = rough_length(foot(cylinder.axis.origin, *span).point - cylinder.axis.origin);
  const T beyond = (3 * (rough_length(cylinder.axis.direction) + cylinder.radius) + distance / 4) *
                   rough_length(span->direction);
  const T middle = dot(cylinder.axis.origin - span->origin, span->direction);
  const T squared = squared_length(span->direction);
  return segment(clamped(*span, middle - beyond, squared).point,
                 clamped(*span, middle + beyond, squared).point);
}

/// A finite core in doubles, measured from some origin.
struct RoughCore {
  std::vector<Vec3<double>> vertices;
  Disc disc;

  [[nodiscard]] HullAndDisc body() const { return {vertices, disc}; }
};

template <class T>
RoughCore rough_core(const Core<T>& core, const Vec3<T>& origin) {
  RoughCore rough;
  const auto* cylinder = std::get_if<Cylinder<T>>(&core);
  const std::vector<Vec3<T>> corners = cylinder != nullptr ? corners_of<T>(cylinder->axis) : corners_of(core);
  rough.vertices.reserve(corners.size());
  for (const Vec3<T>& corner : corners) rough.vertices.push_back(to_double(corner - origin));
  if (cylinder != nullptr) rough.disc = {to_double(cylinder->axis.direction), to_double(cylinder->radius)};
  return rough;
}

/// How far the true shape may be from its numbers, where those are not exact.
template <class T>
double uncertainty(const Core<T>& core) {
  double sum = 0;
  const auto add_number = [&](const T& n) { sum += n.is_exact() ? 0 : n.bounded().error; };
  const auto add = [&](const Vec3<T>& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  for_each_part(core, add, add, add_number);
  // An error in the axis tilts the caps.
  const auto* cylinder = std::get_if<Cylinder<T>>(&core);
  if (cylinder != nullptr && sum > 0)
    sum *= 1 + to_double(cylinder->radius / length(cylinder->axis.direction));
  return sum;
}

/// A finite core and a cylinder, measured from the start of the cylinder's axis, with their separation.
template <class T>
class ConvexPair {
 public:
  ConvexPair(Core<T> core, const Cylinder<T>& cylinder)
      : core_(std::move(core)),
        a_(rough_core(core_, cylinder.axis.origin)),
        b_(rough_core<T>(cylinder, cylinder.axis.origin)) {
    found = gjk(a_.body(), b_.body());
    rounding = 0x1p-48 * found.size + uncertainty(core_) + uncertainty<T>(cylinder);
  }

  /// Requires a finite size.
  [[nodiscard]] Penetration penetration() const {
    std::vector<Vec3<Wide>> edges;
    std::visit(
        [&]<class Kind>(const Kind& shape) {
          if constexpr (AnyPolytope<Kind>) {
            for (const Vec3<T>& edge : shape.edge_directions())
              edges.push_back(scaled<Wide>(to_double(edge), 1));
          } else {
            add_edges_round(a_.vertices, edges);
          }
        },
        core_);
    add_edges_round(b_.vertices, edges);
    return penetration_depth(a_.body(), b_.body(), edges, found);
  }

  /// Of the distance, and of the closest points' places in their shapes.
  [[nodiscard]] double error() const { return found.upper - found.lower + rounding; }
  [[nodiscard]] double depth_error() const {
    return kDepthTolerance * (a_.disc.radius + b_.disc.radius) + rounding;
  }
  [[nodiscard]] T bounded(double value) const { return T(Bounded{value, error(), found.size}); }
  [[nodiscard]] Vec3<T> bounded(const Vec3<double>& p) const {
    return {bounded(p.x), bounded(p.y), bounded(p.z)};
  }

  GjkResult found;
  double rounding = 0;  ///< How far the bodies may be from the true shapes.

 private:
  /// The edges of a point, a segment or a triangle, which has none, one or three.
  static void add_edges_round(const std::vector<Vec3<double>>& vertices, std::vector<Vec3<Wide>>& edges) {
    const std::size_t count = vertices.size();
    for (std::size_t i = 0; i < count * (count - 1) / 2; ++i)
      edges.push_back(scaled<Wide>(vertices[(i + 1) % count], 1) - scaled<Wide>(vertices[i], 1));
  }

  Core<T> core_;
  RoughCore a_;
  RoughCore b_;
};

}  // namespace plumb::geo
