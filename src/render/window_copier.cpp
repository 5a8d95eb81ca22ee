#include "render/window_copier.h"

#include <cstddef>
#include <vector>

#include "system/platform.h"

namespace plumb {
namespace {

struct CopyVertex {
  glm::vec2 at;
  glm::vec2 texel;
};

std::vector<CopyVertex> triangles_over(std::span<const PixelRect> parts, const PixelRect& place) {
  std::vector<CopyVertex> vertices;
  for (const PixelRect& part : parts) {
    if (part.is_empty()) continue;
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
      const glm::ivec2 at(part.x + corner % 2 * part.width, part.y + corner / 2 * part.height);
      vertices.push_back({at, at - glm::ivec2(place.x, place.y)});
    }
  }
  return vertices;
}

void blit_to_window(const PixelRect& part, const PixelRect& place, int window_height) {
  if (part.is_empty()) return;
  const glm::ivec2 corner(part.x - place.x, part.y - place.y);
  glBlitFramebuffer(corner.x, corner.y, corner.x + part.width, corner.y + part.height, part.x,
                    window_height - part.y, part.x + part.width, window_height - part.y - part.height,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

WindowCopier::WindowCopier() {
  if (kIsBrowser) {
    quads_.emplace("copy", sizeof(CopyVertex),
                   std::initializer_list<Attribute>{{2, false, offsetof(CopyVertex, at)},
                                                    {2, false, offsetof(CopyVertex, texel)}});
  }
}

void WindowCopier::copy(const Target& from, const PixelRect& place, std::span<const PixelRect> parts,
                        const PixelRect& surface) const {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDisable(GL_SCISSOR_TEST);
  if (!quads_) {
    from.bind(GL_READ_FRAMEBUFFER);
    for (const PixelRect& part : parts) blit_to_window(part, place, surface.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    return;
  }
  const std::vector<CopyVertex> vertices = triangles_over(parts, place);
  if (vertices.empty()) return;
  glViewport(0, 0, surface.width, surface.height);
  glDisable(GL_BLEND);
  quads_->use(static_cast<float>(surface.width), static_cast<float>(surface.height));
  quads_->upload<CopyVertex>(GL_ARRAY_BUFFER, vertices);
  from.bind_textures();
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace plumb
