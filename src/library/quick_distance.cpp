#include "library/quick_distance.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "geometry/convex/hull_and_disc.h"
#include "geometry/queries/point_triangle_in_doubles.h"

// The commonest distances in plain doubles, without branches to mispredict. Each gives up on what it cannot
// vouch for: a near touch, a sliver, a size that could overflow, or a NaN, which fails every comparison here.

#include "library/quick_separation.h"

namespace plumbline {
namespace {

namespace geo = plumb::geo;
using geo::DoublePair;
using geo::from_0_to_1;
using geo::kTinySquare;
using V = geo::Vec3<double>;

/// Not a distance.
constexpr double kGaveUp = -1;

V difference(const glm::dvec3& a, const glm::dvec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }

/// Sixth powers of this size fit a double, and the distance stands clear of its rounding.
bool is_safe(double squared, double squared_size) {
  return squared_size > 1e-80 && squared_size < 1e80 && squared > 1e-20 * squared_size;
}

[[gnu::always_inline]] inline double point_to_triangle(const glm::dvec3& point, const Triangle& triangle) {
  const V from_a = difference(point, triangle.a);
  const geo::PointAndTriangle pair(from_a, difference(triangle.b, triangle.a),
                                   difference(triangle.c, triangle.a));
  const double squared = pair.squared_distance();
  const DoublePair squared_edges = pair.squared_edges();
  const bool is_well_conditioned =
      pair.squared_normal() > 1e-6 * squared_edges[0] * squared_edges[1] + 1e-200;
  return is_well_conditioned && is_safe(squared, squared_edges[0] + squared_edges[1] + dot(from_a, from_a))
             ? std::sqrt(squared)
             : kGaveUp;
}

/// Near parallel, the first parameter may be far out, but only along a way in which the distance hardly
/// changes.
[[gnu::always_inline]] inline double segment_to_segment(const Segment& a, const Segment& b) {
  const V u = difference(a.b, a.a);
  const V v = difference(b.b, b.a);
  const V between = difference(b.a, a.a);
  const V normal = cross(u, v);
  const geo::Vec3<DoublePair> both = paired(u, v);
  const DoublePair squared_lengths = dot(both, both);
  // How each one's parameter follows from the other's.
  const DoublePair scale = 1 / (squared_lengths + kTinySquare);
  const DoublePair rate = dot(u, v) * scale;
  const DoublePair start = dot(paired(between, between), both) * scale;
  const double first = from_0_to_1(triple(normal, between, v) / (dot(normal, normal) + kTinySquare));
  const double t = from_0_to_1(first * rate[1] - start[1]);
  const double s = from_0_to_1(t * rate[0] + start[0]);
  const double squared = squared_length(between + t * v - s * u);
  return is_safe(squared, squared_lengths[0] + squared_lengths[1] + dot(between, between))
             ? std::sqrt(squared)
             : kGaveUp;
}

double cylinder_to_cylinder(const Cylinder& a, const Cylinder& b) {
  constexpr double kGoal = 2e-10;
  const std::array ends_of_a{difference(a.a, b.a), difference(a.b, b.a)};
  const std::array ends_of_b{difference(b.a, b.a), difference(b.b, b.a)};
  const geo::HullAndDisc first{ends_of_a, {difference(a.b, a.a), a.radius}};
  const geo::HullAndDisc second{ends_of_b, {ends_of_b[1], b.radius}};
  const auto is_sound = [](const geo::HullAndDisc& c) {
    const double squared = squared_length(c.disc.normal);
    return c.disc.radius >= 0 && squared > 1e-200 &&
           squared + c.disc.radius + squared_length(c.vertices[0]) < 1e200;
  };
  if (!is_sound(first) || !is_sound(second)) return kGaveUp;
  const geo::GjkResult found = gjk(first, second, kGoal);
  if (found.is_inside) return 0;
  return found.lower > kGoal * found.size && found.upper - found.lower <= kGoal * found.size ? found.upper
                                                                                             : kGaveUp;
}

double of_any_pair(const Shape& a, const Shape& b) {
  if (std::holds_alternative<glm::dvec3>(a) && std::holds_alternative<Triangle>(b))
    return point_to_triangle(std::get<glm::dvec3>(a), std::get<Triangle>(b));
  if (std::holds_alternative<Triangle>(a) && std::holds_alternative<glm::dvec3>(b)) return of_any_pair(b, a);
  if (std::holds_alternative<Segment>(a) && std::holds_alternative<Segment>(b))
    return segment_to_segment(std::get<Segment>(a), std::get<Segment>(b));
  if (std::holds_alternative<Cylinder>(a) && std::holds_alternative<Cylinder>(b))
    return cylinder_to_cylinder(std::get<Cylinder>(a), std::get<Cylinder>(b));
  const std::optional<Separation> found = quick_separation(a, b, false);
  return found ? found->signed_distance : kGaveUp;
}

}  // namespace

std::optional<double> quick_distance(const Shape& a, const Shape& b) {
  const double found = of_any_pair(a, b);
  return found >= 0 ? std::optional(found) : std::nullopt;
}

Result<double> distance(const Shape& a, const Shape& b) {
  const std::optional<double> quick = quick_distance(a, b);
  return quick ? *quick : careful_distance(a, b);
}

Result<double> distance(const glm::dvec3& point, const Triangle& triangle) {
  const double quick = point_to_triangle(point, triangle);
  return quick >= 0 ? quick : careful_distance(point, triangle);
}

Result<double> distance(const Segment& a, const Segment& b) {
  const double quick = segment_to_segment(a, b);
  return quick >= 0 ? quick : careful_distance(a, b);
}

}  // namespace plumbline
