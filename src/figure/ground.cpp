#include "figure/ground.h"

#include <fmt/format.h>

#include <algorithm>

#include "figure/clipping.h"
#include "figure/vector/decimals.h"
#include "text/conventions.h"
#include "text/lookup.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// The two axes of the grid. Seen exactly from the side it would vanish, so there it stands upright instead.
std::array<int, 2> grid_axes(const Lens& lens) {
  int normal = static_cast<int>(geo::axis_of(lens.camera().ground_normal()));
  for (int axis = 0; axis < 3; ++axis) {
    if (lens.is_parallel() && std::abs(lens.forward()[axis]) > 0.9999) normal = axis;
  }
  return {(normal + 1) % 3, (normal + 2) % 3};
}

/// How far the view reaches from the target, along the screen's x and y.
dvec2 half_view(const Lens& lens) { return lens.size() / 2.0 * lens.pixel_size(lens.camera().target); }

/// With the digits that tell it from the next multiple.
std::string multiple_text(double count, double step) {
  const int places = std::max(-static_cast<int>(std::floor(std::log10(step) + 1e-9)), 0);
  const double value = count * step;
  if (places > 7 || std::abs(value) >= 1e12) return fmt::format("{:.13g}", value);
  return places == 0 ? fmt::format("{:.0f}", value) : decimal(value, places);
}

/// Ticks at the grid's lines between those two coordinates. Where perspective crowds them, only every second,
/// fifth or tenth has its number.
void add_ticks(const Lens& lens, std::size_t axis, double from, double to, float scale, Figure& figure) {
  constexpr int kMaxTicks = 60;
  const double step = grid_step(lens.camera());
  const dvec3 along = axis_vector(axis);
  const double first = std::ceil(from / step);
  for (int i = 0; i < kMaxTicks && (first + i) * step < to; ++i) {
    const double count = first + i;
    const dvec3 at = count * step * along;
    const std::optional<dvec2> pixel = lens.pixel_of(at);
    const std::optional<dvec2> next = lens.pixel_of(at + step * along);
    if (count == 0 || !pixel || !next || *next == *pixel) continue;
    const double pitch = glm::distance(*pixel, *next) / scale;
    const dvec2 direction = glm::normalize(*next - *pixel);
    std::string text = as_printed(multiple_text(count, step));
    // Side by side, numbers need more room than one over another.
    const double room = 24 + 7 * std::abs(direction.x) * static_cast<double>(character_count(text));
    constexpr std::array kEvery{1.0, 2.0, 5.0, 10.0};
    const auto* every = find_row_if(kEvery, [&](double n) { return n * pitch >= room; });
    const bool has_number = every != nullptr && std::fmod(count, *every) == 0;
    if (!has_number && pitch < 8) continue;
    const dvec3 half =
        3.0 * scale * lens.pixel_size(at) * (direction.y * lens.right() + direction.x * lens.up());
    figure.paths.push_back(
        {{at - half, at + half}, {kAxisHues[axis], {}}, 1.2F, 0.55F, false, false, Path::Layer::Ground});
    if (has_number)
      figure.labels.push_back(
          {at, at + step * along, std::move(text), {}, {kAxisHues[axis], {}}, Label::Kind::Tick});
  }
}

}  // namespace

double grid_step(const Camera& camera) { return round_step(camera.distance / 10.5); }

void add_grid(const Lens& lens, const Palette& palette, Picture& picture) {
  const Camera& camera = lens.camera();
  const std::array<int, 2> axes = grid_axes(lens);
  const double step = grid_step(camera);
  const bool face_on = lens.is_parallel() && std::abs(lens.forward()[3 - axes[0] - axes[1]]) > 0.9999;
  const double radius = face_on ? glm::length(half_view(lens)) : 0.62 * camera.distance;
  const int count = std::min(static_cast<int>(radius / step) + 1, 80);
  const int pieces = face_on ? 1 : 4;
  for (const int along : axes) {
    const int apart = axes[0] + axes[1] - along;
    for (int line = -count; line <= count; ++line) {
      dvec3 middle(0);
      middle[along] = camera.target[along];
      middle[apart] = (std::round(camera.target[apart] / step) + line) * step;
      const double offset = (middle[apart] - camera.target[apart]) / radius;
      if (std::abs(offset) >= 1) continue;
      const auto vertex = [&](int piece) {
        const double share = std::sqrt(1 - offset * offset) * (2.0 * piece / pieces - 1);
        const double fade = face_on ? 0.6 : 1 - (share * share + offset * offset);
        return WorldVertex{middle + share * radius * axis_vector(static_cast<std::size_t>(along)),
                           palette.grid.faded(0.38 * fade)};
      };
      for (int piece = 0; piece < pieces; ++piece) {
        if (const auto ends = clip_line(lens, vertex(piece), vertex(piece + 1), -2)) {
          picture.ground.push_back({*ends, picture.scale, 0, 0, false, {}});
        }
      }
    }
  }
}

Figure axes_figure(const Lens& lens, float scale) {
  const Camera& camera = lens.camera();
  Figure figure;
  for (std::size_t axis = 0; axis < (camera.flat ? 2U : 3U); ++axis) {
    const dvec3 along = axis_vector(axis);
    if (lens.is_parallel() && std::abs(glm::dot(lens.forward(), along)) > 0.9999) continue;
    const double middle = glm::dot(camera.target, along);
    const bool is_upright = axis == geo::axis_of(camera.ground_normal());
    // In the flat view it crosses the picture. Otherwise it reaches as far as a framed scene does.
    const double reach = camera.flat ? half_view(lens)[static_cast<int>(axis)] : 0.23 * camera.distance;
    const double to = camera.flat ? middle + 0.93 * reach : std::max(middle, 0.0) + reach;
    const double from = camera.flat ? middle - reach : std::min(middle - (is_upright ? 0.6 : 1) * reach, 0.0);
    const Ink ink{kAxisHues[axis], {}};
    if (!camera.flat && from < 0)
      figure.paths.push_back({{from * along, dvec3(0)}, ink, 1.2F, 0.3F, false, false, Path::Layer::Ground});
    figure.paths.push_back(
        {{camera.flat ? from * along : dvec3(0), to * along}, ink, 1.2F, 0.55F, false, true});
    figure.labels.push_back({to * along, {}, std::string(1, "xyz"[axis]), {}, ink, Label::Kind::Small});
    add_ticks(lens, axis, std::max(from, middle - 2.5 * reach),
              std::min(to - 0.07 * reach, middle + 2.5 * reach), scale, figure);
  }
  return figure;
}

}  // namespace plumb
