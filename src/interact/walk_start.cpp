#include "interact/walk_start.h"

#include <algorithm>
#include <numbers>

#include "geometry/queries/height.h"
#include "interact/placing.h"
#include "interact/round_numbers.h"
#include "mesh/crossings.h"
#include "mesh/floors.h"

namespace plumb {
namespace {

constexpr std::size_t kHeadings = 16;
constexpr double kHeadingStep = 2 * std::numbers::pi / kHeadings;

/// In round numbers, a little above the ground.
Vec raised_over(dvec3 foot, double stature, Up up) {
  return rounded_to(foot + stature / 8 * up_vector(up), round_step(stature / 100));
}

bool is_open_ground(const OnMesh<Vec>& foot, const Mesh& mesh, double stature, Up up) {
  constexpr double kGentle = 40 * std::numbers::pi / 180;
  const Double3 upward = stature * geo::unit_axis<double>(geo::axis_of(up));
  return to_double(geo::slope(mesh.triangle(foot.triangle).normal(), up)) < kGentle &&
         !first_hit({to_double(foot.found) + 0.1 * upward, 2.0 * upward, geo::Extent::Segment}, mesh);
}

/// Over the point, or else over the middle of some triangle. It prefers gentle ground with room overhead.
std::optional<Vec> open_footing_near(const Mesh& mesh, const dvec3& around, double stature, Up up) {
  constexpr std::size_t kTries = 500;
  constexpr std::size_t kAround = 60;
  const std::size_t u = geo::axis_of(up);
  std::optional<Vec> any;
  for (std::size_t tried = 0; tried < kTries && mesh.size() > 0; ++tried) {
    const auto [a, b, c] = mesh.corners((mesh.size() / 2 + tried * 7919) % mesh.size());
    Vec point = raised_over(
        tried < kAround ? around + to_glm(spiral_offset(tried, stature, up)) : to_glm(a + b + c) / 3.0,
        stature, up);
    const auto foot = stand(point, mesh, up);
    if (!foot) continue;
    point[u] = raised_over(to_glm(foot->found), stature, up)[u];
    if (is_open_ground(*foot, mesh, stature, up)) return point;
    if (!any) any = point;
  }
  return any;
}

/// What a place must offer, in statures.
struct Clearance {
  double all_round;
  double ahead;
  double behind;  ///< For the camera.
};

/// Tries the floors under a roof.
class IndoorSearch {
 public:
  IndoorSearch(const std::shared_ptr<const Mesh>& mesh, double yaw, double stature, Up up)
      : mesh_(mesh), yaw_(yaw), stature_(stature), up_(up) {}

  /// On the nearest with room to walk and to be seen, or failing that, with room to take a step.
  [[nodiscard]] std::optional<WalkStart> among(std::vector<RoofedFloor> floors, const dvec3& around) const {
    constexpr std::size_t kMaxTried = 600;
    std::ranges::sort(floors, {},
                      [&](const RoofedFloor& one) { return glm::distance(to_glm(one.at), around); });
    floors.resize(std::min(floors.size(), kMaxTried));
    for (const Clearance& room : {Clearance{0.5, 3, 2}, Clearance{0.15, 1, 0}}) {
      for (const RoofedFloor& floor : floors) {
        if (std::optional<WalkStart> start = start_on(floor.at, room)) return start;
      }
    }
    return std::nullopt;
  }

  /// Those of a house with that point on its roof. A bridge has no walls, and so gives none.
  [[nodiscard]] std::vector<RoofedFloor> floors_of_house_under(const Double3& point) const {
    constexpr std::size_t kLines = 60;
    const std::size_t axis = geo::axis_of(up_);
    const std::vector<RoofedFloor> under = roofed_floors_at(*mesh_, point, stature_, up_);
    std::vector<RoofedFloor> floors;
    if (under.empty() || under[0].at[axis] + under[0].headroom > point[axis]) return floors;
    const auto open_ways = std::ranges::count(free_runs(under[0].at), kLongestRun);
    for (std::size_t i = 0; i < kLines && 4 * open_ways < std::ptrdiff_t{kHeadings}; ++i) {
      std::ranges::copy(roofed_floors_at(*mesh_, point + spiral_offset(i, stature_ / 2, up_), stature_, up_),
                        std::back_inserter(floors));
    }
    return floors;
  }

 private:
  static constexpr double kLongestRun = 12;  ///< In statures.

  [[nodiscard]] double yaw_of(std::size_t heading) const {
    return yaw_ + kHeadingStep * static_cast<double>(heading);
  }

