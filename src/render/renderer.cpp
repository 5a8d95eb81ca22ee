#include "render/renderer.h"

#include <algorithm>
#include <cstddef>
#include <glm/common.hpp>
#include <optional>
#include <stdexcept>
#include <utility>

#include "render/facet_renderer.h"
#include "render/mask_renderer.h"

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

void load_functions(Renderer::Loader loader) {
#ifdef GLAD_VERSION_MAJOR
  gladLoadGL(reinterpret_cast<GLADloadfunc>(loader));
#else
  gladLoadGLLoader(loader);
#endif
  if (GLAD_GL_VERSION_3_3 == 0)
    throw std::runtime_error("OpenGL 3.3 is needed, and the graphics driver offers less");
}

}  // namespace

class Renderer::Resources {
 public:
  explicit Resources(Fonts& fonts) : masks(fonts) {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  void draw(const Picture& picture) {
    size_ = picture.size;
    glDisable(GL_SCISSOR_TEST);
    const PixelRect place{area.x, surface.height - area.y - area.height, area.width, area.height};
    if (picture.backdrop && picture.backdrop->is_lasting) {
      draw_over_kept(picture, place);
    } else {
      draw_backdrop(picture, place, 1);
      draw_foreground(picture);
    }
    glEnable(GL_SCISSOR_TEST);
    masks.draw_captions(picture, area, surface);
  }

  MaskRenderer masks;
  PixelRect surface;
  PixelRect area;  ///< Of the picture.

 private:
  /// A backdrop's colours and depths. A window's depths may be in a format that they cannot be copied to, so
  /// each frame is finished off screen.
  struct Kept {
    Kept(int width, int height)
        : size(width, height), pixels(width, height, true), frame(width, height, true) {}

    glm::ivec2 size;
    std::shared_ptr<const Backdrop> backdrop;
    Target pixels;
    Target frame;
  };

  static void copy(const Target& from, glm::ivec2 size, const PixelRect& to, GLbitfield buffers,
                   GLenum filter = GL_NEAREST) {
    from.bind(GL_READ_FRAMEBUFFER);
    glBlitFramebuffer(0, 0, size.x, size.y, to.x, to.y, to.x + to.width, to.y + to.height, buffers, filter);
  }

  void draw_over_kept(const Picture& picture, const PixelRect& place) {
    GLint outer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer);
    const glm::ivec2 size = glm::max(glm::ivec2(place.width, place.height), 1);
    const PixelRect whole{0, 0, size.x, size.y};
    if (!kept_ || kept_->size != size) kept_.emplace(size.x, size.y);
    Kept& kept = *kept_;
    if (std::exchange(kept.backdrop, picture.backdrop) != picture.backdrop) {
      const glm::ivec2 fine = size * picture.backdrop->samples;
      const Target sampled(fine.x, fine.y, true);
      draw_backdrop(picture, {0, 0, fine.x, fine.y}, picture.backdrop->samples);
      kept.pixels.bind(GL_DRAW_FRAMEBUFFER);
      glDepthMask(GL_TRUE);
      copy(sampled, fine, whole, GL_COLOR_BUFFER_BIT, GL_LINEAR);
      copy(sampled, fine, whole, GL_DEPTH_BUFFER_BIT);
    }
    kept.frame.bind(GL_DRAW_FRAMEBUFFER);
    copy(kept.pixels, size, whole, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glViewport(0, 0, size.x, size.y);
    draw_foreground(picture);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(outer));
    copy(kept.frame, size, place, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(outer));
    glViewport(place.x, place.y, place.width, place.height);
  }

  void draw_backdrop(const Picture& picture, const PixelRect& place, int samples) {
    // Clearing everything is far cheaper than clearing a part.
    glDepthMask(GL_TRUE);
    clear_to(picture.canvas, GL_DEPTH_BUFFER_BIT);
    glViewport(place.x, place.y, place.width, place.height);
    if (!picture.backdrop) return;
    begin_opaque();
    write_depth(picture.backdrop->opaque, picture, false, samples);
    glEnable(GL_BLEND);
    draw_strokes(picture.backdrop->marks);
    glDepthFunc(GL_GREATER);
    draw_strokes(picture.backdrop->marks, 0, 0.25);
  }

