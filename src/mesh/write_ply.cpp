#include "mesh/write_ply.h"

#include <fmt/format.h>

#include <bit>

namespace plumb {
namespace {

template <class Whole>
void append_little_endian(std::string& bytes, Whole whole) {
  for (std::size_t i = 0; i < sizeof(Whole); ++i) bytes += static_cast<char>(whole >> (8 * i) & 0xFFU);
}

}  // namespace

std::string ply_bytes(const Soup& soup) {
  std::string bytes = fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty double x\nproperty double y\nproperty double z\n"
      "element face {}\nproperty list uchar uint vertex_indices\nend_header\n",
      soup.is_decimal ? "ascii" : "binary_little_endian", soup.vertices.size(), soup.triangles.size());
  for (const Double3& v : soup.vertices) {
    if (soup.is_decimal) {
      bytes += fmt::format("{} {} {}\n", v.x, v.y, v.z);
      continue;
    }
    for (const double x : {v.x, v.y, v.z}) append_little_endian(bytes, std::bit_cast<std::uint64_t>(x));
  }
  for (const Corners& corners : soup.triangles) {
    if (soup.is_decimal) {
      bytes += fmt::format("3 {} {} {}\n", corners[0], corners[1], corners[2]);
      continue;
    }
    bytes += '\3';
    for (const std::uint32_t corner : corners) append_little_endian(bytes, corner);
  }
  return bytes;
}

}  // namespace plumb
