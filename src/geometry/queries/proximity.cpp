#include "geometry/queries/proximity.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <type_traits>

#include "geometry/convex/rough_pair.h"
#include "geometry/queries/nearest_box.h"
#include "geometry/queries/nearest_cylinder.h"
#include "geometry/queries/nearest_round.h"
#include "geometry/queries/polyhedra.h"
#include "number/number.h"

namespace plumb::geo {
namespace {

/// Adds the radii to the closest points of two cores, which are `reach` apart. `clear` is the sign of the
/// gap.
template <class T>
Proximity<T> with_radii(const Nearest<T>& cores, const T& reach, int clear, const T& radius_a,
                        const T& radius_b) {
  Proximity<T> result{
      reach, cores.a, cores.b, false, cores.parallel ? Arrangement::Parallel : Arrangement::General, {}};
  const T radii = radius_a + radius_b;
  result.overlap = clear <= 0;
  if (sign(radii) == 0) return result;
  const Vec3<T> across = cores.b.point - cores.a.point;
  const T& whole = result.overlap ? radii : reach;
  result.distance = clear < 0 ? T(0) : abs(reach - radii);
  result.a.point = cores.a.point + (radius_a / whole) * across;
  result.b.point = result.overlap ? result.a.point : cores.b.point - (radius_b / whole) * across;
  return result;
}

template <class T>
Proximity<T> with_radii(const Nearest<T>& cores, const T& radius_a, const T& radius_b) {
  const T reach = sqrt(cores.squared);
  const T radii = radius_a + radius_b;
  const bool by_squares = cores.squared.is_exact() && !reach.is_exact();
  return with_radii(cores, reach, by_squares ? compare(cores.squared, radii * radii) : compare(reach, radii),
                    radius_a, radius_b);
}

/// The core's point nearest to one that GJK found. Its signs only choose between answers that all agree to
/// within GJK's error.
template <class T>
Contact<T> facing(const Core<T>& core, const Vec3<T>& probe) {
  const SignAudit unreported;
  return nearest_cores<T>(probe, core).b;
}

/// Requires that b is curved.
template <class T>
Proximity<T> iterated(const Rounded<T>& a, const Core<T>& b) {
  const RoughPair pair(trimmed(a.core, reach_of(b)), b);
  const GjkResult& found = pair.found;
  if (!std::isfinite(found.size)) {
    const T lost = T::from_double(found.size);
    return {lost, {{lost, lost, lost}}, {{lost, lost, lost}}, false, Arrangement::General, {{0, found.size}}};
  }
  // Looking back from each point names the other's feature, and makes the pair perpendicular to a line or
  // face.
  Nearest<T> cores{0, facing(a.core, pair.point(found.on_b)), facing<T>(b, pair.point(found.on_a))};
  // Near a circle's axis, looking back would magnify the rounding.
  cores.a.point = pair.point(
      std::holds_alternative<Circle<T>>(a.core) ? found.on_a : to_double(cores.a.point - pair.origin));
  cores.b.point = pair.point(found.on_b);

  const double radius = to_double(a.radius);
  // Two points within the radius prove an overlap, however loose the lower bound is.
  const bool is_deep = sign(a.radius) == 0
                           ? pair.is_deep()
                           : found.upper + pair.rounding + 2 * a.radius.bounded().error < radius;
  // Its error is judged beside the whole problem, even where the radius and the distance are both tiny.
  const T gap(
      Bounded{found.upper - radius, pair.error() + 2 * a.radius.bounded().error, found.size + radius});
  const int clear = is_deep ? -1 : sign(gap);
  Proximity<T> result = with_radii(cores, pair.bounded(found.upper), clear, a.radius, T(0));
  result.distance = clear < 0 ? T(0) : abs(gap);
  const double rounding = pair.rounding + 0x1p-51 * radius;
  result.bounds = {std::max(0.0, found.lower - rounding - radius),
                   is_deep ? 0 : std::max(0.0, found.upper + rounding - radius)};

  if (result.overlap) result.a.point = result.b.point;
  return result;
}

/// A cylinder lies inside the capsule with the same axis. If the capsules' closest points are straight out
/// from the axes, they are on the cylinders too, and no cap is involved.
template <class T>
std::optional<Proximity<T>> side_contact(const Rounded<T>& a, const Cylinder<T>& b) {
  const auto* other = std::get_if<Cylinder<T>>(&a.core);
  if (other == nullptr && is_curved(a.core)) return std::nullopt;
  Nearest<T> axes = swapped(nearest_cores<T>(b.axis, other != nullptr ? Core<T>(other->axis) : a.core));
  const Vec3<T> across = axes.b.point - axes.a.point;
  const auto square_to = [&](const Contact<T>& on_axis, const Cylinder<T>& cylinder) {
    return on_axis.feature == Feature::Along || sign(dot(across, cylinder.axis.direction)) == 0;
  };
  if (!square_to(axes.b, b) || (other != nullptr && !square_to(axes.a, *other))) return std::nullopt;
  axes.b.feature = Feature::Side;
  if (other != nullptr) axes.a.feature = Feature::Side;
  return with_radii(axes, other != nullptr ? other->radius : a.radius, b.radius);
}

/// Where a straight or flat core passes through a circle, which no search could prove.
std::optional<Vec> point_shared_with(const Core<Number>& core, const Circle<Number>& circle) {
  if (is_collapsed(core)) return std::nullopt;
  std::vector<Vec> points;
  if (const auto* span = std::get_if<Span<Number>>(&core)) {
    for (const Number& t : crossings(*span, circle)) points.push_back(span->at(t));
  } else if (const auto* triangle = std::get_if<Triangle<Number>>(&core)) {
    points = crossings(Plane<Number>{triangle->corners[0], triangle->normal()}, circle);
  } else if (const auto* flat = std::get_if<Polygon<Number>>(&core)) {
    points = crossings(Plane<Number>{flat->vertices[0], flat->normal()}, circle);
  } else if (const Ring<Number>* ring = ring_of(core)) {
    points = crossings(ring->plane(), circle);
  }
  const auto found = std::ranges::find_if(
      points, [&](const Vec& point) { return sign(nearest_cores<Number>(point, core).squared) == 0; });
  return found != points.end() ? std::optional(*found) : std::nullopt;
}

Proximity<Number> with_circle(const Rounded<Number>& a, const Circle<Number>& circle) {
  const bool is_all_alike = sign(circle.radius) == 0 || are_coaxial(a.core, circle);
  const std::optional<Vec> point = is_all_alike ? any_point_of(circle) : point_shared_with(a.core, circle);
  if (!point) return iterated<Number>(a, circle);
  Nearest<Number> pair = nearest_cores<Number>(a.core, *point);
  pair.b.feature = Feature::Rim;
  pair.parallel = is_all_alike && sign(circle.radius) > 0;
  return with_radii(pair, a.radius, Number(0));
}

Proximity<Number> by_pieces(const Polygon<Number>& polygon, const Rounded<Number>& curved) {
  const std::vector<Triangle<Number>> pieces = polygon.pieces();
  const auto to_piece = [&](const Triangle<Number>& piece) { return proximity<Number>({piece, 0}, curved); };
  const Triangle<Number>* best = nullptr;
  double min = 0;
  for (const Triangle<Number>& piece : pieces) {
    const SignAudit audit;
    const Proximity<Number> found = to_piece(piece);
    const double rank =
        found.overlap && audit.certainty() == Certainty::Proven ? -1 : to_double(found.distance);
    if (best != nullptr && !(rank < min)) continue;
    best = &piece;
    min = rank;
  }
  Proximity<Number> result = to_piece(best != nullptr ? *best : pieces[0]);
  result.a = contact_on(polygon, result.a.point);
  return result;
}

/// Requires the order of comes_after().
template <class T>
Proximity<T> in_order(const Rounded<T>& a, const Rounded<T>& b) {
  if (!is_curved(b.core) || std::holds_alternative<Vec3<T>>(a.core) ||
      std::holds_alternative<Plane<T>>(a.core))
    return with_radii(nearest_cores(a.core, b.core), a.radius, b.radius);
  if (const Polygon<T>* polygon = concave_polygon(a.core)) return by_pieces(*polygon, b);
  if (const auto* circle = std::get_if<Circle<T>>(&b.core)) return with_circle(a, *circle);
  if (const auto* cylinder = std::get_if<Cylinder<T>>(&b.core)) {
    if (const auto* other = std::get_if<Cylinder<T>>(&a.core)) {
      if (const auto pair = nearest_if_parallel(*other, *cylinder)) return with_radii(*pair, T(0), T(0));
    }
    if (const auto side = side_contact(a, *cylinder)) return *side;
  }
  return iterated(a, b.core);
}

/// Which face of the core looks straight along the direction, if one does. What is flat looks both ways.
std::optional<std::size_t> face_along(const Core<Number>& core, const Vec& direction) {
  if (const auto* solid = std::get_if<Polytope<Number>>(&core)) return face_towards(*solid, direction);
  const auto is_square = [&](const Vec& normal) { return is_zero(cross(normal, direction)); };
  bool has_one = std::holds_alternative<Plane<Number>>(core);
  if (std::holds_alternative<Box<Number>>(core))
    has_one = std::ranges::any_of(Box<Number>::directions(), is_square);
  if (const auto* triangle = std::get_if<Triangle<Number>>(&core)) has_one = is_square(triangle->normal());
  if (const auto* flat = std::get_if<Polygon<Number>>(&core)) has_one = is_square(flat->normal());
  return has_one && !is_collapsed(core) && !is_zero(direction) ? std::optional<std::size_t>(0) : std::nullopt;
}

/// Parallel faces are closest at corners and edges too, which is where the search finds them.
template <class T>
void name_parallel_faces(const Core<T>& a, const Core<T>& b, Proximity<T>& result) {
  if (result.overlap || std::holds_alternative<Vec3<T>>(a) || std::holds_alternative<Vec3<T>>(b)) return;
  const SignAudit unreported;
  const Vec3<T> direction = result.b.point - result.a.point;
  const std::optional<std::size_t> of_a = face_along(a, direction);
  const std::optional<std::size_t> of_b = of_a ? face_along(b, -direction) : std::nullopt;
  if (!of_a || !of_b) return;
  if (std::holds_alternative<Polytope<T>>(a)) result.a.index = *of_a;
  if (std::holds_alternative<Polytope<T>>(b)) result.b.index = *of_b;
  result.a.feature = result.b.feature = Feature::Face;
  result.arrangement = Arrangement::Parallel;
}

}  // namespace

template <class T>
Proximity<T> proximity(const Shape<T>& a, const Shape<T>& b) {
  return proximity(rounded(a), rounded(b));
}

template <class T>
Proximity<T> proximity(const Rounded<T>& a, const Rounded<T>& b) {
  const bool reversed = comes_after(a, b);
  Proximity<T> result = reversed ? in_order(b, a) : in_order(a, b);
  if (reversed) std::swap(result.a, result.b);
  name_parallel_faces(a.core, b.core, result);
  if (is_collapsed(a.core) || is_collapsed(b.core)) result.arrangement = Arrangement::Collapsed;
  return result;
}

template <class T>
Nearest<T> nearest_cores(const Core<T>& a, const Core<T>& b) {
  if (is_polyhedral(a, b)) return nearest_polyhedra(a, b);
  return std::visit(
      []<class A, class B>(const A& first, const B& second) -> Nearest<T> {
        if constexpr (requires { nearest(first, second); }) {
          return nearest(first, second);
        } else if constexpr (requires { nearest(second, first); }) {
          return swapped(nearest(second, first));
        } else {
          throw std::logic_error("This pair has no closed form");
        }
      },
      a, b);
}

template Nearest<Number> nearest_cores(const Core<Number>&, const Core<Number>&);
template Proximity<Number> proximity(const Rounded<Number>&, const Rounded<Number>&);
template Proximity<Number> proximity(const Shape<Number>&, const Shape<Number>&);

}  // namespace plumb::geo
