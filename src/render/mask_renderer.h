#pragma once

#include <optional>

#include "figure/picture.h"
#include "render/masks.h"
#include "render/shader_program.h"
#include "render/target.h"

namespace plumb {

/// Draws what has a texture: a picture's captions, and the panels.
class MaskRenderer {
 public:
  explicit MaskRenderer(Fonts& fonts);
  ~MaskRenderer() { glDeleteTextures(3, textures_.data()); }
  MaskRenderer(const MaskRenderer&) = delete;
  MaskRenderer& operator=(const MaskRenderer&) = delete;

  /// Any but the glyphs', which follows the fonts. A new chart is drawn only where its triangles change too.
  void set_mask(Mask mask, const std::uint8_t* coverage, int width, int height);
  void draw_captions(const Picture& picture, const PixelRect& area, const PixelRect& surface);
  /// Onto the window. Covers everything but the hole, over which the mesh is blended.
  void draw_panels(const MaskMesh& mesh, Rgba background, const PixelRect& hole, const PixelRect& surface);

 private:
  [[nodiscard]] GLuint texture(Mask mask) const { return textures_[static_cast<std::size_t>(mask)]; }
  void upload_atlas();
  void upload(const std::vector<MaskVertex>& vertices, const std::vector<std::uint32_t>& indices);
  /// The cache is kept upside down by OpenGL's reckoning, which is how a window's rows lie in memory.
  void draw(const std::vector<MaskBatch>& batches, const PixelRect& surface, bool into_cache);
  void redraw(const PanelDamage::Plan& plan, Rgba background, const PixelRect& surface, bool into_cache);

  Fonts& fonts_;
  ShaderProgram program_;
  std::array<GLuint, 3> textures_{};
  std::uint64_t uploaded_revision_ = 0;
  std::uint64_t seen_emptyings_ = 0;
  std::optional<Target> cache_;  ///< The panels, where the window does not keep them.
  PixelRect cached_surface_;
  Rgba cached_background_;
  PanelDamage damage_;
};

}  // namespace plumb
