#include "figure/vector/layers.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace plumb {
namespace {

/// Depths this close are equal: they are floats, and this is about a twentieth of a pixel.
constexpr double kSameLayer = 1e-6;
/// In square pixels. A smaller overlap is ignored.
constexpr double kMinOverlap = 1e-3;
/// What it costs to clip a polygon, as against comparing two extents.
constexpr std::size_t kClipSteps = 4;

/// The part of a facet that another one is in front of, or behind.
struct Overlap {
  std::array<Ramp, 4> sides;
  Extent extent;
  bool hides = false;
};

std::optional<Overlap> overlap_of(const ProjectedFacet& projected, const ProjectedFacet& other,
                                  const Ramp& depths, bool hides) {
  const std::array<Ramp, 4> sides{depths, other.sides[0], other.sides[1], other.sides[2]};
  const Polygon common = clipped(projected.shape, sides);
  if (area_of(common) < kMinOverlap) return std::nullopt;
  return Overlap{sides, extent_of(common), hides};
}

/// Positive where `back` is behind `front`. Of two in one plane, the earlier is behind.
Ramp behind(const ProjectedFacet& back, const ProjectedFacet& front) {
  const bool is_earlier = std::pair(back.sheet, &back) < std::pair(front.sheet, &front);
  return back.depth - front.depth - (is_earlier ? -kSameLayer : kSameLayer);
}

struct Cell {
  Polygon shape;
  std::vector<const Overlap*> pending;
  std::size_t count = 0;  ///< Of the overlaps that it lies in.
};

/// Cuts the facet into cells, each wholly in or out of each overlap, and leaves out the hidden ones.
std::vector<Cell> cells_of(const ProjectedFacet& projected, const std::vector<Overlap>& overlaps,
                           Effort& effort) {
  std::vector<Cell> open{{projected.shape, {}, 0}};
  for (const Overlap& overlap : overlaps) open[0].pending.push_back(&overlap);
  std::vector<Cell> done;
  while (!open.empty()) {
    Cell cell = std::move(open.back());
    open.pop_back();
    if (cell.pending.empty()) {
      done.push_back(std::move(cell));
      continue;
    }
    // They come in the order of the facets' BVH, so the middle one tends to halve the rest.
    const auto middle = cell.pending.begin() + std::ssize(cell.pending) / 2;
    const Overlap& cutter = **middle;
    cell.pending.erase(middle);
    const auto keep = [&](Polygon shape, std::size_t count) {
      if (shape.empty()) return;
      effort.spend(8 * kClipSteps + cell.pending.size());
      const Extent extent = extent_of(shape);
      Cell part{std::move(shape), {}, count};
      for (const Overlap* overlap : cell.pending) {
        if (!overlap->extent.meets(extent)) continue;
        effort.spend(kClipSteps);
        if (!clipped(part.shape, overlap->sides).empty()) part.pending.push_back(overlap);
      }
      open.push_back(std::move(part));
    };
    for (const Ramp& side : cutter.sides) {
      keep(clipped(cell.shape, -side), cell.count);
      cell.shape = clipped(cell.shape, side);
    }
    if (!cutter.hides) keep(std::move(cell.shape), cell.count + 1);
  }
  return done;
}

using Graph = std::vector<std::set<std::uint32_t>>;

/// Appends the unseen nodes that can be reached from `start`, each after those that it leads to.
void walk(const Graph& graph, std::uint32_t start, std::vector<bool>& seen,
          std::vector<std::uint32_t>& finished) {
  if (seen[start]) return;
  seen[start] = true;
  std::vector trail{std::pair(start, graph[start].begin())};
  while (!trail.empty()) {
    auto& [node, next] = trail.back();
    if (next == graph[node].end()) {
      finished.push_back(node);
      trail.pop_back();
    } else if (const std::uint32_t to = *next++; !seen[to]) {
      seen[to] = true;
      trail.emplace_back(to, graph[to].begin());
    }
  }
}

/// For each sheet, the number of its strongly connected component, from the back, by Kosaraju's algorithm.
std::vector<std::uint32_t> tangles_of(const Graph& sheets_behind) {
  const auto count = static_cast<std::uint32_t>(sheets_behind.size());
  Graph sheets_before(count);
  for (std::uint32_t front = 0; front < count; ++front) {
    for (const std::uint32_t back : sheets_behind[front]) sheets_before[back].insert(front);
  }
  std::vector<bool> seen(count);
  std::vector<std::uint32_t> finished;
  for (std::uint32_t sheet = 0; sheet < count; ++sheet) walk(sheets_before, sheet, seen, finished);
  seen.assign(count, false);
  std::vector<std::uint32_t> tangles(count);
  for (std::uint32_t turn = 0; turn < count; ++turn) {
    std::vector<std::uint32_t> members;
    walk(sheets_behind, finished[count - 1 - turn], seen, members);
    for (const std::uint32_t member : members) tangles[member] = turn;
  }
  return tangles;
}

/// Two washes of one colour look the same in either order.
bool commute(const ProjectedFacet& a, const ProjectedFacet& b) {
  const Rgba first = a.facet->corners[0].colour;
  const auto is_alike = [&](const PictureVertex& corner) {
    return corner.colour.r == first.r && corner.colour.g == first.g && corner.colour.b == first.b;
  };
  return std::ranges::all_of(a.facet->corners, is_alike) && std::ranges::all_of(b.facet->corners, is_alike);
}

Graph sheets_behind(const ProjectedFacets& facets_in_view, Effort& effort) {
  Graph graph(facets_in_view.sheet_count());
  for (const ProjectedFacet& projected : facets_in_view.all()) {
    for (const ProjectedFacet* other : facets_in_view.overlapping(projected.extent, effort)) {
      if (other->sheet == projected.sheet || commute(projected, *other)) continue;
      effort.spend(kClipSteps);
      if (graph[projected.sheet].contains(other->sheet)) continue;
      if (!overlap_of(projected, *other, behind(*other, projected), false)) continue;
      effort.spend(8 * kClipSteps);
      graph[projected.sheet].insert(other->sheet);
    }
  }
  return graph;
}

}  // namespace

