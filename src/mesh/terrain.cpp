#include "mesh/terrain.h"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "system/work.h"
#include "text/numeral.h"

namespace plumb {
namespace {

constexpr double kLevels = 100'000;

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
  const double below = row(j / spacing);
  return below + ease(j) * (row(j / spacing + 1) - below);
}

/// A whole number from 0 to kLevels.
double layered_noise(std::uint32_t seed, int i, int j, int breadth) {
  double sum = 0;
  double whole = 0;
  double weight = 1;
  // Each layer is a little under half as broad and starts elsewhere, so that their creases do not line up.
  for (int spacing = breadth; spacing >= 1; spacing = spacing * 5 / 11) {
    sum += weight *
           value_noise(seed + static_cast<std::uint32_t>(spacing), i + spacing / 3, j + spacing / 2, spacing);
    whole += weight;
    weight *= 0.42;
  }
  return std::round(kLevels * sum / whole);
}

/// Three tenths is 0.3 as a decimal, where the product of doubles is 0.30000000000000004.
double multiple(int count, double size, bool is_decimal) {
  const double value = count * size;
  return is_decimal ? parse_decimal(fmt::format("{:.15g}", value)).value : value;
}

}  // namespace

Task<Soup> grid_ground(int columns, int rows, double cell_size, bool is_decimal, geo::Up up,
                       Progress& progress, const GroundLevel& level) {
  Soup soup;
  soup.is_decimal = is_decimal;
  std::vector<double> places(static_cast<std::size_t>(std::max(columns, rows)));
  for (std::size_t i = 0; i < places.size(); ++i)
    places[i] = multiple(static_cast<int>(i), cell_size, is_decimal);
  const auto row = static_cast<std::uint32_t>(columns);
  soup.vertices.reserve(std::size_t{row} * static_cast<std::size_t>(rows));
  soup.triangles.reserve(2 * soup.vertices.capacity());
  std::vector<bool> is_there;
  is_there.reserve(soup.vertices.capacity());
  const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    if (is_there[a] && is_there[b] && is_there[c]) soup.triangles.push_back({a, b, c});
  };
  const auto add_row = [&](int j) {
    for (int i = 0; i < columns; ++i) {
      const std::optional<double> height = level(i, j);
      const auto corner = static_cast<std::uint32_t>(soup.vertices.size());
      soup.vertices.push_back(geo::from_z_up(Double3{places[i], places[j], height.value_or(0)}, up));
      is_there.push_back(height.has_value());
      if (i == 0 || j == 0) continue;
      add(corner - row - 1, corner - row, corner);
      add(corner - row - 1, corner, corner - 1);
    }
  };
  for (int j = 0; j < rows; ++j) {
    progress.report(static_cast<std::size_t>(j), static_cast<std::size_t>(rows));
    add_row(j);
    co_await progress.pause();
  }
  co_return soup;
}

Task<Soup> generate_hills(Hills wanted, geo::Up up, Progress& progress) {
  progress.begin(Progress::Stage::Parsing);
  const GroundLevel level = [&](int i, int j) {
    if (wanted.breadth) return layered_noise(wanted.seed, i, j, *wanted.breadth) * wanted.height / kLevels;
    const double share = 0.85 * value_noise(wanted.seed, i, j, 3) + 0.15 * lattice_value(~wanted.seed, i, j);
    return std::round(16 * share) * wanted.height / 16;
  };
  co_return co_await grid_ground(wanted.cells + 1, wanted.cells + 1, wanted.cell_size,
                                 wanted.breadth.has_value(), up, progress, level);
}

}  // namespace plumb
