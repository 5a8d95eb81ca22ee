#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "mesh/mesh.h"

// How a mesh's triangles join, and where they fail to. Corners join only where they are exactly equal.

namespace plumb {

struct Fault {
  enum class Kind : std::uint8_t {
    Hole,       ///< A chain of edges that have one triangle each.
    Flipped,    ///< A triangle wound against most of those that it is joined to.
    Collapsed,  ///< A triangle with no area.
    Crack,      ///< A chain of open edges that would close if corners within rounding of each other were one.
    Crowded,    ///< An edge of three or more triangles.
    Rim,        ///< A piece's widest chain of open edges, if it is at least half as wide as the piece.
  };
  static constexpr std::size_t kKinds = 6;

  Kind kind = Kind::Hole;
  std::uint32_t triangle = 0;    ///< The first that it concerns.
  std::uint32_t first_edge = 0;  ///< Its outline, among the topology's edges.
  std::uint32_t edge_count = 0;
};

struct Topology {
  std::vector<Fault> faults;                        ///< By kind, and then by triangle.
  std::vector<std::array<std::uint32_t, 2>> edges;  ///< As two vertices.
  std::array<std::size_t, Fault::kKinds> counts{};
  std::size_t open_edges = 0;  ///< Of holes, cracks and rims together.
  bool is_closed = true;       ///< With its cracks closed, every edge has an even number of triangles,
  bool is_oriented = true;     ///< and as many run along it one way as the other.

  std::unordered_map<std::uint32_t, std::uint32_t>
      seams;              ///< The vertex that each would become to close the cracks,
  double seam_width = 0;  ///< and the most that any coordinate would move.

  [[nodiscard]] std::uint32_t sealed(std::uint32_t vertex) const {
    return seams.contains(vertex) ? seams.at(vertex) : vertex;
  }
  [[nodiscard]] std::size_t count(Fault::Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }
};

/// Throws Cancelled.
Task<Topology> topology_of(const Mesh& mesh, Progress& progress);

}  // namespace plumb
