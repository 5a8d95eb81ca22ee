#include "mesh/mesh.h"

#include <algorithm>
#include <optional>

#include "geometry/height.h"

namespace plumb {
namespace {

/// False only if the triangle's level extent certainly misses the point.
bool may_cover(const Mesh& mesh, std::size_t index, const geo::Vec3<Bounded>& p, geo::Up up) {
  const auto& [a, b, c] = mesh.triangles[index];
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (axis == geo::axis_of(up)) continue;
    const auto [least, most] =
        std::minmax({mesh.vertices[a][axis], mesh.vertices[b][axis], mesh.vertices[c][axis]});
    const double slack = 4 * p[axis].error;
    if (p[axis].value + slack < least || p[axis].value - slack > most) return false;
  }
  return true;
}

/// Whether a layer at `height` is a better footing than one at `other`, for feet at `feet`.
bool is_better(const Number& height, const Number& other, const Number& feet) {
  const bool under = compare(height, feet) <= 0;
  if (under != (compare(other, feet) <= 0)) return under;
  return compare(height, other) == (under ? 1 : -1);
}

}  // namespace

geo::Triangle<Number> Mesh::triangle(std::size_t index) const {
  geo::Triangle<Number> result;
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const geo::Vec3<double>& v = vertices[triangles[index][corner]];
    result.corners[corner] = {Number::from_double(v.x), Number::from_double(v.y), Number::from_double(v.z)};
  }
  return result;
}

void Mesh::append(const Mesh& other) {
  const auto offset = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.triangles) triangles.push_back({a + offset, b + offset, c + offset});
}

geo::Answer<Footing> stand(const geo::Vec3<Number>& p, const Mesh& mesh, geo::Up up) {
  const std::size_t u = geo::axis_of(up);
  const geo::Vec3<Bounded> roughly{p.x.bounded(), p.y.bounded(), p.z.bounded()};
  std::optional<Footing> best;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    if (!may_cover(mesh, i, roughly, up)) continue;
    const geo::Answer<geo::Vec3<Number>> foot = geo::stand(p, mesh.triangle(i), up);
    if (foot && (!best || is_better((*foot)[u], best->point[u], p[u]))) best = Footing{*foot, i};
  }
  if (!best) return geo::Reason::OffTheMesh;
  return *best;
}

}  // namespace plumb
