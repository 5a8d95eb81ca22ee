#include "geometry/convex/rough_pair.h"

#include <cmath>
#include <utility>

#include "geometry/convex/circle_search.h"
#include "geometry/convex/depth_by_support.h"
#include "geometry/queries/nearest_span.h"

namespace plumb::geo {
namespace {

/// The edges of a point, a segment or a triangle, which has none, one or three.
void add_edges_round(const std::vector<Double3>& vertices, std::vector<Vec3<Wide>>& edges) {
  const std::size_t count = vertices.size();
  for (std::size_t i = 0; i < count * (count - 1) / 2; ++i)
    edges.push_back(scaled<Wide>(vertices[(i + 1) % count], 1) - scaled<Wide>(vertices[i], 1));
}

/// Empty unless it is a box or a polytope.
std::vector<Plane<double>> rough_faces(const Core<Number>& core, const RoughCore& rough, const Vec& origin) {
  const SignAudit unreported;
  std::vector<Plane<double>> faces;
  std::visit(
      [&]<class Kind>(const Kind& solid) {
        if constexpr (AnyPolytope<Kind>) {
          for (std::size_t i = 0; i < solid.face_count(); ++i) {
            const auto [corner, normal] = solid.face(i);
            if (is_zero(normal)) continue;
            const Number size = manhattan(normal);
            const Double3 unit = unit_vector(to_double(size.is_exact() ? normal / size : normal));
            // A plane that rounding has tilted must not cut the body.
            faces.push_back(
                {size.is_exact() ? to_double(corner - origin) : rough.body().support<double>(1)(unit), unit});
          }
        }
      },
      core);
  return faces;
}

bool has_few_edges(const Core<Number>& core) {
  return is_curved(core) ? std::holds_alternative<Cylinder<Number>>(core) : shared_vertices(core) == nullptr;
}

}  // namespace

Core<Number> trimmed(const Core<Number>& core, const Reach& other) {
  const auto* span = std::get_if<Span<Number>>(&core);
  if (span == nullptr) return core;
  // Beside a distant shape it must be long too, or its direction would be lost in the rounding.
  const Number distance = manhattan(foot(other.from, *span).point - other.from);
  const Number beyond = (3 * other.length + distance / 4) * manhattan(span->direction);
  const Number middle = dot(other.from - span->origin, span->direction);
  const Number squared = squared_length(span->direction);
  return segment(clamped(*span, middle - beyond, squared).point,
                 clamped(*span, middle + beyond, squared).point);
}

RoughCore rough_core(const Core<Number>& core, const Vec& origin) {
  RoughCore rough;
  if (const Vertices* vertices = shared_vertices(core)) {
    const Double3 first = to_double((*vertices)[0] - origin);
    rough.vertices.reserve(vertices->size());
    for (const Double3& offset : vertices->rough()) rough.vertices.push_back(first + offset);
    return rough;
  }
  std::vector<Vec> corners = corners_of(core);
  if (is_curved(core)) {
    const auto [axis, radius] = revolution_of(core);
    corners = axis.has_end() ? corners_of<Number>(axis) : std::vector{axis.origin};
    rough.disc = {to_double(axis.direction), to_double(radius)};
    rough.is_cone = std::holds_alternative<Cone<Number>>(core);
    rough.is_circle = std::holds_alternative<Circle<Number>>(core);
  }
  rough.vertices.reserve(corners.size());
  for (const Vec& corner : corners) rough.vertices.push_back(to_double(corner - origin));
  return rough;
}

double uncertainty(const Core<Number>& core) {
  double sum = 0;
  const auto add_number = [&](const Number& n) { sum += n.is_exact() ? 0 : n.bounded().error; };
  const auto add = [&](const Vec& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  if (const Vertices* vertices = shared_vertices(core)) {
    add((*vertices)[0]);
    return sum + 2 * vertices->error();
  }
  for_each_part(core, add, add, add_number);
  if (sum == 0 || !is_curved(core)) return sum;
  // An error in the axis tilts the rim.
  const auto [axis, radius] = revolution_of(core);
  return sum * (1 + to_double(radius / length(axis.direction)));
}

RoughPair::RoughPair(Core<Number> a, Core<Number> b, const Vec& travel)
    : origin(revolution_of(b).axis.origin),
      core_a_(std::move(a)),
      core_b_(std::move(b)),
      a_(rough_core(core_a_, origin)),
      b_(rough_core(core_b_, origin)) {
  a_.travel = to_double(travel);
  if (b_.is_circle) {
    found = a_.is_circle ? two_circles(a_.body(), b_.body()) : body_and_circle(a_.body(), b_.body());
  } else {
    found = gjk(a_.body(), b_.body());
  }
  rounding = 0x1p-48 * found.size + uncertainty(core_a_) + uncertainty(core_b_) + uncertainty(travel);
}

Penetration RoughPair::penetration(Double3* deepest, double enough) const {
  if (b_.is_circle) {
    const DeepestPoint point = !is_solid(shape_of(core_a_))
                                   ? DeepestPoint{found.on_b, {0, unit_vector(b_.disc.normal), error()}}
                                   : deepest_point(a_.body(), rough_faces(core_a_, a_, origin), b_.body());
    if (deepest != nullptr) *deepest = point.point;
    return point.way_out;
  }
  if (!has_few_edges(core_a_) || !has_few_edges(core_b_)) {
    const SignAudit unreported;
    return depth_by_support(a_.body(), b_.body(), found.size, are_coaxial(core_a_, core_b_), enough);
  }
  std::vector<Vec3<Wide>> edges;
  if (std::holds_alternative<Box<Number>>(core_a_)) {
    edges = {unit_axis<Wide>(0), unit_axis<Wide>(1), unit_axis<Wide>(2)};
  } else {
    add_edges_round(a_.vertices, edges);
  }
  add_edges_round(b_.vertices, edges);
  return penetration_depth(a_.body(), b_.body(), edges, found);
}

bool RoughPair::is_deep() const {
  if (found.lower > 0 || !std::isfinite(found.size)) return false;
  if (found.is_inside && rounding < 1e-12 * found.size) return true;
  const Penetration way = penetration(nullptr, 2 * rounding);
  return way.depth > way.error + rounding;
}

}  // namespace plumb::geo
