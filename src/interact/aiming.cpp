#include "interact/aiming.h"

#include <algorithm>

#include "interact/placing.h"
#include "interact/round_numbers.h"
#include "interact/snap.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

/// How far from a midpoint or a crossing of the grid a click still means it, in pixels.
constexpr double kPull = 7;

double pixels_between(const Lens& lens, const dvec3& point, dvec2 pixel) {
  const std::optional<dvec2> shown = lens.pixel_of(point);
  return shown ? glm::distance(*shown, pixel) : INFINITY;
}

/// The points that are its corners. None for a shape that has no corners, or very many.
std::vector<std::size_t> corners_of(const Scene& scene, const Value& shape) {
  constexpr std::size_t kMaxCorners = 26;
  constexpr std::array kCornered{Type::Segment, Type::Triangle, Type::Polygon, Type::Hull};
  std::vector<std::size_t> corners;
  if (!shape.is_defined() || std::ranges::count(kCornered, shape.type) == 0) return corners;
  const std::vector<Value> parts = shape_parts(shape);
  for (std::size_t i = 0;
       i < scene.objects().size() && parts.size() <= kMaxCorners && corners.size() < kMaxCorners; ++i) {
    const Value* point = target_of(scene, {{}, i});
    if (point != nullptr && point->type == Type::Point && scene.defines(scene.objects()[i].name) &&
        std::ranges::any_of(parts,
                            [&](const Value& part) { return to_glm(part.vec()) == to_glm(point->vec()); }))
      corners.push_back(i);
  }
  return corners;
}

}  // namespace

const Value* target_of(const Scene& scene, const Aim& aim) {
  if (!aim.object || *aim.object >= scene.objects().size()) return nullptr;
  const std::optional<Value>& value = scene.value(*aim.object);
  return value && value->is_defined() && has_place(value->type) ? &*value : nullptr;
}

double step_at(const Lens& lens, const dvec3& point, bool snap) {
  return snap ? snap_step(lens.camera()) : round_step(5 * lens.pixel_size(point));
}

dvec3 raised_to(const dvec3& foot, const dvec3& direction, const SightLine& sight) {
  const dvec3 across = glm::cross(sight.direction, glm::cross(direction, sight.direction));
  const double slant = glm::dot(across, direction);
  // Seen from straight above, the mouse's distance from the foot serves for the height.
  if (slant < 0.05) return foot + glm::length(glm::cross(foot - sight.origin, sight.direction)) * direction;
  return foot + glm::dot(sight.origin - foot, across) / slant * direction;
}

Vec pulled(const Lens& lens, const dvec3& point, bool snap) {
  Vec on_grid = rounded_to(point, snap_step(lens.camera()));
  return snap || glm::distance(to_glm(on_grid), point) < kPull * lens.pixel_size(point)
             ? on_grid
             : rounded_to(point, step_at(lens, point, false));
}

std::optional<Vec> tick_under(const Lens& lens, dvec2 pixel, const dvec3& up) {
  Vec tick = rounded_to(raised_to({}, up, lens.sight(pixel)), snap_step(lens.camera()));
  return !is_zero(tick) && pixels_between(lens, to_glm(tick), pixel) < 1.5 * kPull ? std::optional(tick)
                                                                                   : std::nullopt;
}

std::optional<std::array<std::size_t, 2>> ends_around(const Scene& scene, const Lens& lens, dvec2 pixel) {
  constexpr std::size_t kMaxObjects = 200;
  std::optional<std::array<std::size_t, 2>> best;
  double shortest = INFINITY;
  const auto place = [&](std::size_t point) { return to_glm(target_of(scene, {{}, point})->vec()); };
  for (std::size_t i = 0; i < scene.objects().size() && scene.objects().size() <= kMaxObjects; ++i) {
    const Value* shape = target_of(scene, {{}, i});
    const std::vector<std::size_t> corners =
        shape != nullptr ? corners_of(scene, *shape) : std::vector<std::size_t>();
    for (std::size_t pair = 0; pair < corners.size() * corners.size(); ++pair) {
      const std::array ends{corners[pair / corners.size()], corners[pair % corners.size()]};
      const double length = glm::distance(place(ends[0]), place(ends[1]));
      if (length > 0 && length < shortest &&
          pixels_between(lens, (place(ends[0]) + place(ends[1])) / 2.0, pixel) < 1.3 * kPull) {
        best = ends;
        shortest = length;
      }
    }
  }
  return best;
}

}  // namespace plumb
