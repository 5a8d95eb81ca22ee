#include "geometry/proximity.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "geometry/convex.h"
#include "geometry/nearest_box.h"
#include "geometry/nearest_cylinder.h"
#include "number/number.h"

namespace plumb::geo {
namespace {

template <class T>
using Core = std::variant<Vec3<T>, Span<T>, Plane<T>, Triangle<T>, Box<T>, Cylinder<T>>;

/// Everything within a radius of a core. Spheres, capsules and tubes need nothing more.
template <class T>
struct Rounded {
  Core<T> core;
  T radius;
};

template <class T>
Rounded<T> rounded(const Shape<T>& shape) {
  return std::visit(
      []<class S>(const S& s) -> Rounded<T> {
        if constexpr (std::is_same_v<S, Sphere<T>>) {
          return {s.centre, s.radius};
        } else if constexpr (std::is_same_v<S, Capsule<T>>) {
          return {s.axis, s.radius};
        } else {
          return {s, 0};
        }
      },
      shape);
}

template <class T>
bool is_collapsed(const Core<T>& core) {
  if (const auto* span = std::get_if<Span<T>>(&core)) return is_zero(span->direction);
  const auto* triangle = std::get_if<Triangle<T>>(&core);
  return triangle != nullptr && is_zero(triangle->normal());
}

/// Any fixed order of two cores will do: it makes ties come out the same whichever was named first.
template <class T>
bool comes_after(const Rounded<T>& a, const Rounded<T>& b) {
  if (a.core.index() != b.core.index()) return a.core.index() > b.core.index();
  const auto numbers = [](const Rounded<T>& shape) {
    std::vector<double> all{to_double(shape.radius)};
    const auto add = [&](const Vec3<T>& v) {
      all.insert(all.end(), {to_double(v.x), to_double(v.y), to_double(v.z)});
    };
    for_each_part(shape.core, add, add, [&](const T& r) { all.push_back(to_double(r)); });
    if (const auto* span = std::get_if<Span<T>>(&shape.core)) all.push_back(static_cast<int>(span->extent));
    return all;
  };
  return !std::holds_alternative<Vec3<T>>(a.core) && numbers(a) > numbers(b);
}

/// Adds the radii to the closest points of two cores, which are `reach` apart.
template <class T>
Proximity<T> with_radii(const Nearest<T>& cores, const T& reach, const T& radius_a, const T& radius_b) {
  Proximity<T> result{
      reach, cores.a, cores.b, false, cores.parallel ? Arrangement::Parallel : Arrangement::General, {}};
  const T radii = radius_a + radius_b;
  const int clear = compare(reach, radii);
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
  return with_radii(cores, sqrt(cores.squared), radius_a, radius_b);
}

/// The core in doubles, measured from the start of `near`'s axis. A span is cut to the part alongside `near`.
template <class T>
Convex as_convex(const Core<T>& core, const Cylinder<T>& near) {
  Convex body;
  const auto add = [&](const Vec3<T>& p) { body.corners[body.count++] = to_double(p - near.axis.origin); };
  if (const auto* span = std::get_if<Span<T>>(&core)) {
    const Vec3<T>& d = near.axis.direction;
    const T reach = abs(d.x) + abs(d.y) + abs(d.z) + near.radius;
    const T pace = abs(span->direction.x) + abs(span->direction.y) + abs(span->direction.z);
    const T middle = dot(near.axis.origin - span->origin, span->direction);
    // pace is between one and two times the direction's length, and needs no root.
    add(clamped(*span, middle - reach * pace, squared_length(span->direction)).point);
    add(clamped(*span, middle + reach * pace, squared_length(span->direction)).point);
  } else if (const auto* triangle = std::get_if<Triangle<T>>(&core)) {
    for (const Vec3<T>& corner : triangle->corners) add(corner);
  } else if (const auto* box = std::get_if<Box<T>>(&core)) {
    for (std::size_t i = 0; i < 8; ++i) add(box->corner(i));
  } else {
    const auto& cylinder = std::get<Cylinder<T>>(core);
    add(cylinder.axis.origin);
    add(cylinder.axis.end());
    body.disc_normal = to_double(cylinder.axis.direction);
    body.disc_radius = to_double(cylinder.radius);
  }
  return body;
}

/// How far the true shape may be from its numbers, where those are not exact.
template <class T>
double uncertainty(const Core<T>& core) {
  double sum = 0;
  const auto add_number = [&](const T& n) { sum += n.is_exact() ? 0 : n.bounded().error; };
  const auto add = [&](const Vec3<T>& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) add_number(v[axis]);
  };
  for_each_part(core, add, add, add_number);
  if (const auto* cylinder = std::get_if<Cylinder<T>>(&core)) {
    sum *= 1 + to_double(cylinder->radius /
                         length(cylinder->axis.direction));  // An error in the axis tilts the caps.
  }
  return sum;
}

/// The core's point nearest to one that was iterated. Its signs only choose between answers that all agree to
/// within the iteration's error.
template <class T>
Contact<T> facing(const Core<T>& core, const Vec3<T>& probe) {
  const SignAudit unreported;
  return std::visit([&](const auto& shape) { return nearest(probe, shape).b; }, core);
}

template <class T>
Proximity<T> iterated(const Rounded<T>& a, const Cylinder<T>& b) {
  const Core<T> cylinder = b;
  const Separation found = separation(as_convex(a.core, b), as_convex(cylinder, b));
  const double rounding = 0x1p-48 * found.size + uncertainty(a.core) + uncertainty(cylinder);
  const double error = found.upper - found.lower + rounding;
  const auto number = [&](double value) { return T(Bounded{value, error, found.size}); };
  const auto point = [&](const Vec3<double>& p) {
    return b.axis.origin + Vec3<T>{number(p.x), number(p.y), number(p.z)};
  };
  // Looking back from each point names the other's feature, and makes the pair square to a line or face.
  Nearest<T> cores{0, facing(a.core, point(found.on_b)), facing(cylinder, point(found.on_a))};
  cores.a.point = point(to_double(cores.a.point - b.axis.origin));
  cores.b.point = point(found.on_b);
  Proximity<T> result = with_radii(cores, number(found.upper), a.radius, T(0));
  const double radius = to_double(a.radius);
  result.bounds = {std::max(0.0, found.lower - rounding - radius),
                   std::max(0.0, found.upper + rounding - radius)};
  if (result.overlap && found.lower <= radius + rounding && found.upper <= radius + rounding)
    result.distance = 0;
  return result;
}

/// Requires that a's core comes no later than b's in Core, and is not a cylinder unless b's is.
template <class T>
Nearest<T> closed_form(const Core<T>& a, const Core<T>& b) {
  return std::visit(
      [](const auto& first, const auto& second) -> Nearest<T> {
        if constexpr (requires { nearest(first, second); }) {
          return nearest(first, second);
        } else {
          return {};
        }
      },
      a, b);
}

/// A cylinder lies inside the capsule with the same axis. If the capsules' closest points are straight out
/// from the axes, they are on the cylinders too, and no cap is involved.
template <class T>
std::optional<Proximity<T>> side_contact(const Rounded<T>& a, const Cylinder<T>& b) {
  const auto* other = std::get_if<Cylinder<T>>(&a.core);
  Nearest<T> axes = swapped(closed_form<T>(b.axis, other != nullptr ? Core<T>(other->axis) : a.core));
  const Vec3<T> across = axes.b.point - axes.a.point;
  const auto square_to = [&](const Contact<T>& on_axis, const Cylinder<T>& cylinder) {
    return on_axis.feature == Feature::Along || sign(dot(across, cylinder.axis.direction)) == 0;
  };
  if (!square_to(axes.b, b) || (other != nullptr && !square_to(axes.a, *other))) return std::nullopt;
  axes.b.feature = Feature::Side;
  if (other != nullptr) axes.a.feature = Feature::Side;
  return with_radii(axes, other != nullptr ? other->radius : a.radius, b.radius);
}

template <class T>
Proximity<T> in_order(const Rounded<T>& a, const Rounded<T>& b) {
  const auto* cylinder = std::get_if<Cylinder<T>>(&b.core);
  if (cylinder == nullptr || std::holds_alternative<Vec3<T>>(a.core) ||
      std::holds_alternative<Plane<T>>(a.core)) {
    return with_radii(closed_form(a.core, b.core), a.radius, b.radius);
  }
  if (const auto* other = std::get_if<Cylinder<T>>(&a.core)) {
    if (const auto pair = nearest_if_parallel(*other, *cylinder)) return with_radii(*pair, T(0), T(0));
  }
  if (const auto side = side_contact(a, *cylinder)) return *side;
  return iterated(a, *cylinder);
}

}  // namespace

template <class T>
Proximity<T> proximity(const Shape<T>& a, const Shape<T>& b) {
  const Rounded<T> first = rounded(a);
  const Rounded<T> second = rounded(b);
  const bool reversed = comes_after(first, second);
  Proximity<T> result = reversed ? in_order(second, first) : in_order(first, second);
  if (reversed) std::swap(result.a, result.b);
  if (is_collapsed(first.core) || is_collapsed(second.core)) result.arrangement = Arrangement::Collapsed;
  return result;
}

template Proximity<Number> proximity(const Shape<Number>&, const Shape<Number>&);

}  // namespace plumb::geo
