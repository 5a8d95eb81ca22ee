#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include "system/platform.h"

// The limit on all the meshes of one scene together.

namespace plumb {

inline constexpr std::size_t kMaxSceneTriangles = kIsBrowser ? 4'000'000 : 30'000'000;

/// How much of that limit a mesh takes. Three vertices count as a triangle, so that points count too.
inline std::size_t room_for(std::uint64_t vertices, std::uint64_t triangles) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(std::max(triangles, (vertices + 2) / 3), SIZE_MAX));
}

/// A mesh is larger than the room that its scene has left. MeshStore turns this into a message.
struct NoRoom : std::exception {
  explicit NoRoom(std::size_t at_least) : needed(at_least) {}

  std::size_t needed;
};

}  // namespace plumb
