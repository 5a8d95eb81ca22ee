#include "render/grid_cache.h"

#include <algorithm>
#include <utility>

namespace plumb {

bool GridCache::restore(const Picture& picture, const PixelRect& part, const Target& onto,
                        StrokeRenderer& strokes) {
  // Those would hide parts of the grid.
  if (picture.backdrop || !picture.opaque.empty() || !picture.balls.empty()) return false;
  const std::span grid = std::span(picture.ground).first(picture.grid_count);
  const glm::ivec2 size(picture.size);
  if (picture.size != last_.size) drawn_.reset();
  if (picture.size != last_.size || picture.canvas != last_.canvas ||
      !std::ranges::equal(grid, last_.ground)) {
    last_.size = picture.size;
    last_.canvas = picture.canvas;
    last_.ground.assign(grid.begin(), grid.end());
    is_drawn_ = false;
    return false;
  }
  glDisable(GL_SCISSOR_TEST);
  const Target& kept = drawn_ ? *drawn_ : drawn_.emplace(size.x, size.y, false);
  if (!std::exchange(is_drawn_, true)) {
    kept.bind(GL_FRAMEBUFFER);
    glViewport(0, 0, size.x, size.y);
    glEnable(GL_BLEND);
    clear_to(picture.canvas, 0);
    strokes.draw(grid, picture);
  }
  onto.bind(GL_FRAMEBUFFER);
  onto.bind_textures();
  kept.bind(GL_READ_FRAMEBUFFER);
  // SwiftShader copies this way several times as fast as it blits.
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.x, part.y, part.width, part.height);
  return true;
}

}  // namespace plumb
