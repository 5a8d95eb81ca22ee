#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>

#include "mesh/bvh/bvh.h"

// How a BVH's triangles are shared among a node's children.

namespace plumb {

/// The fourth lanes mean nothing, except that a triangle's own box has its number in that of `min`.
struct FloatAabb {
  Lanes min = in_all_lanes(std::numeric_limits<float>::infinity());
  Lanes max = -min;

  void add(const FloatAabb& other) { *this = {lanes_min(min, other.min), lanes_max(max, other.max)}; }
  [[nodiscard]] Lanes twice_middle() const { return min + max; }
  [[nodiscard]] float half_area() const {
    const Lanes size = max - min;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
  }
};
using Run = std::span<FloatAabb>;

/// Reorders the boxes into up to eight runs, which are followed by empty ones. `depth` is the node's.
std::array<Run, Bvh::kWidth> children_of(Run run, std::size_t depth);

}  // namespace plumb
