#include "figure/vector/outline.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>

namespace plumb {
namespace {

/// Corners are rounded to a lattice with this many points to the pixel, so that equal ones compare equal.
constexpr double kLattice = 4096;

struct Node {
  std::int32_t x;
  std::int32_t y;

  [[nodiscard]] dvec2 at() const { return {x, y}; }
  friend auto operator<=>(const Node&, const Node&) = default;
};

struct OutlineEdge {
  Node from;
  Node to;

  friend auto operator<=>(const OutlineEdge&, const OutlineEdge&) = default;
};

Node node_at(dvec2 pixel) {
  return {static_cast<std::int32_t>(std::lround(pixel.x * kLattice)),
          static_cast<std::int32_t>(std::lround(pixel.y * kLattice))};
}

/// The edges that have no opposite, sorted.
std::vector<OutlineEdge> uncancelled(const std::vector<OutlineEdge>& edges) {
  std::vector<OutlineEdge> rising;
  std::vector<OutlineEdge> falling;
  for (const auto& [from, to] : edges) {
    if (from < to) rising.push_back({from, to});
    if (to < from) falling.push_back({to, from});
  }
  std::ranges::sort(rising);
  std::ranges::sort(falling);
  std::vector<OutlineEdge> left;
  std::ranges::set_difference(falling, rising, std::back_inserter(left));
  for (OutlineEdge& edge : left) std::swap(edge.from, edge.to);
  std::ranges::set_difference(rising, falling, std::back_inserter(left));
  std::ranges::sort(left);
  return left;
}

/// Cuts sorted edges wherever another one starts on them.
std::vector<OutlineEdge> cut_at_junctions(const std::vector<OutlineEdge>& edges, Effort& effort) {
  constexpr std::int32_t kReach = 2;
  const auto start_x = [](const OutlineEdge& edge) { return edge.from.x; };
  std::vector<OutlineEdge> parts;
  std::vector<std::pair<double, Node>> stops;
  for (const auto& [from, to] : edges) {
    const dvec2 along = to.at() - from.at();
    const double length = glm::length(along);
    const auto first = std::ranges::lower_bound(edges, std::min(from.x, to.x) - kReach, {}, start_x);
    const auto last = std::ranges::upper_bound(edges, std::max(from.x, to.x) + kReach, {}, start_x);
    effort.spend(static_cast<std::size_t>(last - first) / 16);
    stops.clear();
    for (const OutlineEdge& other : std::span(first, last)) {
      const dvec2 offset = other.from.at() - from.at();
      if (std::abs(wedge(along, offset)) > kReach * length) continue;
      const double share = glm::dot(offset, along) / glm::dot(along, along);
      if (share > 0 && share < 1) stops.emplace_back(share, other.from);
    }
    std::ranges::sort(stops);
    Node at = from;
    for (const auto& [share, stop] : stops) parts.push_back({std::exchange(at, stop), stop});
    parts.push_back({at, to});
  }
  return parts;
}

/// As many of the sorted edges leave each node as arrive, so a walk can stop only where it began.
std::vector<Polygon> loops_of(const std::vector<OutlineEdge>& edges) {
  std::vector<Polygon> loops;
  std::vector<bool> used(edges.size());
  for (std::size_t first = 0; first < edges.size(); ++first) {
    if (used[first]) continue;
    Polygon& loop = loops.emplace_back();
    for (std::size_t at = first;;) {
      used[at] = true;
      loop.push_back(edges[at].from.at() / kLattice);
      if (edges[at].to == edges[first].from) break;
      at = static_cast<std::size_t>(std::ranges::lower_bound(edges, edges[at].to, {}, &OutlineEdge::from) -
                                    edges.begin());
      while (used[at]) ++at;
    }
  }
  return loops;
}

}  // namespace

std::vector<Polygon> outline_of(std::span<const Polygon> polygons, Effort& effort) {
  std::vector<OutlineEdge> edges;
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
      edges.push_back({node_at(polygon[i]), node_at(polygon[(i + 1) % polygon.size()])});
  }
  effort.spend(2 * edges.size());
  return loops_of(uncancelled(cut_at_junctions(uncancelled(edges), effort)));
}

std::vector<dvec2> simplified(const std::vector<dvec2>& path, double tolerance) {
  // A long path is taken in stretches, which bounds the algorithm's quadratic worst case.
  constexpr std::size_t kStretch = 512;
  if (path.size() < 3) return path;
  std::vector<dvec2> kept{path.front()};
  std::vector<std::size_t> goals;
  for (std::size_t from = 0; from + 1 < path.size();) {
    if (goals.empty()) goals.push_back(std::min(from + kStretch, path.size() - 1));
    std::size_t farthest = from;
    double max = tolerance;
    for (std::size_t i = from + 1; i < goals.back(); ++i) {
      const double distance = distance_to_segment(path[i], path[from], path[goals.back()]);
      if (distance <= max) continue;
      max = distance;
      farthest = i;
    }
    if (farthest != from) {
      goals.push_back(farthest);
    } else {
      from = goals.back();
      goals.pop_back();
      kept.push_back(path[from]);
    }
  }
  return kept;
}

}  // namespace plumb
