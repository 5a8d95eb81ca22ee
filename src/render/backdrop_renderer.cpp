#include "render/backdrop_renderer.h"

#include <array>
#include <glm/common.hpp>
#include <utility>

#include "render/picture_bounds.h"

namespace plumb {
namespace {

/// Puts back the framebuffer that was being drawn to.
class Detour {
 public:
  Detour() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer_); }
  ~Detour() { glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(outer_)); }
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;

 private:
  GLint outer_ = 0;
};

void clear(const Picture& picture) {
  glDepthMask(GL_TRUE);
  clear_to(picture.canvas, GL_DEPTH_BUFFER_BIT);
}

/// Removes and returns the first items, until they have used up the cost.
template <class Item>
std::span<const Item> take_slice(std::span<const Item>& items, double& cost, float scale) {
  std::size_t count = std::isinf(cost) ? items.size() : 0;
  for (; count < items.size() && cost > 0; ++count) cost -= drawing_cost(items[count], scale);
  return std::exchange(items, items.subspan(count)).first(count);
}

/// Two triangles over all that the backdrop draws, as shares of the picture from its top left.
std::array<glm::vec2, 6> cover_of(const Backdrop& backdrop, glm::vec2 size) {
  PictureBounds bounds;
  for (const auto* facets : {&backdrop.opaque, &backdrop.see_through}) {
    for (const Facet& facet : *facets) bounds.add(facet);
  }
  for (const Ball& ball : backdrop.balls) bounds.add(ball);
  for (const auto* strokes : {&backdrop.marks, &backdrop.wires}) {
    for (const Stroke& stroke : *strokes) bounds.add(stroke);
  }
  const PixelRect cover = bounds.within(size);
  const glm::vec2 min = glm::vec2(cover.x, cover.y) / size;
  const glm::vec2 max = glm::vec2(cover.x + cover.width, cover.y + cover.height) / size;
  return {min, {max.x, min.y}, max, min, max, {min.x, max.y}};
}

void shrink(const Target& from, glm::ivec2 size, glm::ivec2 to, GLbitfield buffers, GLenum filter) {
  glDepthMask(GL_TRUE);
  from.bind(GL_READ_FRAMEBUFFER);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, to.x, to.y, buffers, filter);
}

}  // namespace

BackdropRenderer::Kept::Kept(glm::ivec2 pixels)
    : size(pixels), finished(size.x, size.y, true), restorer("backdrop", sizeof(glm::vec2), {{2, false, 0}}) {
  restorer.use(1, 1);
  restorer.set_texture_unit("depths", 1);
}

BackdropRenderer::Undrawn BackdropRenderer::all_of(const Backdrop& backdrop) {
  return {backdrop.see_through, backdrop.opaque, backdrop.balls, backdrop.wires};
}

void BackdropRenderer::draw_surfaces(Undrawn& left, double cost, const Picture& picture, int samples) {
  const float scale = 1 / static_cast<float>(samples);
  // With none, it still sets the blending and the depth test that the rest is drawn with.
  facets_.draw_solid(take_slice(left.opaque, cost, scale), picture, false, samples);
  balls_.draw(take_slice(left.balls, cost, scale), picture);
  facets_.draw(take_slice(left.see_through, cost, scale), picture);
}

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
    kept.left = all_of(*picture.backdrop);
  }
  return kept;
}

bool BackdropRenderer::prepare(const Picture& picture) {
  double slice = 10'000;
  const Detour detour;
  glDisable(GL_SCISSOR_TEST);
  Kept& kept = kept_for(picture);
  if (kept.sampled) {
    const Backdrop& backdrop = *picture.backdrop;
    const glm::ivec2 fine = kept.size * backdrop.samples;
    kept.sampled->bind(GL_FRAMEBUFFER);
    glViewport(0, 0, fine.x, fine.y);
    draw_surfaces(kept.left, slice, picture, backdrop.samples);
    if (!kept.left.has_surfaces()) {
      draw_marks(picture);
      kept.finished.bind(GL_DRAW_FRAMEBUFFER);
      shrink(*kept.sampled, fine, kept.size, GL_COLOR_BUFFER_BIT, GL_LINEAR);
      shrink(*kept.sampled, fine, kept.size, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
      kept.sampled.reset();
      // A software renderer clears pixels far sooner than it restores them.
      kept.restorer.use(1, 1);
      kept.restorer.upload<glm::vec2>(GL_ARRAY_BUFFER, cover_of(backdrop, kept.size));
    }
  } else if (!kept.left.wires.empty()) {
    kept.finished.bind(GL_FRAMEBUFFER);
    glViewport(0, 0, kept.size.x, kept.size.y);
    facets_.draw_solid({}, picture);
    strokes_.draw(take_slice(kept.left.wires, slice, 1), picture);
  }
  if (!kept.sampled && kept.left.wires.empty()) return true;
  glFinish();  // Or a software renderer would leave all of the work, and hold all of the triangles, until the
               // end.
  return false;
}

void BackdropRenderer::restore(const Kept& kept) {
  kept.restorer.use(static_cast<float>(kept.size.x), static_cast<float>(kept.size.y));
  kept.finished.bind_textures();
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_ALWAYS);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, 6);
}

void BackdropRenderer::draw(const Picture& picture, const PixelRect& part, bool has_canvas) {
  if (!picture.backdrop) kept_.reset();
  const bool is_kept = picture.backdrop && picture.backdrop->is_lasting;
  for (bool is_ready = !is_kept; !is_ready;) is_ready = prepare(picture);
  glViewport(0, 0, static_cast<int>(picture.size.x), static_cast<int>(picture.size.y));
  // A software renderer clears all of the depths sooner than it clears some.
  glDisable(GL_SCISSOR_TEST);
  glDepthMask(GL_TRUE);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glScissor(part.x, part.y, part.width, part.height);
  if (!has_canvas) clear_to(picture.canvas, 0);
  if (is_kept) {
    restore(kept_for(picture));
    return;
  }
  if (!picture.backdrop) return;
  Undrawn all = all_of(*picture.backdrop);
  draw_surfaces(all, INFINITY, picture, 1);
  strokes_.draw(all.wires, picture);
  draw_marks(picture);
}

}  // namespace plumb
