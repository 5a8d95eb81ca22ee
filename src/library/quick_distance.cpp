#include "library/quick_distance.h"

#include <algorithm>
#include <cmath>

#include "geometry/convex/gjk.h"

// The commonest distances in plain doubles, without branches to mispredict. Each gives up on what it cannot
// vouch for: a near touch, a sliver, a size that could overflow, or a NaN, which fails every comparison here.

namespace plumbline {
namespace {

using V = plumb::geo::Vec3<double>;

/// Not a distance.
constexpr double kGaveUp = -1;
constexpr double kTiny = 1e-290;

V difference(const glm::dvec3& a, const glm::dvec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }

/// Sixth powers of this size fit a double, and the distance stands clear of its rounding.
bool is_safe(double squared, double squared_size) {
  return squared_size > 1e-80 && squared_size < 1e80 && squared > 1e-20 * squared_size;
}

/// Two doubles in one register, on any processor. Its comparisons select, and never branch.
using Pair = double __attribute__((vector_size(16)));
using Pairs = plumb::geo::Vec3<Pair>;

Pairs paired(const V& first, const V& second) {
  return {Pair{first.x, second.x}, Pair{first.y, second.y}, Pair{first.z, second.z}};
}

Pair from_0_to_1(Pair share) {
  const Pair low = share > Pair{0, 0} ? share : Pair{0, 0};
  return low < Pair{1, 1} ? low : Pair{1, 1};
}

double from_0_to_1(double share) { return from_0_to_1(Pair{share, share})[0]; }

[[gnu::always_inline]] inline double point_to_triangle(const glm::dvec3& point, const Triangle& triangle) {
  const V from_a = difference(point, triangle.a);
  const V ab = difference(triangle.b, triangle.a);
  const V ac = difference(triangle.c, triangle.a);
  const V normal = cross(ab, ac);
  const double squared_normal = dot(normal, normal);
  const double height = dot(normal, from_a);
  const V bc = ac - ab;
  const V from_b = from_a - ab;
  const double to_far_edge =
      squared_length(from_b - from_0_to_1(dot(from_b, bc) / (dot(bc, bc) + kTiny)) * bc);

  const Pairs edges = paired(ab, ac);
  const Pairs offset = paired(from_a, from_a);
  const Pair squared_edges = dot(edges, edges);
  const Pair to_edges =
      squared_length(offset - from_0_to_1(dot(offset, edges) / (squared_edges + kTiny)) * edges);
  const V turned = cross(from_a, normal);
  const Pair weights = dot(paired(turned, turned), edges) * Pair{1, -1};
  const bool is_over = std::min({weights[0], weights[1], squared_normal - weights[0] - weights[1]}) > 0;
  const double squared =
      is_over ? height * height / squared_normal : std::min({to_edges[0], to_edges[1], to_far_edge});
  const bool is_well_conditioned = squared_normal > 1e-6 * squared_edges[0] * squared_edges[1] + 1e-200;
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
  const Pairs both = paired(u, v);
  const Pair squared_lengths = dot(both, both);
  // How each one's parameter follows from the other's.
  const Pair scale = 1 / (squared_lengths + kTiny);
  const Pair rate = dot(u, v) * scale;
  const Pair start = dot(paired(between, between), both) * scale;
  const double first = from_0_to_1(triple(normal, between, v) / (dot(normal, normal) + kTiny));
  const double t = from_0_to_1(first * rate[1] - start[1]);
  const double s = from_0_to_1(t * rate[0] + start[0]);
  const double squared = squared_length(between + t * v - s * u);
  return is_safe(squared, squared_lengths[0] + squared_lengths[1] + dot(between, between))
             ? std::sqrt(squared)
             : kGaveUp;
}

double cylinder_to_cylinder(const Cylinder& a, const Cylinder& b) {
  constexpr double kGoal = 2e-10;
  const auto body = [&](const Cylinder& c) {
    return plumb::geo::ConvexBody{
        {difference(c.a, b.a), difference(c.b, b.a)}, 2, difference(c.b, c.a), c.radius};
  };
  const plumb::geo::ConvexBody first = body(a);
  const plumb::geo::ConvexBody second = body(b);
  const auto is_sound = [](const plumb::geo::ConvexBody& c) {
    const double squared = squared_length(c.disc_normal);
    return c.disc_radius >= 0 && squared > 1e-200 &&
           squared + c.disc_radius + squared_length(c.corners[0]) < 1e200;
  };
  if (!is_sound(first) || !is_sound(second)) return kGaveUp;
  const plumb::geo::GjkResult found = gjk(first, second, kGoal);
  if (found.is_inside) return 0;
  return found.lower > kGoal * found.size && found.upper - found.lower <= kGoal * found.size ? found.upper
                                                                                             : kGaveUp;
}

double in_this_order(const Shape& a, const Shape& b) {
  if (std::holds_alternative<glm::dvec3>(a) && std::holds_alternative<Triangle>(b))
    return point_to_triangle(std::get<glm::dvec3>(a), std::get<Triangle>(b));
  if (std::holds_alternative<Segment>(a) && std::holds_alternative<Segment>(b))
    return segment_to_segment(std::get<Segment>(a), std::get<Segment>(b));
  if (std::holds_alternative<Cylinder>(a) && std::holds_alternative<Cylinder>(b))
    return cylinder_to_cylinder(std::get<Cylinder>(a), std::get<Cylinder>(b));
  return kGaveUp;
}

}  // namespace

std::optional<double> quick_distance(const Shape& a, const Shape& b) {
  const bool swaps = a.index() > b.index();
  const double found = in_this_order(swaps ? b : a, swaps ? a : b);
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
