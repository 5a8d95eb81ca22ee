#include "geometry/queries/signed_distance.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "geometry/convex/convex_pair.h"
#include "geometry/queries/nearest_cylinder.h"
#include "number/number.h"

// Radii only add to a depth, so all of the work is on the cores. Where those are flat-sided and overlap, the
// shortest way out is square to a face of one or to an edge of each: the separating axis theorem (SAT).

namespace plumb::geo {
namespace {

/// The error of a searched direction, where no other is as short to within rounding.
constexpr double kDirectionError = 2e-7;

/// The support function: the greatest dot product of the direction with a point of the core. Empty if there
/// is no greatest.
template <class T>
std::optional<T> support_along(const Core<T>& core, const Vec3<T>& direction) {
  if (const auto* cylinder = std::get_if<Cylinder<T>>(&core))
    return dot(direction, furthest_along(*cylinder, direction).point);
  if (const auto* plane = std::get_if<Plane<T>>(&core))
    return is_zero(cross(direction, plane->normal)) ? std::optional(dot(direction, plane->origin))
                                                    : std::nullopt;
  if (const auto* span = std::get_if<Span<T>>(&core); span != nullptr && !span->has_end()) {
    const int heading = sign(dot(direction, span->direction));
    return heading == 0 || (heading < 0 && span->has_start()) ? std::optional(dot(direction, span->origin))
                                                              : std::nullopt;
  }
  const SignAudit unreported;  // Corners that tie reach equally far.
  std::optional<T> max;
  for (const Vec3<T>& corner : corners_of(core)) {
    T along = dot(direction, corner);
    if (!max || compare(along, *max) > 0) max = std::move(along);
  }
  return max;
}

/// What a core brings to the separating axis test.
template <class T>
struct Directions {
  std::vector<Vec3<T>> face_normals;
  std::vector<Vec3<T>> edges;
};

template <class T>
Directions<T> directions_of(const Core<T>& core) {
  Directions<T> found;
  std::visit(
      [&]<class Kind>(const Kind& shape) {
        if constexpr (AnyPolytope<Kind>) {
          found = {shape.face_normals(), shape.edge_directions()};
          // The first of equally short ways out wins, and a box should give z.
          std::ranges::reverse(found.face_normals);
          std::ranges::reverse(found.edges);
        } else {
          if constexpr (std::is_same_v<Kind, Triangle<T>>) found.face_normals = {shape.normal()};
          for (const Span<T>& edge : edges_of(core)) found.edges.push_back(edge.direction);
        }
      },
      core);
  return found;
}

template <class T>
std::vector<Vec3<T>> separating_axes(const Core<T>& a, const Core<T>& b) {
  for (const Core<T>* core : {&b, &a}) {
    if (const auto* plane = std::get_if<Plane<T>>(core)) return {plane->normal};
  }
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
  // Both lie on one line, so any move off it parts them.
  if (of_a.edges.empty() && of_b.edges.empty()) return {unit_axis<T>(2)};
  return {any_perpendicular(of_a.edges.empty() ? of_b.edges[0] : of_a.edges[0])};
}

/// For a plane, a point, or what is parallel to the cylinder's axis. Empty for anything else.
template <class T>
std::vector<Vec3<T>> separating_axes(const Core<T>& a, const Cylinder<T>& b) {
  if (const auto* plane = std::get_if<Plane<T>>(&a)) return {-plane->normal};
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

/// After more than the move that parts them, the closest points are the ones that were deepest.
template <class T>
SignedDistance<T> with_contacts(const Core<T>& a, const Core<T>& b, const T& depth, Vec3<T> normal,
                                const Vec3<T>& move) {
  const SignAudit unreported;
  Proximity<T> clear = proximity_of_cores(moved(a, T(2) * move), b);
  if (const auto* cylinder = std::get_if<Cylinder<T>>(&b); cylinder != nullptr && clear.overlap) {
    // A touch has a point but no features, so those are read from a little way off.
    Vec3<T> further;
    for (std::size_t axis = 0; axis < 3; ++axis)
      further[axis] = T::from_double(to_double(cylinder->radius) / 8 * to_double(normal[axis]));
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
      const std::optional<T> ahead = support_along(b, direction);
      const std::optional<T> behind = support_along(a, -direction);
      if (!ahead || !behind) continue;
      const T overlap = *ahead + *behind;
      const T depth = overlap / size;
      if (!best || compare(depth, best->depth) < 0) best = {direction, overlap, depth};
    }
  }
  if (!best) return Reason::Inseparable;
  return with_contacts(a, b, best->depth, best->axis / length(best->axis),
                       (best->overlap / squared_length(best->axis)) * best->axis);
}

template <class T>
Answer<SignedDistance<T>> searched(const Core<T>& a, const Cylinder<T>& b, const Proximity<T>& cores) {
  const ConvexPair<T> pair(trimmed(a, b), b);
  if (!std::isfinite(pair.found.size)) return Reason::Overflow;
  Penetration deepest = pair.penetration();
  // The search saw a segment, and so could lean a little along it. An endless span would then never come
  // clear.
  if (const auto* span = std::get_if<Span<T>>(&a); span != nullptr && !span->has_end()) {
    const Vec3<double> along = to_double(span->direction / length(span->direction));
    const double lean = dot(deepest.direction, along);
    if (lean < 0 || !span->has_start()) deepest.direction = deepest.direction - lean * along;
  }
  Vec3<T> normal;
  Vec3<T> move;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    normal[axis] = T(Bounded{deepest.direction[axis], kDirectionError, 1});
    move[axis] = T::from_double(deepest.depth * deepest.direction[axis]);
  }
  if (!cores.overlap) return SignedDistance<T>{cores.distance, normal, cores.a, cores.b};
  return with_contacts<T>(a, b, T(Bounded{deepest.depth, pair.depth_error(), pair.found.size}), normal, move);
}

/// Requires the order of comes_after().
template <class T>
Answer<SignedDistance<T>> of_cores(const Core<T>& a, const Core<T>& b) {
  const Proximity<T> cores = proximity_of_cores(a, b);
  if (!cores.overlap && !cores.bounds)
    return SignedDistance<T>{cores.distance, (cores.a.point - cores.b.point) / cores.distance, cores.a,
                             cores.b};
  const auto* cylinder = std::get_if<Cylinder<T>>(&b);
  const std::vector<Vec3<T>> axes =
      cylinder != nullptr ? separating_axes(a, *cylinder) : separating_axes(a, b);
  if (cylinder != nullptr && (axes.empty() || !cores.overlap)) return searched(a, *cylinder, cores);
  return along_best_axis(a, b, axes);
}

}  // namespace

