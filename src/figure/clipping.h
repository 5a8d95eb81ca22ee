#pragma once

#include <array>
#include <optional>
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

}  // namespace plumb
