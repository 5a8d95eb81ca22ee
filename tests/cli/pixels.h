#pragma once

#include <gtest/gtest.h>
#include <png.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <vector>

namespace plumb::test {

using Rgb = std::array<int, 3>;

inline int difference(const Rgb& a, const Rgb& b) {
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> bytes;

  [[nodiscard]] Rgb at(int x, int y) const {
    const unsigned char* p = &bytes.at(3 * static_cast<std::size_t>(y * width + x));
    return {p[0], p[1], p[2]};
  }
};

inline Pixels read_png(const std::filesystem::path& path) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_file(&image, path.c_str()), 0) << path;
  image.format = PNG_FORMAT_RGB;
  Pixels pixels{static_cast<int>(image.width), static_cast<int>(image.height),
                std::vector<unsigned char>(PNG_IMAGE_SIZE(image))};
  png_image_finish_read(&image, nullptr, pixels.bytes.data(), 0, nullptr);
  return pixels;
}

}  // namespace plumb::test
