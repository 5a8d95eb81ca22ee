#include "figure/vector/projected_facets.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

#include "figure/vector/artwork.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kMostSteps = 120'000'000;
constexpr std::size_t kLeafSize = 8;

using VertexKey = std::tuple<float, float, float, std::uint32_t>;

VertexKey key_of(const PictureVertex& vertex) {
  return {vertex.at.x, vertex.at.y, vertex.at.z, std::bit_cast<std::uint32_t>(vertex.colour)};
}

struct PlateEdge {
  std::tuple<VertexKey, VertexKey, std::size_t> key;  ///< Its ends in order, and the object.
  bool is_forward;
  std::uint32_t plate;
};

std::size_t object_rank(const Plate& plate) { return plate.facet->object ? *plate.facet->object + 1 : 0; }

std::vector<PlateEdge> sorted_edges(const std::vector<Plate>& plates) {
  std::vector<PlateEdge> edges;
  edges.reserve(3 * plates.size());
  for (std::uint32_t p = 0; p < plates.size(); ++p) {
    const Facet& facet = *plates[p].facet;
    const bool is_positive = area_of(pixels_of(facet)) > 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const VertexKey from = key_of(facet.corners[i]);
      const VertexKey to = key_of(facet.corners[(i + 1) % 3]);
      edges.push_back(
          {{std::min(from, to), std::max(from, to), object_rank(plates[p])}, (from < to) == is_positive, p});
    }
  }
  std::ranges::sort(edges, {}, &PlateEdge::key);
  return edges;
}

}  // namespace

void Effort::spend(std::size_t steps) {
  spent_ += steps;
  if (spent_ > kMostSteps) {
    throw TooIntricate(
        tr("too many surfaces and lines overlap for a vector figure; hide some, or write a PNG instead"));
  }
}

std::array<dvec2, 3> pixels_of(const Facet& facet) {
  return {dvec2(facet.corners[0].at), dvec2(facet.corners[1].at), dvec2(facet.corners[2].at)};
}

Plates::Plates(std::initializer_list<std::span<const Facet>> lists, const Extent& view) {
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
      if (plates_.size() == kMostVectorFacets) {
        throw TooIntricate(
            tr("more than {} triangles are in view, which is too many for a vector figure; move closer, or "
               "write a PNG instead",
               kMostVectorFacets));
      }
      const Extent extent = extent_of(shape);
      plates_.push_back({&facet,
                         std::move(shape),
                         extent,
                         {inside_of(at[0], at[1]), inside_of(at[1], at[2]), inside_of(at[2], at[0])},
                         depth});
    }
  }
  std::ranges::stable_sort(plates_, {}, object_rank);
  number_sheets();
  order_.resize(plates_.size());
  std::iota(order_.begin(), order_.end(), 0);
  build_tree(0, order_);
}

void Plates::number_sheets() {
  std::vector<std::uint32_t> leader(plates_.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto first_of = [&](std::uint32_t plate) {
    while (leader[plate] != plate) plate = leader[plate] = leader[leader[plate]];
    return plate;
  };
  const std::vector<PlateEdge> edges = sorted_edges(plates_);
  for (std::size_t i = 1; i < edges.size(); ++i) {
    if (edges[i].key != edges[i - 1].key || edges[i].is_forward == edges[i - 1].is_forward) continue;
    const std::uint32_t a = first_of(edges[i].plate);
    const std::uint32_t b = first_of(edges[i - 1].plate);
    leader[std::max(a, b)] = std::min(a, b);
  }
  for (std::uint32_t p = 0; p < plates_.size(); ++p)
    plates_[p].sheet = first_of(p) == p ? sheet_count_++ : plates_[first_of(p)].sheet;
}

void Plates::build_tree(std::size_t node, std::span<std::uint32_t> members) {
  Extent whole;
  for (const std::uint32_t member : members) {
    whole.add(plates_[member].extent.least);
    whole.add(plates_[member].extent.most);
  }
  nodes_.resize(std::max(nodes_.size(), node + 1));
  nodes_[node] = whole;
  if (members.size() <= kLeafSize) return;
  const int axis = whole.most.x - whole.least.x > whole.most.y - whole.least.y ? 0 : 1;
  const std::size_t half = members.size() / 2;
  std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](std::uint32_t member) {
                             return plates_[member].extent.least[axis] + plates_[member].extent.most[axis];
                           });
  build_tree(2 * node + 1, members.first(half));
  build_tree(2 * node + 2, members.subspan(half));
}

void Plates::search(std::size_t node, std::span<const std::uint32_t> members, const Extent& extent,
                    std::vector<const Plate*>& found) const {
  if (!nodes_[node].meets(extent)) return;
  if (members.size() > kLeafSize) {
    search(2 * node + 1, members.first(members.size() / 2), extent, found);
    search(2 * node + 2, members.subspan(members.size() / 2), extent, found);
    return;
  }
  for (const std::uint32_t member : members) {
    if (plates_[member].extent.meets(extent)) found.push_back(&plates_[member]);
  }
}

std::vector<const Plate*> Plates::near(const Extent& extent, Effort& effort) const {
  std::vector<const Plate*> found;
  search(0, order_, extent, found);
  effort.spend(found.size());
  return found;
}

}  // namespace plumb
