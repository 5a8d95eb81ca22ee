#pragma once

#include <span>

#include "mesh/topology.h"

namespace plumb {

/// Fills in the topology's seams. Exporters often write one corner as 0 for one triangle and as 1e-17 for the
/// next, so the ends of open edges that are within a float's rounding of the mesh's size count as one.
/// Returns which of the open edges then have a partner, and clears `is_oriented` if partners run the same
/// way.
std::vector<bool> find_seams(std::span<const std::array<std::uint32_t, 2>> open, const Mesh& mesh,
                             Topology& topology);

}  // namespace plumb
