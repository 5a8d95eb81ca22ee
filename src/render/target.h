#pragma once

#include "render/gl.h"
#include "system/platform.h"

namespace plumb {

/// Whether a frame starts with the last one's pixels. The page asks that of its canvas, and a desktop's
/// window does not promise it.
inline constexpr bool kWindowKeepsPixels = kIsBrowser;

/// A surface off the screen.
class Target {
 public:
  /// Leaves it bound. Throws std::runtime_error if the driver cannot make one so large.
  Target(int width, int height, bool with_depth);
  ~Target() { release(); }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

  void bind(GLenum role) const { glBindFramebuffer(role, frame_); }
  /// Its colours to texture unit 0, and its depths to unit 1.
  void bind_textures() const;

 private:
  void release();

  GLuint frame_ = 0;
  GLuint colour_ = 0;
  GLuint depth_ = 0;
};

}  // namespace plumb