  static void begin_opaque() {
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
  }

  void draw_foreground(const Picture& picture) {
    begin_opaque();
    write_depth(picture.opaque, picture, false);
    glEnable(GL_BLEND);
    if (picture.opaque.empty() && !picture.backdrop) glDisable(GL_DEPTH_TEST);
    draw_strokes(picture.ground);
    facets_.draw(picture.translucent, picture);
    glEnable(GL_DEPTH_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    write_depth(picture.translucent, picture, true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_GREATER);
    draw_strokes(picture.lines, 9 * picture.scale, 0.8);
    glDepthFunc(GL_LEQUAL);
    draw_strokes(picture.lines);
    glDisable(GL_DEPTH_TEST);
    facets_.draw(picture.arrowheads, picture);
    draw_strokes(picture.overlay);
  }

  /// Pushed back a little, so that the lines that lie in a surface show.
  void write_depth(const std::vector<Facet>& facets, const Picture& picture, bool only_those_that_hide,
                   int samples = 1) {
    glDepthMask(GL_TRUE);
    glPolygonOffset(static_cast<float>(2 * samples), 2);
    glEnable(GL_POLYGON_OFFSET_FILL);
    facets_.draw(facets, picture, only_those_that_hide);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_FALSE);
  }

  /// With a `hidden_dash`, draws them as they look behind a surface.
  void draw_strokes(const std::vector<Stroke>& strokes, float hidden_dash = 0, double opacity = 1) {
    std::vector<StrokeVertex> vertices;
    std::vector<std::uint32_t> indices;
    vertices.reserve(4 * strokes.size());
    for (Stroke stroke : strokes) {
      if (hidden_dash > 0) {
        stroke.dash = hidden_dash + stroke.width;
        stroke.width *= 0.8F;
      }
      if (opacity < 1) {
        for (PictureVertex& end : stroke.ends) end.colour = end.colour.faded(opacity);
      }
      add_quad_indices(vertices.size(), indices);
      add_quad(stroke, vertices);
    }
    if (vertices.empty()) return;
    stroke_.use(size_.x, size_.y);
    stroke_.upload<StrokeVertex>(GL_ARRAY_BUFFER, vertices);
    stroke_.upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
  }

  FacetRenderer facets_;
  std::optional<Kept> kept_;
  Program stroke_{"stroke",
                  sizeof(StrokeVertex),
                  {{3, false, offsetof(StrokeVertex, at)},
                   {4, true, offsetof(StrokeVertex, colour)},
                   {3, false, offsetof(StrokeVertex, local)},
                   {3, false, offsetof(StrokeVertex, shape)}}};
  glm::vec2 size_{0};
};

Renderer::Renderer(Loader loader, Fonts& fonts) {
  load_functions(loader);
  resources_ = std::make_unique<Resources>(fonts);
}

Renderer::~Renderer() = default;

void Renderer::draw(const Picture& picture, int x, int y, int width, int height) {
  resources_->surface = {0, 0, std::max(width, 1), std::max(height, 1)};
  resources_->area = {x, y, static_cast<int>(picture.size.x), static_cast<int>(picture.size.y)};
  resources_->draw(picture);
}

void Renderer::draw_panels(const MaskMesh& mesh, Rgba background) {
  resources_->masks.draw_panels(mesh, background, resources_->area, resources_->surface);
}

void Renderer::set_interface_mask(const std::uint8_t* coverage, int width, int height) {
  resources_->masks.set_interface_mask(coverage, width, height);
}

Image Renderer::capture(const Picture& picture) {
  Image image{static_cast<int>(picture.size.x), static_cast<int>(picture.size.y), {}};
  const Target target(image.width, image.height, true);
  draw(picture, 0, 0, image.width, image.height);
  const std::ptrdiff_t row = 3 * static_cast<std::ptrdiff_t>(image.width);
  image.pixels.resize(static_cast<std::size_t>(row * image.height));
  glReadPixels(0, 0, image.width, image.height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
  for (std::ptrdiff_t y = 0; y < image.height / 2; ++y) {
    const auto top = image.pixels.begin() + y * row;
    std::swap_ranges(top, top + row, image.pixels.end() - (y + 1) * row);
  }
  return image;
}

}  // namespace plumb
