#include "figure/vector/fills.h"

#include <algorithm>
#include <glm/common.hpp>
#include <map>

#include "figure/vector/outline.h"

namespace plumb {
namespace {

constexpr float kSeal = 0.7F;
constexpr double kMaxBands = 24;

/// How a sheet's colour varies. Lighting moves it along one curve from dark to light, and a shadow's changes
/// only in alpha, so one number tells them apart.
struct Shades {
  bool by_alpha = false;
  std::map<double, Rgba> colours;  ///< By level.
  Extent extent;
  std::size_t facets = 0;

  [[nodiscard]] double level_of(Rgba c) const { return by_alpha ? c.a : (c.r + c.g + c.b) / 3.0; }

  /// The level that is this share of the way from the least to the greatest.
  [[nodiscard]] double level_at(double share) const {
    return glm::mix(colours.begin()->first, colours.rbegin()->first, share);
  }

  [[nodiscard]] Rgba colour_at(double share) const {
    const double level = level_at(share);
    const auto above = colours.upper_bound(level);
    if (above == colours.begin()) return above->second;
    const auto below = std::prev(above);
    if (above == colours.end()) return below->second;
    return mix(below->second, above->second, (level - below->first) / (above->first - below->first));
  }

  /// Enough that the steps can hardly be seen. A mesh has a sheet for each triangle, so those get few.
  [[nodiscard]] int bands() const {
    const double contrast = (level_at(1) - level_at(0)) * (by_alpha ? 1 : colours.begin()->second.a / 255.0);
    const double room = glm::distance(extent.min, extent.max) / (facets > 2 ? 3 : 24);
    return static_cast<int>(std::clamp(std::min(contrast / 1.2, room), 1.0, kMaxBands));
  }
};

std::vector<Shades> shades_of(const ProjectedFacets& facets_in_view) {
  std::vector<Shades> all(facets_in_view.sheet_count());
  for (const ProjectedFacet& projected : facets_in_view.all()) {
    const auto& [a, b, c] = projected.facet->corners;
    Shades& shades = all[projected.sheet];
    shades.by_alpha = shades.by_alpha || a.colour.a != b.colour.a || a.colour.a != c.colour.a;
    shades.extent.add(projected.extent.min);
    shades.extent.add(projected.extent.max);
    ++shades.facets;
  }
  for (const ProjectedFacet& projected : facets_in_view.all()) {
    Shades& shades = all[projected.sheet];
    for (const PictureVertex& corner : projected.facet->corners)
      shades.colours.emplace(shades.level_of(corner.colour), corner.colour);
  }
  return all;
}

/// The outline of the part of the layer that is in this band or a later one.
std::vector<Polygon> loops_from(int band, const Layer& layer, const Shades& shades, Effort& effort) {
  const double level = shades.level_at(static_cast<double>(band) / shades.bands());
  std::vector<Polygon> shapes;
  for (const auto& [projected, shape] : layer) {
    const auto above = [&, &corners = projected->facet->corners](std::size_t i) {
      return shades.level_of(corners[i].colour) - level;
    };
    shapes.push_back(band == 0 ? shape
                               : clipped(shape, ramp_through(pixels_of(*projected->facet),
                                                             {above(0), above(1), above(2)})));
  }
  std::vector<Polygon> loops;
  for (Polygon& loop : outline_of(shapes, effort)) {
    loop.push_back(loop.front());
    loop = simplified(loop, band == 0 ? 0.03 : 0.25);
    loop.pop_back();
    // A contour's exact place cannot be seen, and fewer digits make a smaller file.
    if (band > 0)
      std::ranges::transform(loop, loop.begin(), [](dvec2 p) { return glm::round(10.0 * p) / 10.0; });
    if (std::abs(area_of(loop)) > 0.02) loops.push_back(std::move(loop));
  }
  return loops;
}

std::vector<Fill> stack_of(const Layer& layer, const Shades& shades, Effort& effort) {
  std::vector<Fill> fills;
  for (int band = 0; band < shades.bands(); ++band) {
    Fill fill{loops_from(band, layer, shades, effort), shades.colour_at((band + 0.5) / shades.bands())};
    if (fill.loops.empty()) break;
    const auto area = [](const Fill& one) {
      double total = 0;
      for (const Polygon& loop : one.loops) total += area_of(loop);
      return total;
    };
    if (!fills.empty() && area(fill) > 0.999 * area(fills.back())) {
      fills.back().colour = fill.colour;
    } else {
      fills.push_back(std::move(fill));
    }
  }
  return fills;
}

/// Each fill adds to the alpha of those under it.
void add_fading(std::vector<Fill> fills, std::vector<ArtworkPart>& parts) {
  double clear = 1;
  for (Fill& fill : fills) {
    const double wanted = 1 - fill.colour.a / 255.0;
    fill.colour.a = 255;
    fill.colour = fill.colour.faded(1 - wanted / clear);
    clear = wanted;
    parts.emplace_back(std::move(fill));
  }
}

}  // namespace

void add_fills(const std::vector<Layer>& layers, const ProjectedFacets& facets_in_view, Effort& effort,
               std::vector<ArtworkPart>& parts) {
  const std::vector<Shades> all = shades_of(facets_in_view);
  for (const Layer& layer : layers) {
    const Shades& shades = all[layer.front().projected->sheet];
    std::vector<Fill> fills = stack_of(layer, shades, effort);
    if (fills.empty()) continue;
    const std::uint8_t alpha = fills.front().colour.a;
    if (alpha == 255) fills.front().seal = kSeal;
    if (shades.by_alpha) {
      add_fading(std::move(fills), parts);
    } else if (fills.size() == 1 || alpha == 255) {
      for (Fill& fill : fills) parts.emplace_back(std::move(fill));
    } else {
      for (Fill& fill : fills) fill.colour.a = 255;
      parts.emplace_back(Shading{std::move(fills), alpha});
    }
  }
}

}  // namespace plumb
