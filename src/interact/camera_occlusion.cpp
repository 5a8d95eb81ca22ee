#include "interact/camera_occlusion.h"

#include <algorithm>
#include <numbers>

#include "mesh/rays.h"

namespace plumb {
namespace {

/// The share of the way from the eye to the target that must be free.
constexpr double kFreeShare = 0.7;

bool has_clear_view(const Camera& camera, std::span<const MeshPart> meshes) {
  const dvec3 direction = camera.distance * Lens(camera, dvec2(1)).forward();
  const Double3 eye = from_glm(camera.target - direction);
  const geo::Span<double> sight{eye, from_glm(kFreeShare * direction), geo::Extent::Segment};
  return std::ranges::none_of(meshes, [&](const MeshPart& part) {
    if (first_hit(sight, *part.mesh)) return true;
    const geo::Answer<bool> is_inside = encloses(*part.mesh, from_doubles(eye));
    return is_inside && *is_inside;
  });
}

}  // namespace

Camera with_clear_view(const Camera& camera, std::span<const MeshPart> meshes) {
  if (camera.flat) return camera;
  for (const double retreat : {1, 2, 4, 8, 16, 32}) {
    for (const double elevation : {camera.elevation, 1.2}) {
      for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        Camera tried = camera;
        tried.distance *= retreat;
        tried.elevation = elevation;
        tried.azimuth += eighths * std::numbers::pi / 4;
        if (!is_finite(glm::abs(tried.target) + tried.distance)) return camera;
        if (has_clear_view(tried, meshes)) return tried;
      }
    }
  }
  return camera;
}

}  // namespace plumb
