#include "geometry/queries/section.h"

#include <algorithm>

#include "geometry/queries/intersect.h"
#include "geometry/queries/nearest_round.h"
#include "geometry/queries/nearest_span.h"
#include "geometry/queries/relation.h"
#include "geometry/queries/signed_distance.h"

namespace plumb::geo {
namespace {

Answer<Circle<Number>> circle_of(const Vec& centre, const Number& squared_radius, const Vec& normal) {
  if (sign(squared_radius) < 0) return Reason::Miss;
  return Circle<Number>{{centre, sqrt(squared_radius), normal}};
}

void add_new(std::vector<Vec>& points, Vec point) {
  if (std::ranges::none_of(points, [&](const Vec& other) { return is_zero(other - point); }))
    points.push_back(std::move(point));
}

}  // namespace

Answer<Polygon<Number>> section(const Plane<Number>& plane, const Core<Number>& cornered) {
  if (concave_polygon(cornered) != nullptr) return Reason::NotConvex;
  const auto level = [&](const Vec& p) { return dot(plane.normal, p - plane.origin); };
  // Only a solid's corners and edges are sure to be distinct.
  const bool is_sound = std::holds_alternative<Polytope<Number>>(cornered);
  std::vector<Vec> points;
  const auto add = [&](Vec point) {
    is_sound ? points.push_back(std::move(point)) : add_new(points, std::move(point));
  };
  for (Vec& corner : corners_of(cornered)) {
    if (sign(level(corner)) == 0) add(std::move(corner));
  }
  for (const Span<Number>& edge : edges_of(cornered)) {
    const Number from = level(edge.origin);
    const Number to = level(edge.end());
    if (sign(from) * sign(to) < 0) add(edge.at(from / (from - to)));
  }
  if (points.empty()) return Reason::Miss;
  // From one corner of a convex polygon, the others are within a half turn.
  const SignAudit unreported;
  const Vec first = points[0];
  std::stable_sort(points.begin() + 1, points.end(), [&](const Vec& a, const Vec& b) {
    return sign(triple(plane.normal, a - first, b - first)) > 0;
  });
  const bool is_collapsed = points.size() < 3;
  return Polygon<Number>{Vertices(std::move(points)), nullptr, is_collapsed};
}

Answer<Circle<Number>> round_section(const Plane<Number>& plane, const Shape<Number>& solid) {
  const auto [core, radius] = rounded(solid);
  const auto of_ball = [&, r = radius](const Vec& centre) {
    const Nearest<Number> foot = nearest(centre, plane);
    return circle_of(foot.b.point, r * r - foot.squared, plane.normal);
  };
  if (const Vec* centre = std::get_if<Vec>(&core)) return of_ball(*centre);
  const auto [axis, r] =
      is_curved(core) ? revolution_of(core) : Revolution{std::get<Span<Number>>(core), radius};
  if (is_zero(axis.direction)) return of_ball(axis.origin);
  if (!is_zero(cross(axis.direction, plane.normal)))
    return proximity<Number>(plane, solid).overlap ? Reason::OvalSection : Reason::Miss;
  const Number t = dot(plane.normal, plane.origin - axis.origin) / dot(plane.normal, axis.direction);
  if (!includes(axis, t, Number(1)))
    return is_curved(core) ? Reason::Miss : of_ball(clamped(axis, t, Number(1)).point);
  return Circle<Number>{
      {axis.at(t), std::holds_alternative<Cone<Number>>(core) ? (1 - t) * r : r, plane.normal}};
}

Answer<Circle<Number>> section(const Sphere<Number>& a, const Sphere<Number>& b) {
  const Vec between = b.centre - a.centre;
  if (is_zero(between)) return compare(a.radius, b.radius) == 0 ? Reason::SameSphere : Reason::Miss;
  // Subtracting their equations leaves a plane, which is this share of the way from one centre to the other.
  const Number apart = squared_length(between);
  const Number t = (apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart);
  return circle_of(a.centre + t * between, a.radius * a.radius - t * t * apart, between);
}

Answer<Vec> intersect(const Plane<Number>& a, const Plane<Number>& b, const Plane<Number>& c) {
  const std::array planes{&a, &b, &c};
  const Number determinant = triple(a.normal, b.normal, c.normal);
  Vec sum;
  for (std::size_t i = 0; i < 3; ++i)
    sum = sum + dot(planes[i]->normal, planes[i]->origin) *
                    cross(planes[(i + 1) % 3]->normal, planes[(i + 2) % 3]->normal);
  if (sign(determinant) != 0) return sum / determinant;
  int parallel_pairs = 0;
  int distinct_pairs = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Plane<Number>& next = *planes[(i + 1) % 3];
    if (!is_zero(cross(planes[i]->normal, next.normal))) continue;
    ++parallel_pairs;
    distinct_pairs += static_cast<int>(planes[i]->side_of(next.origin) != 0);
  }
  if (parallel_pairs > 1) return distinct_pairs > 0 ? Reason::Parallel : Reason::SamePlane;
  if (distinct_pairs > 0) return Reason::TwoParallel;
  return is_zero(sum) ? Reason::CommonLine : Reason::TriangularPrism;
}

