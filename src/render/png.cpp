#include "render/png.h"

#include <png.h>

#include <stdexcept>

#include "text/language.h"

namespace plumb {
namespace {

[[noreturn]] void fail(png_structp /*encoder*/, png_const_charp cause) {
  throw std::runtime_error(tr("the picture could not be encoded: {}", cause));
}

void append(png_structp encoder, png_bytep data, std::size_t size) {
  static_cast<std::string*>(png_get_io_ptr(encoder))->append(reinterpret_cast<const char*>(data), size);
}

struct Encoder {
  Encoder() = default;
  ~Encoder() { png_destroy_write_struct(&state, &header); }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  png_structp state = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop header = png_create_info_struct(state);
};

}  // namespace

std::string png_of(const Picture& picture, Renderer& renderer) {
  std::string bytes;
  const Encoder encoder;
  if (encoder.header == nullptr) throw std::bad_alloc();
  png_set_write_fn(encoder.state, &bytes, append, [](png_structp) {});
  png_set_IHDR(encoder.state, encoder.header, static_cast<png_uint_32>(picture.size.x),
               static_cast<png_uint_32>(picture.size.y), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(encoder.state, encoder.header, PNG_sRGB_INTENT_PERCEPTUAL);
  // Trying every filter on every row takes several times as long, and gains little on flat colours.
  png_set_filter(encoder.state, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
  png_write_info(encoder.state, encoder.header);
  renderer.capture(picture,
                   [&](std::span<const std::uint8_t> row) { png_write_row(encoder.state, row.data()); });
  png_write_end(encoder.state, nullptr);
  return bytes;
}

}  // namespace plumb
