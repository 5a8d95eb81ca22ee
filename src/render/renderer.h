#pragma once

#include <cstdint>
#include <memory>

#include <vector>

#include "figure/picture.h"
#include "render/masks.h"
#include "text/fonts.h"

namespace plumb {

/// Rows of RGB from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// All of the program's OpenGL. It needs a current 3.3 core context for as long as it lives.
class Renderer {
 public:
  using Loader = void* (*)(const char* name);

  /// Throws std::runtime_error if the context is older than 3.3.
  Renderer(Loader loader, Fonts& fonts);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Starts a frame on a surface of that size, with the picture's top left corner at (x, y).
  void draw(const Picture& picture, int x, int y, int width, int height);
  /// Draws a few milliseconds' worth of a lasting backdrop, off screen. True once all of it is drawn.
  bool prepare(const Picture& picture);
  /// Finishes the frame: covers all but the picture with the background, and draws the mesh over both.
  void draw_panels(const MaskMesh& mesh, Rgba background);
  void set_interface_mask(const std::uint8_t* coverage, int width, int height);

  /// Draws off screen, whatever the size of the window. Throws std::runtime_error if the picture is too
  /// large.
  Image capture(const Picture& picture);

 private:
  class Resources;
  std::unique_ptr<Resources> resources_;
};

}  // namespace plumb
