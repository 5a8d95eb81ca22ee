#include "interact/character_move.h"

#include <algorithm>

#include "figure/camera.h"
#include "interact/round_numbers.h"

namespace plumb {
namespace {

// In heights of the character.
constexpr double kLongestMove = 1.0 / 25;
constexpr double kElbowRoom = 0.1;
constexpr double kLanding = 1.0 / 8;  ///< How far a step's riser may lean.
constexpr double kFinest = 1.0 / 1500;

using Foot = OnMesh<Vec>;

/// Its own points have z up.
class CharacterController {
 public:
  CharacterController(const WalkSettings& settings, Up up)
      : walk_settings_(settings),
        up_(up),
        limit_(to_double(settings.slope) + 1e-9),
        rounding_step_(round_step(kFinest * settings.size)) {}

  CharacterMove go(dvec2 motion) {
    const Vec start = geo::to_z_up(walk_settings_.position, up_);
    std::optional<Foot> foot = ground_from(start);
    CharacterMove result;
    result.position = foot ? walk_settings_.position : geo::from_z_up(shifted(start, motion), up_);
    if (!foot) return result;
    const int moves = static_cast<int>(
        std::clamp(std::ceil(glm::length(motion) / (kLongestMove * walk_settings_.size)), 1.0, 1000.0));
    for (int done = 0; done < moves; ++done) {
      const dvec2 move = motion / static_cast<double>(moves);
      std::optional<Foot> next = attempt(*foot, move, result);
      if (!next) {
        next = slide(*foot, move);
        result.has_slid = next.has_value();
      }
      if (!next) break;
      if (const auto gap = gap_between(*foot, *next)) result.gap = gap;
      foot = next;
      Vec knee = foot->found;
      knee.z = nearest_multiple(
          to_double(knee.z) + std::max(to_double(walk_settings_.step) - rounding_step_, rounding_step_),
          rounding_step_);
      result.position = geo::from_z_up(knee, up_);
    }
    return result;
  }

 private:
  [[nodiscard]] Vec shifted(const Vec& p, dvec2 by) const {
    return {nearest_multiple(to_double(p.x) + by.x, rounding_step_),
            nearest_multiple(to_double(p.y) + by.y, rounding_step_), p.z};
  }

  [[nodiscard]] std::optional<Foot> ground_from(const Vec& p) const {
    const auto foot = stand(geo::from_z_up(p, up_), *walk_settings_.ground, up_);
    return foot ? std::optional(Foot{geo::to_z_up(foot->found, up_), foot->triangle}) : std::nullopt;
  }

  [[nodiscard]] double slope_of(std::size_t triangle) const {
    const auto [a, b, c] = walk_settings_.ground->corners(triangle);
    const Double3 normal = geo::to_z_up(cross(b - a, c - a), up_);
    return std::atan2(std::hypot(normal.x, normal.y), std::abs(normal.z));
  }

  /// Whether the steep ground is just the face of a step, with ground that can be walked on right behind it.
  [[nodiscard]] bool has_landing(const Foot& from, dvec2 direction) const {
    const dvec2 reach = kLanding * walk_settings_.size * direction;
    const Double3 knee = to_double(from.found) + Double3{reach.x, reach.y, to_double(walk_settings_.step)};
    const auto landing = height_at(geo::from_z_up(knee, up_), *walk_settings_.ground, up_);
    return landing && landing->found <= knee.z && landing->found > to_double(from.found.z) &&
           slope_of(landing->triangle) <= limit_;
  }

