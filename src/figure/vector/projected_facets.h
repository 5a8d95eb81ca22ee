#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "figure/picture.h"
#include "figure/vector/convex_polygon.h"

// Facets, made ready to be compared with each other and with lines.

namespace plumb {

/// Counts steps of work, so that a hopeless picture is refused alike on every machine.
class Effort {
 public:
  /// Throws TooIntricate when too many have been taken.
  void spend(std::size_t steps);

 private:
  std::size_t spent_ = 0;
};

struct ProjectedFacet {
  const Facet* facet = nullptr;
  Polygon shape;  ///< What is in view, with a positive area.
  Extent extent;
  std::array<Ramp, 3> sides;
  Ramp depth;
  /// Shared by facets that continue each other across an edge, with no fold and no step in colour.
  std::uint32_t sheet = 0;
};

std::array<dvec2, 3> pixels_of(const Facet& facet);

/// The facets that are in view, with a BVH of their extents. The facets must outlive it.
class ProjectedFacets {
 public:
  /// Throws TooIntricate for more than kMaxVectorFacets.
  ProjectedFacets(std::initializer_list<std::span<const Facet>> lists, const Extent& view);

  [[nodiscard]] const std::vector<ProjectedFacet>& all() const { return facets_; }
  /// Sheets are numbered from 0, in the order of their objects.
  [[nodiscard]] std::uint32_t sheet_count() const { return sheet_count_; }
  /// Those whose extents meet this one.
  [[nodiscard]] std::vector<const ProjectedFacet*> overlapping(const Extent& extent, Effort& effort) const;

 private:
  void number_sheets();
  void build_bvh(std::size_t node, std::span<std::uint32_t> members);
  void search(std::size_t node, std::span<const std::uint32_t> members, const Extent& extent,
              std::vector<const ProjectedFacet*>& found) const;

  std::vector<ProjectedFacet> facets_;
  std::uint32_t sheet_count_ = 0;
  std::vector<std::uint32_t> order_;  ///< Of facets. Each node gives a half of its range to each child.
  std::vector<Extent> nodes_;         ///< The children of node n are 2n + 1 and 2n + 2.
};

}  // namespace plumb
