#include <array>

#include "geometry/locate.h"
#include "geometry/relation.h"
#include "geometry/vectors.h"
#include "mesh/mesh.h"
#include "number/elementary.h"
#include "scene/functions/entry.h"

namespace plumb {
namespace {

using Proximity = geo::Proximity<Number>;

/// Answers with what `read` takes from the proximity of the two arguments, and keeps the rest as evidence.
template <class Read>
Outcome from_proximity(const Call& c, Read read) {
  ProximityEvidence evidence{{}, c.shape(0), c.shape(1)};
  evidence.found = geo::proximity(evidence.a, evidence.b);
  Outcome outcome = read(evidence.found);
  return std::move(outcome).with(std::move(evidence));
}

Outcome overlap(const Call& c) {
  return from_proximity(c, [](const Proximity& found) { return found.overlap; });
}

template <std::size_t PointAt>
Outcome side_of_plane(const Call& c) {
  const geo::Plane<Number>& plane = c.as<geo::Plane>(1 - PointAt);
  const int side = sign(dot(plane.normal, c.vec(PointAt) - plane.origin));
  return from_proximity(c, [&](const Proximity& found) { return side * found.distance; });
}

geo::Flat<Number> flat(const Call& c, std::size_t i) {
  const Value& value = c.arguments[i];
  if (value.type == Type::Plane) return {c.as<geo::Plane>(i).origin, c.as<geo::Plane>(i).normal, true};
  if (has_coordinates(value.type)) return {{}, value.vec(), false};
  return {c.as<geo::Span>(i).origin, c.as<geo::Span>(i).direction, false};
}

Outcome angle_of_vectors(const Call& c) {
  const auto* anchor = c.arguments[0].find<Anchor>();
  if (anchor == nullptr) anchor = c.arguments[1].find<Anchor>();
  return Outcome(geo::angle(c.vec(0), c.vec(1)))
      .with(AngleEvidence{anchor != nullptr ? anchor->origin : Vec{}, c.vec(0), c.vec(1)});
}

Outcome angle_at_corner(const Call& c) {
  const AngleEvidence corner{c.vec(1), c.vec(0) - c.vec(1), c.vec(2) - c.vec(1)};
  const geo::Answer<Number> angle = geo::angle(corner.u, corner.v);
  return angle ? Outcome(angle).with(corner) : Outcome(Reason::CoincidentPoints);
}

Outcome relation(const Call& c) {
  constexpr std::array kNames{"identical", "parallel", "intersecting", "skew", "contained"};
  return kNames[static_cast<std::size_t>(geo::relation(flat(c, 0), flat(c, 1)))];
}

Outcome locate(const Call& c) {
  constexpr std::array kNames{"inside", "edge", "vertex", "outside"};
  const auto location = geo::locate(c.vec(0), c.as<geo::Triangle>(1));
  return location ? Outcome(kNames[static_cast<std::size_t>(location->place)]) : Outcome(location.reason());
}

Number area(const geo::Triangle<Number>& triangle) { return length(triangle.normal()) / 2; }

Outcome mesh_area(const Call& c) {
  const Mesh& mesh = c.arguments[0].mesh();
  Number total;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) total = total + area(mesh.triangle(i));
  return total;
}

}  // namespace

std::vector<Entry> measure_entries() {
  return {
      {"distance(a: shape, b: shape) -> number", "In either order; 0 when they touch or overlap.",
       [](const Call& c) {
         return from_proximity(c, [](const Proximity& found) { return found.distance; });
       }},
      {"signed_distance(P: point, E: plane) -> number", "Positive on the normal's side.", side_of_plane<0>},
      {"signed_distance(E: plane, P: point) -> number", "The same.", side_of_plane<1>},
      {"closest(a: shape, b: shape) -> point",
       "The point of `b` nearest to `a`. With `closest(b, a)` it makes a matching pair.",
       [](const Call& c) { return from_proximity(c, [](const Proximity& found) { return found.b.point; }); }},
      {"overlaps(a: shape, b: shape) -> boolean", "Whether they share a point. The boundary counts.",
       overlap},
      {"contains(S: shape, P: point) -> boolean", "Whether P is on or in S, in 3D.", overlap},
      {"locate(P: point, T: triangle) -> text",
       "Seen along T's normal: `\"inside\"`, `\"edge\"`, `\"vertex\"` or `\"outside\"`.", locate},
      {"barycentric(P: point, T: triangle) -> vector", "The weights of T's corners at P's foot.",
       [](const Call& c) -> Outcome { return geo::barycentric(c.vec(0), c.as<geo::Triangle>(1)); }},
      {"angle(u: vector, v: vector) -> angle", "From 0° to 180°.", angle_of_vectors},
      {"angle(A: point, B: point, C: point) -> angle", "The angle at B.", angle_at_corner},
      {"angle(a: span|plane, b: vector|span|plane) -> angle", "The acute one.",
       [](const Call& c) -> Outcome { return geo::acute_angle(flat(c, 0), flat(c, 1)); }},
      {"angle(a: vector, b: span|plane) -> angle", "The same.",
       [](const Call& c) -> Outcome { return geo::acute_angle(flat(c, 0), flat(c, 1)); }},
      {"parallel(a: vector|span|plane, b: vector|span|plane) -> boolean",
       "With no tolerance. A zero vector is parallel to everything.",
       [](const Call& c) -> Outcome { return geo::parallel(flat(c, 0), flat(c, 1)); }},
      {"perpendicular(a: vector|span|plane, b: vector|span|plane) -> boolean",
       "With no tolerance. A zero vector is perpendicular to everything.",
       [](const Call& c) -> Outcome { return geo::perpendicular(flat(c, 0), flat(c, 1)); }},
      {"relation(a: line|plane, b: line|plane) -> text",
       "`\"identical\"`, `\"parallel\"`, `\"intersecting\"`, `\"skew\"` or `\"contained\"`.", relation},
      {"area(T: triangle) -> number", "0 when it has collapsed.",
       [](const Call& c) -> Outcome { return area(c.as<geo::Triangle>(0)); }},
      {"area(M: mesh) -> number", "The sum over its triangles.", mesh_area},
  };
}

}  // namespace plumb
