#pragma once

#include <cstddef>
#include <string>

#include "mesh/soup.h"

// Meshes to measure with. Their coordinates are floats, so that every library is given the same surface.

namespace plumb::bench {

/// Hills on a grid of about that many triangles, with cells of size 1.
Soup terrain(std::size_t triangles);

/// Sixty lumpy, overlapping boulders, whose sizes span 20 to 1 and whose triangles are uneven, on a floor of
/// two triangles. The triangles are shuffled.
Soup boulders(std::size_t triangles);

std::string as_binary_ply(const Soup& soup);

}  // namespace plumb::bench
