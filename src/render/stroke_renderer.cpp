#include "render/stroke_renderer.h"

#include <algorithm>
#include <cstddef>

namespace plumb {
namespace {

struct StrokeVertex {
  glm::vec3 at;
  Rgba colour;
  glm::vec3 local;  ///< Along the stroke from its start, across it, and along its whole path.
  glm::vec3 shape;  ///< Its length, half its width, and the period of its dashes.
};

/// A quad that covers the stroke with half a pixel to spare, for the shader to fade its edge in.
void add_quad(const Stroke& stroke, std::vector<StrokeVertex>& vertices) {
  const glm::vec3 whole = stroke.ends[1].at - stroke.ends[0].at;
  const float length = glm::length(glm::vec2(whole));
  const glm::vec3 along = length > 0 ? glm::vec3(whole.x, whole.y, 0) / length : glm::vec3(1, 0, 0);
  const float reach = stroke.width / 2 + 0.5F;
  const float overhang = stroke.round ? reach : 0;
  for (std::size_t end = 0; end < 2; ++end) {
    const float beyond = end == 0 ? -overhang : overhang;
    const float travelled = beyond + (end == 0 ? 0 : length);
    for (const float side : {-reach, reach}) {
      vertices.push_back({stroke.ends[end].at + beyond * along + side * glm::vec3(-along.y, along.x, 0),
                          stroke.ends[end].colour,
                          {travelled, side, stroke.start + travelled},
                          {length, stroke.width / 2, stroke.dash}});
    }
  }
}

}  // namespace

StrokeRenderer::StrokeRenderer()
    : program_("stroke", sizeof(StrokeVertex),
               {{3, false, offsetof(StrokeVertex, at)},
                {4, true, offsetof(StrokeVertex, colour)},
                {3, false, offsetof(StrokeVertex, local)},
                {3, false, offsetof(StrokeVertex, shape)}}) {}

void StrokeRenderer::draw(std::span<const Stroke> strokes, const Picture& picture, double opacity) {
  constexpr std::size_t kStrokesAtOnce = 8192;  // So that a shape batch's vertices are never all in memory.
  std::vector<StrokeVertex> vertices;
  std::vector<std::uint32_t> indices;
  vertices.reserve(4 * std::min(strokes.size(), kStrokesAtOnce));
  for (std::size_t first = 0; first < strokes.size(); first += kStrokesAtOnce) {
    vertices.clear();
    indices.clear();
    for (Stroke stroke : strokes.subspan(first, std::min(kStrokesAtOnce, strokes.size() - first))) {
      if (opacity < 1) {
        for (PictureVertex& end : stroke.ends) end.colour = end.colour.faded(opacity);
      }
      add_quad_indices(vertices.size(), indices);
      add_quad(stroke, vertices);
    }
    program_.use(static_cast<float>(picture.size.x), static_cast<float>(picture.size.y));
    program_.upload<StrokeVertex>(GL_ARRAY_BUFFER, vertices);
    program_.upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
    if (strokes.size() > kStrokesAtOnce)
      glFinish();  // A software renderer would otherwise keep every triangle.
  }
}

}  // namespace plumb
