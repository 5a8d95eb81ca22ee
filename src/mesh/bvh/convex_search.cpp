#include "mesh/bvh/convex_search.h"

#include <limits>

#include "geometry/convex/convex_pair.h"
#include "mesh/bvh/bvh.h"
#include "mesh/rays.h"

namespace plumb {
namespace {

using geo::Convex;
using Vec = geo::Vec3<Number>;

/// Overflow proves nothing.
Gap widened(double lower, double upper, double error) {
  return std::isfinite(upper + error) ? Gap{std::max(lower - error, 0.0), upper + error} : Gap{0, kInfinity};
}

Gauge gauge_of_body(const Convex& body, double slack) {
  return [body, slack](const Convex& other) {
    // A box only steers the search, so a rough bound will do.
    const geo::Separation found = separation(body, other, other.count == 3 ? 1e-13 : 1e-7);
    return widened(found.lower, found.upper, slack + 0x1p-46 * found.size);
  };
}

Gauge gauge_of_plane(const geo::Plane<Number>& plane, const Mesh& mesh) {
  const Vec normal = plane.normal / length(plane.normal);
  const Bounded offset = dot(normal, plane.origin - from_doubles(mesh.tree().centre)).bounded();
  const double error =
      2 * offset.error + 4 * (slack_of(normal) + 0x1p-50) / mesh.tree().scale + 2 * mesh.rounding();
  return [way = to_double(normal), offset, error](const Convex& other) {
    double least = kInfinity;
    double most = -kInfinity;
    for (std::size_t i = 0; i < other.count; ++i) {
      least = std::min(least, dot(way, other.corners[i]) - offset.value);
      most = std::max(most, dot(way, other.corners[i]) - offset.value);
    }
    const double distance = std::max({least, -most, 0.0});
    return widened(distance, distance, error + 0x1p-50 * distance);
  };
}

Convex child_box(const Tree& tree, const Tree::Node& node, std::size_t child) {
  geo::Box<double> box;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    box.least[axis] = (node.side(axis, child) - Tree::kFloatSlack) / tree.scale;
    box.most[axis] = (node.side(3 + axis, child) + Tree::kFloatSlack) / tree.scale;
  }
  Convex body;
  for (; body.count < 8; ++body.count) body.corners[body.count] = box.corner(body.count);
  return body;
}

}  // namespace

Gauge gauge_of(const geo::Core<Number>& core, const Mesh& mesh) {
  const SignAudit unreported;
  if (const auto* plane = std::get_if<geo::Plane<Number>>(&core)) return gauge_of_plane(*plane, mesh);
  const geo::Cylinder<Number> diagonal{
      geo::segment(mesh.exactly(mesh.bounds().least), mesh.exactly(mesh.bounds().most)), 0};
  const geo::Core<Number> finite = geo::is_collapsed(core) ? core : geo::trimmed(core, diagonal);
  return gauge_of_body(geo::body_of(finite, from_doubles(mesh.tree().centre)),
                       geo::uncertainty(finite) + 2 * mesh.rounding());
}

Gauge gauge_of_path(const geo::Core<Number>& core, const Vec& motion, const Mesh& mesh) {
  const Vec centre = from_doubles(mesh.tree().centre);
  Convex body = geo::body_of(core, centre);
  const Convex moved = geo::body_of(core, centre - motion);
  for (std::size_t i = 0; i < moved.count; ++i) body.corners[body.count++] = moved.corners[i];
  return gauge_of_body(body, geo::uncertainty(core) + geo::uncertainty<Number>(motion) + 2 * mesh.rounding());
}

Gauge gauge_of(const Mesh& other, const Mesh& mesh) {
  return [&other, &mesh](Convex body) {
    const Double3 shift = mesh.tree().centre - other.tree().centre;
    for (Double3& corner : body.corners) corner = corner + shift;
    const double slack =
        2 * (mesh.rounding() + other.rounding()) + 0x1p-50 * (largest(shift) + 1 / mesh.tree().scale);
    Gap least{kInfinity, kInfinity};
    search(other, gauge_of_body(body, slack), kInfinity, [&](std::uint32_t /*triangle*/, Gap gap) {
      least = {std::min(least.lower, gap.lower), std::min(least.upper, gap.upper)};
      return least.lower > 0 ? least.upper : -1;
    });
    return least;
  };
}

Gap gap_to(const Gauge& gauge, const Mesh& mesh, std::size_t triangle) {
  Convex body;
  for (const Double3& corner : mesh.corners(triangle))
    body.corners[body.count++] = corner - mesh.tree().centre;
  return gauge(body);
}

void search(const Mesh& mesh, const Gauge& gauge, double limit,
            const std::function<double(std::uint32_t, Gap)>& visit) {
  const Tree& tree = mesh.tree();
  // Rounding to float keeps the order of any two lengths, or makes them equal.
  const auto key_of = [&](double length) {
    return length < 0 ? -1 : static_cast<float>(std::min(length * tree.scale, 1e38));
  };
  float key_limit = key_of(limit);
  const auto measure = [&](const Tree::Node& node) {
    ChildKeys found{};
    for (std::size_t child = 0; child < Tree::kWidth && node.children[child].bits != 0; ++child) {
      const double lower = gauge(child_box(tree, node, child)).lower;
      found.keys[child / 4][child % 4] = key_of(lower);
      found.wanted |= static_cast<unsigned>(lower <= limit) << child;
    }
    return found;
  };
  descend<0>(tree, key_limit, measure, [&](const Tree::Entry& entry) {
    const Gap gap = gap_to(gauge, mesh, entry.triangle);
    if (gap.lower > limit) return;
    limit = visit(entry.triangle, gap);
    key_limit = key_of(limit);
  });
}

}  // namespace plumb
