#include "bench/meshes.h"

#include <fmt/format.h>

#include <bit>
#include <numbers>
#include <random>

#include "mesh/terrain.h"
#include "system/work.h"

namespace plumb::bench {
namespace {

Soup in_floats(Soup soup) {
  for (Double3& vertex : soup.vertices) {
    for (std::size_t axis = 0; axis < 3; ++axis) vertex[axis] = static_cast<float>(vertex[axis]);
  }
  soup.is_decimal = false;
  weld(soup);
  return soup;
}

Soup boulder(std::size_t triangles, double radius, const Double3& centre, std::mt19937& random) {
  constexpr double kPi = std::numbers::pi;
  std::uniform_real_distribution<double> any(-1, 1);
  std::array<Double3, 8> waves;
  for (std::size_t i = 0; i < waves.size(); ++i)
    waves[i] = std::pow(1.7, i + 1) * Double3{any(random), any(random), any(random)};
  const auto rows = static_cast<std::uint32_t>(std::sqrt(triangles / 4)) + 2;
  const std::uint32_t columns = 2 * rows;
  Soup soup;
  for (std::uint32_t row = 0; row <= rows; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      const double polar = kPi * (row + 0.3 * any(random)) / rows;
      const double around = 2 * kPi * (column + 0.3 * any(random)) / columns;
      Double3 direction{std::sin(polar) * std::cos(around), std::cos(polar),
                        std::sin(polar) * std::sin(around)};
      if (row == 0 || row == rows) direction = {0, row == 0 ? 1.0 : -1.0, 0};
      double lumps = 1;
      for (std::size_t i = 0; i < waves.size(); ++i)
        lumps += 0.2 * std::pow(0.55, i) * std::sin(dot(waves[i], direction));
      soup.vertices.push_back(centre + radius * lumps * direction);
      const std::uint32_t here = row * columns + column;
      const std::uint32_t next = row * columns + (column + 1) % columns;
      if (row > 0 && row < rows) soup.triangles.push_back({here, next, next + columns});
      if (row + 1 < rows) soup.triangles.push_back({here, next + columns, here + columns});
    }
  }
  return soup;
}

template <class Item>
void put(std::string& bytes, Item item) {
  const auto copy = std::bit_cast<std::array<char, sizeof(Item)>>(item);
  bytes.append(copy.begin(), copy.end());
}

}  // namespace

Soup terrain(std::size_t triangles) {
  const auto cells = static_cast<int>(std::ceil(std::sqrt(triangles / 2)));
  Progress unwatched;
  return in_floats(generate_hills({7, cells, 1, 110, 140}, geo::Up::Z, unwatched).finish());
}

Soup boulders(std::size_t triangles) {
  constexpr int kCount = 60;
  std::mt19937 random(5);
  std::uniform_real_distribution<double> share(0, 1);
  std::array<double, kCount> weights{};
  double total = 0;
  for (double& weight : weights) total += weight = std::pow(10, share(random));
  Soup soup{{{-60, -60, 0}, {460, -60, 0}, {460, 460, 0}, {-60, 460, 0}}, {{0, 1, 2}, {0, 2, 3}}, false, {}};
  for (const double weight : weights) {
    const double radius = 3.5 * std::pow(20, share(random));
    const Double3 centre{400 * share(random), 400 * share(random), radius * share(random)};
    soup.append(boulder(static_cast<std::size_t>(static_cast<double>(triangles) * weight / total), radius,
                        centre, random));
  }
  std::ranges::shuffle(soup.triangles, random);
  return in_floats(std::move(soup));
}

std::string as_binary_ply(const Soup& soup) {
  std::string bytes = fmt::format(
      "ply\nformat binary_{}_endian 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty "
      "float z\n"
      "element face {}\nproperty list uchar uint vertex_indices\nend_header\n",
      std::endian::native == std::endian::little ? "little" : "big", soup.vertices.size(),
      soup.triangles.size());
  for (const Double3& vertex : soup.vertices) {
    for (std::size_t axis = 0; axis < 3; ++axis) put(bytes, static_cast<float>(vertex[axis]));
  }
  for (const Corners& corners : soup.triangles) {
    bytes += '\3';
    put(bytes, corners);
  }
  return bytes;
}

}  // namespace plumb::bench
