#include "mesh/bvh/convex_search.h"

#include <limits>

#include "geometry/convex/convex_pair.h"
#include "mesh/bvh/bvh.h"
#include "mesh/rays.h"

namespace plumb {
namespace {

using geo::ConvexBody;
using Vec = geo::Vec3<Number>;

/// Overflow proves nothing.
Gap widened(double lower, double upper, double error) {
  return std::isfinite(upper + error) ? Gap{std::max(lower - error, 0.0), upper + error} : Gap{0, kInfinity};
}

DistanceBounder gauge_of_body(const ConvexBody& body, double slack) {
  return [body, slack](const ConvexBody& other) {
    // A box only steers the search, so a rough bound will do.
    const geo::GjkResult found = gjk(body, other, other.count == 3 ? 1e-13 : 1e-7);
    return widened(found.lower, found.upper, slack + 0x1p-46 * found.size);
  };
}

DistanceBounder gauge_of_plane(const geo::Plane<Number>& plane, const Mesh& mesh) {
  const Vec normal = plane.normal / length(plane.normal);
  const Bounded offset = dot(normal, plane.origin - from_doubles(mesh.bvh().centre)).bounded();
  const double error =
      2 * offset.error + 4 * (slack_of(normal) + 0x1p-50) / mesh.bvh().scale + 2 * mesh.rounding();
  return [direction = to_double(normal), offset, error](const ConvexBody& other) {
    double min = kInfinity;
    double max = -kInfinity;
    for (std::size_t i = 0; i < other.count; ++i) {
      min = std::min(min, dot(direction, other.corners[i]) - offset.value);
      max = std::max(max, dot(direction, other.corners[i]) - offset.value);
    }
    const double distance = std::max({min, -max, 0.0});
    return widened(distance, distance, error + 0x1p-50 * distance);
  };
}

ConvexBody child_box(const Bvh& bvh, const Bvh::Node& node, std::size_t child) {
  geo::Box<double> box;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    box.min[axis] = (node.side(axis, child) - Bvh::kFloatSlack) / bvh.scale;
    box.max[axis] = (node.side(3 + axis, child) + Bvh::kFloatSlack) / bvh.scale;
  }
  ConvexBody body;
  for (; body.count < 8; ++body.count) body.corners[body.count] = box.corner(body.count);
  return body;
}

}  // namespace

DistanceBounder bounder_of(const geo::Core<Number>& core, const Mesh& mesh) {
  const SignAudit unreported;
  if (const auto* plane = std::get_if<geo::Plane<Number>>(&core)) return gauge_of_plane(*plane, mesh);
  const geo::Cylinder<Number> diagonal{
      geo::segment(mesh.exactly(mesh.bounds().min), mesh.exactly(mesh.bounds().max)), 0};
  const geo::Core<Number> finite = geo::is_collapsed(core) ? core : geo::trimmed(core, diagonal);
  return gauge_of_body(geo::body_of(finite, from_doubles(mesh.bvh().centre)),
                       geo::uncertainty(finite) + 2 * mesh.rounding());
}

DistanceBounder bounder_of_path(const geo::Core<Number>& core, const Vec& motion, const Mesh& mesh) {
  const Vec centre = from_doubles(mesh.bvh().centre);
  ConvexBody body = geo::body_of(core, centre);
  const ConvexBody moved = geo::body_of(core, centre - motion);
  for (std::size_t i = 0; i < moved.count; ++i) body.corners[body.count++] = moved.corners[i];
  return gauge_of_body(body, geo::uncertainty(core) + geo::uncertainty<Number>(motion) + 2 * mesh.rounding());
}

DistanceBounder bounder_of(const Mesh& other, const Mesh& mesh) {
  return [&other, &mesh](ConvexBody body) {
    const Double3 shift = mesh.bvh().centre - other.bvh().centre;
    for (Double3& corner : body.corners) corner = corner + shift;
    const double slack =
        2 * (mesh.rounding() + other.rounding()) + 0x1p-50 * (largest(shift) + 1 / mesh.bvh().scale);
    Gap min{kInfinity, kInfinity};
    search(other, gauge_of_body(body, slack), kInfinity, [&](std::uint32_t /*triangle*/, Gap gap) {
      min = {std::min(min.lower, gap.lower), std::min(min.upper, gap.upper)};
      return min.lower > 0 ? min.upper : -1;
    });
    return min;
  };
}

Gap gap_to(const DistanceBounder& bounder, const Mesh& mesh, std::size_t triangle) {
  ConvexBody body;
  for (const Double3& corner : mesh.corners(triangle))
    body.corners[body.count++] = corner - mesh.bvh().centre;
  return bounder(body);
}

void search(const Mesh& mesh, const DistanceBounder& bounder, double limit,
            const std::function<double(std::uint32_t, Gap)>& visit) {
  const Bvh& bvh = mesh.bvh();
  // Rounding to float keeps the order of any two lengths, or makes them equal.
  const auto key_of = [&](double length) {
    return length < 0 ? -1 : static_cast<float>(std::min(length * bvh.scale, 1e38));
  };
  float key_limit = key_of(limit);
  const auto measure = [&](const Bvh::Node& node) {
    ChildKeys found{};
    for (std::size_t child = 0; child < Bvh::kWidth && node.children[child].bits != 0; ++child) {
      const double lower = bounder(child_box(bvh, node, child)).lower;
      found.keys[child / 4][child % 4] = key_of(lower);
      found.wanted |= static_cast<unsigned>(lower <= limit) << child;
    }
    return found;
  };
  descend<0>(bvh, key_limit, measure, [&](const Bvh::Entry& entry) {
    const Gap gap = gap_to(bounder, mesh, entry.triangle);
    if (gap.lower > limit) return;
    limit = visit(entry.triangle, gap);
    key_limit = key_of(limit);
  });
}

}  // namespace plumb
