#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "mesh/soup.h"
#include "system/task.h"

// Ground over a grid, with one corner at the origin.

namespace plumb {

class Progress;

/// The height at a column and row, or nothing to leave out the triangles there.
using GroundLevel = std::function<std::optional<double>(int, int)>;

/// Throws Cancelled.
Task<Soup> grid_ground(int columns, int rows, double cell_size, bool is_decimal, geo::Up up,
                       Progress& progress, const GroundLevel& level);

/// The most that fit within the desktop's kMaxMeshTriangles.
inline constexpr int kMaxHillCells = 3162;

struct Hills {
  std::uint32_t seed = 0;
  int cells = 1;  ///< Along each side of the square.
  double cell_size = 1;
  double height = 1;
  /// How many cells the largest hills span, with ever smaller ones on them. Without it they span three, and
  /// heights are in sixteenths of the whole.
  std::optional<int> breadth;
};

/// The same on every machine and in every version, since scenes store only the seed. Throws Cancelled.
Task<Soup> generate_hills(Hills wanted, geo::Up up, Progress& progress);

}  // namespace plumb
