#include "render/png.h"

#include <png.h>
#include <zlib.h>

#include <optional>
#include <stdexcept>
#include <vector>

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

std::size_t big_endian(std::string_view bytes) {
  return png_get_uint_32(reinterpret_cast<png_const_bytep>(bytes.data()));
}

/// Takes the next chunk if it is of that type, and returns its data.
std::optional<std::string_view> take_chunk(std::string_view& bytes, std::string_view type) {
  constexpr std::size_t kFraming = 12;  // The length, the type and the CRC.
  if (bytes.size() < kFraming || bytes.substr(4, 4) != type || big_endian(bytes) > bytes.size() - kFraming)
    return std::nullopt;
  const std::string_view data = bytes.substr(8, big_endian(bytes));
  bytes.remove_prefix(kFraming + data.size());
  return data;
}

}  // namespace

bool is_own_png(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::string_view kSignature = "\x89PNG\r\n\x1A\n";
  constexpr std::size_t kSampleBytes = std::size_t{4} << 20U;
  if (!bytes.starts_with(kSignature)) return false;
  bytes.remove_prefix(kSignature.size());
  const std::optional<std::string_view> header = take_chunk(bytes, "IHDR");
  const bool is_plain_rgb = header && header->size() == 13 && header->ends_with("\10\2\0\0\0"sv);
  if (!is_plain_rgb || take_chunk(bytes, "sRGB") != "\0"sv) return false;
  std::string compressed;
  while (const std::optional<std::string_view> data = take_chunk(bytes, "IDAT")) {
    if (compressed.size() < kSampleBytes) compressed += *data;
  }
  if (!take_chunk(bytes, "IEND") || !bytes.empty()) return false;
  // Other programs choose a filter for each row, or use none.
  const std::uint64_t row = 1 + std::uint64_t{3} * big_endian(*header);
  std::vector<Bytef> rows(kSampleBytes);
  uLongf size = kSampleBytes;
  uncompress(rows.data(), &size, reinterpret_cast<const Bytef*>(compressed.data()),
             static_cast<uLong>(compressed.size()));
  for (std::uint64_t at = 0; at < size; at += row) {
    if (rows[static_cast<std::size_t>(at)] != PNG_FILTER_VALUE_SUB) return false;
  }
  return size >= row;
}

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
  png_set_filler(encoder.state, 0, PNG_FILLER_AFTER);
  renderer.capture(picture,
                   [&](std::span<const std::uint8_t> row) { png_write_row(encoder.state, row.data()); });
  png_write_end(encoder.state, nullptr);
  return bytes;
}

}  // namespace plumb
