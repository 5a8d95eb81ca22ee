#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mesh/soup.h"
#include "text/language.h"

namespace plumb {

inline constexpr std::size_t kMaxFaceCorners = 20'000;

inline bool is_usable(double coordinate) { return std::abs(coordinate) <= 1e100; }
inline constexpr std::string_view kUnusable = phrase("NaN, infinite or past the limit of 1e100");

/// Each method throws std::runtime_error if the mesh would pass a limit of its own, or else NoRoom.
struct MeshLimits {
  std::size_t room;  ///< That its scene has left, in triangles.

  void require(std::uint64_t vertices, std::uint64_t triangles) const;
  void add_vertex(Soup& soup, const Double3& vertex) const;
};

}  // namespace plumb
