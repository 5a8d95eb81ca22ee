#include "trace/mesh_excerpt.h"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>
#include <set>

#include "figure/glm_vectors.h"
#include "mesh/mesh.h"

namespace plumb {
namespace {

/// From the triangle's box, and then from its middle, as seen along the place's direction.
std::pair<double, double> remoteness(const std::array<Double3, 3>& corners, const dvec3& origin,
                                     const dvec3& along) {
  dvec3 min(INFINITY);
  dvec3 max = -min;
  dvec3 sum(0);
  for (const Double3& corner : corners) {
    const dvec3 offset = to_glm(corner) - origin;
    const dvec3 seen = offset - glm::dot(offset, along) * along;
    min = glm::min(min, seen);
    max = glm::max(max, seen);
    sum += seen;
  }
  const double from_box = glm::length(glm::max(glm::max(min, -max), dvec3(0)));
  return std::isfinite(from_box + glm::length(sum)) ? std::pair(from_box, glm::length(sum))
                                                    : std::pair<double, double>(INFINITY, INFINITY);
}

}  // namespace

std::vector<std::size_t> triangles_near(const Mesh& mesh, const std::vector<geo::Span<double>>& places) {
  constexpr std::size_t kSmall = 64;
  constexpr std::ptrdiff_t kForEach = 10;
  if (mesh.size() <= kSmall) {
    std::vector<std::size_t> all(mesh.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  std::set<std::size_t> kept;
  std::vector<std::pair<std::pair<double, double>, std::size_t>> ranked(mesh.size());
  for (const geo::Span<double>& place : places) {
    const dvec3 along = direction_of(to_glm(place.direction));
    for (std::size_t triangle = 0; triangle < mesh.size(); ++triangle)
      ranked[triangle] = {remoteness(mesh.corners(triangle), to_glm(place.origin), along), triangle};
    std::ranges::nth_element(ranked, ranked.begin() + kForEach);
    for (auto ranking = ranked.begin(); ranking != ranked.begin() + kForEach; ++ranking)
      kept.insert(ranking->second);
  }
  return {kept.begin(), kept.end()};
}

}  // namespace plumb
