#include "interact/cutaway_choice.h"

#include <algorithm>

#include "interact/round_numbers.h"
#include "interact/walk_start.h"
#include "mesh/floors.h"

namespace plumb {
namespace {

/// A round number within a tenth of `room` of the value.
double round_level(double value, double room) {
  return room > 0 ? to_double(nearest_multiple(value, round_step(room / 5))) : value;
}

const Mesh& largest_of(std::span<const MeshPart> meshes) {
  return *std::ranges::max_element(meshes, {}, [](const MeshPart& part) { return part.mesh->size(); })->mesh;
}

/// Empty unless the mesh is an interior.
std::optional<double> level_under_roofs(const Lens& lens, const Mesh& mesh) {
  constexpr double kShareOfHeadroom = 0.6;
  constexpr std::size_t kLevelsTried = 100;
  if (mesh.size() == 0) return std::nullopt;
  const geo::Up up = lens.camera().up;
  const std::size_t axis = geo::axis_of(up);
  const double stature = stature_for(mesh, up);
  std::vector<RoofedFloor> floors = interior_floors(mesh, from_glm(lens.camera().target), stature, up);
  const auto is_out_of_view = [&](const RoofedFloor& floor) {
    return lens.sides_beyond(lens.to_view(to_glm(floor.at))) != 0;
  };
  if (!std::ranges::all_of(floors, is_out_of_view)) std::erase_if(floors, is_out_of_view);
  std::optional<std::pair<std::ptrdiff_t, double>> best;  // How many floors it shows, and the level.
  for (std::size_t i = 0; i < floors.size(); i += floors.size() / kLevelsTried + 1) {
    const double level = round_level(
        floors[i].at[axis] + std::min(kShareOfHeadroom * floors[i].headroom, 2 * stature), stature);
    const std::pair tried(std::ranges::count_if(floors,
                                                [&](const RoofedFloor& floor) {
                                                  const double above = level - floor.at[axis];
                                                  return above > stature / 2 && above < floor.headroom;
                                                }),
                          level);
    best = std::max(best.value_or(tried), tried);
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace

geo::Box<double> bounds_of(std::span<const MeshPart> meshes) {
  geo::Box<double> box = meshes[0].mesh->bounds();
  for (const MeshPart& part : meshes) {
    include(box, part.mesh->bounds().min);
    include(box, part.mesh->bounds().max);
  }
  return box;
}

Cutaway cutaway_beyond(std::span<const dvec3> points, std::size_t axis, double side,
                       std::span<const MeshPart> meshes, geo::Up up) {
  const Double3 last =
      from_glm(std::ranges::max(points, {}, [&](const dvec3& p) { return side * from_glm(p)[axis]; }));
  const Mesh& mesh = largest_of(meshes);
  double room = mesh.size() > 0 ? stature_for(mesh, up) : 0;
  // From a little way out, past any surface that the point lies on.
  const Double3 direction = side * room * geo::unit_axis<double>(axis);
  const Double3 start = last + direction / 100.0;
  if (const auto hit = room > 0 ? first_hit({start, direction, geo::Extent::Segment}, mesh) : std::nullopt)
    room *= hit->found + 0.01;
  return {axis, round_level(last[axis] + side * room / 2, room), side};
}

Cutaway cutaway_for_view(std::size_t axis, const Lens& lens, std::span<const MeshPart> meshes) {
  const geo::Box<double> box = bounds_of(meshes);
  const double extent = box.max[axis] - box.min[axis];
  const double middle = round_level(box.min[axis] + extent / 2, extent / 10);
  if (axis == geo::axis_of(lens.camera().up))
    return {axis, level_under_roofs(lens, largest_of(meshes)).value_or(middle)};
  const double target =
      round_level(from_glm(lens.camera().target)[axis], std::min(extent, lens.camera().distance) / 10);
  return {axis, target > box.min[axis] && target < box.max[axis] ? target : middle,
          from_glm(lens.forward())[axis] > 0 ? -1.0 : 1.0};
}

}  // namespace plumb
