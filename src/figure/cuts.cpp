#include "figure/cuts.h"

#include <algorithm>
#include <span>

#include "figure/contours.h"
#include "figure/solids.h"

namespace plumb {
namespace {

/// Of a shape's size. What is nearer to a surface than this is on it.
constexpr double kTouching = 1e-7;
constexpr int kWorkOfContour = 600;

/// A plane, and the side of it that its unit normal points to.
struct HalfSpace {
  dvec3 origin;
  dvec3 normal;

  [[nodiscard]] double depth_of(const dvec3& point) const { return glm::dot(point - origin, normal); }
};

struct BoundingBall {
  dvec3 centre;
  double radius;

  [[nodiscard]] bool meets(const BoundingBall& other) const {
    return glm::distance(centre, other.centre) < radius + other.radius;
  }
};

BoundingBall ball_round(const Round& round) {
  return {(round.a + round.b) / 2.0, glm::distance(round.a, round.b) / 2 + round.radius};
}

/// A convex polygon.
struct Face {
  explicit Face(std::span<const dvec3> outline)
      : corners(outline), plane{outline[0], dvec3(0)}, ball{outline[0], 0} {
    for (std::size_t i = 1; i < corners.size(); ++i) {
      plane.normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
      ball.centre += (corners[i] - corners[0]) / static_cast<double>(corners.size());
    }
    plane.normal = direction_of(plane.normal);
    for (const dvec3& corner : corners)
      ball.radius = std::max(ball.radius, glm::distance(corner, ball.centre));
  }

  /// Those that hold it between them.
  [[nodiscard]] std::vector<HalfSpace> sides() const {
    std::vector<HalfSpace> all;
    all.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
      all.push_back({corners[i],
                     direction_of(glm::cross(plane.normal, corners[(i + 1) % corners.size()] - corners[i]))});
    return all;
  }

  /// The ends of the segment in which a plane passes through it. Empty if it stays on one side.
  [[nodiscard]] std::vector<dvec3> chord(const HalfSpace& cutter) const {
    const double slack = kTouching * ball.radius;
    const auto [min, max] =
        std::ranges::minmax(corners, {}, [&](const dvec3& p) { return cutter.depth_of(p); });
    std::vector<dvec3> ends;
    const bool crosses = cutter.depth_of(min) < -slack && cutter.depth_of(max) > slack;
    if (!crosses) return ends;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const dvec3& next = corners[(i + 1) % corners.size()];
      const double here = cutter.depth_of(corners[i]);
      const double there = cutter.depth_of(next);
      if ((here > 0) != (there > 0)) ends.push_back(glm::mix(corners[i], next, here / (here - there)));
    }
    return ends;
  }

  std::span<const dvec3> corners;
  HalfSpace plane;
  BoundingBall ball;
};

std::vector<Face> faces_of(const Skin& skin) { return {skin.faces.begin(), skin.faces.end()}; }

/// Adds the parts of the curve that are inside all the half spaces.
void add_inside(std::span<const dvec3> curve, std::span<const HalfSpace> bounds,
                const std::optional<dvec3>& centre, std::vector<Path>& cuts) {
  bool goes_on = false;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    double enters = 0;
    double leaves = 1;
    for (const HalfSpace& bound : bounds) {
      const double from = bound.depth_of(curve[i - 1]);
      const double to = bound.depth_of(curve[i]);
      if (from < 0) enters = std::max(enters, to > from ? from / (from - to) : 1);
      if (to < 0) leaves = std::min(leaves, from > to ? from / (from - to) : 0);
    }
    const auto at = [&](double share) {
      const dvec3 point = glm::mix(curve[i - 1], curve[i], share);
      return centre ? *centre + glm::distance(curve[i], *centre) * direction_of(point - *centre) : point;
    };
    if (enters < leaves && !goes_on) cuts.push_back({.points = {at(enters)}, .ink = {}, .centre = centre});
    if (enters < leaves) cuts.back().points.push_back(at(leaves));
    goes_on = enters < leaves && leaves == 1;
  }
}

bool is_sphere(const Round& round) { return round.kind == Round::Kind::Capsule && round.a == round.b; }

