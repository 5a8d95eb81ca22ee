#pragma once

#include <array>
#include <span>
#include <vector>

#include "figure/glm_vectors.h"

// Convex polygons on the screen.

namespace plumb {

using Polygon = std::vector<dvec2>;

/// An affine function of the pixel, such as a facet's depth. As a region, it is where the value is positive.
struct Ramp {
  dvec2 slope{0};
  double offset = 0;

  double operator()(dvec2 at) const { return slope.x * at.x + slope.y * at.y + offset; }
  Ramp operator-() const { return {-slope, -offset}; }
  Ramp operator-(const Ramp& other) const { return {slope - other.slope, offset - other.offset}; }
  Ramp operator-(double amount) const { return {slope, offset - amount}; }
};

struct Extent {
  dvec2 min{1e30};
  dvec2 max{-1e30};

  void add(dvec2 point);
  [[nodiscard]] bool meets(const Extent& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
  }
  /// The four regions whose common part it is.
  [[nodiscard]] std::array<Ramp, 4> sides() const;
};

Extent extent_of(std::span<const dvec2> points);

inline double wedge(dvec2 a, dvec2 b) { return a.x * b.y - a.y * b.x; }

/// Signed, and good for any closed loop.
double area_of(std::span<const dvec2> loop);

/// The ramp with these values at the corners of a triangle, which must have some area.
Ramp ramp_through(const std::array<dvec2, 3>& corners, const std::array<double, 3>& values);

/// The distance from the line, positive on the side where a polygon of positive area with this edge lies.
Ramp inside_of(dvec2 from, dvec2 to);

/// The part within the region, or within all of them. Empty if that is no more than an edge.
Polygon clipped(const Polygon& polygon, const Ramp& region);
Polygon clipped(const Polygon& polygon, std::span<const Ramp> regions);

}  // namespace plumb