Answer<std::vector<Vec>> intersections(const Span<Number>& span, const Shape<Number>& shape) {
  std::vector<Vec> points;
  if (is_zero(span.direction)) return lies_on(span.origin, shape) ? std::vector{span.origin} : points;
  if (const auto* circle = std::get_if<Circle<Number>>(&shape)) {
    for (const Number& t : crossings(span, *circle)) {
      if (includes(span, t, Number(1))) points.push_back(span.at(t));
    }
    return points;
  }
  if (const auto* flat = std::get_if<Polygon<Number>>(&shape); flat != nullptr && flat->triangles) {
    // A line in the plane of a concave polygon may touch it at several corners.
    for (const Triangle<Number>& piece : flat->pieces()) {
      Answer<std::vector<Vec>> more = intersections(span, piece);
      if (!more) return more;
      for (const Vec& point : *more) add_new(points, point);
    }
    std::ranges::sort(points,
                      [&](const Vec& a, const Vec& b) { return sign(dot(span.direction, a - b)) < 0; });
    return points;
  }
  // Any other shape is convex, so only the first point from each end can be on its surface.
  const Answer<Crossing<Number>> first = intersect(span, shape);
  if (!first)
    return first.reason() == Reason::NoFirstPoint ? Answer<std::vector<Vec>>(first.reason()) : points;
  points.push_back(first->contact.point);
  const bool is_flat = !is_solid(shape);
  if (is_flat && first->passage != Passage::RunsAlong) return points;
  const auto last = intersect(
      span.has_end() ? segment(span.end(), span.origin) : Span<Number>{span.origin, -span.direction}, shape);
  if (last) add_new(points, last->contact.point);
  if (!last || (is_flat && points.size() > 1)) return Reason::NoFirstPoint;
  return points;
}

bool lies_on(const Vec& point, const Shape<Number>& shape) {
  const auto [core, radius] = rounded(shape);
  if (const auto* plane = std::get_if<Plane<Number>>(&core)) return plane->side_of(point) == 0;
  // With no division, so that the equations for an unknown stay of low degree.
  if (const auto* span = std::get_if<Span<Number>>(&core);
      span != nullptr && sign(radius) == 0 && !is_zero(span->direction)) {
    const Vec offset = point - span->origin;
    return is_zero(cross(offset, span->direction)) &&
           (!span->has_start() || sign(dot(offset, span->direction)) >= 0) &&
           (!span->has_end() || sign(dot(offset - span->direction, span->direction)) <= 0);
  }
  if (std::holds_alternative<Vec>(core) || std::holds_alternative<Span<Number>>(core) || !is_solid(shape))
    return compare(nearest_cores<Number>(point, core).squared, radius * radius) == 0;
  const Answer<SignedDistance<Number>> depth = signed_distance<Number>(point, shape);
  return depth && sign(depth->signed_distance) == 0;
}

bool do_cross(const Span<Number>& a, const Span<Number>& b) {
  const Vec normal = cross(a.direction, b.direction);
  const Vec gap = b.origin - a.origin;
  // Each parameter is a triple product over the normal's square.
  const auto reaches = [&](const Span<Number>& own, const Span<Number>& other) {
    const Number scaled = triple(gap, other.direction, normal);
    return (!own.has_start() || sign(scaled) >= 0) &&
           (!own.has_end() || compare(scaled, squared_length(normal)) <= 0);
  };
  return sign(dot(normal, gap)) == 0 && reaches(a, b) && reaches(b, a);
}

bool lies_on(const Span<Number>& span, const Shape<Number>& shape) {
  const Core<Number> core = rounded(shape).core;
  const auto* other = std::get_if<Span<Number>>(&core);
  if (!span.has_end() && !is_endless(core)) return false;
  if (!span.has_end() && other != nullptr && other->has_start() &&
      (!span.has_start() || sign(dot(span.direction, other->direction)) < 0))
    return false;
  // A stretch is on a convex shape's surface if its ends and one point between them are. In a concave
  // polygon, it could leave only at an edge, so each stretch between two is tried.
  std::vector<Number> stops{0, 1};
  for (const Span<Number>& edge :
       concave_polygon(core) != nullptr ? edges_of(core) : std::vector<Span<Number>>()) {
    if (const auto met = intersect(span, Shape<Number>(edge))) stops.push_back(met->t);
  }
  std::ranges::stable_sort(stops, [](const Number& a, const Number& b) { return compare(a, b) < 0; });
  if (!lies_on(span.origin, shape) || !lies_on(span.end(), shape)) return false;
  for (std::size_t i = 1; i < stops.size(); ++i) {
    if (!lies_on(span.at((stops[i - 1] + stops[i]) / 2), shape)) return false;
  }
  return true;
}

}  // namespace plumb::geo
