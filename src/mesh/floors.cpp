#include "mesh/floors.h"

#include <algorithm>
#include <cmath>

#include "mesh/bvh/bvh.h"
#include "mesh/crossings.h"

namespace plumb {
namespace {

constexpr double kCosGentle = 0.766;  ///< Of 40°.
constexpr double kCosLevel = 0.985;   ///< Of 10°.
/// In statures.
constexpr double kMinHeadroom = 1.1;

/// What the winding says of the space between two surfaces, from the surest room to the least sure.
enum class Space : std::uint8_t {
  Room,     ///< Both face into it.
  Unclear,  ///< One does, as where every slab is a single sheet that faces up.
  Solid,    ///< Neither does. It is a room only if the level is a shell that faces outwards.
};

struct Storey {
  RoofedFloor floor;
  Space space = Space::Room;
  Double3 floor_normal;
  Double3 ceiling_normal;
};

/// Surfaces that coincide, as the two sides of a sheet do, or a crate and the floor under it.
struct Sheet {
  double height = 0;
  Double3 normal;
  bool faces_up = false;
  bool faces_down = false;
};

std::vector<Sheet> sheets_at(const Mesh& mesh, Double3 point, double stature, geo::Up up) {
  constexpr double kCoincident = 1e-3;  // In statures.
  const std::size_t axis = geo::axis_of(up);
  point[axis] = mesh.bounds().min[axis];
  std::vector<Sheet> sheets;
  for (const MeshCrossing& hit : crossings({point, geo::unit_axis<double>(axis), geo::Extent::Line}, mesh)) {
    const double height = point[axis] + hit.t;
    if (sheets.empty() || height - sheets.back().height > kCoincident * stature)
      sheets.push_back({height, unit_normal(mesh, hit.triangle)});
    (hit.is_from_behind ? sheets.back().faces_up : sheets.back().faces_down) = true;
  }
  return sheets;
}

/// False if the line through the point misses the mesh.
bool add_storeys(const Mesh& mesh, Double3 point, double stature, geo::Up up, std::vector<Storey>& storeys) {
  const std::size_t axis = geo::axis_of(up);
  const std::vector<Sheet> sheets = sheets_at(mesh, point, stature, up);
  for (std::size_t i = 1; i < sheets.size(); ++i) {
    const Sheet& floor = sheets[i - 1];
    const Sheet& ceiling = sheets[i];
    const double headroom = ceiling.height - floor.height;
    if (headroom < kMinHeadroom * stature || std::abs(floor.normal[axis]) < kCosGentle) continue;
    point[axis] = floor.height;
    const auto space = static_cast<Space>(int{!floor.faces_up} + int{!ceiling.faces_down});
    storeys.push_back({{point, headroom}, space, floor.normal, ceiling.normal});
  }
  return !sheets.empty();
}

/// Point i of Roberts' R2 sequence over the bounds. Unlike a grid, it cannot fall in with a level's walls.
Double3 spread_point(std::size_t i, const geo::Box<double>& bounds, geo::Up up) {
  constexpr double kPlasticRatio = 1.324717957244746;
  Double3 point = bounds.min;
  double step = 1;
  for (const std::size_t turn : {1, 2}) {
    const std::size_t axis = (geo::axis_of(up) + turn) % 3;
    step /= kPlasticRatio;
    point[axis] += std::fmod(static_cast<double>(i + 1) * step, 1.0) * (bounds.max[axis] - bounds.min[axis]);
  }
  return point;
}

/// Whether a shell that faces outwards is a building. A model has no level floors of a room's height, and a
/// block of terrain has one flat base, under a top that slopes differently everywhere.
bool is_built(const std::vector<Storey>& storeys, const Mesh& mesh, double stature, geo::Up up) {
  constexpr double kMaxHeadroom = 5;  // In statures.
  constexpr double kSameSlope = 1e-6;
  const std::size_t axis = geo::axis_of(up);
  std::size_t room_like = 0;
  std::size_t on_base = 0;
  std::size_t under_flat = 0;
  const Storey* before = nullptr;
  for (const Storey& storey : storeys) {
    if (std::abs(storey.floor_normal[axis]) > kCosLevel && storey.floor.headroom < kMaxHeadroom * stature)
      ++room_like;
    if (storey.floor.at[axis] < mesh.bounds().min[axis] + stature / 100) ++on_base;
    // Samples that follow each other are far apart, so the same slope at both shows a built roof.
    if (before != nullptr &&
        std::abs(storey.ceiling_normal[axis] - before->ceiling_normal[axis]) < kSameSlope)
      ++under_flat;
    before = &storey;
  }
  const bool is_terrain = on_base == storeys.size() && 4 * under_flat < storeys.size();
  return 2 * room_like > storeys.size() && !is_terrain;
}

std::vector<RoofedFloor> floors_of(const std::vector<Storey>& storeys, Space least_sure) {
  std::vector<RoofedFloor> floors;
  for (const Storey& storey : storeys) {
    if (storey.space <= least_sure) floors.push_back(storey.floor);
  }
  return floors;
}

}  // namespace

Double3 spiral_offset(std::size_t i, double spacing, geo::Up up) {
  constexpr double kGoldenAngle = 2.4;
  const auto turns = static_cast<double>(i);
  const Double3 way{std::cos(kGoldenAngle * turns), std::sin(kGoldenAngle * turns), 0};
  return geo::from_z_up(spacing * std::sqrt(turns) * way, up);
}

std::vector<RoofedFloor> roofed_floors_at(const Mesh& mesh, const Double3& point, double stature,
                                          geo::Up up) {
  std::vector<Storey> storeys;
  add_storeys(mesh, point, stature, up, storeys);
  return floors_of(storeys, Space::Unclear);
}

std::vector<RoofedFloor> interior_floors(const Mesh& mesh, const Double3& around, double stature,
                                         geo::Up up) {
  constexpr std::size_t kSpreadLines = 2000;
  constexpr std::size_t kLinesAround = 100;
  constexpr double kMinRoofedShare = 0.2;
  std::vector<Storey> storeys;
  double covered = 0;
  for (std::size_t i = 0; i < kSpreadLines; ++i)
    covered += add_storeys(mesh, spread_point(i, mesh.bounds(), up), stature, up, storeys) ? 1 : 0;
  for (const Space space : {Space::Room, Space::Unclear, Space::Solid}) {
    if (static_cast<double>(floors_of(storeys, space).size()) <= kMinRoofedShare * covered) continue;
    if (space == Space::Solid && !is_built(storeys, mesh, stature, up)) break;
    for (std::size_t i = 0; i < kLinesAround; ++i)
      add_storeys(mesh, around + spiral_offset(i, stature / 2, up), stature, up, storeys);
    return floors_of(storeys, space);
  }
  return {};
}

bool is_plainly_y_up(const Mesh& mesh) {
  const Double3 size = mesh.bounds().max - mesh.bounds().min;
  if (size.y >= std::min(size.x, size.z)) return false;
  // The area that faces along each axis, and against it.
  Double3 along;
  Double3 against;
  for (std::size_t triangle = 0; triangle < mesh.size(); ++triangle) {
    const auto [a, b, c] = mesh.corners(triangle);
    const Double3 normal = cross(mesh.bvh().scale * (b - a), mesh.bvh().scale * (c - a));
    const double area = std::sqrt(dot(normal, normal));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (std::abs(normal[axis]) > kCosLevel * area) (normal[axis] > 0 ? along : against)[axis] += area;
    }
  }
  // Walls come in pairs that face each other, as a floor and a vault or the sky do not. The walls of a narrow
  // corridor may well outweigh its floor, so a pair has to do that by more.
  const double walls = std::max({along.x, against.x, along.z, against.z});
  return along.y > 2 * std::max(walls, against.y) || std::max(along.y, against.y) > 3 * walls;
}

}  // namespace plumb
