#include "geometry/queries/intersect.h"

#include "geometry/queries/clip_line.h"
#include "geometry/queries/locate.h"
#include "geometry/queries/nearest_round.h"
#include "geometry/queries/nearest_span.h"
#include "geometry/queries/polyhedra.h"
#include "geometry/queries/proximity.h"
#include "geometry/queries/relation.h"
#include "number/number.h"

namespace plumb::geo {
namespace {

/// Visits a core, for the stretch of the line within the radius of it.
template <class T>
struct Through {
  const Span<T>& line;
  const T& radius;

  Stretch<T> operator()(const Vec3<T>& centre) const { return through_ball(line, centre, radius); }

  Stretch<T> operator()(const Span<T>& axis) const {
    if (is_zero(axis.direction)) return (*this)(axis.origin);
    Stretch<T> stretch = through_barrel(line, axis, radius);
    if (sign(radius) == 0) return stretch;
    for (const Vec3<T>& end : corners_of<T>(axis)) stretch = joined(stretch, (*this)(end));
    return stretch;
  }

  Stretch<T> operator()(const Plane<T>& plane) const {
    if (sign(radius) != 0) {
      const Vec3<T> out = (radius / length(plane.normal)) * plane.normal;
      return common(in_front_of(line, {plane.origin - out, plane.normal}),
                    in_front_of(line, {plane.origin + out, -plane.normal}));
    }
    Stretch<T> half = in_front_of(line, plane);
    if (!half || (!half->from && !half->to))
      return common(half, in_front_of(line, {plane.origin, -plane.normal}));
    const std::optional<T>& t = half->from ? half->from : half->to;
    return Interval<T>{t, t};
  }

  Stretch<T> operator()(const Triangle<T>& triangle) const {
    const Vec3<T> normal = triangle.normal();
    if (is_zero(normal)) return joined((*this)(triangle.edge(0)), (*this)(triangle.edge(1)));
    const Plane<T> plane{triangle.corners[0], normal};
    const bool is_thin = sign(radius) == 0;
    if (const int facing = sign(dot(normal, line.direction)); is_thin && facing != 0) {
      // Each side is decided by the line and one edge alone, so two triangles agree about the edge they
      // share.
      const bool misses = locate_along(line.origin, triangle, line.direction, facing).place == Place::Outside;
      return misses ? std::nullopt : (*this)(plane);
    }
    std::vector<Plane<T>> sides;
    sides.reserve(3);
    for (std::size_t i = 0; i < 3; ++i) sides.push_back(side_along(triangle.edge(i), normal));
    return is_thin ? over_face(plane, sides) : with_edges(over_face(plane, sides), triangle);
  }

  template <AnyPolytope Solid>
  Stretch<T> operator()(const Solid& solid) const {
    Stretch<T> stretch = through_polytope(line, solid);
    if (sign(radius) == 0) return stretch;
    for (std::size_t i = 0; i < solid.face_count(); ++i)
      stretch = joined(stretch, over_face(solid.face(i), solid.sides_of_face(i)));
    return with_edges(joined(stretch, (*this)(solid.corner(0))), solid);  // A box may have no edge.
  }

  Stretch<T> operator()(const Cylinder<T>& cylinder) const {
    return through_barrel(line, cylinder.axis, cylinder.radius);
  }

  Stretch<T> operator()(const Cone<T>& cone) const { return through_cone(line, cone); }

  Stretch<T> operator()(const Ring<T>& disc) const {
    return common((*this)(disc.plane()), through_ball(line, disc.centre, disc.radius));
  }

  /// Requires a convex one.
  Stretch<T> operator()(const Polygon<T>& polygon) const {
    if (polygon.is_collapsed) return joined((*this)(polygon.vertices[0]), with_edges({}, polygon));
    const Vec3<T> normal = polygon.normal();
    std::vector<Plane<T>> sides;
    sides.reserve(polygon.edge_count());
    for (std::size_t i = 0; i < polygon.edge_count(); ++i)
      sides.push_back(side_along(polygon.edge(i), normal));
    return over_face({polygon.vertices[0], normal}, sides);
  }

  [[nodiscard]] Stretch<T> over_face(const Plane<T>& face, const std::vector<Plane<T>>& sides) const {
    Stretch<T> stretch = (*this)(face);
    for (const Plane<T>& side : sides) stretch = common(stretch, in_front_of(line, side));
    return stretch;
  }

