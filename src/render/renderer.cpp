#include "render/renderer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include "render/program.h"

namespace plumb {
namespace {

struct StrokeVertex {
  glm::vec3 at;
  Rgba colour;
  glm::vec3 local;  ///< Along the stroke from its start, across it, and along its whole path.
  glm::vec3 shape;  ///< Its length, half its width, and the period of its dashes.
};

void add_quad_indices(std::size_t first, std::vector<std::uint32_t>& indices) {
  for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
    indices.push_back(static_cast<std::uint32_t>(first + corner));
}

/// A quad that covers the stroke with half a pixel to spare, for the shader to fade its edge in.
void add_quad(const Stroke& stroke, std::vector<StrokeVertex>& vertices) {
  const glm::vec3 whole = stroke.ends[1].at - stroke.ends[0].at;
  const float length = glm::length(glm::vec2(whole));
  const glm::vec3 along = length > 0 ? glm::vec3(whole.x, whole.y, 0) / length : glm::vec3(1, 0, 0);
  const float reach = stroke.width / 2 + 0.5F;
  const float overhang = stroke.round ? reach : 0;
  for (std::size_t end = 0; end < 2; ++end) {
    const float beyond = end == 0 ? -overhang : overhang;
    const float travelled = beyond + (end == 0 ? 0 : length);
    for (const float side : {-reach, reach}) {
      vertices.push_back({stroke.ends[end].at + beyond * along + side * glm::vec3(-along.y, along.x, 0),
                          stroke.ends[end].colour,
                          {travelled, side, stroke.start + travelled},
                          {length, stroke.width / 2, stroke.dash}});
    }
  }
}

void clear_to(Rgba colour, GLbitfield also) {
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  glClearColor(share(colour.r), share(colour.g), share(colour.b), 1);
  glClear(GL_COLOR_BUFFER_BIT | also);
}

void load_functions(Renderer::Loader loader) {
#ifdef GLAD_VERSION_MAJOR
  gladLoadGL(reinterpret_cast<GLADloadfunc>(loader));
#else
  gladLoadGLLoader(loader);
#endif
  if (GLAD_GL_VERSION_3_3 == 0)
    throw std::runtime_error("OpenGL 3.3 is needed, and the graphics driver offers less");
}

}  // namespace

class Renderer::Resources {
 public:
  explicit Resources(Fonts& fonts) : fonts_(fonts) {
    glGenTextures(2, masks_.data());
    for (const GLuint mask : masks_) {
      glBindTexture(GL_TEXTURE_2D, mask);
      // Glyphs are placed on whole pixels, and the nearest texel is much the cheaper on a software renderer.
      const GLint filter = mask == texture(Mask::Glyphs) ? GL_NEAREST : GL_LINEAR;
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPolygonOffset(2, 2);
  }
  ~Resources() { glDeleteTextures(2, masks_.data()); }
  Resources(const Resources&) = delete;
  Resources& operator=(const Resources&) = delete;

  void begin(int width, int height) { surface_ = {0, 0, width, height}; }

  void draw(const Picture& picture, int x, int y) {
    const PixelRect area{x, y, static_cast<int>(picture.size.x), static_cast<int>(picture.size.y)};
    size_ = picture.size;
    glViewport(x, surface_.height - y - area.height, area.width, area.height);
    clip_to(area);
    glDepthMask(GL_TRUE);
    clear_to(picture.canvas, GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    write_depth(picture.opaque, false);
    glEnable(GL_BLEND);
    if (picture.opaque.empty()) glDisable(GL_DEPTH_TEST);
    draw_strokes(picture.ground);
    draw_facets(picture.translucent, false);
    glEnable(GL_DEPTH_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    write_depth(picture.translucent, true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_GREATER);
    draw_strokes(picture.lines, 9 * picture.scale);
    glDepthFunc(GL_LEQUAL);
    draw_strokes(picture.lines);
    glDisable(GL_DEPTH_TEST);
    draw_facets(picture.arrowheads, false);
    draw_strokes(picture.overlay);
    draw_captions(picture, area);
  }

  void draw(std::span<const MaskVertex> vertices, std::span<const std::uint32_t> indices,
            std::span<const MaskBatch> batches) {
    upload_glyphs();
    glViewport(0, 0, surface_.width, surface_.height);
    glEnable(GL_BLEND);
    mask_.use(static_cast<float>(surface_.width), static_cast<float>(surface_.height));
    mask_.upload(GL_ARRAY_BUFFER, vertices);
    mask_.upload(GL_ELEMENT_ARRAY_BUFFER, indices);
    for (const MaskBatch& batch : batches) {
      clip_to(batch.clip);
      glBindTexture(GL_TEXTURE_2D, texture(batch.mask));
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.index_count), GL_UNSIGNED_INT,
                     buffer_offset(batch.first_index * sizeof(std::uint32_t)));
    }
  }

  void set_mask(Mask mask, const std::uint8_t* coverage, int width, int height) const {
    glBindTexture(GL_TEXTURE_2D, texture(mask));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, coverage);
  }

