#pragma once

#include <cstdint>
#include <vector>

#include "mesh/mesh.h"

// The quick half of the ray and point queries. Doubles with error bounds rule out nearly every triangle, and
// never one that could be the answer. Exact numbers decide among what is left.

namespace plumb {

/// The true value for the triangle, if it has one, is from `lower` to `upper`.
struct Candidate {
  std::uint32_t triangle = 0;
  bool is_certain = false;  ///< It has one.
  double lower = 0;
  double upper = 0;
};
using Candidates = std::vector<Candidate>;

/// A line, ray or segment in doubles. Each coordinate may be off by its slack. The direction is not zero.
struct RoughSpan {
  geo::Span<double> span;
  double origin_slack = 0;
  double direction_slack = 0;
};

enum class Hits : std::uint8_t { First, All };

/// Replaces the list with the triangles that the span may meet first, or at all. The values are its
/// parameter.
void ray_candidates(const Mesh& mesh, const RoughSpan& rough, Hits hits, Candidates& list);

/// As for the first hit of a ray straight down (-1) or up (1), but quicker.
void vertical_ray_candidates(const Mesh& mesh, const Double3& from, double slack, geo::Up up, double sense,
                             Candidates& list);

/// Replaces the list with the triangles that may be nearest to the point, each of whose coordinates may be
/// off by the slack. The values are distances. Returns the nearest point found, which is as near as the least
/// `upper`.
Double3 point_candidates(const Mesh& mesh, const Double3& point, double slack, Candidates& list);

}  // namespace plumb
