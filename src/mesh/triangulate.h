#pragma once

#include <cstdint>
#include <span>

#include "mesh/soup.h"

namespace plumb {

class Progress;

/// Appends n - 2 triangles, wound as the polygon is. They cover just what it does if it does not cross
/// itself. A convex polygon becomes a fan from its first corner. Throws Cancelled.
void triangulate(std::span<const std::uint32_t> corners, Soup& soup, Progress& progress);

}  // namespace plumb
