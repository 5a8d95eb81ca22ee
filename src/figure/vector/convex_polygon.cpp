#include "figure/vector/convex_polygon.h"

#include <algorithm>

namespace plumb {
namespace {

/// A corner this close to a boundary is on it, in pixels.
constexpr double kOnBoundary = 1e-7;

double margin_of(const Ramp& region) {
  return kOnBoundary * (std::abs(region.slope.x) + std::abs(region.slope.y));
}

bool reaches(const Polygon& polygon, const Ramp& region) {
  const double margin = margin_of(region);
  return std::ranges::any_of(polygon, [&](dvec2 corner) { return region(corner) > margin; });
}

}  // namespace

void Extent::add(dvec2 point) {
  min = {std::min(min.x, point.x), std::min(min.y, point.y)};
  max = {std::max(max.x, point.x), std::max(max.y, point.y)};
}

std::array<Ramp, 4> Extent::sides() const {
  return {{{{1, 0}, -min.x}, {{0, 1}, -min.y}, {{-1, 0}, max.x}, {{0, -1}, max.y}}};
}

Extent extent_of(std::span<const dvec2> points) {
  Extent extent;
  for (const dvec2 point : points) extent.add(point);
  return extent;
}

double area_of(std::span<const dvec2> loop) {
  double twice = 0;
  for (std::size_t i = 2; i < loop.size(); ++i) twice += wedge(loop[i - 1] - loop[0], loop[i] - loop[0]);
  return twice / 2;
}

Ramp ramp_through(const std::array<dvec2, 3>& corners, const std::array<double, 3>& values) {
  const dvec2 u = corners[1] - corners[0];
  const dvec2 v = corners[2] - corners[0];
  const dvec2 slope =
      ((values[1] - values[0]) * dvec2(v.y, -v.x) + (values[2] - values[0]) * dvec2(-u.y, u.x)) / wedge(u, v);
  return {slope, values[0] - glm::dot(slope, corners[0])};
}

Ramp inside_of(dvec2 from, dvec2 to) {
  const dvec2 normal = glm::normalize(dvec2(from.y - to.y, to.x - from.x));
  return {normal, -glm::dot(normal, from)};
}

Polygon clipped(const Polygon& polygon, const Ramp& region) {
  if (!reaches(polygon, region)) return {};
  const double margin = margin_of(region);
  Polygon kept;
  kept.reserve(polygon.size() + 1);
  dvec2 last = polygon.back();
  double last_room = region(last);
  for (const dvec2 corner : polygon) {
    const double room = region(corner);
    if (std::min(room, last_room) < -margin && std::max(room, last_room) > margin)
      kept.push_back(last + last_room / (last_room - room) * (corner - last));
    if (room >= -margin) kept.push_back(corner);
    last = corner;
    last_room = room;
  }
  return kept;
}

Polygon clipped(const Polygon& polygon, std::span<const Ramp> regions) {
  if (!std::ranges::all_of(regions, [&](const Ramp& region) { return reaches(polygon, region); })) return {};
  Polygon kept = polygon;
  for (const Ramp& region : regions) {
    if (reaches(kept, -region)) kept = clipped(kept, region);
  }
  return kept;
}

}  // namespace plumb
