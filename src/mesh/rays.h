#pragma once

#include <cstddef>
#include <optional>

#include "geometry/queries/intersect.h"
#include "mesh/mesh.h"

// What lines find on a mesh. Edges and corners count, so nothing falls between two triangles that share one.
// Of triangles that tie, the first in the mesh answers.

namespace plumb {

template <class Found>
struct OnMesh {
  Found found;
  std::size_t triangle = 0;
};

/// The mesh's point straight under or over p. Of several layers: the highest not above p, else the lowest.
geo::Answer<OnMesh<geo::Vec3<Number>>> stand(const geo::Vec3<Number>& p, const Mesh& mesh, geo::Up up);

geo::Answer<OnMesh<geo::Crossing<Number>>> intersect(const geo::Span<Number>& span, const Mesh& mesh);

/// The same two for finite doubles. The triangle is exactly right, and the height or parameter is within 1e-9
/// of the size of the mesh and the way to it.
std::optional<OnMesh<double>> height_at(const Double3& p, const Mesh& mesh, geo::Up up);
std::optional<OnMesh<double>> first_hit(const geo::Span<double>& span, const Mesh& mesh);

/// Whether p is inside or on a closed mesh: where it winds round p, or if its triangles do not agree on which
/// side is out, where a ray from p crosses it an odd number of times.
geo::Answer<bool> encloses(const Mesh& mesh, const geo::Vec3<Number>& p);

/// How far any coordinate of to_double(v) may be from v's.
double slack_of(const geo::Vec3<Number>& v);

}  // namespace plumb
