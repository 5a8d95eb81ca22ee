#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "mesh/mesh.h"

// A mesh at several levels of detail, for drawing alone. No query reads it.

namespace plumb {

/// A stretch of the surface. It keeps every vertex of its border, so it meets its neighbours at any level.
struct Chunk {
  std::vector<std::uint32_t> vertices;  ///< The mesh's own.
  std::vector<Corners> triangles;       ///< Their corners count in `vertices`.
  geo::Box<double> box;
  double error = 0;        ///< About how far it is from the true surface.
  double edge_length = 0;  ///< The usual length of an edge of the true surface here.
  std::size_t finer = 0;   ///< The first of the four chunks that refine it, or 0 if it is the true surface.
};

struct Lod {
  std::vector<Chunk> chunks;  ///< The first covers the whole mesh.
};

/// Throws Cancelled.
Task<Lod> lod_of(const Mesh& mesh, Progress& progress);

}  // namespace plumb
