#pragma once

#include <cstdint>

#include "mesh/mesh.h"

namespace plumb {

/// Rolling ground over a square of `cells` by `cells`, with one corner at the origin. Heights run from 0 to
/// `height` in sixteenths of it. A seed gives the same hills on every machine and in every version, since
/// scenes store only the seed.
Mesh hills(std::uint32_t seed, int cells, double cell_size, double height, geo::Up up);

}  // namespace plumb
