#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "figure/picture.h"
#include "text/fonts.h"

namespace plumb {

/// In pixels from the top left of the surface.
struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Rows of RGB from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// A corner of a triangle whose alpha is multiplied by a one-channel texture.
struct MaskVertex {
  glm::vec2 at{0};
  glm::vec2 texture{0};
  Rgba colour;
};

enum class Mask : std::uint8_t { Interface, Glyphs };

struct MaskBatch {
  Mask mask = Mask::Interface;
  PixelRect clip;
  std::size_t first_index = 0;
  std::size_t index_count = 0;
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

  /// Starts a frame on a surface of that size, filled with the colour.
  void begin(int width, int height, Rgba colour);
  /// With its top left corner at that pixel.
  void draw(const Picture& picture, int x, int y);
  void draw(std::span<const MaskVertex> vertices, std::span<const std::uint32_t> indices,
            std::span<const MaskBatch> batches);
  void set_interface_mask(const std::uint8_t* coverage, int width, int height);

  /// Draws off screen, whatever the size of the window. Throws std::runtime_error if the picture is too
  /// large.
  Image capture(const Picture& picture);

 private:
  class Resources;
  std::unique_ptr<Resources> resources_;
};

}  // namespace plumb
