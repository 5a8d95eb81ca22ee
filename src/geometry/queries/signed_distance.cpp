#include "geometry/queries/signed_distance.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "geometry/convex/rough_pair.h"
#include "geometry/queries/concave_depth.h"
#include "geometry/queries/nearest_cylinder.h"
#include "geometry/queries/nearest_round.h"
#include "geometry/queries/polyhedra.h"
#include "number/number.h"

// Radii only add to a convex pair's depth, so all of the work is on the cores. Where those are flat-sided and
// overlap, the shortest way out is perpendicular to a face of one or to an edge of each: the separating axis
// theorem (SAT).

namespace plumb::geo {
namespace {

/// The error of a searched direction, where no other is as short to within rounding.
constexpr double kDirectionError = 2e-7;

Vec searched_direction(const Double3& unit) {
  const auto bounded = [](double part) { return Number(Bounded{part, kDirectionError, 1}); };
  return {bounded(unit.x), bounded(unit.y), bounded(unit.z)};
}

/// What a core brings to the separating axis test.
template <class T>
struct Directions {
  std::vector<Vec3<T>> face_normals;
  std::vector<Vec3<T>> edges;
};

template <class T>
Directions<T> directions_of(const Core<T>& core) {
  if (std::holds_alternative<Box<T>>(core)) return {Box<T>::directions(), Box<T>::directions()};
  Directions<T> found;
  if (const auto* triangle = std::get_if<Triangle<T>>(&core)) found.face_normals = {triangle->normal()};
  for (const Span<T>& edge : edges_of(core)) found.edges.push_back(edge.direction);
  return found;
}

template <class T>
std::vector<Vec3<T>> separating_axes(const Core<T>& a, const Core<T>& b) {
  for (const Core<T>* core : {&b, &a}) {
    if (const auto* plane = std::get_if<Plane<T>>(core)) return {plane->normal};
  }
  if (is_polyhedral(a, b)) return {penetration_direction_of_polyhedra(a, b)};
  const Directions<T> of_a = directions_of(a);
  const Directions<T> of_b = directions_of(b);
  std::vector<Vec3<T>> axes = of_b.face_normals;
  // With two axis-aligned boxes, the other twelve axes only repeat these three.
  if (std::holds_alternative<Box<T>>(a) && std::holds_alternative<Box<T>>(b)) return axes;
  axes.insert(axes.end(), of_a.face_normals.begin(), of_a.face_normals.end());
  for (const Vec3<T>& u : of_a.edges) {
    for (const Vec3<T>& v : of_b.edges) axes.push_back(cross(u, v));
  }
  std::erase_if(axes, [](const Vec3<T>& axis) { return is_zero(axis); });
  if (!axes.empty()) return axes;
  // Both lie on one line, so any move off it separates them.
  if (of_a.edges.empty() && of_b.edges.empty()) return {unit_axis<T>(2)};
  return {any_perpendicular(of_a.edges.empty() ? of_b.edges[0] : of_a.edges[0])};
}

/// Of a point in a cone: through the base, and perpendicular to the side.
std::vector<Vec> ways_out_of(const Cone<Number>& cone, const Vec& point) {
  const Vec& axis = cone.axis.direction;
  Vec outward = axial_place(point, cone.axis).outward;
  if (is_zero(outward)) outward = any_perpendicular(axis);
  return {squared_length(axis) * outward + cone.radius * length(outward) * axis, -axis};
}

/// For a plane, a point, or what is parallel to a cylinder's axis. Empty for anything else.
template <class T>
std::vector<Vec3<T>> axes_with_curved(const Core<T>& a, const Core<T>& curved) {
  if (const auto* plane = std::get_if<Plane<T>>(&a)) return {-plane->normal};
  if (const Vec3<T>* point = std::get_if<Vec3<T>>(&a)) {
    if (const auto* cone = std::get_if<Cone<T>>(&curved)) return ways_out_of(*cone, *point);
    if (const Ring<T>* ring = ring_of(curved)) return {ring->normal};
  }
  if (!std::holds_alternative<Cylinder<T>>(curved)) return {};
  const auto& b = std::get<Cylinder<T>>(curved);
  const Span<T>* span = std::get_if<Span<T>>(&a);
  if (const auto* other = std::get_if<Cylinder<T>>(&a)) span = &other->axis;
  const Vec3<T>* point = std::get_if<Vec3<T>>(&a);
  if (span != nullptr && is_zero(cross(span->direction, b.axis.direction))) point = &span->origin;
  if (point == nullptr) return {};
  const Vec3<T> outward = axial_place(*point, b.axis).outward;
  return {b.axis.direction, is_zero(outward) ? any_perpendicular(b.axis.direction) : outward};
}

template <class T>
Proximity<T> proximity_of_cores(Core<T> a, const Core<T>& b) {
  return proximity(Rounded<T>{std::move(a), 0}, Rounded<T>{b, 0});
}

/// After more than the move that separates them, the closest points are the ones that were deepest.
template <class T>
SignedDistance<T> with_contacts(const Core<T>& a, const Core<T>& b, const T& depth, Vec3<T> normal,
                                const Vec3<T>& move) {
  const SignAudit unreported;
  Proximity<T> clear = proximity_of_cores(moved(a, T(2) * move), b);
  if (is_curved(b) && clear.overlap) {
    // A touch has a point but no features, so those are read from a little way off.
    Vec3<T> further;
    for (std::size_t axis = 0; axis < 3; ++axis)
      further[axis] = T::from_double(to_double(revolution_of(b).radius) / 8 * to_double(normal[axis]));
    const Vec3<T> point = clear.b.point;
    clear = proximity_of_cores(moved(a, move + further), b);
    clear.b.point = point;
  }
  SignedDistance<T> result{-depth, std::move(normal), clear.a, clear.b};
  result.a.point = clear.b.point - move;
  return result;
}

template <class T>
Answer<SignedDistance<T>> along_best_axis(const Core<T>& a, const Core<T>& b,
                                          const std::vector<Vec3<T>>& axes) {
  struct Candidate {
    Vec3<T> axis;
    T overlap;  ///< The depth times the axis's length.
    T depth;
  };
  std::optional<Candidate> best;
  for (const Vec3<T>& axis : axes) {
    const T size = length(axis);
    for (const Vec3<T>& direction : {axis, -axis}) {
      const std::optional<Vec3<T>> ahead = support_point(b, direction);
      const std::optional<Vec3<T>> behind = support_point(a, -direction);
      if (!ahead || !behind) continue;
      // A corner that won within rounding must bring the rounding of the product that it won by.
      const T overlap = is_polyhedral(a, b)
                            ? with_snapping_error(dot(direction, *ahead - *behind), direction, a, b)
                            : dot(direction, *ahead) - dot(direction, *behind);
      const T depth = overlap / size;
      if (!best || compare(depth, best->depth) < 0) best = {direction, overlap, depth};
    }
  }
  if (!best) return Reason::Inseparable;
  return with_contacts(a, b, best->depth, best->axis / length(best->axis),
                       (best->overlap / squared_length(best->axis)) * best->axis);
}

template <class T>
Answer<SignedDistance<T>> searched(const Core<T>& a, const Core<T>& b, const Proximity<T>& cores) {
  const RoughPair pair(trimmed(a, reach_of(b)), b);
  if (!std::isfinite(pair.found.size)) return Reason::Overflow;
  const bool is_circle = std::holds_alternative<Circle<T>>(b);
  Double3 on_circle;
  Penetration deepest =
      is_circle && !cores.overlap ? Penetration{0, pair.found.direction} : pair.penetration(&on_circle);
  // The search saw a segment, and so could lean a little along it. An endless span would then never come
  // clear.
  if (const auto* span = std::get_if<Span<T>>(&a); span != nullptr && !span->has_end()) {
    const Vec3<double> along = to_double(span->direction / length(span->direction));
    const double lean = dot(deepest.direction, along);
    if (lean < 0 || !span->has_start()) deepest.direction = deepest.direction - lean * along;
  }
  const Vec3<T> normal = searched_direction(deepest.direction);
  const Vec3<T> move = from_doubles(deepest.depth * deepest.direction);
  if (!cores.overlap) return SignedDistance<T>{cores.distance, normal, cores.a, cores.b};
  const T depth(Bounded{deepest.depth, deepest.error + pair.rounding, pair.found.size});
  if (!is_circle) return with_contacts<T>(a, b, depth, normal, move);
  const SignAudit unreported;
  const Vec3<T> point = pair.point(on_circle);
  return SignedDistance<T>{-depth, normal, nearest_cores<T>(point - move, a).b, {point, Feature::Rim}};
}

/// For cores that meet, where it makes no odds which point of the circle is taken, or the first is flat.
Answer<SignedDistance<Number>> from_point_of_circle(const Core<Number>& a, const Vec& point) {
  Answer<SignedDistance<Number>> found = signed_distance<Number>({a, 0}, {point, 0});
  if (!found) return found;
  SignedDistance<Number> result = *found;
  result.b.feature = Feature::Rim;
  return result;
}

/// A search cannot tell whether its point of the circle is on the flat core, so the normal is taken from one
/// that is.
Answer<SignedDistance<Number>> from_searched_touch(const Core<Number>& flat, const Proximity<Number>& cores) {
  const Answer<SignedDistance<Number>> found =
      from_point_of_circle(flat, nearest_cores<Number>(from_doubles(to_double(cores.a.point)), flat).b.point);
  if (!found) return found.reason();
  return SignedDistance<Number>{cores.distance, found->normal, cores.a, cores.b};
}

template <class T>
Answer<SignedDistance<T>> turned_round(const Answer<SignedDistance<T>>& found) {
  if (!found) return found;
  return SignedDistance<T>{found->signed_distance, -found->normal, found->b, found->a};
}

/// Requires the order of comes_after().
template <class T>
Answer<SignedDistance<T>> of_cores(const Core<T>& a, const Core<T>& b) {
  const Proximity<T> cores = proximity_of_cores(a, b);
  if (!cores.overlap && !cores.bounds)
    return SignedDistance<T>{cores.distance, (cores.a.point - cores.b.point) / cores.distance, cores.a,
                             cores.b};
  const bool has_plane = std::holds_alternative<Plane<T>>(a);
  if (const auto* circle = std::get_if<Circle<T>>(&b); circle != nullptr && cores.overlap && !has_plane) {
    if (std::holds_alternative<Circle<T>>(a))
      return SignedDistance<T>{cores.distance, circle->normal / length(circle->normal), cores.a, cores.b};
    if (cores.bounds && !is_solid(shape_of(a))) return from_searched_touch(a, cores);
    const bool is_settled = !is_solid(shape_of(a)) || are_coaxial(a, b) || sign(circle->radius) == 0;
    if (is_settled && !std::holds_alternative<Vec3<T>>(a)) return from_point_of_circle(a, cores.b.point);
  }
  // A disc with no radius would leave a search no size to go by.
  if (const auto* disc = std::get_if<Disc<T>>(&b); disc != nullptr && sign(disc->radius) == 0)
    return from_point_of_circle(a, disc->centre);
  const std::vector<Vec3<T>> axes = is_curved(b) ? axes_with_curved(a, b) : separating_axes(a, b);
  if (is_curved(b) && (axes.empty() || !cores.overlap)) return searched(a, b, cores);
  return along_best_axis(a, b, axes);
}

}  // namespace

std::optional<Vec> support_point(const Core<Number>& core, const Vec& direction) {
  if (is_curved(core)) return furthest_on_curved(core, direction).point;
  if (const auto* plane = std::get_if<Plane<Number>>(&core))
    return is_zero(cross(direction, plane->normal)) ? std::optional(plane->origin) : std::nullopt;
  if (const auto* span = std::get_if<Span<Number>>(&core); span != nullptr && !span->has_end()) {
    const int heading = sign(dot(direction, span->direction));
    return heading == 0 || (heading < 0 && span->has_start()) ? std::optional(span->origin) : std::nullopt;
  }
  if (const Vertices* vertices = shared_vertices(core))
    return (*vertices)[vertices->furthest_along(direction)];
  const SignAudit unreported;  // Corners that tie reach equally far.
  std::optional<Vec> furthest;
  Number max;
  for (Vec& corner : corners_of(core)) {
    Number along = dot(direction, corner);
    if (furthest && compare(along, max) <= 0) continue;
    max = std::move(along);
    furthest = std::move(corner);
  }
  return furthest;
}

template <class T>
Answer<SignedDistance<T>> signed_distance(const Shape<T>& a, const Shape<T>& b) {
  return signed_distance(rounded(a), rounded(b));
}

template <class T>
Answer<SignedDistance<T>> signed_distance(const Rounded<T>& a, const Rounded<T>& b) {
  const bool reversed = comes_after(a, b);
  const Rounded<T>& first = reversed ? b : a;
  const Rounded<T>& second = reversed ? a : b;
  const Polygon<T>* concave = concave_polygon(second.core);
  if (concave != nullptr && !std::holds_alternative<Plane<T>>(first.core))
    return reversed ? turned_round(out_of_concave(first, *concave)) : out_of_concave(first, *concave);
  if (const Polygon<T>* other = concave_polygon(first.core))
    return reversed ? out_of_concave(second, *other) : turned_round(out_of_concave(second, *other));
  // Points on a curve are seldom exact, and lose least near the origin.
  const Vec3<T> origin = is_curved(second.core) ? revolution_of(second.core).axis.origin : Vec3<T>{};
  Answer<SignedDistance<T>> cores = of_cores(moved(first.core, -origin), moved(second.core, -origin));
  if (!cores) return cores;
  SignedDistance<T> result = *cores;
  result.signed_distance = result.signed_distance - (first.radius + second.radius);
  result.a.point = origin + (result.a.point - first.radius * result.normal);
  result.b.point = origin + (result.b.point + second.radius * result.normal);
  return reversed ? turned_round<T>(result) : result;
}

template Answer<SignedDistance<Number>> signed_distance(const Rounded<Number>&, const Rounded<Number>&);
template Answer<SignedDistance<Number>> signed_distance(const Shape<Number>&, const Shape<Number>&);

}  // namespace plumb::geo
