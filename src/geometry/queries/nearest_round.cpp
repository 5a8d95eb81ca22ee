#include "geometry/queries/nearest_round.h"

#include "geometry/queries/clip_line.h"
#include "geometry/queries/nearest_cylinder.h"

namespace plumb::geo {
namespace {

/// The point of the rim that lies that way from the centre, in the ring's plane. Any will do for zero.
Vec rim_towards(const Ring<Number>& ring, const Vec& outward) {
  return is_zero(outward) ? any_point_of(ring) : ring.centre + (ring.radius / length(outward)) * outward;
}

Ring<Number> base_of(const Cone<Number>& cone) {
  return {cone.axis.origin, cone.radius, cone.axis.direction};
}

Vec outward_from(const Ring<Number>& ring, const Vec& p) {
  return axial_place(p, {ring.centre, ring.normal}).outward;
}

Nearest<Number> to_rim(const Vec& p, const Ring<Number>& ring) {
  const Vec outward = outward_from(ring, p);
  // Where the root is not exact, the difference of the squares still is.
  const Number reach = length(outward);
  const Number excess = squared_length(outward) - ring.radius * ring.radius;
  const Number gap =
      !reach.is_exact() && excess.is_exact() ? excess / (reach + ring.radius) : reach - ring.radius;
  return {squared_length(p - ring.centre - outward) + gap * gap,
          {p},
          {rim_towards(ring, outward), Feature::Rim},
          is_zero(outward) && sign(ring.radius) > 0};
}

Contact<Number> furthest_on_ring(const Ring<Number>& ring, const Vec& direction, Feature if_square) {
  const Vec across = cross(cross(ring.normal, direction), ring.normal);
  if (is_zero(across) && if_square != Feature::Rim) return {ring.centre, if_square};
  return {rim_towards(ring, across), Feature::Rim};
}

/// Between the plane and the segment from the core's lowest point to its highest, which is in a convex core.
Nearest<Number> by_extremes(const Plane<Number>& plane, const Core<Number>& curved, Feature between) {
  const Contact<Number> lowest = furthest_on_curved(curved, -plane.normal);
  const Contact<Number> highest = furthest_on_curved(curved, plane.normal);
  Nearest<Number> pair = swapped(nearest(segment(lowest.point, highest.point), plane));
  if (pair.b.feature == Feature::Along) {
    pair.b.feature = between;
  } else {
    pair.b = pair.b.feature == Feature::Start ? lowest : highest;
    pair.parallel = pair.b.feature != Feature::Rim && pair.b.feature != Feature::Vertex;
  }
  return pair;
}

}  // namespace

Vec any_point_of(const Ring<Number>& ring) { return rim_towards(ring, any_perpendicular(ring.normal)); }

Contact<Number> furthest_on_curved(const Core<Number>& curved, const Vec& direction) {
  if (const auto* cylinder = std::get_if<Cylinder<Number>>(&curved))
    return furthest_along(*cylinder, direction);
  if (const Ring<Number>* ring = ring_of(curved)) {
    return furthest_on_ring(*ring, direction,
                            std::holds_alternative<Disc<Number>>(curved) ? Feature::Face : Feature::Rim);
  }
  const auto& cone = std::get<Cone<Number>>(curved);
  Contact<Number> base = furthest_on_ring(base_of(cone), direction, Feature::Cap);
  const SignAudit unreported;  // Where they tie, they reach equally far.
  const int beyond = sign(dot(direction, cone.axis.end() - base.point));
  if (beyond < 0) return base;
  return {cone.axis.end(), beyond > 0 ? Feature::Vertex : Feature::Side};
}

Nearest<Number> nearest(const Vec& p, const Circle<Number>& circle) { return to_rim(p, circle); }

Nearest<Number> nearest(const Vec& p, const Disc<Number>& disc) {
  const int beyond = compare(squared_length(outward_from(disc, p)), disc.radius * disc.radius);
  if (beyond > 0) return to_rim(p, disc);
  Nearest<Number> pair = nearest(p, disc.plane());
  if (beyond == 0) pair.b.feature = Feature::Rim;
  return pair;
}

/// In the half plane through the axis and the point, the cone is a right triangle.
Nearest<Number> nearest(const Vec& p, const Cone<Number>& cone) {
  const auto [along, outward] = axial_place(p, cone.axis);
  if (sign(along) <= 0 && compare(squared_length(outward), cone.radius * cone.radius) <= 0) {
    Nearest<Number> pair = nearest(p, Disc<Number>{base_of(cone)});
    if (pair.b.feature == Feature::Face) pair.b.feature = Feature::Cap;
    return pair;
  }
  if (const int below_apex = compare(1, along); below_apex >= 0 && sign(along) > 0) {
    const Number width = cone.radius * (1 - along);
    const int beyond = compare(squared_length(outward), width * width);
    if (beyond < 0) return meeting<Number>({p}, Feature::Inside);
    if (beyond == 0) return meeting<Number>({p}, below_apex == 0 ? Feature::Vertex : Feature::Side);
  }
  if (is_zero(outward)) return between<Number>({p}, {cone.axis.end(), Feature::Vertex});
  // The distance is found in that half plane, where it needs fewer roots than the point does.
  const Number squared_height = squared_length(cone.axis.direction);
  const Number past_rim = length(outward) - cone.radius;
  const Number squared_slant = squared_height + cone.radius * cone.radius;
  const Number top = along * squared_height - past_rim * cone.radius;
  const SignAudit unreported;  // The three cases agree where they meet.
  if (sign(top) <= 0) return to_rim(p, base_of(cone));
  if (compare(top, squared_slant) >= 0) return between<Number>({p}, {cone.axis.end(), Feature::Vertex});
  const Number past_side = past_rim + along * cone.radius;
  return {past_side * past_side * squared_height / squared_slant,
          {p},
          {lerp(rim_towards(base_of(cone), outward), cone.axis.end(), top / squared_slant), Feature::Side}};
}

Nearest<Number> nearest(const Plane<Number>& plane, const Cone<Number>& cone) {
  return by_extremes(plane, cone, Feature::Inside);
}

Nearest<Number> nearest(const Plane<Number>& plane, const Cylinder<Number>& cylinder) {
  return by_extremes(plane, cylinder, Feature::Inside);
}

Nearest<Number> nearest(const Plane<Number>& plane, const Disc<Number>& disc) {
  return by_extremes(plane, disc, Feature::Face);
}

Nearest<Number> nearest(const Plane<Number>& plane, const Circle<Number>& circle) {
  const std::vector<Vec> points = crossings(plane, circle);
  if (!points.empty()) return meeting<Number>({points[0], Feature::Face}, Feature::Rim);
  Nearest<Number> pair = by_extremes(plane, circle, Feature::Rim);
  pair.parallel = is_zero(cross(plane.normal, circle.normal));
  return pair;
}

std::vector<Number> crossings(const Span<Number>& line, const Circle<Number>& circle) {
  const Number height = dot(circle.normal, line.origin - circle.centre);
  if (const Number rate = dot(circle.normal, line.direction); sign(rate) != 0) {
    const Number t = -height / rate;
    if (compare(squared_length(line.at(t) - circle.centre), circle.radius * circle.radius) == 0) return {t};
    return {};
  }
  const Stretch<Number> chord =
      sign(height) == 0 ? through_ball(line, circle.centre, circle.radius) : std::nullopt;
  if (!chord || !chord->from || !chord->to) return {};
  return {*chord->from, *chord->to};
}

std::vector<Vec> crossings(const Plane<Number>& plane, const Circle<Number>& circle) {
  if (is_zero(cross(plane.normal, circle.normal))) return {};
  const Span<Number> line = common_line(circle.plane(), plane);
  const Stretch<Number> chord = through_ball(line, circle.centre, circle.radius);
  if (!chord || !chord->from || !chord->to) return {};
  return {line.at(*chord->from), line.at(*chord->to)};
}

}  // namespace plumb::geo
