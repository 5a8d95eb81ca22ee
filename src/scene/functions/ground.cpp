#include "geometry/queries/height.h"
#include "mesh/rays.h"
#include "number/elementary.h"
#include "scene/functions/entry.h"

namespace plumb {
namespace {

/// The first argument, raised by the step if a third argument gives one.
Vec feet(const Call& c) {
  Vec point = c.vec(0);
  if (c.arguments.size() > 2) point[geo::axis_of(c.up)] = point[geo::axis_of(c.up)] + c.number(2);
  return point;
}

geo::Feature feature_under(const Vec& foot, const geo::Triangle<Number>& triangle) {
  const SignAudit unreported;
  const auto location = geo::locate(foot, triangle);
  return location ? geo::feature_at(location->place) : geo::Feature::Face;
}

template <class Read>
Outcome from_footing(const Call& c, Read read) {
  const Value& ground = c.arguments[1];
  const auto standing = [&](const Vec& foot, geo::Feature feature) {
    return Outcome(read(foot)).with(StandEvidence{c.vec(0), foot, feature});
  };
  if (ground.type == Type::Mesh) {
    const auto foot = stand(feet(c), ground.mesh(), c.up);
    if (!foot) return foot.reason();
    return standing(foot->found, feature_under(foot->found, ground.mesh().triangle(foot->triangle)))
        .by({ground.shared_mesh(), foot->triangle, {}});
  }
  const bool is_plane = ground.type == Type::Plane;
  const geo::Answer<Vec> foot = is_plane ? geo::stand(c.vec(0), c.as<geo::Plane>(1), c.up)
                                         : geo::stand(c.vec(0), c.as<geo::Triangle>(1), c.up);
  if (!foot) return foot.reason();
  return standing(*foot, is_plane ? geo::Feature::Face : feature_under(*foot, c.as<geo::Triangle>(1)));
}

Outcome height(const Call& c) {
  return from_footing(c, [&](const Vec& foot) { return foot[geo::axis_of(c.up)]; });
}

Outcome standing_point(const Call& c) {
  return from_footing(c, [](const Vec& foot) { return foot; });
}

Outcome clearance(const Call& c) {
  return from_footing(c, [&](const Vec& foot) { return (c.vec(0) - foot)[geo::axis_of(c.up)]; });
}

Outcome underfoot(const Call& c) {
  const Mesh& mesh = c.arguments[1].mesh();
  const auto foot = stand(feet(c), mesh, c.up);
  if (!foot) return foot.reason();
  return Outcome(Shape(mesh.triangle(foot->triangle))).by({c.arguments[1].shared_mesh(), foot->triangle, {}});
}

Outcome triangle_slope(const Call& c) {
  const Vec normal = c.as<geo::Triangle>(0).normal();
  if (is_zero(normal)) return Reason::CollapsedTriangle;
  return geo::slope(normal, c.up);
}

}  // namespace

std::vector<Entry> ground_entries() {
  return {
      {"height(P: point, S: plane|triangle|mesh) -> number",
       "The up coordinate of S straight under or over P. Of several layers: the highest not above P, else "
       "the lowest.",
       height,
       {.id = Fn::Height, .stands = true}},
      {"height(P: point, S: plane|triangle|mesh, step: number) -> number",
       "The same, with P first raised by the step it can climb.", height},
      {"stand(P: point, S: plane|triangle|mesh) -> point",
       "The point of S at that height. Dragging it moves P.",
       standing_point,
       {.id = Fn::Stand, .stands = true, .is_dragged = true}},
      {"stand(P: point, S: plane|triangle|mesh, step: number) -> point", "The same, with a step.",
       standing_point},
      {"clearance(P: point, S: plane|triangle|mesh) -> number",
       "P's signed height over S.",
       clearance,
       {.id = Fn::Clearance, .sign_matters = true, .stands = true}},
      {"underfoot(P: point, M: mesh) -> triangle",
       "The triangle that `stand` chose.",
       underfoot,
       {.id = Fn::Underfoot, .finds_shape = true}},
      {"underfoot(P: point, M: mesh, step: number) -> triangle", "The same, with a step.", underfoot},
      {"skyward() -> vector", "The unit vector along the scene's up axis.",
       [](const Call& c) -> Outcome { return geo::unit_axis<Number>(geo::axis_of(c.up)); }},
      {"slope(E: plane) -> angle", "Its angle from level.",
       [](const Call& c) -> Outcome { return geo::slope(c.as<geo::Plane>(0).normal, c.up); }},
      {"slope(T: triangle) -> angle", "The same.", triangle_slope},
  };
}

}  // namespace plumb
