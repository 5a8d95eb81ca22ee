#include "interact/placing.h"

#include <algorithm>

#include "interact/round_numbers.h"
#include "mesh/crossings.h"

namespace plumb {
namespace {

/// In units of the camera's distance from its target.
constexpr double kFurthest = 4;

bool is_within_reach(const Lens& lens, const dvec3& point) {
  return glm::distance(point, lens.camera().target) < kFurthest * lens.camera().distance &&
         lens.pixel_of(point);
}

std::optional<geo::Span<double>> sight_through(const Lens& lens, dvec2 pixel) {
  const SightLine sight = lens.sight(pixel);
  if (!is_finite(sight.origin) || !is_finite(sight.direction)) return std::nullopt;
  return geo::Span<double>{from_glm(sight.origin), from_glm(sight.direction),
                           lens.is_parallel() ? geo::Extent::Line : geo::Extent::Ray};
}

}  // namespace

std::optional<dvec3> point_under(const Value& value, const Lens& lens, dvec2 pixel) {
  const SignAudit unreported;
  const std::optional<geo::Span<double>> sight = sight_through(lens, pixel);
  if (!sight) return std::nullopt;
  if (value.type == Type::Mesh) {
    const auto hit = first_shown_hit(*sight, value.mesh(), lens.camera().meshes);
    return hit ? std::optional(to_glm(sight->at(hit->found))) : std::nullopt;
  }
  const Shape shape = value.shape();
  const geo::Span<Number> ray{from_doubles(sight->origin), from_doubles(sight->direction), sight->extent};
  const auto hit = geo::intersect(ray, shape);
  const dvec3 point = to_glm(hit ? hit->contact.point : geo::proximity<Number>(ray, shape).b.point);
  return is_within_reach(lens, point) ? std::optional(point) : std::nullopt;
}

std::optional<std::size_t> mesh_under(const Figure& figure, const Lens& lens, dvec2 pixel) {
  const std::optional<geo::Span<double>> sight = sight_through(lens, pixel);
  std::optional<std::size_t> object;
  double nearest = INFINITY;
  for (const MeshPart& part : figure.meshes) {
    const auto hit = sight ? first_shown_hit(*sight, *part.mesh, lens.camera().meshes) : std::nullopt;
    if (!hit || hit->found >= nearest) continue;
    nearest = hit->found;
    object = part.ink.object;
  }
  return object;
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
