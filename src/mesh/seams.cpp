#include "mesh/seams.h"

#include <map>

#include "mesh/bvh/bvh.h"

namespace plumb {
namespace {

using Edge = std::array<std::uint32_t, 2>;

/// In the BVH's frame.
constexpr double kNear = 0x1p-23;
/// A mesh with more is loose triangles, and not a surface with cracks.
constexpr std::size_t kMaxOpenEdges = 1'000'000;

void pair_vertices(std::span<const Edge> open, const Mesh& mesh, Topology& topology) {
  const auto place_of = [&](std::uint32_t vertex) {
    return mesh.bvh().scale * (mesh.soup().vertices[vertex] - mesh.bvh().centre);
  };
  std::vector<std::uint32_t> vertices;
  for (const Edge& edge : open) vertices.insert(vertices.end(), edge.begin(), edge.end());
  std::ranges::sort(vertices);
  vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
  // The first vertex in each cell of a grid. What is near a point is in the cells at the corners of a box
  // round it.
  std::unordered_map<std::uint64_t, std::uint32_t> firsts;
  const auto cell_of = [](const Double3& p) {
    const auto index = [](double x) { return static_cast<std::uint64_t>((x + 1.1) / (2 * kNear)); };
    return (index(p.x) * 0x9E3779B97F4A7C15U + index(p.y)) * 0xC2B2AE3D27D4EB4FU + index(p.z);
  };
  for (const std::uint32_t vertex : vertices) {
    const Double3 at = place_of(vertex);
    const geo::Box<double> around{at - Double3{kNear, kNear, kNear}, at + Double3{kNear, kNear, kNear}};
    for (std::size_t corner = 0; corner < 8 && !topology.seams.contains(vertex); ++corner) {
      const auto first = firsts.find(cell_of(around.corner(corner)));
      if (first == firsts.end() || largest(place_of(first->second) - at) > kNear) continue;
      topology.seams[vertex] = first->second;
      topology.seam_width = std::max(
          topology.seam_width, largest(mesh.soup().vertices[first->second] - mesh.soup().vertices[vertex]));
    }
    if (!topology.seams.contains(vertex)) firsts.try_emplace(cell_of(at), vertex);
  }
}

}  // namespace

std::vector<bool> find_seams(std::span<const Edge> open, const Mesh& mesh, Topology& topology) {
  std::vector<bool> is_paired(open.size());
  if (open.size() <= kMaxOpenEdges) pair_vertices(open, mesh, topology);
  if (topology.seams.empty()) return is_paired;
  const auto sealed = [&](const Edge& edge) {
    return Edge{topology.sealed(edge[0]), topology.sealed(edge[1])};
  };
  std::map<Edge, int> uses;
  for (const Edge& edge : open) ++uses[sealed(edge)];
  for (std::size_t i = 0; i < open.size(); ++i) {
    const auto [from, to] = sealed(open[i]);
    const int along = uses[{from, to}];
    const int against = uses[{to, from}];
    is_paired[i] = (along + against) % 2 == 0;
    topology.is_oriented = topology.is_oriented && along == against;
  }
  return is_paired;
}

}  // namespace plumb
