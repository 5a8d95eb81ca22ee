#pragma once

#include <span>
#include <vector>

#include "figure/camera.h"
#include "figure/figure.h"
#include "mesh/lod.h"

namespace plumb {

struct ChosenChunk {
  const MeshPart* part = nullptr;
  const Chunk* chunk = nullptr;
};

/// Chunks that cover all of the meshes that is in view, the nearest first. It refines whichever looks worst,
/// until one more would pass the budget of triangles.
std::vector<ChosenChunk> choose_chunks(std::span<const MeshPart* const> parts, const Lens& lens,
                                       std::size_t budget);

}  // namespace plumb
