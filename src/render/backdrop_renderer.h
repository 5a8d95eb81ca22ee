#pragma once

#include <optional>

#include "render/facet_renderer.h"
#include "render/masks.h"
#include "render/stroke_renderer.h"
#include "render/target.h"

namespace plumb {

/// Draws the canvas and the meshes. It keeps a lasting backdrop's colours and depths, and copies them after
/// that.
class BackdropRenderer {
 public:
  BackdropRenderer(FacetRenderer& facets, StrokeRenderer& strokes) : facets_(facets), strokes_(strokes) {}

  /// As Renderer::prepare.
  bool prepare(const Picture& picture);
  /// `place` counts from the bottom left of the bound framebuffer, and is left as the viewport.
  void draw(const Picture& picture, const PixelRect& place);

 private:
  struct Kept {
    explicit Kept(glm::ivec2 pixels);

    glm::ivec2 size;
    Target finished;
    /// Draws `finished`, since a window's depths may be in a format that they cannot be copied to.
    ShaderProgram restorer;
    std::weak_ptr<const Backdrop> backdrop;
    std::optional<Target> sampled;  ///< While it is being drawn.
    std::size_t drawn = 0;          ///< Facets.
  };

  static void restore(const Kept& kept);
  /// Some of those that facets_of() gives.
  void draw_facets(std::span<const Facet> facets, const Picture& picture, int samples);
  void draw_marks(const Picture& picture);
  Kept& kept_for(const Picture& picture);

  FacetRenderer& facets_;
  StrokeRenderer& strokes_;
  std::optional<Kept> kept_;
};

}  // namespace plumb