  /// Whatever is within the radius of a core, and neither in it nor over a face, is in a capsule round an
  /// edge.
  [[nodiscard]] Stretch<T> with_edges(Stretch<T> stretch, const Core<T>& core) const {
    for (const Span<T>& edge : edges_of(core)) stretch = joined(stretch, (*this)(edge));
    return stretch;
  }
};

/// Requires a point of the solid.
template <class T>
bool is_on_surface(const Vec3<T>& p, const Rounded<T>& solid) {
  const Nearest<T> pair = nearest_cores<T>(p, solid.core);
  return pair.b.feature != Feature::Inside && compare(pair.squared, solid.radius * solid.radius) == 0;
}

/// The point is on the shape by construction, so its signs only name a feature.
template <class T>
Crossing<T> crossing_at(const Span<T>& span, const T& t, const Rounded<T>& shape, Passage passage) {
  const SignAudit unreported;
  const Vec3<T> point = span.at(t);
  const Contact<T> on_core = nearest_cores<T>(point, shape.core).b;
  return {t, {point, on_core.feature, on_core.index}, passage};
}

/// Whether the line only grazes the solid, in a point or along its surface.
template <class T>
bool grazes(const Span<T>& line, const Interval<T>& inside, const Rounded<T>& solid) {
  const SignAudit unreported;
  return !inside.from || !inside.to || is_on_surface(line.at((*inside.from + *inside.to) / 2), solid);
}

/// Requires that the span has a point in `inside`, the stretch of its line that is in the solid.
template <class T>
Answer<Crossing<T>> on_surface(const Span<T>& span, const Interval<T>& inside, const Rounded<T>& solid) {
  const auto at = [&](const T& t, Passage passage) {
    return crossing_at(span, t, solid, grazes(span, inside, solid) ? Passage::Touches : passage);
  };
  if (inside.from && (!span.has_start() || sign(*inside.from) >= 0)) return at(*inside.from, Passage::Enters);
  if (is_on_surface(span.origin, solid)) {
    if (!span.has_start()) return Reason::NoFirstPoint;
    return at(0, Passage::Leaves);
  }
  if (inside.to && includes(span, *inside.to, T(1))) return at(*inside.to, Passage::Leaves);
  return Reason::StaysInside;
}

template <class T>
bool is_parallel_to(const Span<T>& span, const Core<T>& core) {
  const Flat<T> line{span.origin, span.direction, false};
  if (const auto* plane = std::get_if<Plane<T>>(&core))
    return parallel(line, {plane->origin, plane->normal, true});
  const auto* other = std::get_if<Span<T>>(&core);
  return other != nullptr && !is_zero(other->direction) &&
         parallel(line, {other->origin, other->direction, false});
}

Answer<Crossing<Number>> first_on(const Span<Number>& span, const Circle<Number>& circle) {
  for (const Number& t : crossings(span, circle)) {
    if (includes(span, t, Number(1))) return Crossing<Number>{t, {span.at(t), Feature::Rim}};
  }
  return Reason::Miss;
}

Answer<Crossing<Number>> first_on(const Span<Number>& span, const Polygon<Number>& concave) {
  std::optional<Crossing<Number>> first;
  for (const Triangle<Number>& piece : concave.pieces()) {
    const Answer<Crossing<Number>> found = intersect<Number>(span, {piece, 0}, false);
    if (!found) continue;
    const SignAudit unreported;
    const int order = first ? compare(found->t, first->t) : -1;
    if (order < 0 || (order == 0 && found->passage == Passage::RunsAlong)) first = *found;
  }
  if (!first) return Reason::Miss;
  first->contact = contact_on(concave, first->contact.point);
  return *first;
}

}  // namespace

template <class T>
Answer<Crossing<T>> intersect(const Span<T>& span, const Shape<T>& shape) {
  return intersect(span, rounded(shape), is_solid(shape));
}

template <class T>
Answer<Crossing<T>> intersect(const Span<T>& span, const Rounded<T>& target, bool is_solid) {
  if (is_zero(span.direction)) {
    if (!proximity(Rounded<T>{span.origin, 0}, target).overlap) return Reason::Miss;
    if (is_solid && !is_on_surface(span.origin, target)) return Reason::StaysInside;
    return crossing_at(span, T(0), target, Passage::Touches);
  }
  if (const auto* circle = std::get_if<Circle<T>>(&target.core)) return first_on(span, *circle);
  if (const Polygon<T>* polygon = concave_polygon(target.core)) return first_on(span, *polygon);
  const Stretch<T> whole = std::visit(Through<T>{span, target.radius}, target.core);
  if (!whole) return !is_solid && is_parallel_to(span, target.core) ? Reason::Parallel : Reason::Miss;
  Interval<T> own;
  if (span.has_start()) own.from = T(0);
  if (span.has_end()) own.to = T(1);
  const Stretch<T> part = common<T>(whole, own);
  if (!part) return Reason::Miss;
  if (is_solid) return on_surface(span, *whole, target);
  if (!part->from) return Reason::NoFirstPoint;
  const bool is_one_point = [&] {
    const SignAudit unreported;
    return part->to && compare(*part->from, *part->to) == 0;
  }();
  return crossing_at(span, *part->from, target, is_one_point ? Passage::Crosses : Passage::RunsAlong);
}

template <class T>
Answer<Span<T>> intersect(const Plane<T>& a, const Plane<T>& b) {
  const Relation how = relation<T>({a.origin, a.normal, true}, {b.origin, b.normal, true});
  if (how == Relation::Intersecting) return common_line(a, b);
  return how == Relation::Parallel ? Reason::Parallel : Reason::SamePlane;
}

template Answer<Crossing<Number>> intersect(const Span<Number>&, const Shape<Number>&);
template Answer<Crossing<Number>> intersect(const Span<Number>&, const Rounded<Number>&, bool);
template Answer<Span<Number>> intersect(const Plane<Number>&, const Plane<Number>&);

}  // namespace plumb::geo
