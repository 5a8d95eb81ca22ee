#include "mesh/read/limits.h"

#include "mesh/read/refuse.h"
#include "mesh/scene_budget.h"

namespace plumb {

void MeshLimits::require(std::uint64_t vertices, std::uint64_t triangles) const {
  if (triangles > kMaxMeshTriangles)
    refuse("it has more than the limit of {} million triangles", kMaxMeshTriangles / 1'000'000);
  if (vertices > kMaxMeshVertices)
    refuse("it has more than the limit of {} million vertices", kMaxMeshVertices / 1'000'000);
  if (const std::size_t needed = room_for(vertices, triangles); needed > room) throw NoRoom(needed);
}

void MeshLimits::add_vertex(Soup& soup, const Double3& vertex) const {
  if (!is_usable(vertex.x) || !is_usable(vertex.y) || !is_usable(vertex.z))
    refuse("a coordinate of vertex {} is {}", soup.vertices.size() + 1, tr(kUnusable));
  require(soup.vertices.size() + 1, 0);
  soup.vertices.push_back(vertex);
}

}  // namespace plumb
