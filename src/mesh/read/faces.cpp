#include "mesh/read/faces.h"

#include "mesh/polygon.h"
#include "mesh/read/refuse.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {

void require_within_limits(std::uint64_t vertices, std::uint64_t triangles) {
  if (triangles > kMaxMeshTriangles)
    refuse("it has more than the limit of {} million triangles", kMaxMeshTriangles / 1'000'000);
  if (vertices > kMaxMeshVertices)
    refuse("it has more than the limit of {} million vertices", kMaxMeshVertices / 1'000'000);
}

void add_vertex(Soup& soup, const Double3& vertex) {
  if (!is_usable(vertex.x) || !is_usable(vertex.y) || !is_usable(vertex.z))
    refuse("a coordinate of vertex {} is {}", soup.vertices.size() + 1, tr(kUnusable));
  require_within_limits(soup.vertices.size() + 1, 0);
  soup.vertices.push_back(vertex);
}

void Faces::add(std::span<const std::int64_t> corners) {
  ++count_;
  if (corners.size() < 3) refuse("face {} has {} corners, and needs at least 3", count_, corners.size());
  if (corners.size() > kMaxFaceCorners)
    refuse("face {} has more than the limit of {} corners", count_, kMaxFaceCorners);
  triangles_ += corners.size() - 2;
  require_within_limits(0, triangles_);
  stream_.push_back(static_cast<std::uint32_t>(corners.size()));
  for (const std::int64_t corner : corners) {
    if (corner < 0 || corner >= std::int64_t{kMaxMeshVertices})
      refuse("face {} has the index {}, which is out of range", count_, corner);
    stream_.push_back(static_cast<std::uint32_t>(corner));
  }
}

void Faces::triangulate_into(Soup& soup, int first_index, Progress& progress) const {
  soup.triangles.reserve(triangles_);
  std::size_t face = 1;
  for (std::size_t at = 0; at < stream_.size(); at += stream_[at] + 1, ++face) {
    const auto corners = std::span(stream_).subspan(at + 1, stream_[at]);
    if (const std::uint32_t most = std::ranges::max(corners); most >= soup.vertices.size()) {
      refuse("face {} has the index {}, which is out of range: there are {} vertices, counted from {}", face,
             most + first_index, soup.vertices.size(), first_index);
    }
    triangulate(corners, soup, progress);
  }
}

}  // namespace plumb
