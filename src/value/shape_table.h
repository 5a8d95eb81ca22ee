#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

// The table of shapes. A shape's constructor, text, JSON, equality, handles, tool, line in a trace and cases
// in a hunt all follow from its row.

namespace plumb {

/// One of the things that define a shape.
struct ShapePart {
  enum class Role : std::uint8_t { Point, Direction, Normal, Radius, HalfExtents, Rotation };

  Role role;
  std::string_view name;  ///< In the constructor's signature.

  [[nodiscard]] constexpr Type type() const {
    if (role == Role::Point) return Type::Point;
    if (role == Role::Rotation) return Type::Rotation;
    return role == Role::Radius ? Type::Number : Type::Vector;
  }
};

/// The tool that builds a shape by clicks. A radius takes one more.
struct ShapeTool {
  std::string_view label;  ///< Empty if there is no tool.
  char key = 0;            ///< With Shift.
  std::size_t points = 0;
  std::string_view stem;  ///< For the name of what it makes.
};

struct ShapeKind {
  Type type;
  std::vector<ShapePart> parts;
  /// From values of those parts. The result may have a flaw.
  geo::Answer<Shape> (*build)(std::span<const Value> parts);
  /// What is left without the radius around it: a sphere's is Point. Most shapes are their own core.
  Type core;
  bool is_solid;
  /// Of its constructor, in the reference. Empty if scene/functions/shapes.cpp writes that out, as it does
  /// where there are several forms.
  std::string_view summary;
  std::string_view letters;  ///< The names that a hunt gives one, best first.
  ShapeTool tool = {};
  bool repeats = false;  ///< It may have any number of its parts, which are all points.

  [[nodiscard]] std::size_t count(ShapePart::Role role) const;
  [[nodiscard]] bool has_radius() const { return count(ShapePart::Role::Radius) > 0; }
  /// Where its radius is among its parts. Requires one.
  [[nodiscard]] std::size_t radius_index() const;
  [[nodiscard]] const ShapePart& part(std::size_t i) const { return parts[repeats ? 0 : i]; }
  /// Whether it is a few points and vectors and at most one number, as a line of a trace is read quickly.
  [[nodiscard]] bool is_plain() const { return !repeats && count(ShapePart::Role::Rotation) == 0; }
  /// A direction or a normal.
  [[nodiscard]] bool has_vector() const;
  /// Whether its point and direction are written as one line, as in `tube(line(A, v), r)`.
  [[nodiscard]] bool wraps_line() const { return core == Type::Line && type != core; }
  /// The call of its constructor on the text of each part.
  [[nodiscard]] std::string call(std::span<const std::string> texts) const;
};

std::span<const ShapeKind> shape_kinds();
/// Requires the type of a shape.
const ShapeKind& shape_kind(Type type);

/// For any type. A vector stands for a point.
Type core_of(Type type);
/// Whether it is a radius around a point, segment or line.
bool is_rounded(Type type);
/// Whether it is a radius around a point.
bool is_ball(Type type);
bool is_solid(Type type);
/// An oriented box, a hull, a cone, a polygon, a circle or a disc: what few textbooks have a formula for.
bool is_general_shape(Type type);

/// A value for each part in its row. Requires a defined shape.
std::vector<Value> shape_parts(const Value& shape);

}  // namespace plumb
