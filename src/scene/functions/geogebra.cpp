#include "scene/functions/geogebra.h"

#include <array>

#include "text/language.h"

namespace plumb {

std::span<const ForeignCommand> geogebra_commands() {
  static constexpr auto kCommands = std::to_array<ForeignCommand>({
      {"AreCollinear", "parallel(B - A, C - A)"},
      {"AreEqual", "a == b"},
      {"AreParallel", "parallel(a, b)"},
      {"ArePerpendicular", "perpendicular(a, b)"},
      {"Centroid", "(A + B + C)/3"},
      {"ClosestPoint", phrase("closest(P, S), with the point first")},
      {"ClosestPointRegion", phrase("closest(P, S), with the point first")},
      {"Cube", phrase("box(A, B), from opposite corners")},
      {"Dilate", phrase("lerp(C, P, factor), about the centre C")},
      {"InfiniteCylinder", "tube(L, r)"},
      {"IntersectPath", "intersect(a, b)"},
      {"IsDefined", "not undefined(a)"},
      {"IsInRegion", "contains(S, P)"},
      {"Mirror", "reflect(P, E)"},
      {"OrthogonalLine", phrase("line(P, normal(E)), or to a line, line(P, closest(P, L))")},
      {"OrthogonalPlane", "plane(P, direction(L))"},
      {"OrthogonalVector", "normal(E)"},
      {"PerpendicularBisector", "plane(midpoint(A, B), B - A)"},
      {"PerpendicularLine", phrase("line(P, normal(E)), or to a line, line(P, closest(P, L))")},
      {"PerpendicularPlane", "plane(P, direction(L))"},
      {"PerpendicularVector", "normal(E)"},
      {"PlaneBisector", "plane(midpoint(A, B), B - A)"},
      {"Point", phrase("on(S, (1, 2, 3)), or for a free point, (1, 2, 3)")},
      {"PointIn", "on(S, (1, 2, 3))"},
      {"Translate", "move(S, v)"},
      {"UnitPerpendicularVector", "normal(E)"},
      {"UnitVector", "unit(v)"},
      {"Vertex", "corner(T, 1)"},
  });
  return kCommands;
}

}  // namespace plumb
