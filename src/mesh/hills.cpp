#include "mesh/hills.h"

#include <cmath>

namespace plumb {
namespace {

/// From 0 to 1, by the finaliser of the SplitMix64 generator.
double lattice_value(std::uint32_t seed, int i, int j) {
  std::uint64_t bits = (std::uint64_t{seed} << 32U) + static_cast<std::uint64_t>(i) * 0x9E3779B97F4A7C15U +
                       static_cast<std::uint64_t>(j) * 0xC2B2AE3D27D4EB4FU;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 48U) / 65535;
}

/// Random values every `spacing` cells, blended smoothly. Uses only operations that IEEE 754 fixes.
double value_noise(std::uint32_t seed, int i, int j, int spacing) {
  const auto ease = [&](int n) {
    const double t = static_cast<double>(n % spacing) / spacing;
    return t * t * (3 - 2 * t);
  };
  const auto row = [&](int at) {
    const double left = lattice_value(seed, i / spacing, at);
    return left + ease(i) * (lattice_value(seed, i / spacing + 1, at) - left);
  };
  const double near = row(j / spacing);
  return near + ease(j) * (row(j / spacing + 1) - near);
}

}  // namespace

Mesh hills(std::uint32_t seed, int cells, double cell_size, double height, geo::Up up) {
  Mesh mesh;
  for (int j = 0; j <= cells; ++j) {
    for (int i = 0; i <= cells; ++i) {
      const double level = 0.85 * value_noise(seed, i, j, 3) + 0.15 * lattice_value(~seed, i, j);
      const geo::Vec3<double> vertex{i * cell_size, j * cell_size, std::round(16 * level) * height / 16};
      mesh.vertices.push_back(geo::from_z_up(vertex, up));
    }
  }
  const auto row = static_cast<std::uint32_t>(cells) + 1;
  for (std::uint32_t j = 0; j + 1 < row; ++j) {
    for (std::uint32_t i = 0; i + 1 < row; ++i) {
      const std::uint32_t corner = j * row + i;
      mesh.triangles.push_back({corner, corner + 1, corner + row + 1});
      mesh.triangles.push_back({corner, corner + row + 1, corner + row});
    }
  }
  return mesh;
}

}  // namespace plumb
