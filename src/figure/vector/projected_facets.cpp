#include "figure/vector/projected_facets.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

#include "figure/vector/artwork.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxSteps = 120'000'000;
constexpr std::size_t kLeafSize = 8;

using VertexKey = std::tuple<float, float, float, std::uint32_t>;

VertexKey key_of(const PictureVertex& vertex) {
  return {vertex.at.x, vertex.at.y, vertex.at.z, std::bit_cast<std::uint32_t>(vertex.colour)};
}

struct FacetEdge {
  std::tuple<VertexKey, VertexKey, std::size_t> key;  ///< Its ends in order, and the object.
  bool is_forward;
  std::uint32_t projected;
};

std::size_t object_rank(const ProjectedFacet& projected) {
  return projected.facet->object ? *projected.facet->object + 1 : 0;
}

std::vector<FacetEdge> sorted_edges(const std::vector<ProjectedFacet>& facets_in_view) {
  std::vector<FacetEdge> edges;
  edges.reserve(3 * facets_in_view.size());
  for (std::uint32_t p = 0; p < facets_in_view.size(); ++p) {
    const Facet& facet = *facets_in_view[p].facet;
    const bool is_positive = area_of(pixels_of(facet)) > 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const VertexKey from = key_of(facet.corners[i]);
      const VertexKey to = key_of(facet.corners[(i + 1) % 3]);
      edges.push_back({{std::min(from, to), std::max(from, to), object_rank(facets_in_view[p])},
                       (from < to) == is_positive,
                       p});
    }
  }
  std::ranges::sort(edges, {}, &FacetEdge::key);
  return edges;
}

}  // namespace

void Effort::spend(std::size_t steps) {
  spent_ += steps;
  if (spent_ > kMaxSteps) {
    throw TooIntricate(
        tr("too many surfaces and lines overlap for a vector figure; hide some, or write a PNG instead"));
  }
}

std::array<dvec2, 3> pixels_of(const Facet& facet) {
  return {dvec2(facet.corners[0].at), dvec2(facet.corners[1].at), dvec2(facet.corners[2].at)};
}

ProjectedFacets::ProjectedFacets(std::initializer_list<std::span<const Facet>> lists, const Extent& view) {
  const std::array<Ramp, 4> frame = view.sides();
  for (const std::span<const Facet> facets : lists) {
    for (const Facet& facet : facets) {
      std::array<dvec2, 3> at = pixels_of(facet);
      const double area = area_of(at);
      if (!(std::abs(area) > 1e-7)) continue;
      const Ramp depth =
          ramp_through(at, {facet.corners[0].at.z, facet.corners[1].at.z, facet.corners[2].at.z});
      if (area < 0) std::swap(at[1], at[2]);
      Polygon shape = clipped(Polygon(at.begin(), at.end()), frame);
      if (shape.empty()) continue;
      if (facets_.size() == kMaxVectorFacets) {
        throw TooIntricate(
            tr("more than {} triangles are in view, which is too many for a vector figure; move closer, or "
               "write a PNG instead",
               kMaxVectorFacets));
      }
      const Extent extent = extent_of(shape);
      facets_.push_back({&facet,
                         std::move(shape),
                         extent,
                         {inside_of(at[0], at[1]), inside_of(at[1], at[2]), inside_of(at[2], at[0])},
                         depth});
    }
  }
  std::ranges::stable_sort(facets_, {}, object_rank);
  number_sheets();
  order_.resize(facets_.size());
  std::iota(order_.begin(), order_.end(), 0);
  build_bvh(0, order_);
}

void ProjectedFacets::number_sheets() {
  std::vector<std::uint32_t> leader(facets_.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto first_of = [&](std::uint32_t projected) {
    while (leader[projected] != projected) projected = leader[projected] = leader[leader[projected]];
    return projected;
  };
  const std::vector<FacetEdge> edges = sorted_edges(facets_);
  for (std::size_t i = 1; i < edges.size(); ++i) {
    if (edges[i].key != edges[i - 1].key || edges[i].is_forward == edges[i - 1].is_forward) continue;
    const std::uint32_t a = first_of(edges[i].projected);
    const std::uint32_t b = first_of(edges[i - 1].projected);
    leader[std::max(a, b)] = std::min(a, b);
  }
  for (std::uint32_t p = 0; p < facets_.size(); ++p)
    facets_[p].sheet = first_of(p) == p ? sheet_count_++ : facets_[first_of(p)].sheet;
}

void ProjectedFacets::build_bvh(std::size_t node, std::span<std::uint32_t> members) {
  Extent whole;
  for (const std::uint32_t member : members) {
    whole.add(facets_[member].extent.min);
    whole.add(facets_[member].extent.max);
  }
  nodes_.resize(std::max(nodes_.size(), node + 1));
  nodes_[node] = whole;
  if (members.size() <= kLeafSize) return;
  const int axis = whole.max.x - whole.min.x > whole.max.y - whole.min.y ? 0 : 1;
  const std::size_t half = members.size() / 2;
  std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](std::uint32_t member) {
                             return facets_[member].extent.min[axis] + facets_[member].extent.max[axis];
                           });
  build_bvh(2 * node + 1, members.first(half));
  build_bvh(2 * node + 2, members.subspan(half));
}

void ProjectedFacets::search(std::size_t node, std::span<const std::uint32_t> members, const Extent& extent,
                             std::vector<const ProjectedFacet*>& found) const {
  if (!nodes_[node].meets(extent)) return;
  if (members.size() > kLeafSize) {
    search(2 * node + 1, members.first(members.size() / 2), extent, found);
    search(2 * node + 2, members.subspan(members.size() / 2), extent, found);
    return;
  }
  for (const std::uint32_t member : members) {
    if (facets_[member].extent.meets(extent)) found.push_back(&facets_[member]);
  }
}

std::vector<const ProjectedFacet*> ProjectedFacets::overlapping(const Extent& extent, Effort& effort) const {
  std::vector<const ProjectedFacet*> found;
  search(0, order_, extent, found);
  effort.spend(found.size());
  return found;
}

}  // namespace plumb
