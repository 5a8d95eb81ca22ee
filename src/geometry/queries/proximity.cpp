#include "geometry/queries/proximity.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <type_traits>

#include "geometry/convex/convex_pair.h"
#include "geometry/queries/nearest_cylinder.h"
#include "geometry/queries/nearest_polytope.h"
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
  return std::visit([&](const auto& shape) { return nearest(probe, shape).b; }, core);
}

template <class T>
Proximity<T> by_gjk(const Rounded<T>& a, const Cylinder<T>& b) {
  const ConvexPair<T> pair(trimmed(a.core, b), b);
  const GjkResult& found = pair.found;
  const auto point = [&](const Vec3<double>& p) { return b.axis.origin + pair.bounded(p); };
  // Looking back from each point names the other's feature, and makes the pair square to a line or face.
  Nearest<T> cores{0, facing(a.core, point(found.on_b)), facing<T>(b, point(found.on_a))};
  cores.a.point = point(to_double(cores.a.point - b.axis.origin));
  cores.b.point = point(found.on_b);
  // The distance cannot tell a touch from a deep overlap, and only the first is in doubt.
  const bool is_deep = found.lower == 0 && sign(a.radius) == 0 && std::isfinite(found.size) &&
                       ((found.is_inside && pair.rounding < 1e-12 * found.size) ||
                        pair.penetration().depth > pair.depth_error());
  const double radius = to_double(a.radius);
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

/// Requires the order of comes_after().
template <class T>
Proximity<T> in_order(const Rounded<T>& a, const Rounded<T>& b) {
  const auto* cylinder = std::get_if<Cylinder<T>>(&b.core);
  if (cylinder == nullptr || std::holds_alternative<Vec3<T>>(a.core) ||
      std::holds_alternative<Plane<T>>(a.core)) {
    return with_radii(nearest_cores(a.core, b.core), a.radius, b.radius);
  }
  if (const auto* other = std::get_if<Cylinder<T>>(&a.core)) {
    if (const auto pair = nearest_if_parallel(*other, *cylinder)) return with_radii(*pair, T(0), T(0));
  }
  if (const auto side = side_contact(a, *cylinder)) return *side;
  return by_gjk(a, *cylinder);
}

/// Whether the core has a face that looks straight along the direction. What is flat looks both ways.
template <class T>
bool has_face_towards(const Core<T>& core, const Vec3<T>& direction) {
  return std::visit(
      [&]<class Kind>(const Kind& shape) {
        if constexpr (AnyPolytope<Kind>) {
          for (std::size_t i = 0; i < shape.face_count(); ++i) {
            const Vec3<T> normal = shape.face(i).normal;
            if (sign(dot(normal, direction)) > 0 && is_zero(cross(normal, direction))) return true;
          }
        } else if constexpr (std::is_same_v<Kind, Triangle<T>>) {
          return !is_collapsed(core) && is_zero(cross(shape.normal(), direction));
        }
        return std::is_same_v<Kind, Plane<T>>;
      },
      core);
}

/// Parallel faces are closest at corners and edges too, which is where the search finds them.
template <class T>
void name_parallel_faces(const Core<T>& a, const Core<T>& b, Proximity<T>& result) {
  if (result.overlap || std::holds_alternative<Vec3<T>>(a) || std::holds_alternative<Vec3<T>>(b)) return;
  const SignAudit unreported;
  const Vec3<T> direction = result.b.point - result.a.point;
  if (!has_face_towards(a, direction) || !has_face_towards(b, -direction)) return;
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
  return std::visit(
      []<class A, class B>(const A& first, const B& second) -> Nearest<T> {
        if constexpr (requires { nearest(first, second); }) {
          return nearest(first, second);
        } else if constexpr (requires { nearest(second, first); }) {
          return swapped(nearest(second, first));
        } else {
          static_assert(std::is_same_v<A, Cylinder<T>> || std::is_same_v<B, Cylinder<T>>,
                        "A core needs a nearest() with each other core");
          throw std::logic_error("This pair with a cylinder has no closed form");
        }
      },
      a, b);
}

template Nearest<Number> nearest_cores(const Core<Number>&, const Core<Number>&);
template Proximity<Number> proximity(const Rounded<Number>&, const Rounded<Number>&);
template Proximity<Number> proximity(const Shape<Number>&, const Shape<Number>&);

}  // namespace plumb::geo
