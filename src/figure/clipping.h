#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "figure/camera.h"
#include "figure/picture.h"

// From the scene's space to pixels. What is behind the eye, far outside the viewport or not finite is cut
// away.

namespace plumb {

struct WorldVertex {
  dvec3 at;
  Rgba colour;
};

/// Empty unless the vertex needs no clipping.
std::optional<PictureVertex> unclipped(const Lens& lens, const WorldVertex& vertex);

/// `lift` brings it that many pixels' worth towards the eye, so that a line in a surface is not hidden by it.
std::optional<std::array<PictureVertex, 2>> clip_line(const Lens& lens, const WorldVertex& from,
                                                      const WorldVertex& to, double lift);

/// Appends copies of `like` that cover what is left of the triangle.
void clip_triangle(const Lens& lens, const std::array<WorldVertex, 3>& corners, Facet like,
                   std::vector<Facet>& facets);
/// The same for a convex polygon. They come as one fan.
void clip_polygon(const Lens& lens, std::span<const WorldVertex> corners, Facet like,
                  std::vector<Facet>& facets);

/// What the view's cutaway, if it has one, leaves of a line.
std::optional<std::array<dvec3, 2>> cut_line(const MeshView& view, const dvec3& from, const dvec3& to);

/// What a cutaway leaves of a triangle that has corners on both sides. It is a polygon of three or four
/// corners, whose last side, back to the first corner, is the cut.
struct CutTriangle {
  std::array<WorldVertex, 4> corners{};
  std::size_t count = 0;
};
CutTriangle cut_triangle(const Cutaway& cutaway, const std::array<WorldVertex, 3>& corners);

}  // namespace plumb
