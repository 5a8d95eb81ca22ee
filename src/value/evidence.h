#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "geometry/queries/intersect.h"
#include "geometry/queries/signed_distance.h"
#include "number/number.h"
#include "text/formula.h"
#include "value/kind.h"

// What a query found on the way to its value. The picture and the named case both read it.

namespace plumb {

class Mesh;
struct Findings;

using Vec = geo::Vec3<Number>;
using Shape = geo::Shape<Number>;

/// Where a vector is drawn from.
struct Anchor {
  Vec origin;
};

struct SliderRange {
  Number min;
  Number max;
};

struct ProximityEvidence {
  geo::Proximity<Number> found;
  Shape a;
  Shape b;
};

struct SignedDistanceEvidence {
  geo::SignedDistance<Number> found;
  Shape a;
  Shape b;
};

struct CrossingEvidence {
  geo::Crossing<Number> found;
  geo::Span<Number> span;
  Shape shape;
};

/// A miss has it too, so that the path can be drawn.
struct SweepEvidence {
  Shape mover;
  Vec motion;
  Shape shape;
  Number t;                                            ///< 1 for a miss.
  std::optional<geo::SignedDistance<Number>> contact;  ///< Empty for a miss.
  Type mover_type = Type::Sphere;

  /// The mover's middle.
  [[nodiscard]] Vec start() const { return geo::middle_of(geo::rounded(mover).core); }
};

/// A point, and its foot on a triangle's plane.
struct LocationEvidence {
  Vec from;
  geo::Contact<Number> foot;  ///< Its feature is Point when it is outside the triangle.
  Shape triangle;
};

struct AngleEvidence {
  Vec apex;
  Vec u;
  Vec v;
  bool needs_sides = false;  ///< They are not drawn otherwise, as for an angle to a plane.
};

struct StandEvidence {
  Vec from;
  Vec foot;
  geo::Feature feature = geo::Feature::Face;
};

/// A vector from `origin`, split into its part along some direction and the rest.
struct SplitEvidence {
  Vec origin;
  Vec whole;
  Vec along;
};

/// A case that has nothing to draw, such as gimbal lock.
struct NamedCase {
  std::string_view name;  ///< In English.
};

/// Two shapes' shadows on a line: the one that separates them most, or where they overlap least.
struct SeparationEvidence {
  Vec origin;  ///< Between the shapes.
  Vec axis;    ///< A unit vector, from b towards a.
  /// The points of a that are least and furthest along it, and then those of b.
  std::array<Vec, 4> extremes;
  Number gap;  ///< Negative for an overlap.
};

struct GjkEvidence {
  Shape difference;  ///< Or for round shapes, the hull of some of its points.
  std::vector<Vec> simplex;
  std::size_t step = 1;
  std::size_t step_count = 1;
};

/// It marks a polygon whose corners are where a plane cuts a solid's edges.
struct SectionEvidence {};

/// Of an unknown, which has it even when it is undefined, and of a list of its solutions.
struct SolutionEvidence {
  std::shared_ptr<const Findings> findings;
  std::size_t count = 0;
  std::optional<std::size_t> index;  ///< Empty unless the value is one of them.
  /// If there may be others: the ranges that were searched, as in "-100 ≤ t ≤ 100".
  std::string searched;
  /// Of infinitely many: what is true of each, in one of these ways.
  std::vector<std::string> family;
  std::string parameters;      ///< The unknowns that those leave free.
  bool may_be_figure = false;  ///< They are several points or vectors, and no other one holds them in place.
};

/// Of a value that is undefined only because its unknowns have infinitely many solutions. At each solution at
/// which it is defined, one of the branches gives it, or an exception holds.
struct GeneralForm {
  std::vector<Formula> branches;
  std::string parameters;               ///< The unknowns that the branches have.
  std::vector<std::string> exceptions;  ///< Such as "t = 2".
};

struct MeshContact {
  geo::SignedDistance<Number> found;  ///< Of the solid from the triangle.
  std::size_t triangle = 0;
};

/// Which triangle of a mesh answered. The value's other evidence has that triangle in the mesh's place.
struct MeshEvidence {
  std::shared_ptr<const Mesh> mesh;
  std::size_t triangle = 0;           ///< Counted from 0.
  std::vector<MeshContact> contacts;  ///< Of a sphere or capsule that touches the mesh, the deepest first.
  bool has_more_contacts = false;
  double contact_reach = 0;  ///< How long the normals are drawn: the solid's radius, if it has one.
};

using Evidence =
    std::variant<Anchor, SliderRange, ProximityEvidence, SignedDistanceEvidence, CrossingEvidence,
                 SweepEvidence, LocationEvidence, AngleEvidence, StandEvidence, SplitEvidence, NamedCase,
                 SeparationEvidence, GjkEvidence, SectionEvidence, SolutionEvidence, GeneralForm>;

}  // namespace plumb
