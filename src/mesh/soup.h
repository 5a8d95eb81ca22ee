#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "geometry/shapes/shapes.h"
#include "geometry/shapes/vertices.h"
#include "system/memory.h"
#include "system/platform.h"

namespace plumb {

using geo::Double3;
using Corners = std::array<std::uint32_t, 3>;

inline constexpr std::size_t kMaxMeshTriangles = kIsBrowser ? 3'000'000 : 20'000'000;
inline constexpr std::size_t kMaxMeshVertices = 3 * kMaxMeshTriangles;

/// Triangles as a file or a generator gives them, before they can be searched. Coordinates are finite.
struct Soup {
  LargeVector<Double3> vertices;
  LargeVector<Corners> triangles;
  /// Each coordinate was written in decimal, and so stands for the shortest decimal that reads as its double.
  bool is_decimal = false;
  struct Origin {
    /// What the user should know about a file that was read all the same, in the language of the moment.
    /// Usually null.
    std::function<std::string()> doubt;
    std::vector<std::string> other_files;  ///< That it refers to.
  } origin;

  void append(const Soup& other);
};

/// Merges the vertices that are exactly equal, and drops those of no triangle, unless there are no triangles.
void weld(Soup& soup);

/// The box around the vertices, or the origin if there are none.
geo::Box<double> bounds_of(const Soup& soup);

/// The greatest size of a coordinate.
inline double largest(const Double3& v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

/// Grows the box to hold the point.
inline void include(geo::Box<double>& box, const Double3& p) {
  box.min = {std::min(box.min.x, p.x), std::min(box.min.y, p.y), std::min(box.min.z, p.z)};
  box.max = {std::max(box.max.x, p.x), std::max(box.max.y, p.y), std::max(box.max.z, p.z)};
}

}  // namespace plumb
