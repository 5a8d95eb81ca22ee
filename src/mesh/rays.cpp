#include "mesh/rays.h"

#include "geometry/queries/height.h"
#include "mesh/bvh/bvh.h"
#include "mesh/bvh/candidates.h"
#include "mesh/proximity.h"
#include "mesh/topology.h"

namespace plumb {
namespace {

using geo::Reason;
using Vec = geo::Vec3<Number>;

constexpr double kTolerance = 1e-9;

/// The least of what `measure` gives for the triangles on the list. Its signs only choose,
/// so the caller works the winner out again for the audit.
template <class Measure>
std::optional<std::size_t> first_by(const Mesh& mesh, Candidates& list, const Measure& measure) {
  if (list.size() == 1 && list[0].is_certain) return list[0].triangle;
  std::ranges::sort(list, {}, &Candidate::lower);
  std::optional<OnMesh<Number>> best;
  for (const Candidate& candidate : list) {
    if (best && candidate.lower > best->found.bounded().value + 2 * best->found.bounded().error) break;
    const SignAudit audit;
    const std::optional<Number> value = measure(mesh.triangle(candidate.triangle));
    if (audit.certainty() == Certainty::PrecisionLost) return candidate.triangle;
    if (!value) continue;
    const int order = best ? compare(*value, best->found) : -1;
    if (order < 0 || (best && order == 0 && candidate.triangle < best->triangle))
      best = {*value, candidate.triangle};
  }
  return best ? std::optional(best->triangle) : std::nullopt;
}

/// Whether the list is one hit whose parameter is known closely, for a span that moves that fast.
bool is_settled(const Candidates& list, double pace, const Mesh& mesh) {
  if (list.size() != 1 || !list[0].is_certain) return false;
  const double pace_in_frame = pace * mesh.bvh().scale;
  return pace_in_frame * (list[0].upper - list[0].lower) <
         kTolerance * (pace_in_frame * std::abs(list[0].upper) + 0.5);
}

double middle_of(const Candidate& hit) { return (hit.lower + hit.upper) / 2; }

/// Seen from +z. A point on the line counts as moved a very little along x, and far less along y.
int side_of(const Vec& from, const Vec& to, const Vec& p) {
  if (const int side = sign(cross(to - from, p - from).z); side != 0) return side;
  const int rise = compare(to.y, from.y);
  return rise != 0 ? -rise : compare(to.x, from.x);
}

}  // namespace

double slack_of(const Vec& v) { return 2 * geo::rounding_of(v); }

geo::Answer<OnMesh<Vec>> stand(const Vec& p, const Mesh& mesh, geo::Up up) {
  if (mesh.size() == 0) return Reason::NoTriangles;
  const std::size_t u = geo::axis_of(up);
  Candidates list;
  for (const int sense : {-1, 1}) {
    const auto gap = [&](const geo::Triangle<Number>& triangle) -> std::optional<Number> {
      const geo::Answer<Vec> foot = geo::stand(p, triangle, up);
      if (!foot || compare((*foot)[u], p[u]) == -sense) return std::nullopt;
      return sense * ((*foot)[u] - p[u]);
    };
    vertical_ray_candidates(mesh, to_double(p), slack_of(p), up, sense, list);
    if (const auto index = first_by(mesh, list, gap)) {
      const geo::Answer<Vec> foot = geo::stand(p, mesh.triangle(*index), up);
      if (foot) return OnMesh<Vec>{*foot, *index};
    }
  }
  return Reason::OffTheMesh;
}

geo::Answer<OnMesh<geo::Crossing<Number>>> intersect(const geo::Span<Number>& span, const Mesh& mesh) {
  if (mesh.size() == 0) return Reason::NoTriangles;
  const RoughSpan rough{{to_double(span.origin), to_double(span.direction), span.extent},
                        slack_of(span.origin),
                        slack_of(span.direction)};
  const auto parameter = [&](const geo::Triangle<Number>& triangle) {
    const auto crossing = geo::intersect<Number>(span, triangle);
    return crossing ? std::optional(crossing->t) : std::nullopt;
  };
  const bool is_a_point = is_zero(span.direction);
  Candidates list;
  if (!is_a_point) ray_candidates(mesh, rough, Hits::First, list);
  const std::optional<std::size_t> index =
      is_a_point ? proximity(span.origin, mesh)->triangle : first_by(mesh, list, parameter);
  if (!index) return Reason::Miss;
  const auto crossing = geo::intersect<Number>(span, mesh.triangle(*index));
  if (!crossing) return crossing.reason();
  return OnMesh<geo::Crossing<Number>>{*crossing, *index};
}

std::optional<OnMesh<double>> height_at(const Double3& p, const Mesh& mesh, geo::Up up) {
  thread_local Candidates list;
  const double level = up == geo::Up::Z ? p.z : p.y;
  for (const double sense : {-1.0, 1.0}) {
    vertical_ray_candidates(mesh, p, 0, up, sense, list);
    if (is_settled(list, 1, mesh))
      return OnMesh<double>{level + sense * middle_of(list[0]), list[0].triangle};
    if (list.empty()) continue;
    const UnlimitedDigits exact;
    const auto foot = stand(from_doubles(p), mesh, up);
    if (foot) return OnMesh<double>{foot->found[geo::axis_of(up)].nearest_double(), foot->triangle};
    break;
  }
  return std::nullopt;
}

std::optional<OnMesh<double>> first_hit(const geo::Span<double>& span, const Mesh& mesh) {
  thread_local Candidates list;
  if (const double pace = largest(span.direction); pace > 0) {
    ray_candidates(mesh, {span, 0, 0}, Hits::First, list);
    if (list.empty()) return std::nullopt;
    if (is_settled(list, pace, mesh)) return OnMesh<double>{middle_of(list[0]), list[0].triangle};
  }
  const UnlimitedDigits exact;
  const auto crossing =
      intersect({from_doubles(span.origin), from_doubles(span.direction), span.extent}, mesh);
  if (!crossing) return std::nullopt;
  return OnMesh<double>{crossing->found.t.nearest_double(), crossing->triangle};
}

geo::Answer<bool> encloses(const Mesh& mesh, const Vec& p) {
  if (mesh.size() == 0) return Reason::NoTriangles;
  const Topology& topology = mesh.topology();
  if (!topology.is_closed) return Reason::OpenMesh;
  const geo::Proximity<Number> nearest = proximity(p, mesh)->found;
  if (nearest.overlap) return true;
  if (to_double(nearest.distance) < 2 * topology.seam_width) SignAudit::record(Certainty::WithinRounding);
  // The point is clear of the surface, so a doubt about an edge moves a crossing to its neighbour and no
  // more.
  const SignAudit unreported;
  const UnlimitedDigits exact;
  const Vec from = p.x.is_exact() && p.y.is_exact() && p.z.is_exact() ? p : from_doubles(to_double(p));
  Candidates list;
  ray_candidates(
      mesh, {{to_double(from), {0, 0, 1}, geo::Extent::Ray}, slack_of(from) + 2 * topology.seam_width, 0},
      Hits::All, list);
  int winding = 0;
  for (const Candidate& candidate : list) {
    geo::Triangle<Number> triangle;
    for (std::size_t i = 0; i < 3; ++i)
      triangle.corners[i] =
          mesh.exactly(mesh.soup().vertices[topology.sealed(mesh.soup().triangles[candidate.triangle][i])]);
    const auto& [a, b, c] = triangle.corners;
    const int side = side_of(a, b, from);
    if (side == side_of(b, c, from) && side == side_of(c, a, from) &&
        side == sign(dot(triangle.normal(), a - from)))
      winding += side;
  }
  return topology.is_oriented ? winding != 0 : winding % 2 != 0;
}

}  // namespace plumb
