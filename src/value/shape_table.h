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
  enum class Role : std::uint8_t { Point, Direction, Normal, Radius };

  Role role;
  std::string_view name;  ///< In the constructor's signature.

  [[nodiscard]] constexpr Type type() const {
    if (role == Role::Point) return Type::Point;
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
  Shape (*build)(std::span<const Value> parts);
  /// What is left without the radius around it: a sphere's is Point. Most shapes are their own core.
  Type core;
  bool is_solid;
  /// Of its constructor, in the reference. Empty if scene/functions/shapes.cpp writes that out, as it does
  /// where there are several forms.
  std::string_view summary;
  std::string_view letters;  ///< The names that a hunt gives one, best first.
  ShapeTool tool = {};

  [[nodiscard]] std::size_t count(ShapePart::Role role) const;
  [[nodiscard]] bool has_radius() const { return count(ShapePart::Role::Radius) > 0; }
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
/// Whether it is a radius around a point or a segment: what a sweep can move, and what has contacts with a
/// mesh.
bool is_mover(Type type);
bool is_solid(Type type);

/// A value for each part in its row. Requires a defined shape.
std::vector<Value> shape_parts(const Value& shape);

}  // namespace plumb
