#include "render/target.h"

#include <fmt/format.h>

#include <stdexcept>

namespace plumb {
namespace {

// A window's own byte order, so that a software renderer can copy a surface there as it is. OpenGL ES lacks
// it.
#ifdef GL_BGRA
constexpr GLenum kSurfaceFormat = GL_BGRA;
#else
constexpr GLenum kSurfaceFormat = GL_RGBA;
#endif

}  // namespace

Target::Target(int width, int height, bool with_depth) {
  glGenFramebuffers(1, &frame_);
  bind(GL_FRAMEBUFFER);
  glGenTextures(1, &colour_);
  glBindTexture(GL_TEXTURE_2D, colour_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, kSurfaceFormat, GL_UNSIGNED_BYTE, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_, 0);
  if (with_depth) {
    glGenRenderbuffers(1, &depth_);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  release();
  throw std::runtime_error(fmt::format("the graphics driver cannot draw a picture of {}x{}", width, height));
}

void Target::release() {
  glDeleteFramebuffers(1, &frame_);
  glDeleteRenderbuffers(1, &depth_);
  glDeleteTextures(1, &colour_);
}

}  // namespace plumb
