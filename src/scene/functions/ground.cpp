#include <cmath>
#include <limits>

#include "geometry/height.h"
#include "mesh/hills.h"
#include "number/elementary.h"
#include "scene/functions/entry.h"

namespace plumb {
namespace {

constexpr int kMaxHillCells = 100;

/// The first argument, raised by the step if a third argument gives one.
Vec feet(const Call& c) {
  Vec point = c.vec(0);
  if (c.arguments.size() > 2) point[geo::axis_of(c.up)] = point[geo::axis_of(c.up)] + c.number(2);
  return point;
}

geo::Answer<Vec> footing(const Call& c) {
  const Value& ground = c.arguments[1];
  if (ground.type == Type::Plane) return geo::stand(c.vec(0), c.as<geo::Plane>(1), c.up);
  if (ground.type == Type::Triangle) return geo::stand(c.vec(0), c.as<geo::Triangle>(1), c.up);
  const geo::Answer<Footing> found = stand(feet(c), ground.mesh(), c.up);
  if (!found) return found.reason();
  return found->point;
}

template <class Read>
Outcome from_footing(const Call& c, Read read) {
  const geo::Answer<Vec> foot = footing(c);
  if (!foot) return foot.reason();
  StandEvidence evidence{c.vec(0), *foot};
  if (c.arguments[1].type == Type::Triangle) {
    if (const auto location = geo::locate(*foot, c.as<geo::Triangle>(1)))
      evidence.feature = geo::feature_at(location->place);
  }
  return Outcome(read(*foot)).with(std::move(evidence));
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
  const geo::Answer<Footing> found = stand(feet(c), mesh, c.up);
  return found ? Outcome(Shape(mesh.triangle(found->triangle))) : Outcome(found.reason());
}

Outcome triangle_slope(const Call& c) {
  const Vec normal = c.as<geo::Triangle>(0).normal();
  if (is_zero(normal)) return Reason::CollapsedTriangle;
  return geo::slope(normal, c.up);
}

std::optional<std::int64_t> whole_number(const Number& number, std::int64_t least, std::int64_t most) {
  const std::optional<std::int64_t> whole =
      number.rational() != nullptr ? number.rational()->to_integer() : std::nullopt;
  return whole && *whole >= least && *whole <= most ? whole : std::nullopt;
}

Outcome make_hills(const Call& c) {
  const auto seed = whole_number(c.number(0), 0, std::numeric_limits<std::uint32_t>::max());
  const auto cells = whole_number(c.number(1), 1, kMaxHillCells);
  if (!seed || !cells || sign(c.number(2)) <= 0) return Reason::OutOfDomain;
  const double cell_size = c.number(2).nearest_double();
  const double top = c.number(3).nearest_double();
  if (!std::isfinite(cell_size * kMaxHillCells) || !std::isfinite(16 * top)) return Reason::Overflow;
  return std::make_shared<const Mesh>(
      hills(static_cast<std::uint32_t>(*seed), static_cast<int>(*cells), cell_size, top, c.up));
}

Outcome joined(const Call& c) {
  constexpr std::size_t kMaxTriangles = 100'000;
  Mesh all;
  for (std::size_t i = 0; i < c.arguments.size(); ++i) {
    if (c.arguments[i].type == Type::Mesh) {
      all.append(c.arguments[i].mesh());
    } else {
      Mesh one{{}, {{0, 1, 2}}};
      for (const Vec& p : c.as<geo::Triangle>(i).corners) {
        one.vertices.push_back({p.x.nearest_double(), p.y.nearest_double(), p.z.nearest_double()});
      }
      all.append(one);
    }
    if (all.triangles.size() > kMaxTriangles) return Reason::OutOfDomain;
  }
  return std::make_shared<const Mesh>(std::move(all));
}

}  // namespace

std::vector<Entry> ground_entries() {
  return {
      {"height(P: point, S: plane|triangle|mesh) -> number",
       "The up coordinate of S straight under or over P. Of several layers: the highest not above P, else "
       "the lowest.",
       height},
      {"height(P: point, S: plane|triangle|mesh, step: number) -> number",
       "The same, with P first raised by the step it can climb.", height},
      {"stand(P: point, S: plane|triangle|mesh) -> point",
       "The point of S at that height. Dragging it moves P.", standing_point},
      {"stand(P: point, S: plane|triangle|mesh, step: number) -> point", "The same, with a step.",
       standing_point},
      {"clearance(P: point, S: plane|triangle|mesh) -> number", "P's signed height over S.", clearance},
      {"underfoot(P: point, M: mesh) -> triangle", "The triangle that `stand` chose.", underfoot},
      {"underfoot(P: point, M: mesh, step: number) -> triangle", "The same, with a step.", underfoot},
      {"slope(E: plane) -> angle", "Its angle from level.",
       [](const Call& c) -> Outcome { return geo::slope(c.as<geo::Plane>(0).normal, c.up); }},
      {"slope(T: triangle) -> angle", "The same.", triangle_slope},
      {"hills(seed: number, cells: number, size: number, height: number) -> mesh",
       "Rolling ground from the origin: a square of 1 to 100 cells a side, each `size` wide, and up to "
       "`height` high.",
       make_hills},
      {"surface(a: triangle|mesh, …) -> mesh",
       "One mesh of them all, up to 100,000 triangles. Corners are rounded to doubles.", joined},
      {"triangles(M: mesh) -> number", "How many it has.",
       [](const Call& c) -> Outcome {
         return Number(static_cast<int>(c.arguments[0].mesh().triangles.size()));
       }},
  };
}

}  // namespace plumb
