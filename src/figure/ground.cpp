#include "figure/ground.h"

#include <algorithm>

#include "figure/clipping.h"
#include "text/number_text.h"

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

void add_flat_numbers(const Lens& lens, int axis, Figure& figure) {
  const double step = grid_step(lens.camera());
  const double first = std::ceil((lens.camera().target[axis] - 0.9 * half_view(lens)[axis]) / step);
  for (int i = 0; i < static_cast<int>(1.75 * half_view(lens)[axis] / step); ++i) {
    dvec3 at(0);
    at[axis] = (first + i) * step;
    if (at[axis] == 0) continue;
    figure.labels.push_back({at,
                             {},
                             with_minus_signs(short_decimal(Number::from_double(at[axis]))),
                             {},
                             {Hue::Grey, {}},
                             Label::Kind::Tick});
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

Figure axes_figure(const Lens& lens) {
  const Camera& camera = lens.camera();
  Figure figure;
  for (int axis = 0; axis < (camera.flat ? 2 : 3); ++axis) {
    if (lens.is_parallel() && std::abs(lens.forward()[axis]) > 0.9999) continue;
    dvec3 from(0);
    dvec3 to(0);
    if (camera.flat) {
      from[axis] = camera.target[axis] - half_view(lens)[axis];
      to[axis] = camera.target[axis] + 0.93 * half_view(lens)[axis];
      add_flat_numbers(lens, axis, figure);
    } else {
      to[axis] = std::max(camera.target[axis], 0.0) + 0.21 * camera.distance;
    }
    const Ink ink{kAxisHues[static_cast<std::size_t>(axis)], {}};
    figure.paths.push_back({{from, to}, ink, 1.2F, 0.55F, false, true});
    figure.labels.push_back(
        {to, {}, std::string(1, static_cast<char>('x' + axis)), {}, ink, Label::Kind::Small});
  }
  return figure;
}

}  // namespace plumb
