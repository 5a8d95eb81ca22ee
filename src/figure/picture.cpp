#include "figure/picture.h"

#include <algorithm>

namespace plumb {
namespace {

bool covers(const Facet& facet, dvec2 pixel) {
  int total = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const dvec2 from(facet.corners[i].at);
    const dvec2 edge = dvec2(facet.corners[(i + 1) % 3].at) - from;
    total += edge.x * (pixel.y - from.y) - edge.y * (pixel.x - from.x) > 0 ? 1 : -1;
  }
  return std::abs(total) == 3;
}

}  // namespace

double distance_to(const Stroke& stroke, dvec2 pixel) {
  return distance_to_segment(pixel, dvec2(stroke.ends[0].at), dvec2(stroke.ends[1].at)) - stroke.width / 2;
}

double drawing_cost(const Stroke& stroke, float scale) {
  constexpr double kLengthPerDot = 12;
  return 1 +
         glm::distance(glm::vec2(stroke.ends[0].at), glm::vec2(stroke.ends[1].at)) / (kLengthPerDot * scale);
}

double drawing_cost(const Facet& facet, float scale) {
  constexpr double kAreaPerDot = 500;
  constexpr double kLengthPerDot = 100;
  const dvec2 u(facet.corners[1].at - facet.corners[0].at);
  const dvec2 v(facet.corners[2].at - facet.corners[0].at);
  return 0.5 + std::abs(u.x * v.y - u.y * v.x) / (2 * kAreaPerDot * scale * scale) +
         (std::abs(u.x) + std::abs(u.y) + std::abs(v.x) + std::abs(v.y)) / (kLengthPerDot * scale);
}

double drawing_cost(const Ball& ball, float scale) {
  constexpr double kAreaPerDot = 100;
  return 1 + 4 * glm::dot(ball.minor, ball.minor) / (kAreaPerDot * scale * scale);
}

std::optional<Hit> pick(const Picture& picture, dvec2 pixel) {
  for (const auto* strokes : {&picture.overlay, &picture.lines}) {
    std::optional<Hit> hit;
    double nearest = 4 * picture.scale;
    for (const Stroke& stroke : *strokes) {
      if (!stroke.object || distance_to(stroke, pixel) > nearest) continue;
      nearest = std::max(distance_to(stroke, pixel), 0.0);
      hit = Hit{*stroke.object, false};
    }
    if (hit) return hit;
  }
  std::optional<Hit> hit;
  float nearest = 3;
  for (const auto* facets : {&picture.opaque, &picture.translucent}) {
    for (const Facet& facet : *facets) {
      const float depth = facet.corners[0].at.z + facet.corners[1].at.z + facet.corners[2].at.z;
      if (!facet.object || depth > nearest || !covers(facet, pixel)) continue;
      nearest = depth;
      hit = Hit{*facet.object, true, depth / 3};
    }
  }
  return hit;
}

}  // namespace plumb
