#pragma once

#include <span>
#include <vector>

#include "figure/picture.h"
#include "render/shader_program.h"

namespace plumb {

/// Draws triangles in order, with whatever blending and depth test are set.
class FacetRenderer {
 public:
  FacetRenderer();

  void draw(std::span<const Facet> facets, const Picture& picture, bool only_those_that_hide = false);
  /// With their depths, pushed back a little so that the lines that lie in them show. It leaves blending and
  /// the depth test on.
  void draw_solid(std::span<const Facet> facets, const Picture& picture, bool only_those_that_hide = false,
                  int samples = 1);

 private:
  struct WiredVertex {
    PictureVertex vertex;
    glm::vec3 reach;
    std::array<std::uint8_t, 4> wires;
  };

  void add_wired(const Facet& facet, float scale);

  ShaderProgram plain_;
  ShaderProgram wired_;
  std::vector<PictureVertex> plain_vertices_;
  std::vector<WiredVertex> wired_vertices_;
};

}  // namespace plumb
