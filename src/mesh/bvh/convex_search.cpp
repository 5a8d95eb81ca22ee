#include "mesh/bvh/convex_search.h"

#include <limits>

#include "geometry/convex/circle_search.h"
#include "geometry/convex/rough_pair.h"
#include "mesh/bvh/bvh.h"
#include "mesh/rays.h"

namespace plumb {
namespace {

using Points = std::span<const Double3>;
using AabbCorners = std::array<Double3, geo::Box<double>::corner_count()>;
using Vec = geo::Vec3<Number>;

/// Overflow proves nothing.
Gap widened(double lower, double upper, double error) {
  return std::isfinite(upper + error) ? Gap{std::max(lower - error, 0.0), upper + error} : Gap{0, kInfinity};
}

/// The body may be off by the slack.
Gap gap_between(const geo::HullAndDisc& body, double slack, Points corners, bool is_circle = false) {
  // An AABB only steers the search, so a rough bound will do.
  const double aabb_goal = is_circle ? 1e-4 : 1e-7;
  const double goal = corners.size() == 3 ? geo::kTightestGjkGoal : aabb_goal;
  const geo::GjkResult found =
      is_circle ? geo::body_and_circle({corners}, body, goal) : gjk(body, geo::HullAndDisc{corners}, goal);
  return widened(found.lower, found.upper, slack + 0x1p-46 * found.size);
}

DistanceBounder bounder_of_body(geo::RoughCore rough, double slack) {
  return [rough = std::move(rough), slack](Points corners) {
    return gap_between(rough.body(), slack, corners, rough.is_circle);
  };
}

DistanceBounder bounder_of_pieces(const geo::Polygon<Number>& polygon, const Mesh& mesh) {
  std::vector<DistanceBounder> pieces;
  for (const geo::Triangle<Number>& piece : polygon.pieces()) pieces.push_back(bounder_of(piece, mesh));
  return [pieces = std::move(pieces)](Points corners) {
    Gap min{kInfinity, kInfinity};
    for (const DistanceBounder& piece : pieces) {
      const Gap gap = piece(corners);
      min = {std::min(min.lower, gap.lower), std::min(min.upper, gap.upper)};
    }
    return min;
  };
}

/// A span is cut to what could meet the mesh, even when it moves by the slack.
geo::Core<Number> finite_part(const geo::Core<Number>& core, const Mesh& mesh, const Number& slack = 0) {
  if (geo::is_collapsed(core)) return core;
  const Vec min = mesh.exactly(mesh.bounds().min);
  return geo::trimmed(core, {min, manhattan(mesh.exactly(mesh.bounds().max) - min) + slack});
}

DistanceBounder bounder_of_plane(const geo::Plane<Number>& plane, const Mesh& mesh) {
  const Vec normal = plane.normal / length(plane.normal);
  const Bounded offset = dot(normal, plane.origin - from_doubles(mesh.bvh().centre)).bounded();
  const double error =
      2 * offset.error + 4 * (slack_of(normal) + 0x1p-50) / mesh.bvh().scale + 2 * mesh.rounding();
  return [direction = to_double(normal), offset, error](Points corners) {
    double min = kInfinity;
    double max = -kInfinity;
    for (const Double3& corner : corners) {
      min = std::min(min, dot(direction, corner) - offset.value);
      max = std::max(max, dot(direction, corner) - offset.value);
    }
    const double distance = std::max({min, -max, 0.0});
    return widened(distance, distance, error + 0x1p-50 * distance);
  };
}

AabbCorners child_box(const Bvh& bvh, const Bvh::Node& node, std::size_t child) {
  geo::Box<double> box;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    box.min[axis] = (node.side(axis, child) - Bvh::kFloatSlack) / bvh.scale;
    box.max[axis] = (node.side(3 + axis, child) + Bvh::kFloatSlack) / bvh.scale;
  }
  AabbCorners corners;
  for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = box.corner(i);
  return corners;
}

}  // namespace

DistanceBounder bounder_of(const geo::Core<Number>& core, const Mesh& mesh) {
  const SignAudit unreported;
  if (const auto* plane = std::get_if<geo::Plane<Number>>(&core)) return bounder_of_plane(*plane, mesh);
  if (const geo::Polygon<Number>* polygon = geo::concave_polygon(core))
    return bounder_of_pieces(*polygon, mesh);
  const geo::Core<Number> finite = finite_part(core, mesh);
  return bounder_of_body(geo::rough_core(finite, from_doubles(mesh.bvh().centre)),
                         geo::uncertainty(finite) + 2 * mesh.rounding());
}

DistanceBounder bounder_of_path(const geo::Core<Number>& core, const Vec& motion, const Mesh& mesh) {
  const geo::Core<Number> finite = geo::is_endless(core) ? finite_part(core, mesh, manhattan(motion)) : core;
  geo::RoughCore path = geo::rough_core(finite, from_doubles(mesh.bvh().centre));
  path.travel = to_double(motion);
  return bounder_of_body(std::move(path),
                         geo::uncertainty(finite) + geo::uncertainty(motion) + 2 * mesh.rounding());
}

DistanceBounder bounder_of(const Mesh& other, const Mesh& mesh) {
  return [&other, &mesh](Points corners) {
    const Double3 shift = mesh.bvh().centre - other.bvh().centre;
    AabbCorners shifted;  // A triangle has fewer.
    for (std::size_t i = 0; i < corners.size(); ++i) shifted[i] = corners[i] + shift;
    const geo::HullAndDisc body{Points(shifted).first(corners.size())};
    const double slack =
        2 * (mesh.rounding() + other.rounding()) + 0x1p-50 * (largest(shift) + 1 / mesh.bvh().scale);
    Gap min{kInfinity, kInfinity};
    const auto bounder = [&](Points part) { return gap_between(body, slack, part); };
    search(other, bounder, kInfinity, [&](std::uint32_t /*triangle*/, Gap gap) {
      min = {std::min(min.lower, gap.lower), std::min(min.upper, gap.upper)};
      return min.lower > 0 ? min.upper : -1;
    });
    return min;
  };
}

Gap gap_to(const DistanceBounder& bounder, const Mesh& mesh, std::size_t triangle) {
  std::array<Double3, 3> corners = mesh.corners(triangle);
  for (Double3& corner : corners) corner = corner - mesh.bvh().centre;
  return bounder(corners);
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
