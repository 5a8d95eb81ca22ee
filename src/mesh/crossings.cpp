#include "mesh/crossings.h"

#include <algorithm>
#include <cmath>

#include "mesh/bvh/candidates.h"

namespace plumb {

Double3 unit_normal(const Mesh& mesh, std::size_t triangle) {
  const auto [a, b, c] = mesh.corners(triangle);
  Double3 normal = cross(b - a, c - a);
  if (largest(normal) == 0) return {};
  normal = normal / largest(normal);  // So that its square cannot overflow.
  return normal / std::sqrt(dot(normal, normal));
}

std::vector<MeshCrossing> crossings(const geo::Span<double>& span, const Mesh& mesh) {
  std::vector<MeshCrossing> found;
  if (largest(span.direction) == 0) return found;
  Candidates list;
  ray_candidates(mesh, {span, 0, 0}, Hits::All, list);
  for (const Candidate& candidate : list) {
    const Double3 normal = unit_normal(mesh, candidate.triangle);
    const double rate = dot(normal, span.direction);
    if (rate == 0 || !std::isfinite(candidate.upper - candidate.lower)) continue;
    const double in_plane = dot(normal, mesh.corners(candidate.triangle)[0] - span.origin) / rate;
    const double t = std::max(candidate.lower, std::min(in_plane, candidate.upper));
    if ((span.has_start() && t < 0) || (span.has_end() && t > 1)) continue;
    found.push_back({t, candidate.triangle, rate > 0});
  }
  std::ranges::sort(found, {}, [](const MeshCrossing& one) { return std::pair(one.t, one.triangle); });
  return found;
}

std::optional<OnMesh<double>> first_shown_hit(const geo::Span<double>& span, const Mesh& mesh,
                                              const MeshView& view) {
  const bool hides_backs = view.back_faces == BackFaces::Hidden;
  if (!view.cutaway && !hides_backs) return first_hit(span, mesh);
  const auto is_cut = [&](const Double3& point) { return view.cuts_away(point); };
  for (const MeshCrossing& crossing : crossings(span, mesh)) {
    if (hides_backs && crossing.is_from_behind) continue;
    // The corners decide for a floor that lies in the plane, where the point may be rounded to either side.
    if (!is_cut(span.at(crossing.t)) || std::ranges::none_of(mesh.corners(crossing.triangle), is_cut))
      return OnMesh<double>{crossing.t, crossing.triangle};
  }
  return std::nullopt;
}

}  // namespace plumb
