#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// What other layers know about a function, so that none has to ask for it by name. These are columns of the
// table of functions: the first form of a name gives them for all.

namespace plumb {

struct ShapeKind;

/// The functions that some layer treats specially. An operator or a Quake name shares the id of the function
/// that it stands for.
enum class Fn : std::uint8_t {
  Other,
  And,
  Angle,
  Area,
  Arrow,
  Barycentric,
  Clearance,
  Closest,
  ContactNormal,
  Collinear,
  Columns,
  Coplanar,
  Corner,
  Cross,
  Cross2,
  Cube,
  Degrees,
  Dilate,
  Distance,
  Dot,
  Euler,
  Height,
  If,
  Intersect,
  Item,
  Length,
  Lerp,
  LiesOn,
  List,
  Locate,
  Mesh,
  Midpoint,
  Move,
  Net,
  Not,
  On,
  Or,
  Overlaps,
  Parallel,
  Parallelepiped,
  Perpendicular,
  Perimeter,
  Pitch,
  Point,
  Prism,
  Project,
  Pyramid,
  Posed,
  Quat,
  QuatWxyz,
  QuatXyzw,
  Ratio,
  Reflect,
  Relation,
  Rotate,
  Rotation,
  Scaling,
  Sign,
  SignedDistance,
  Slider,
  Solutions,
  Sqrt,
  Stand,
  Surface,
  Sweep,
  Tetrahedron,
  Transform,
  Translation,
  Undefined,
  Underfoot,
  Vector,
  Volume,
  Yaw,
  Count,  ///< Not a function: it is how many ids there are.
};

struct Traits {
  Fn id = Fn::Other;
  bool sees_undefined = false;  ///< It runs on undefined arguments, instead of being undefined itself.
  bool is_elementary = false;   ///< A calculator has a key for it.
  bool is_notation = false;     ///< An answer that is fully worked out may still call it.
  bool picks_one = false;       ///< Its result is one of its arguments, apart from the sign.
  bool wraps = false;           ///< Its result is an angle that jumps from 180° to −180°.
  bool compares = false;        ///< It tests two values for order or equality.
  bool sign_matters = false;    ///< Programs branch on the sign of its result.
  bool tests_contact = false;   ///< It asks whether two shapes share a point.
  bool locates = false;         ///< It sees a point along a triangle's normal.
  bool stands = false;          ///< It looks for a surface straight under or over a point.
  bool can_miss = false;        ///< Having no result means that nothing was hit.
  bool finds_shape = false;     ///< A shape that it gives is an answer, and not a construction.
  bool is_feature = false;      ///< It gives a face or an edge of its first argument.
  bool is_composite = false;    ///< No one formula gives it, whatever other forms of its name have.
  bool is_dragged = false;      ///< Its result is dragged like an input.
  // NOLINTNEXTLINE(readability-redundant-member-init): it lets a caller leave this out.
  std::span<const std::string_view> words = {};  ///< The texts that it can give.
  const ShapeKind* builds = nullptr;             ///< Filled in for a function that has a shape's name.

  /// What it builds from that many arguments, since two kinds are called box. Requires a constructor.
  [[nodiscard]] const ShapeKind& kind_built(std::size_t count) const;
};

}  // namespace plumb
