#include "precision/nearby_triangles.h"

#include <algorithm>
#include <queue>

#include "mesh/bvh/convex_search.h"
#include "mesh/proximity.h"
#include "value/shape_table.h"

namespace plumb::precision {
namespace {

constexpr std::size_t kMaxTriangles = 128;

/// What the query holds against the mesh.
Shape probe_of(const Computation& computation, const Node& query) {
  const auto argument = [&](std::size_t i) -> const Value& {
    return computation.nodes[query.arguments[i]].value;
  };
  if (query.traits().stands) return plumb_line(argument(0).vec(), computation.up);
  if (query.calls(Fn::Sweep))
    return geo::Span<Number>{shape_parts(argument(0))[0].vec(), argument(1).vec(), geo::Extent::Segment};
  return argument(argument(0).type == Type::Mesh ? 1 : 0).shape();
}

std::optional<OnMesh<Vec>> answering_point(const Computation& computation, const Node& query,
                                           const Mesh& mesh) {
  const Value& value = query.value;
  if (value.on_mesh) {
    const std::size_t triangle = value.on_mesh->triangle;
    if (const auto* stood = value.find<StandEvidence>()) return OnMesh<Vec>{stood->foot, triangle};
    if (const auto* hit = value.find<CrossingEvidence>())
      return OnMesh<Vec>{hit->found.contact.point, triangle};
    if (const auto* swept = value.find<SweepEvidence>(); swept != nullptr && swept->contact)
      return OnMesh<Vec>{swept->contact->b.point, triangle};
  }
  // Of all the triangles that a sphere or capsule overlaps, the one that counts is nearest to its core.
  const auto nearest = proximity(geo::without_radius(probe_of(computation, query)), mesh);
  if (!nearest) return std::nullopt;
  return OnMesh<Vec>{nearest->found.b.point, nearest->triangle};
}

}  // namespace

geo::Span<Number> plumb_line(const Vec& point, Up up) {
  return {point, geo::unit_axis<Number>(geo::axis_of(up)), geo::Extent::Line};
}

Patch patch_for(const Computation& computation, const Node& query, double reach) {
  const SignAudit unreported;
  Patch patch;
  for (const std::size_t argument : query.arguments) {
    const Value& value = computation.nodes[argument].value;
    if (!value.is_defined()) return {};
    if (value.type == Type::Mesh) patch.mesh = value.shared_mesh();
  }
  const std::optional<OnMesh<Vec>> middle = answering_point(computation, query, *patch.mesh);
  if (!middle) return patch;
  // A grazing ray moves its hit much further than rounding moves the ray.
  const auto [a, b, c] = patch.mesh->corners(middle->triangle);
  const double limit = reach + std::max(largest(b - a), largest(c - a)) / 16;
  std::priority_queue<std::pair<double, std::size_t>> nearest;
  search(*patch.mesh, bounder_of(geo::Core<Number>(middle->found), *patch.mesh), limit,
         [&](std::uint32_t triangle, Gap gap) {
           if (triangle != middle->triangle) nearest.emplace(gap.lower, triangle);
           if (nearest.size() >= kMaxTriangles) nearest.pop();
           return nearest.size() + 1 == kMaxTriangles ? nearest.top().first : limit;
         });
  patch.triangles.push_back(middle->triangle);
  for (; !nearest.empty(); nearest.pop()) patch.triangles.push_back(nearest.top().second);
  return patch;
}

}  // namespace plumb::precision