std::vector<Layer> opaque_layers(const ProjectedFacets& opaque, Effort& effort) {
  std::vector<Layer> layers(opaque.sheet_count());
  for (const ProjectedFacet& projected : opaque.all()) {
    std::vector<Overlap> overlaps;
    for (const ProjectedFacet* other : opaque.overlapping(projected.extent, effort)) {
      if (other == &projected) continue;
      effort.spend(1);
      if (const auto overlap = overlap_of(projected, *other, behind(projected, *other), true))
        overlaps.push_back(*overlap);
    }
    for (Cell& cell : cells_of(projected, overlaps, effort))
      layers[projected.sheet].push_back({&projected, std::move(cell.shape)});
  }
  std::erase_if(layers, [](const Layer& layer) { return layer.empty(); });
  return layers;
}

std::vector<Layer> translucent_layers(const ProjectedFacets& translucent, const ProjectedFacets& opaque,
                                      Effort& effort) {
  const std::vector<std::uint32_t> tangles = tangles_of(sheets_behind(translucent, effort));
  std::map<std::array<std::size_t, 3>, Layer> ordered;
  for (const ProjectedFacet& projected : translucent.all()) {
    std::vector<Overlap> overlaps;
    for (const ProjectedFacet* other : opaque.overlapping(projected.extent, effort)) {
      if (const auto overlap =
              overlap_of(projected, *other, projected.depth - other->depth - kSameLayer, true))
        overlaps.push_back(*overlap);
    }
    for (const ProjectedFacet* other : translucent.overlapping(projected.extent, effort)) {
      if (other == &projected || tangles[other->sheet] != tangles[projected.sheet]) continue;
      effort.spend(kClipSteps);
      if (const auto overlap = overlap_of(projected, *other, behind(*other, projected), false))
        overlaps.push_back(*overlap);
    }
    for (Cell& cell : cells_of(projected, overlaps, effort))
      ordered[{tangles[projected.sheet], cell.count, projected.sheet}].push_back(
          {&projected, std::move(cell.shape)});
  }
  std::vector<Layer> layers;
  layers.reserve(ordered.size());
  for (auto& [place, layer] : ordered) layers.push_back(std::move(layer));
  return layers;
}

}  // namespace plumb
