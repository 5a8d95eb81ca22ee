#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>

#include "mesh/bvh/bvh.h"

// How a tree's triangles are shared among a node's children.

namespace plumb {

/// The fourth lanes mean nothing, except that a triangle's own box has its number in the least.
struct FloatBox {
  Lanes least = in_all_lanes(std::numeric_limits<float>::infinity());
  Lanes most = -least;

  void add(const FloatBox& other) { *this = {lesser(least, other.least), greater(most, other.most)}; }
  [[nodiscard]] Lanes twice_middle() const { return least + most; }
  [[nodiscard]] float half_area() const {
    const Lanes size = most - least;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
  }
};
using Run = std::span<FloatBox>;

/// Reorders the boxes into up to eight runs, which are followed by empty ones. `depth` is the node's.
std::array<Run, Tree::kWidth> children_of(Run run, std::size_t depth);

}  // namespace plumb