 private:
  [[nodiscard]] GLuint texture(Mask mask) const { return masks_[static_cast<std::size_t>(mask)]; }

  void clip_to(const PixelRect& area) const {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, surface_.height - area.y - area.height, std::max(area.width, 0),
              std::max(area.height, 0));
  }

  void upload_glyphs() {
    const GlyphAtlas& atlas = fonts_.atlas();
    if (atlas.revision == uploaded_revision_) return;
    if (atlas.side != uploaded_side_) set_mask(Mask::Glyphs, nullptr, atlas.side, atlas.side);
    glBindTexture(GL_TEXTURE_2D, texture(Mask::Glyphs));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, atlas.side, atlas.used_rows, GL_RED, GL_UNSIGNED_BYTE,
                    atlas.pixels.data());
    uploaded_revision_ = atlas.revision;
    uploaded_side_ = atlas.side;
  }

  /// Pushed back a little, so that the lines that lie in a surface show.
  void write_depth(const std::vector<Facet>& facets, bool only_those_that_hide) {
    glDepthMask(GL_TRUE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    draw_facets(facets, only_those_that_hide);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_FALSE);
  }

  void draw_facets(const std::vector<Facet>& facets, bool only_those_that_hide) {
    std::vector<PictureVertex> vertices;
    vertices.reserve(3 * facets.size());
    for (const Facet& facet : facets) {
      if (facet.hides_lines || !only_those_that_hide)
        vertices.insert(vertices.end(), facet.corners.begin(), facet.corners.end());
    }
    if (vertices.empty()) return;
    facet_.use(size_.x, size_.y);
    facet_.upload<PictureVertex>(GL_ARRAY_BUFFER, vertices);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
  }

  /// With a `hidden_dash`, draws them as they look behind a surface.
  void draw_strokes(const std::vector<Stroke>& strokes, float hidden_dash = 0) {
    std::vector<StrokeVertex> vertices;
    std::vector<std::uint32_t> indices;
    vertices.reserve(4 * strokes.size());
    for (Stroke stroke : strokes) {
      if (hidden_dash > 0) {
        stroke.dash = hidden_dash + stroke.width;
        stroke.width *= 0.8F;
        for (PictureVertex& end : stroke.ends) end.colour = end.colour.faded(0.8);
      }
      add_quad_indices(vertices.size(), indices);
      add_quad(stroke, vertices);
    }
    if (vertices.empty()) return;
    stroke_.use(size_.x, size_.y);
    stroke_.upload<StrokeVertex>(GL_ARRAY_BUFFER, vertices);
    stroke_.upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
  }

  void draw_captions(const Picture& picture, const PixelRect& area) {
    std::vector<MaskVertex> vertices;
    std::vector<std::uint32_t> indices;
    const auto side = static_cast<float>(fonts_.atlas().side);
    const auto add = [&](const std::vector<GlyphQuad>& quads, glm::vec2 shift, Rgba colour) {
      for (const GlyphQuad& quad : quads) {
        add_quad_indices(vertices.size(), indices);
        for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(quad.width, 0), glm::vec2(0, quad.height),
                                       glm::vec2(quad.width, quad.height)}) {
          vertices.push_back({glm::vec2(quad.x, quad.y) + shift + corner,
                              (glm::vec2(quad.atlas_x, quad.atlas_y) + corner) / side, colour});
        }
      }
    };
    const glm::vec2 origin(area.x, area.y);
    const float far = std::round(2 * picture.scale);
    const float near = std::round(1.3F * picture.scale);
    for (const Caption& caption : picture.captions) {
      const std::vector<GlyphQuad> quads =
          fonts_.place(caption.text, caption.style, caption.baseline.x, caption.baseline.y);
      for (const glm::vec2 shift :
           {glm::vec2(far, 0), glm::vec2(0, far), glm::vec2(near, near), glm::vec2(near, -near)}) {
        if (!caption.halo) break;
        add(quads, origin + shift, picture.canvas.faded(0.75));
        add(quads, origin - shift, picture.canvas.faded(0.75));
      }
      add(quads, origin, caption.colour);
    }
    draw(vertices, indices, std::array{MaskBatch{Mask::Glyphs, area, 0, indices.size()}});
  }

  Fonts& fonts_;
  Program facet_{"facet",
                 sizeof(PictureVertex),
                 {{3, false, offsetof(PictureVertex, at)}, {4, true, offsetof(PictureVertex, colour)}}};
  Program stroke_{"stroke",
                  sizeof(StrokeVertex),
                  {{3, false, offsetof(StrokeVertex, at)},
                   {4, true, offsetof(StrokeVertex, colour)},
                   {3, false, offsetof(StrokeVertex, local)},
                   {3, false, offsetof(StrokeVertex, shape)}}};
  Program mask_{"mask",
                sizeof(MaskVertex),
                {{2, false, offsetof(MaskVertex, at)},
                 {2, false, offsetof(MaskVertex, texture)},
                 {4, true, offsetof(MaskVertex, colour)}}};
  std::array<GLuint, 2> masks_{};
  std::uint64_t uploaded_revision_ = 0;
  int uploaded_side_ = 0;
  PixelRect surface_;
  glm::vec2 size_{0};
};

