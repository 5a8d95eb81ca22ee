#include <plumbline/cases.h>

#include <array>

namespace plumbline {

std::string_view describe(Reason reason) {
  switch (reason) {
    case Reason::ZeroVector: return "a zero vector has no direction";
    case Reason::ZeroDirection: return "the direction is zero";
    case Reason::ZeroNormal: return "the normal is zero";
    case Reason::CoincidentPoints: return "the two points coincide";
    case Reason::CollinearPoints: return "the three points lie on one line";
    case Reason::PointOnLine: return "the point lies on the line";
    case Reason::CollapsedSegment: return "the segment has collapsed to a point";
    case Reason::CollapsedTriangle: return "the triangle has collapsed";
    case Reason::CollapsedCylinder: return "the cylinder's ends coincide, so it has no axis";
    case Reason::NegativeRadius: return "the radius is negative";
    case Reason::VerticalPlane: return "the plane is vertical";
    case Reason::VerticalTriangle: return "the triangle is vertical";
    case Reason::VerticalDirection: return "straight up or down has no yaw";
    case Reason::OffTheTriangle: return "the point is not over or under the triangle";
    case Reason::OffTheMesh: return "no triangle of the mesh is under or over the point";
    case Reason::Parallel: return "they are parallel";
    case Reason::Miss: return "they never meet";
    case Reason::NoFirstPoint: return "they meet all along, so there is no first point";
    case Reason::SamePlane: return "they are the same plane";
    case Reason::StaysInside: return "it stays inside the solid, and never meets its surface";
    case Reason::Inseparable: return "they are endless and cross, so no move can part them";
    case Reason::DivisionByZero: return "it divides by zero";
    case Reason::NegativeRoot: return "it takes the root of a negative number";
    case Reason::OutOfDomain: return "an argument is outside the function's range";
    case Reason::NotFinite: return "an input is NaN or infinite";
    case Reason::Overflow: return "a number is too large";
    case Reason::PrecisionLost: return "precision lost";
    case Reason::OpenMesh: return "the mesh is not closed, so it has no inside";
    case Reason::NoTriangles: return "the mesh has points and no triangles";
    case Reason::TooManyTriangles: return "it involves more triangles than this function's limit";
    case Reason::NoContact: return "there is no contact with that number";
    case Reason::StillLoading: return "the mesh is still loading";
  }
  return {};
}

std::string_view describe(Feature feature) {
  constexpr std::array<std::string_view, 11> kNames{"point", "line",   "end",  "end", "vertex", "edge",
                                                    "face",  "inside", "side", "cap", "rim"};
  return kNames[static_cast<std::size_t>(feature)];
}

}  // namespace plumbline
