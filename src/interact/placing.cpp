#include "interact/placing.h"

#include <algorithm>

#include "interact/tidy.h"

namespace plumb {
namespace {

/// In units of the camera's distance from its target.
constexpr double kFurthest = 4;

Vec exactly(const dvec3& v) {
  return {Number::from_double(v.x), Number::from_double(v.y), Number::from_double(v.z)};
}

bool is_within_reach(const Lens& lens, const dvec3& point) {
  return glm::distance(point, lens.camera().target) < kFurthest * lens.camera().distance &&
         lens.pixel_of(point);
}

}  // namespace

std::optional<dvec3> point_under(const Shape& shape, const Lens& lens, dvec2 pixel) {
  const SignAudit unreported;
  const SightLine sight = lens.sight(pixel);
  if (!is_finite(sight.origin) || !is_finite(sight.direction)) return std::nullopt;
  const geo::Span<Number> ray{exactly(sight.origin), exactly(sight.direction),
                              lens.is_parallel() ? geo::Extent::Line : geo::Extent::Ray};
  const auto hit = geo::intersect(ray, shape);
  const dvec3 point = to_glm(hit ? hit->contact.point : geo::proximity<Number>(ray, shape).b.point);
  return is_within_reach(lens, point) ? std::optional(point) : std::nullopt;
}

dvec3 free_point_under(const Lens& lens, dvec2 pixel) {
  const SightLine sight = lens.sight(pixel);
  const auto on_plane = [&](int axis, double level) {
    dvec3 point = sight.origin + (level - sight.origin[axis]) / sight.direction[axis] * sight.direction;
    point[axis] = level;
    return point;
  };
  const int up = static_cast<int>(geo::axis_of(lens.camera().ground_normal()));
  if (std::abs(sight.direction[up]) > 0.1 && is_within_reach(lens, on_plane(up, 0))) return on_plane(up, 0);
  const int facing =
      std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(sight.direction[axis]); });
  return on_plane(facing, to_double(nearest_multiple(lens.camera().target[facing],
                                                     round_step(lens.camera().distance / 10))));
}

Vec rounded_to(const dvec3& point, double step) {
  return {nearest_multiple(point.x, step), nearest_multiple(point.y, step), nearest_multiple(point.z, step)};
}

}  // namespace plumb
