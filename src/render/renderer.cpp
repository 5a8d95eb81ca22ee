#include "render/renderer.h"

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include "render/backdrop_renderer.h"
#include "render/mask_renderer.h"

namespace plumb {
namespace {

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
    const PixelRect place{area.x, surface.height - area.y - area.height, area.width, area.height};
    backdrops.draw(picture, place, [&] { draw_foreground(picture); });
    glEnable(GL_SCISSOR_TEST);
    masks.draw_captions(picture, area, surface);
  }

  FacetRenderer facets;
  StrokeRenderer strokes;
  BackdropRenderer backdrops{facets, strokes};
  MaskRenderer masks;
  PixelRect surface;
  PixelRect area;  ///< Of the picture.

 private:
  void draw_foreground(const Picture& picture) {
    facets.draw_solid(picture.opaque, picture);
    if (picture.opaque.empty() && !picture.backdrop) glDisable(GL_DEPTH_TEST);
    strokes.draw(picture.ground, picture);
    facets.draw(picture.translucent, picture);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    facets.draw_solid(picture.translucent, picture, true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_GREATER);
    strokes.draw(picture.lines, picture, 9 * picture.scale, 0.8);
    glDepthFunc(GL_LEQUAL);
    strokes.draw(picture.lines, picture);
    glDisable(GL_DEPTH_TEST);
    facets.draw(picture.arrowheads, picture);
    strokes.draw(picture.overlay, picture);
  }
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

bool Renderer::prepare(const Picture& picture) { return resources_->backdrops.prepare(picture); }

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
