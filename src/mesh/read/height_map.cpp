// libpng's simplified interface would apply the picture's gamma to the heights, so this uses the full one.

#include <png.h>

#include <csetjmp>
#include <vector>

#include "mesh/read/bytes.h"
#include "mesh/read/formats.h"
#include "mesh/read/limits.h"
#include "mesh/read/refuse.h"
#include "mesh/terrain.h"
#include "text/language.h"

namespace plumb {
namespace {

/// Gives 16 bits to each channel, whatever the file has.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, supply);
  }
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  void read(const MeshLimits& limits) {
    const std::size_t size = rest_.size();
    guarded([&] { png_read_info(png_, info_); });
    width = png_get_image_width(png_, info_);
    height = png_get_image_height(png_, info_);
    constexpr std::uint64_t kBestCompression = 1032;
    if (std::uint64_t{png_get_rowbytes(png_, info_)} * height > kBestCompression * size)
      refuse(
          "its header claims {} by {} pixels, which is more than its {} bytes can hold; it may be cut short",
          width, height, size);
    if (width < 2 || height < 2) refuse("a height map needs at least 2 by 2 pixels");
    limits.require(std::uint64_t{width} * height, std::uint64_t{2} * (width - 1) * (height - 1));
    guarded([&] {
      png_set_expand_16(png_);
      png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    channels = png_get_channels(png_, info_);
    samples_.resize(2 * channels * width * height);
    std::vector<png_bytep> rows(height);
    for (std::size_t y = 0; y < height; ++y)
      rows[y] = reinterpret_cast<png_bytep>(&samples_[2 * channels * width * y]);
    guarded([&] {
      png_read_image(png_, rows.data());
      png_read_end(png_, nullptr);
    });
  }

  [[nodiscard]] int sample(std::size_t x, std::size_t y, std::size_t channel) const {
    return item_at<std::uint16_t>(&samples_[2 * ((y * width + x) * channels + channel)], std::endian::big);
  }

  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t channels = 0;

 private:
  /// libpng leaves by a long jump, so the step may hold nothing that needs destroying.
  template <class Step>
  void guarded(const Step& step) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): an exception may not pass through C.
    if (setjmp(png_jmpbuf(png_)) != 0) throw std::runtime_error(problem_);
    step();
  }

  static void fail(png_structp png, png_const_charp message) {
    std::string& problem = static_cast<Decoder*>(png_get_error_ptr(png))->problem_;
    if (problem.empty()) problem = tr("it is not a sound PNG ({})", message);
    png_longjmp(png, 1);
  }
  static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}
  static void supply(png_structp png, png_bytep into, std::size_t count) {
    Decoder& self = *static_cast<Decoder*>(png_get_io_ptr(png));
    if (count > self.rest_.size()) {
      self.problem_ = tr("it is cut short");
      png_error(png, "");
    }
    std::memcpy(into, self.rest_.data(), count);
    self.rest_.remove_prefix(count);
  }

  std::string_view rest_;
  std::string problem_;
  png_structp png_;
  png_infop info_;
  std::vector<char> samples_;
};

}  // namespace

Task<Soup> read_height_map(std::string_view bytes, const MeshOptions& options, Progress& progress) {
  Decoder picture(bytes);
  picture.read({options.room});
  const double side = static_cast<double>(std::max(picture.width, picture.height) - 1) * options.cell_size;
  const double white = options.white.value_or(side / 8);
  if (!is_usable(side) || !is_usable(white)) refuse("its size would be {}", tr(kUnusable));
  const GroundLevel level = [&](int column, int row) -> std::optional<double> {
    const auto x = static_cast<std::size_t>(column);
    const std::size_t y = picture.height - 1 - static_cast<std::size_t>(row);  // The top is north.
    if (picture.channels % 2 == 0 && picture.sample(x, y, picture.channels - 1) == 0) return std::nullopt;
    const int grey = picture.sample(x, y, 0);
    if (picture.channels > 2 && (picture.sample(x, y, 1) != grey || picture.sample(x, y, 2) != grey))
      refuse("a height map is grey, but the pixel at {}, {} is coloured", x, y);
    return grey * white / 65535;
  };
  Soup soup = co_await grid_ground(static_cast<int>(picture.width), static_cast<int>(picture.height),
                                   options.cell_size, true, options.scene_up, progress, level);
  if (soup.triangles.empty()) refuse("it has no geometry: it is transparent throughout");
  co_return soup;
}

}  // namespace plumb
