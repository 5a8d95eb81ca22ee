#include "render/backdrop_renderer.h"

#include <glm/common.hpp>

namespace plumb {
namespace {

/// Puts back the framebuffer that was being drawn to.
class Detour {
 public:
  Detour() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer_); }
  ~Detour() { glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(outer_)); }
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;

  void draw_to_outer() const { glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(outer_)); }

 private:
  GLint outer_ = 0;
};

/// Clearing everything is far cheaper than clearing a part.
void clear(const Picture& picture) {
  glDepthMask(GL_TRUE);
  clear_to(picture.canvas, GL_DEPTH_BUFFER_BIT);
}

void copy(const Target& from, glm::ivec2 size, const PixelRect& to, GLbitfield buffers,
          GLenum filter = GL_NEAREST) {
  glDepthMask(GL_TRUE);
  from.bind(GL_READ_FRAMEBUFFER);
  glBlitFramebuffer(0, 0, size.x, size.y, to.x, to.y, to.x + to.width, to.y + to.height, buffers, filter);
}

}  // namespace

void BackdropRenderer::draw_marks(const Picture& picture) {
  strokes_.draw(picture.backdrop->marks, picture);
  glDepthFunc(GL_GREATER);
  strokes_.draw(picture.backdrop->marks, picture, 0.25);
}

BackdropRenderer::Kept& BackdropRenderer::kept_for(const Picture& picture) {
  const glm::ivec2 size = glm::max(glm::ivec2(picture.size), 1);
  Kept& kept = kept_ && kept_->size == size ? *kept_ : kept_.emplace(size);
  if (kept.backdrop.lock() != picture.backdrop) {
    kept.sampled.emplace(size.x * picture.backdrop->samples, size.y * picture.backdrop->samples, true);
    clear(picture);
    kept.backdrop = picture.backdrop;
    kept.drawn = 0;
  }
  return kept;
}

bool BackdropRenderer::prepare(const Picture& picture) {
  constexpr std::size_t kSlice = 12'288;
  const Detour detour;
  glDisable(GL_SCISSOR_TEST);
  Kept& kept = kept_for(picture);
  if (!kept.sampled) return true;
  const Backdrop& backdrop = *picture.backdrop;
  const glm::ivec2 fine = kept.size * backdrop.samples;
  kept.sampled->bind(GL_FRAMEBUFFER);
  glViewport(0, 0, fine.x, fine.y);
  const std::size_t count = std::min(kSlice, backdrop.opaque.size() - kept.drawn);
  facets_.draw_solid(std::span(backdrop.opaque).subspan(kept.drawn, count), picture, false, backdrop.samples);
  kept.drawn += count;
  if (kept.drawn < backdrop.opaque.size()) {
    glFinish();  // Or a software renderer would leave all of the work, and hold all of the triangles, until
                 // the end.
    return false;
  }
  draw_marks(picture);
  kept.finished.bind(GL_DRAW_FRAMEBUFFER);
  copy(*kept.sampled, fine, {0, 0, kept.size.x, kept.size.y}, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  copy(*kept.sampled, fine, {0, 0, kept.size.x, kept.size.y}, GL_DEPTH_BUFFER_BIT);
  kept.sampled.reset();
  return true;
}

void BackdropRenderer::draw(const Picture& picture, const PixelRect& place,
                            const std::function<void()>& foreground) {
  glDisable(GL_SCISSOR_TEST);
  if (!picture.backdrop) kept_.reset();
  if (!picture.backdrop || !picture.backdrop->is_lasting) {
    clear(picture);
    glViewport(place.x, place.y, place.width, place.height);
    if (picture.backdrop) {
      facets_.draw_solid(picture.backdrop->opaque, picture);
      draw_marks(picture);
    }
    foreground();
    return;
  }
  for (bool is_ready = false; !is_ready;) is_ready = prepare(picture);
  const Detour detour;
  const Kept& kept = kept_for(picture);
  kept.frame.bind(GL_DRAW_FRAMEBUFFER);
  copy(kept.finished, kept.size, {0, 0, kept.size.x, kept.size.y}, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glViewport(0, 0, kept.size.x, kept.size.y);
  foreground();
  detour.draw_to_outer();
  copy(kept.frame, kept.size, place, GL_COLOR_BUFFER_BIT);
  glViewport(place.x, place.y, place.width, place.height);
}

}  // namespace plumb