template <class T>
Answer<SignedDistance<T>> signed_distance(const Shape<T>& a, const Shape<T>& b) {
  return signed_distance(rounded(a), rounded(b));
}

template <class T>
Answer<SignedDistance<T>> signed_distance(const Rounded<T>& a, const Rounded<T>& b) {
  const bool reversed = comes_after(a, b);
  const Rounded<T>& first = reversed ? b : a;
  const Rounded<T>& second = reversed ? a : b;
  // Points on a cylinder are seldom exact, and lose least near the origin.
  const auto* cylinder = std::get_if<Cylinder<T>>(&second.core);
  const Vec3<T> origin = cylinder != nullptr ? cylinder->axis.origin : Vec3<T>{};
  Answer<SignedDistance<T>> cores = of_cores(moved(first.core, -origin), moved(second.core, -origin));
  if (!cores) return cores;
  SignedDistance<T> result = *cores;
  result.signed_distance = result.signed_distance - (first.radius + second.radius);
  result.a.point = origin + (result.a.point - first.radius * result.normal);
  result.b.point = origin + (result.b.point + second.radius * result.normal);
  if (reversed) {
    std::swap(result.a, result.b);
    result.normal = -result.normal;
  }
  return result;
}

template Answer<SignedDistance<Number>> signed_distance(const Rounded<Number>&, const Rounded<Number>&);
template Answer<SignedDistance<Number>> signed_distance(const Shape<Number>&, const Shape<Number>&);

}  // namespace plumb::geo
