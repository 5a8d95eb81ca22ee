#pragma once

#include <span>

#include "figure/picture.h"
#include "render/shader_program.h"

namespace plumb {

/// Draws smooth lines and dots, with whatever blending and depth test are set.
class StrokeRenderer {
 public:
  StrokeRenderer();

  void draw(std::span<const Stroke> strokes, const Picture& picture, double opacity = 1);

 private:
  ShaderProgram program_;
};

}  // namespace plumb
