#include "render/renderer.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "figure/depth_order.h"
#include "render/backdrop_renderer.h"
#include "render/grid_cache.h"
#include "render/mask_renderer.h"
#include "render/picture_damage.h"
#include "render/tiles.h"
#include "render/window_copier.h"
#include "system/platform.h"

namespace plumb {
namespace {

/// WebGL's are linked in.
void load_functions([[maybe_unused]] Renderer::Loader loader) {
#ifndef __EMSCRIPTEN__
#ifdef GLAD_VERSION_MAJOR
  gladLoadGL(reinterpret_cast<GLADloadfunc>(loader));
#else
  gladLoadGLLoader(loader);
#endif
#endif
}

/// A window's last frame, of which the next redraws only a part.
struct KeptFrame {
  KeptFrame(const PixelRect& its_area, const PixelRect& its_surface)
      : area(its_area),
        surface(its_surface),
        picture(std::max(area.width, 1), std::max(area.height, 1), true),
        panels(surface.width, surface.height, false) {}

  /// Copies it to the window. A page's canvas keeps its pixels, and a desktop's window does not promise to.
  void show(const PanelDamage::Plan& plan, const WindowCopier& copier) const {
    glFlush();
    const std::array strips = around(area, surface);
    copier.copy(panels, surface, kIsBrowser ? std::span<const PixelRect>(plan.stale) : strips, surface);
    copier.copy(picture, area, std::array{kIsBrowser ? plan.stale_in_hole : area}, surface);
  }

