#include "figure/solids.h"

#include <numbers>

namespace plumb {
namespace {

/// A ring of a surface of revolution: its centre, its radius, and the angle of its normal from straight out.
struct Ring {
  dvec3 centre;
  double radius;
  double tilt;
};

std::vector<dvec3> spokes(const dvec3& axis, int sides) {
  const auto [u, v] = across(axis, geo::Up::Z);
  std::vector<dvec3> directions;
  directions.reserve(static_cast<std::size_t>(sides) + 1);
  for (int i = 0; i <= sides; ++i) {
    const double angle = 2 * std::numbers::pi * (i % sides) / sides;
    directions.push_back(std::cos(angle) * u + std::sin(angle) * v);
  }
  return directions;
}

Patch revolved(const std::vector<Ring>& rings, const dvec3& axis, int sides) {
  const std::vector<dvec3> outward = spokes(axis, sides);
  Patch patch;
  patch.corners.reserve(rings.size() * outward.size());
  for (const Ring& ring : rings) {
    const double level = std::cos(ring.tilt);
    const dvec3 lengthwise = std::sin(ring.tilt) * axis;
    for (const dvec3& spoke : outward)
      patch.corners.push_back({ring.centre + ring.radius * spoke, level * spoke + lengthwise});
  }
  const auto row = static_cast<std::uint32_t>(outward.size());
  for (std::uint32_t i = 0; i + row + 1 < patch.corners.size(); ++i) {
    if (i % row != row - 1)
      patch.triangles.insert(patch.triangles.end(), {{i, i + 1, i + row + 1}, {i, i + row + 1, i + row}});
  }
  return patch;
}

Patch capsule_of(const dvec3& a, const dvec3& b, double radius, int sides) {
  const dvec3 axis = a == b ? dvec3(0, 0, 1) : direction_of(b - a);
  const int bands = sides / 5;
  std::vector<Ring> rings;
  for (const int end : {0, 1}) {
    for (int band = 0; band <= bands; ++band) {
      const double tilt = std::numbers::pi / 2 * (end - 1 + static_cast<double>(band) / bands);
      rings.push_back({(end == 0 ? a : b) + radius * std::sin(tilt) * axis, radius * std::cos(tilt), tilt});
    }
  }
  return revolved(rings, axis, sides);
}

}  // namespace

std::vector<dvec3> circle(const dvec3& centre, const dvec3& normal, double radius, int sides) {
  std::vector<dvec3> points = spokes(normal, sides);
  for (dvec3& point : points) point = centre + radius * point;
  return points;
}

Patch polygon(std::span<const dvec3> outline, bool lit) {
  const dvec3 normal =
      lit ? direction_of(glm::cross(outline[1] - outline[0], outline[2] - outline[0])) : dvec3(0);
  Patch patch;
  for (const dvec3& point : outline) patch.corners.push_back({point, normal});
  for (std::uint32_t i = 2; i < outline.size(); ++i) patch.triangles.push_back({0, i - 1, i});
  return patch;
}

Patch barrel(const dvec3& a, const dvec3& b, double radius) {
  return revolved({{a, radius, 0}, {b, radius, 0}}, direction_of(b - a), kSides);
}

Patch cone(const dvec3& base, const dvec3& apex, double radius) {
  const double tilt = std::atan2(radius, glm::distance(base, apex));
  return revolved({{base, radius, tilt}, {glm::mix(base, apex, 0.8), radius / 5, tilt}, {apex, 0, tilt}},
                  direction_of(apex - base), kSides);
}

Patch capsule(const dvec3& a, const dvec3& b, double radius) { return capsule_of(a, b, radius, kSides); }

std::vector<Patch> character(const dvec3& feet, double height, double yaw, geo::Up up) {
  const double unit = height / 1.6;
  const auto at = [&](double side, double above) {
    return feet +
           unit * to_glm(geo::from_z_up<double>({-side * std::sin(yaw), side * std::cos(yaw), above}, up));
  };
  std::vector<Patch> parts{capsule_of(at(0, 0.78), at(0, 1.02), 0.2 * unit, 15),
                           capsule_of(at(0, 1.43), at(0, 1.43), 0.17 * unit, 15)};
  for (const double side : {-1.0, 1.0}) {
    parts.push_back(capsule_of(at(0.1 * side, 0.08), at(0.1 * side, 0.66), 0.08 * unit, 10));
    parts.push_back(capsule_of(at(0.33 * side, 0.66), at(0.22 * side, 1.08), 0.06 * unit, 10));
  }
  return parts;
}

}  // namespace plumb