Renderer::Renderer(Loader loader, Fonts& fonts) {
  load_functions(loader);
  resources_ = std::make_unique<Resources>(fonts);
}

Renderer::~Renderer() = default;

void Renderer::begin(int width, int height, Rgba colour) {
  resources_->begin(width, height);
  glDisable(GL_SCISSOR_TEST);
  clear_to(colour, 0);
}

void Renderer::draw(const Picture& picture, int x, int y) { resources_->draw(picture, x, y); }

void Renderer::draw(std::span<const MaskVertex> vertices, std::span<const std::uint32_t> indices,
                    std::span<const MaskBatch> batches) {
  resources_->draw(vertices, indices, batches);
}

void Renderer::set_interface_mask(const std::uint8_t* coverage, int width, int height) {
  resources_->set_mask(Mask::Interface, coverage, width, height);
}

Image Renderer::capture(const Picture& picture) {
  Image image{static_cast<int>(picture.size.x), static_cast<int>(picture.size.y), {}};
  GLuint frame = 0;
  std::array<GLuint, 2> buffers{};
  glGenFramebuffers(1, &frame);
  glGenRenderbuffers(2, buffers.data());
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  for (const bool is_depth : {false, true}) {
    const GLuint buffer = buffers[is_depth ? 1 : 0];
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, image.width,
                          image.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                              GL_RENDERBUFFER, buffer);
  }
  const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  if (complete) {
    begin(image.width, image.height, picture.canvas);
    draw(picture, 0, 0);
    const std::ptrdiff_t row = 3 * static_cast<std::ptrdiff_t>(image.width);
    image.pixels.resize(static_cast<std::size_t>(row * image.height));
    glReadPixels(0, 0, image.width, image.height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    for (std::ptrdiff_t y = 0; y < image.height / 2; ++y) {
      const auto top = image.pixels.begin() + y * row;
      std::swap_ranges(top, top + row, image.pixels.end() - (y + 1) * row);
    }
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(2, buffers.data());
  glDeleteFramebuffers(1, &frame);
  if (!complete)
    throw std::runtime_error(
        fmt::format("the graphics driver cannot draw a picture of {}x{}", image.width, image.height));
  return image;
}

}  // namespace plumb