  PixelRect area;  ///< Of the picture.
  PixelRect surface;
  Target picture;
  Target panels;
  PictureDamage picture_damage;
  PanelDamage panel_damage;
};

}  // namespace

class Renderer::Resources {
 public:
  explicit Resources(Fonts& glyphs) : fonts(glyphs), masks(glyphs) {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  void draw(const Picture& picture, const PixelRect& area, const PixelRect& surface, MaskMesh mesh,
            Rgba background) {
    masks.add_captions(picture, area, mesh);
    KeptFrame& frame = frame_ && frame_->area == area && frame_->surface == surface
                           ? *frame_
                           : frame_.emplace(area, surface);
    if (const std::pair look(background, fonts.atlas().emptyings); std::exchange(look_, look) != look)
      forget_panels();
    PixelRect changed = frame.picture_damage.update(picture);
    changed.x += area.x;
    changed.y += area.y;
    const PanelDamage::Plan plan = frame.panel_damage.update(mesh, area, changed, surface);
    masks.upload(mesh.vertices, plan.indices);
    // The panels go first, so that a software renderer fills them while the picture is being sorted.
    frame.panels.bind(GL_FRAMEBUFFER);
    glEnable(GL_SCISSOR_TEST);
    for (const PixelRect& stale : plan.stale) {
      glScissor(stale.x, stale.y, stale.width, stale.height);
      clear_to(background, 0);
    }
    masks.draw(plan.panels, surface, surface);
    glFlush();
    if (const PixelRect& stale = plan.stale_in_hole; !stale.is_empty()) {
      const PixelRect part{stale.x - area.x, stale.y - area.y, stale.width, stale.height};
      frame.picture.bind(GL_FRAMEBUFFER);
      const bool has_grid = grid_.restore(picture, part, frame.picture, strokes);
      backdrops.draw(picture, part, has_grid);
      draw_foreground(picture, untangled_facets(picture), has_grid ? picture.grid_count : 0);
      masks.draw(plan.over_hole, area, surface);
    }
    frame.show(plan, copier_);
  }

  void forget_panels() {
    if (frame_) frame_->panel_damage.forget();
  }

  /// Of a picture whose facets are already untangled.
  void capture_tile(const Picture& tile, int row_length, std::uint8_t* pixels) {
    const PixelRect whole{0, 0, static_cast<int>(tile.size.x), static_cast<int>(tile.size.y)};
    const Target target(whole.width, whole.height, true);
    BackdropRenderer own_backdrops(facets, balls, strokes);  // So that the window keeps what it has drawn.
    do {
      own_backdrops.draw(tile, whole);
      draw_foreground(tile, tile.translucent, 0);
      MaskMesh captions;
      masks.add_captions(tile, whole, captions);
      masks.upload(captions.vertices, captions.indices);
      masks.draw(captions.batches, whole, whole);
    } while (fonts.make_room());
    glPixelStorei(GL_PACK_ROW_LENGTH, row_length);
    // RGBA is the one format that OpenGL ES promises to read.
    glReadPixels(0, 0, whole.width, whole.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
  }

  Fonts& fonts;
  FacetRenderer facets;
  BallRenderer balls;
  StrokeRenderer strokes;
  BackdropRenderer backdrops{facets, balls, strokes};
  MaskRenderer masks;

 private:
  void draw_foreground(const Picture& picture, std::span<const Facet> translucent, std::size_t ground_drawn) {
    facets.draw_solid(picture.opaque, picture);
    balls.draw(picture.balls, picture);
    if (picture.opaque.empty() && picture.balls.empty() && !picture.backdrop) glDisable(GL_DEPTH_TEST);
    strokes.draw(std::span(picture.ground).subspan(ground_drawn), picture);
    facets.draw(translucent, picture);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    facets.draw_solid(picture.translucent, picture, true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_GREATER);
    std::vector<Stroke> hidden = picture.lines;
    for (Stroke& stroke : hidden) stroke = behind_a_surface(stroke, picture.scale);
    strokes.draw(hidden, picture);
    glDepthFunc(GL_LEQUAL);
    strokes.draw(picture.lines, picture);
    glDisable(GL_DEPTH_TEST);
    facets.draw(picture.arrowheads, picture);
    strokes.draw(picture.overlay, picture);
  }

  std::optional<KeptFrame> frame_;
  GridCache grid_;
  WindowCopier copier_;
  std::pair<Rgba, std::uint64_t> look_;  ///< The panels' background, and how often the glyphs had moved.
};

Renderer::Renderer(Loader loader, Fonts& fonts) {
  load_functions(loader);
  resources_ = std::make_unique<Resources>(fonts);
}

Renderer::~Renderer() = default;

bool Renderer::is_software() {
  const GLubyte* name = glGetString(GL_RENDERER);
  return name != nullptr && std::string_view(reinterpret_cast<const char*>(name)).starts_with("llvmpipe");
}

void Renderer::start_again() { resources_ = std::make_unique<Resources>(resources_->fonts); }

void Renderer::draw(const Picture& picture, glm::ivec2 corner, glm::ivec2 size, MaskMesh panels,
                    Rgba background) {
  resources_->draw(picture,
                   {corner.x, corner.y, static_cast<int>(picture.size.x), static_cast<int>(picture.size.y)},
                   {0, 0, std::max(size.x, 1), std::max(size.y, 1)}, std::move(panels), background);
}

bool Renderer::prepare(const Picture& picture) { return resources_->backdrops.prepare(picture); }

void Renderer::set_mask(Mask mask, const std::uint8_t* coverage, int width, int height) {
  resources_->masks.set_mask(mask, coverage, width, height);
  if (mask != Mask::Chart) resources_->forget_panels();
}

void Renderer::capture(const Picture& picture,
                       const std::function<void(std::span<const std::uint8_t>)>& take_row) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  // A backdrop may be drawn at twice the size.
  const glm::ivec2 step(std::min(4096, largest / 2), std::min(1024, largest / 2));
  const PixelRect whole{0, 0, static_cast<int>(picture.size.x), static_cast<int>(picture.size.y)};
  Picture ordered = picture;
  ordered.translucent = untangled_facets(picture);
  const std::size_t row_size = 4 * static_cast<std::size_t>(whole.width);
  std::vector<std::uint8_t> band(row_size * static_cast<std::size_t>(std::min(step.y, whole.height)));
  for (int y = 0; y < whole.height; y += step.y) {
    for (int x = 0; x < whole.width; x += step.x) {
      const Picture tile = tile_of(ordered, whole.intersection({x, y, step.x, step.y}), resources_->fonts);
      resources_->capture_tile(tile, whole.width, &band[4 * static_cast<std::size_t>(x)]);
    }
    for (int row = 0; row < std::min(step.y, whole.height - y); ++row)
      take_row(std::span(band).subspan(static_cast<std::size_t>(row) * row_size, row_size));
  }
}

}  // namespace plumb
