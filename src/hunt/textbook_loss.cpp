#include "hunt/textbook_loss.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "hunt/proportions.h"
#include "mesh/mesh.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

/// How many unit roundoffs a difference of two products of dot products may be off by. The judge allows a
/// length four times what it allows a coordinate.
constexpr double kNoise = 4;
/// Below this ratio of sizes, or above its inverse as a sine, the loss is that of any other formula.
constexpr double kUnremarkable = 8;

double unit_roundoff(const Query& query) { return query.conventions.is_float ? 0x1p-24 : 0x1p-53; }

/// If x² is off by e², then x is off by e²/x, but never by more than e.
double error_in_root(double x, double e) { return e * std::min(1.0, e / x); }

bool has_argument(const Query& query, bool (*fits)(Type)) {
  return std::ranges::any_of(query.arguments, fits, &Argument::type);
}

/// The quadratic for a line and a round shape finds r² as a difference of squares as large as the diameter's.
double loss_to_small_radius(const Query& query, const Proportions& sizes) {
  const Fn asked = query.traits.id;
  const bool has_line = has_argument(query, [](Type type) {
    const Type core = core_of(type);
    return core == Type::Line || core == Type::Ray || core == Type::Segment || type == Type::Cylinder ||
           type == Type::Cone;
  });
  const bool finds_nearest = asked == Fn::Distance || asked == Fn::SignedDistance || asked == Fn::Closest ||
                             asked == Fn::ContactNormal || (asked == Fn::Overlaps && !has_line);
  if (finds_nearest || sizes.least_radius == 0 || sizes.diameter < kUnremarkable * sizes.least_radius)
    return 0;
  return error_in_root(sizes.least_radius, std::sqrt(kNoise * unit_roundoff(query)) * sizes.diameter);
}

/// The determinant a·e − b² of two directions is the square of their sine, and where that is lost in rounding
/// they are taken for parallel. Between bounded shapes a generous threshold does little harm, so it may be
/// the whole slack. Between endless ones it may not, as they then meet somewhere else altogether.
double loss_to_shallow_angle(const Query& query, const Proportions& sizes) {
  const bool is_linear = (query.traits.id == Fn::Intersect || query.traits.stands) &&
                         !query.has(Part::Radius) &&
                         !std::ranges::all_of(query.arguments, has_normal, &Argument::type);
  if (is_linear || query.result == Type::Angle) return 0;  // An angle has atan2, which squares nothing.
  const bool is_endless = sizes.longest == 0 || query.has(Type::Tube);
  const double slack = slack_for(query.conventions);
  const double noise = unit_roundoff(query) * (is_endless ? std::min(slack, 16 * kNoise) : slack);
  double turn = 0;
  for (const double sine : sizes.sines) {
    if (sine > 0 && sine * kUnremarkable < 1) turn = std::max(turn, std::min(2 * sine, noise / sine));
  }
  return turn;
}

/// The cross product of two directions is off in any direction by the rounding over their sine. That tilts it
/// towards the lines themselves, along which their given points may be far apart.
double loss_to_common_normal(const Query& query, const Proportions& sizes) {
  double loss = 0;
  for (const double sine : sizes.sines) {
    if (sine > 0 && sine * kUnremarkable < 1) loss = std::max(loss, kNoise * unit_roundoff(query) / sine);
  }
  return std::min(loss, 1.0) * sizes.diameter;
}

/// Barycentric coordinates from dot products lose the square of a triangle's thinness. That moves a point as
/// much along the triangle, but the verdict on one by only as much of its width.
double loss_to_sliver(const Query& query, const Proportions& sizes, bool compares_numbers) {
  const double thinness = sizes.triangle_thinness;
  if (thinness < kUnremarkable || (query.arguments.size() == 1 && query.result != Type::Point)) return 0;
  const bool moves_along =
      query.traits.id != Fn::Intersect && (compares_numbers || query.traits.tests_contact);
  const double share = std::min(1.0, kNoise * unit_roundoff(query) * thinness * thinness);
  return share * sizes.longest / (moves_along ? 1 : thinness);
}