/// The circle in which the plane cuts the sphere.
void add_circle(const Round& sphere, const HalfSpace& plane, std::span<const HalfSpace> bounds,
                std::vector<Path>& cuts) {
  const double depth = plane.depth_of(sphere.a);
  if (!(std::abs(depth) < (1 - kTouching) * sphere.radius)) return;
  const dvec3 centre = sphere.a - depth * plane.normal;
  const double radius = std::sqrt((sphere.radius - depth) * (sphere.radius + depth));
  add_inside(circle(centre, plane.normal, radius, 48), bounds, centre, cuts);
}

void add_cut(const Round& round, const Face& face, std::vector<Path>& cuts) {
  const std::vector<HalfSpace> sides = face.sides();
  if (is_sphere(round)) {
    add_circle(round, face.plane, sides, cuts);
    return;
  }
  // A surface that only reaches the plane has no cut, whichever side it is on.
  const double slack =
      kTouching * ball_round(round).radius * (face.plane.depth_of(ball_round(round).centre) > 0 ? 1 : -1);
  for (const std::vector<dvec3>& curve :
       contours(round, [&](const dvec3& p) { return face.plane.depth_of(p) + slack; }))
    add_inside(curve, sides, {}, cuts);
}

/// How far the point is outside the curved side, which is taken to go on beyond any caps.
double excess(const Round& round, const dvec3& point) {
  const dvec3 axis = round.b - round.a;
  const double along = axis == dvec3(0) ? 0 : glm::dot(point - round.a, axis) / glm::dot(axis, axis);
  const double foot = round.kind == Round::Kind::Capsule ? std::clamp(along, 0.0, 1.0) : along;
  return glm::distance(point, round.a + foot * axis) -
         round.radius * (round.kind == Round::Kind::Cone ? 1 - along : 1);
}

void add_cut(const Round& smaller, const Round& larger, std::vector<Path>& cuts) {
  if (is_sphere(smaller) && is_sphere(larger)) {
    // Their circle lies in the radical plane.
    const double apart = glm::distance(smaller.a, larger.a);
    const dvec3 direction = direction_of(larger.a - smaller.a);
    const double along =
        (apart + (smaller.radius - larger.radius) * (smaller.radius + larger.radius) / apart) / 2;
    if (apart > 0) add_circle(smaller, {smaller.a + along * direction, direction}, {}, cuts);
    return;
  }
  const dvec3 axis = direction_of(larger.b - larger.a);
  std::vector<HalfSpace> ends;
  if (larger.kind != Round::Kind::Capsule) ends = {{larger.a, axis}, {larger.b, -axis}};
  const double slack = kTouching * larger.radius * (excess(larger, ball_round(smaller).centre) > 0 ? 1 : -1);
  for (const std::vector<dvec3>& curve :
       contours(smaller, [&](const dvec3& p) { return excess(larger, p) + slack; }))
    add_inside(curve, ends, {}, cuts);
}

}  // namespace

std::vector<Path> CutFinder::between(const Skin& first, const Skin& second) {
  std::vector<Path> cuts;
  if (!can_afford(static_cast<int>(1 + first.faces.size() + second.faces.size()))) return cuts;
  const std::array faces{faces_of(first), faces_of(second)};
  for (const Face& one : faces[0]) {
    for (const Face& other : faces[1]) {
      if (!can_afford(1)) return cuts;
      if (!one.ball.meets(other.ball) || other.chord(one.plane).empty()) continue;
      add_inside(one.chord(other.plane), other.sides(), {}, cuts);
    }
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const std::optional<Round>& round = (side == 0 ? second : first).curved;
    for (const Face& face : faces[side]) {
      const bool may_cross =
          round && ball_round(*round).meets(face.ball) &&
          std::abs(face.plane.depth_of(ball_round(*round).centre)) < ball_round(*round).radius;
      if (may_cross && can_afford(is_sphere(*round) ? 50 : kWorkOfContour)) add_cut(*round, face, cuts);
    }
  }
  if (first.curved && second.curved && ball_round(*first.curved).meets(ball_round(*second.curved)) &&
      can_afford(is_sphere(*first.curved) && is_sphere(*second.curved) ? 50 : kWorkOfContour)) {
    const auto [smaller, larger] = std::ranges::minmax(
        *first.curved, *second.curved, {}, [](const Round& one) { return ball_round(one).radius; });
    add_cut(smaller, larger, cuts);
  }
  return cuts;
}

}  // namespace plumb