  /// Level, from that many statures over the foot.
  [[nodiscard]] geo::Span<double> feeler(const Double3& foot, std::size_t heading, double height) const {
    const Double3 direction{std::cos(yaw_of(heading)), std::sin(yaw_of(heading)), 0};
    return {foot + geo::from_z_up(Double3{0, 0, height * stature_}, up_),
            geo::from_z_up(kLongestRun * stature_ * direction, up_), geo::Extent::Segment};
  }

  /// How many statures its knees, waist and head could go each way.
  [[nodiscard]] std::array<double, kHeadings> free_runs(const Double3& foot) const {
    std::array<double, kHeadings> runs{};
    for (std::size_t heading = 0; heading < kHeadings; ++heading) {
      runs[heading] = kLongestRun;
      for (const double height : {0.3, 0.6, 0.95}) {
        if (const auto hit = first_hit(feeler(foot, heading, height), *mesh_))
          runs[heading] = std::min(runs[heading], hit->found * kLongestRun);
      }
    }
    return runs;
  }

  /// Whether it has the backs of walls all round, and the ground goes on outside them: a block, and no room.
  [[nodiscard]] bool is_in_a_block(const Double3& foot) const {
    bool has_ground_outside = false;
    for (std::size_t heading = 0; heading < kHeadings; ++heading) {
      geo::Span<double> ray = feeler(foot, heading, 0.5);
      ray.extent = geo::Extent::Ray;
      const std::vector<MeshCrossing> walls = crossings(ray, *mesh_);
      if (walls.empty() || !walls[0].is_from_behind) return false;
      const auto ground = height_at(ray.at(walls[0].t + 0.1 / kLongestRun), *mesh_, up_);
      has_ground_outside =
          has_ground_outside || (ground && std::abs(ground->found - foot[geo::axis_of(up_)]) < stature_);
    }
    return has_ground_outside;
  }

  /// With nothing in its way, and no fall.
  [[nodiscard]] bool can_walk(const WalkStart& start, double statures) const {
    WalkSettings settings;
    settings.ground = mesh_;
    settings.position = start.position;
    settings.size = stature_;
    settings.step = Number::from_double(stature_ / 4);
    settings.slope = WalkSettings::usual_slope();
    const CharacterMove move =
        character_move(settings, statures * stature_ * dvec2(std::cos(start.yaw), std::sin(start.yaw)), up_);
    const double fall = to_double((start.position - move.position)[geo::axis_of(up_)]);
    return move.obstacle == Obstacle::None && fall < stature_ / 2;
  }

  [[nodiscard]] std::optional<WalkStart> start_on(const Double3& foot, const Clearance& room) const {
    const std::array<double, kHeadings> runs = free_runs(foot);
    if (std::ranges::min(runs) < room.all_round || is_in_a_block(foot)) return std::nullopt;
    for (std::size_t tried = 0; tried < kHeadings; ++tried) {
      const std::size_t heading =
          tried % 2 == 0 ? tried / 2 : kHeadings - 1 - tried / 2;  // To each side in turn.
      if (runs[heading] < room.ahead || runs[(heading + kHeadings / 2) % kHeadings] < room.behind) continue;
      WalkStart start{raised_over(to_glm(foot), stature_, up_), yaw_of(heading)};
      if (can_walk(start, room.ahead / 2)) return start;
    }
    return std::nullopt;
  }

  const std::shared_ptr<const Mesh>& mesh_;
  double yaw_;
  double stature_;
  Up up_;
};

}  // namespace

double stature_for(const Mesh& mesh, Up up) {
  const double usual = to_double(WalkSettings::usual_size());
  const double width = largest(mesh.bounds().max - mesh.bounds().min);
  const auto [a, b, c] = mesh.corners(mesh.size() / 2);
  if (width < 8) return usual * round_step(width / 12);
  if (width < 500 || largest(b - a) + largest(c - a) < 40) return usual;
  // A wide level may have rooms too low for the size that its width suggests.
  for (const double widths : {40, 100, 200}) {
    const double stature = usual * round_step(width / widths);
    if (!interior_floors(mesh, mesh.bounds().min, stature, up).empty()) return stature;
  }
  return usual * round_step(width / 40);
}

std::optional<WalkStart> walk_start_near(const std::shared_ptr<const Mesh>& mesh, const dvec3& around,
                                         double yaw, double stature, Up up) {
  const IndoorSearch indoors(mesh, yaw, stature, up);
  if (auto start = indoors.among(interior_floors(*mesh, from_glm(around), stature, up), around)) return start;
  const std::optional<Vec> outdoors = open_footing_near(*mesh, around, stature, up);
  if (!outdoors) return std::nullopt;
  return indoors.among(indoors.floors_of_house_under(to_double(*outdoors)), to_glm(*outdoors))
      .value_or(WalkStart{*outdoors, yaw});
}

}  // namespace plumb