/// The separating axis test pads each entry of its rotation, usually by 10⁻⁶, lest parallel edges give a
/// false axis (Ericson, Real-Time Collision Detection, 4.4.2).
double loss_to_padding(const Query& query, const Proportions& sizes) {
  constexpr double kPadding = 1e-6;
  const bool has_box = query.has(Type::OrientedBox) || query.has(Type::Box);
  const bool is_of_flat_faces = !query.has(Part::Radius) && !query.has(Type::Point);
  const bool is_padded = query.has(Type::OrientedBox) || query.has(Type::Segment);
  return query.traits.tests_contact && has_box && is_of_flat_faces && is_padded ? kPadding * sizes.longest
                                                                                : 0;
}

/// GJK stops when a step gains less than its tolerance. That is seldom set below the root of a double's
/// roundoff, as it compares squares.
double loss_to_iteration(const Query& query, const Proportions& sizes) {
  constexpr double kTolerance = 1e-8;
  const bool is_iterated = has_argument(query, [](Type type) {
    return type == Type::Hull || type == Type::Cylinder || type == Type::Cone || type == Type::Disc ||
           type == Type::OrientedBox;
  });
  const bool is_of_two_shapes = query.arguments.size() > 1 && query.traits.id != Fn::Intersect &&
                                (!query.has(Type::Point) || query.has(Type::Hull));
  return is_iterated && is_of_two_shapes && !query.has(Type::Plane) ? kTolerance * sizes.longest : 0;
}

/// The line that a query sends at a mesh.
std::optional<geo::Span<Number>> line_towards_mesh(const Query& query, const Value& exact) {
  if (const auto* crossing = exact.find<CrossingEvidence>()) return crossing->span;
  if (const auto* stand = exact.find<StandEvidence>())
    return geo::Span<Number>{stand->from, geo::unit_axis<Number>(geo::axis_of(query.conventions.up))};
  const auto* closest = exact.find<ProximityEvidence>();
  if (closest == nullptr || !closest->found.overlap) return std::nullopt;
  for (const Shape* shape : {&closest->a, &closest->b}) {
    if (const auto* span = std::get_if<geo::Span<Number>>(shape)) return *span;
  }
  return std::nullopt;
}

/// How many binary places there are from the highest bit of any coordinate to the lowest bit of any.
int width_in_bits(std::initializer_list<Triple> all) {
  double size = 0;
  for (const Triple& v : all) size = std::max(size, largest(v));
  const auto is_whole = [&](const Triple& v, int bits) {
    const Triple scaled = std::ldexp(power_towards({size, 0, 0}, 1), bits - 1) * v;
    return scaled.x == std::floor(scaled.x) && scaled.y == std::floor(scaled.y) &&
           scaled.z == std::floor(scaled.z);
  };
  int bits = 1;
  while (!std::ranges::all_of(all, [&](const Triple& v) { return is_whole(v, bits); })) ++bits;
  return bits;
}

}  // namespace

Loss textbook_loss(const Query& query, const Case& numbers, bool compares_numbers) {
  const Proportions sizes = proportions_of(query, numbers);
  const double turn = loss_to_shallow_angle(query, sizes);
  return {std::max({turn * sizes.longest, turn > 0 ? loss_to_common_normal(query, sizes) : 0,
                    loss_to_small_radius(query, sizes), loss_to_sliver(query, sizes, compares_numbers),
                    loss_to_padding(query, sizes), loss_to_iteration(query, sizes)}),
          turn};
}

bool may_slip_through(const Query& query, const Case& numbers, const Value& exact) {
  const auto line = exact.on_mesh && !numbers.meshes.empty() ? line_towards_mesh(query, exact) : std::nullopt;
  if (!line) return false;
  const Triple origin = geo::to_double(line->origin);
  const Triple along = geo::to_double(line->direction);
  const auto [a, b, c] = exact.on_mesh->mesh->corners(exact.on_mesh->triangle);
  // A triple product has the bits of its three factors, and three more for its sums.
  const int bits = width_in_bits({a - origin, b - origin, c - origin}) + width_in_bits({b - a, c - a}) +
                   width_in_bits({along}) + 3;
  if (std::ldexp(unit_roundoff(query), bits) <= 1) return false;
  const double error =
      4 * kNoise * unit_roundoff(query) * std::max({largest(origin), largest(a), largest(b), largest(c)});
  const auto is_near_edge = [&](const Triple& from, const Triple& to) {
    return std::abs(dot(cross(along, to - from), from - origin)) <=
           error * length_of(along) * length_of(to - from);
  };
  return is_near_edge(a, b) || is_near_edge(b, c) || is_near_edge(c, a);
}

}  // namespace plumb::hunt
