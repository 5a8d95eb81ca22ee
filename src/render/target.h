#pragma once

#include "render/gl.h"

namespace plumb {

/// A surface off the screen.
class Target {
 public:
  /// Leaves it bound. Throws std::runtime_error if the driver cannot make one so large.
  Target(int width, int height, bool with_depth);
  ~Target() { release(); }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

  void bind(GLenum role) const { glBindFramebuffer(role, frame_); }

 private:
  void release();

  GLuint frame_ = 0;
  GLuint colour_ = 0;
  GLuint depth_ = 0;
};

}  // namespace plumb
