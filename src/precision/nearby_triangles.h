#pragma once

#include <memory>
#include <vector>

#include "precision/computation.h"

// The triangles of a mesh around a query's answer. A formula is run on these alone, so that what slips
// through a crack is a miss, and not a hit on something further on.

namespace plumb::precision {

struct Patch {
  std::shared_ptr<const Mesh> mesh;
  std::vector<std::size_t> triangles;  ///< The first gave the answer, or came nearest to giving one.
};

/// For a query with a mesh among its arguments. The patch holds what is within `reach` of the answer and a
/// little more, up to a limit on triangles. It is empty if an argument is undefined.
Patch patch_for(const Computation& computation, const Node& query, double reach);

/// The line straight up and down through the point.
geo::Span<Number> plumb_line(const Vec& point, Up up);

}  // namespace plumb::precision