  /// The triangle that the knees, waist or head would meet. The knees pass over a slope that can be walked.
  [[nodiscard]] std::optional<std::size_t> in_the_way(const Foot& from, const Foot& to,
                                                      dvec2 direction) const {
    const Double3 start = to_double(from.found);
    Double3 path =
        to_double(to.found) - start + kElbowRoom * walk_settings_.size * Double3{direction.x, direction.y, 0};
    path.z = std::max(path.z, 0.0);
    const double knees = to_double(walk_settings_.step) + rounding_step_;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      const Double3 origin =
          start + Double3{0, 0, std::lerp(knees, std::max(walk_settings_.size, knees), share)};
      const auto hit =
          first_hit({geo::from_z_up(origin, up_), geo::from_z_up(path, up_), geo::Extent::Segment},
                    *walk_settings_.ground);
      if (hit && (share > 0 || slope_of(hit->triangle) > limit_)) return hit->triangle;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<OnMesh<double>> over_head(const Foot& foot) const {
    const double knees = to_double(walk_settings_.step) + rounding_step_;
    if (knees >= walk_settings_.size) return std::nullopt;
    return first_hit({geo::from_z_up(to_double(foot.found) + Double3{0, 0, knees}, up_),
                      geo::from_z_up(Double3{0, 0, walk_settings_.size - knees - rounding_step_}, up_),
                      geo::Extent::Segment},
                     *walk_settings_.ground);
  }

  /// The share of the path at which it leaves the triangle, seen from above.
  [[nodiscard]] double exit_from(std::size_t triangle, const Double3& start, const Double3& path) const {
    std::array<Double3, 3> corners = walk_settings_.ground->corners(triangle);
    for (Double3& corner : corners) corner = geo::to_z_up(corner, up_) - start;
    const double facing = cross(corners[1] - corners[0], corners[2] - corners[0]).z;
    double share = 1;
    for (std::size_t i = 0; i < 3; ++i) {
      const Double3 edge = corners[(i + 1) % 3] - corners[i];
      if (const double rate = cross(edge, path).z; rate * facing < 0)
        share = std::min(share, cross(edge, corners[i]).z / rate);
    }
    return share;
  }

  /// Looks just past the edge of each triangle on the way, since a gap may be far narrower than a move.
  [[nodiscard]] std::optional<OnMesh<dvec3>> gap_between(const Foot& from, const Foot& to) const {
    constexpr int kMaxTriangles = 200;
    constexpr double kJustPast = 1e-6;
    const Double3 start = to_double(from.found);
    const Double3 path = to_double(to.found - from.found);
    const double reach = to_double(walk_settings_.step) + kLongestMove * walk_settings_.size;
    std::size_t triangle = from.triangle;
    double share = 0;
    for (int crossed = 0; crossed < kMaxTriangles && triangle != to.triangle; ++crossed) {
      share = std::max(share, exit_from(triangle, start, path)) + kJustPast;
      if (share >= 1) break;
      const Double3 at = start + share * path;
      const double knee = start.z + std::max(path.z, 0.0) + reach;
      const auto ground =
          height_at(geo::from_z_up(Double3{at.x, at.y, knee}, up_), *walk_settings_.ground, up_);
      if (!ground || ground->found > knee || ground->found < start.z + std::min(path.z, 0.0) - reach)
        return OnMesh<dvec3>{to_glm(geo::from_z_up(at, up_)), triangle};
      triangle = ground->triangle;
    }
    return std::nullopt;
  }

  /// If it fails, it says why in `character_move`.
  std::optional<Foot> attempt(const Foot& from, dvec2 move, CharacterMove& character_move) const {
    constexpr double kUpright = 1.5;
    const auto stopped_by = [&](std::size_t triangle) {
      character_move.triangle = triangle;
      character_move.slope = slope_of(triangle);
      character_move.obstacle =
          character_move.slope > limit_ && character_move.slope < kUpright ? Obstacle::Steep : Obstacle::Wall;
      return std::nullopt;
    };
    const dvec2 direction = glm::length(move) > 0 ? glm::normalize(move) : move;
    Vec knee = shifted(from.found, move);
    // However low its step, it can walk up a slope.
    const Number rise = Number::from_double((glm::length(move) + 2 * rounding_step_) *
                                            std::tan(std::clamp(limit_, 0.0, 1.45)));
    knee.z = knee.z + (compare(rise, walk_settings_.step) > 0 ? rise : walk_settings_.step);
    std::optional<Foot> to = ground_from(knee);
    if (!to) {
      character_move.obstacle = Obstacle::Edge;
      character_move.triangle = from.triangle;
      return std::nullopt;
    }
    if (compare(to->found.z, knee.z) > 0) return stopped_by(to->triangle);
    if (compare(to->found.z, from.found.z) > 0 && slope_of(to->triangle) > limit_ &&
        !has_landing(from, direction))
      return stopped_by(to->triangle);
    if (const std::optional<std::size_t> wall = in_the_way(from, *to, direction)) return stopped_by(*wall);
    // One that is under a low ceiling already may find its way out.
    if (const auto ceiling = over_head(*to); ceiling && !over_head(from)) {
      stopped_by(ceiling->triangle);
      character_move.obstacle = Obstacle::Ceiling;
      return std::nullopt;
    }
    return to;
  }

  /// Head on, both sides are alike, and it stays where it is.
  [[nodiscard]] std::optional<Foot> slide(const Foot& from, dvec2 move) const {
    CharacterMove ignored;
    for (const double angle : {0.4, 0.8, 1.2}) {
      const auto turned = [&](double side) {
        return attempt(
            from,
            std::cos(angle) * (std::cos(angle) * move + side * std::sin(angle) * dvec2(-move.y, move.x)),
            ignored);
      };
      const std::optional<Foot> left = turned(1);
      const std::optional<Foot> right = turned(-1);
      if (left && right) break;
      if (left || right) return left ? left : right;
    }
    return std::nullopt;
  }

  const WalkSettings& walk_settings_;
  Up up_;
  double limit_;
  double rounding_step_;  ///< Positions are multiples of it.
};

}  // namespace

CharacterMove character_move(const WalkSettings& settings, dvec2 motion, Up up) {
  const SignAudit unreported;
  return CharacterController(settings, up).go(motion);
}

}  // namespace plumb
