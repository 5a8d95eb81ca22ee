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

/// Attaches it to the bound framebuffer.
GLuint new_texture(GLenum attachment, GLint storage, GLenum format, GLenum type, int width, int height) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, storage, width, height, 0, format, type, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  return texture;
}

}  // namespace

Target::Target(int width, int height, bool with_depth) {
  glGenFramebuffers(1, &frame_);
  bind(GL_FRAMEBUFFER);
  colour_ = new_texture(GL_COLOR_ATTACHMENT0, GL_RGBA, kSurfaceFormat, GL_UNSIGNED_BYTE, width, height);
  if (with_depth) {
    depth_ = new_texture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                         width, height);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  release();
  throw std::runtime_error(fmt::format("the graphics driver cannot draw a picture of {}x{}", width, height));
}

void Target::bind_textures() const {
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, depth_);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, colour_);
}

void Target::release() {
  glDeleteFramebuffers(1, &frame_);
  glDeleteTextures(1, &depth_);
  glDeleteTextures(1, &colour_);
}

}  // namespace plumb
