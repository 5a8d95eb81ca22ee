#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/functions/traits.h"
#include "value/value.h"

// What a hunt asks: an expression of the scene language, in which types stand for the arguments.

namespace plumb::hunt {

/// How the program under test takes and gives its numbers.
struct Conventions {
  bool is_float = false;
  bool in_degrees = false;
  bool is_flat = false;  ///< Points and vectors have x and y alone.
  Up up = Up::Z;
};

/// A unit quaternion is two inputs: its Imaginary x, y and z, and then its Real w.
enum class Part : std::uint8_t { Point, Vector, Radius, Number, Angle, Extents, Imaginary, Real };
constexpr bool has_axes(Part part) { return part == Part::Point || part == Part::Vector; }
/// Whether it grows when a case is scaled.
constexpr bool is_length(Part part) {
  return has_axes(part) || part == Part::Radius || part == Part::Extents;
}

/// One point, vector or number of the line that goes in.
struct Input {
  Part part = Part::Point;
  std::string name;
};

/// A mesh whose size changes from case to case. It has no inputs: the case holds its vertices.
enum class MeshKind : std::uint8_t { None, Any, Closed, Terrain };

struct Argument {
  Type type = Type::Point;  ///< A mesh of no kind is a quad: the triangles ABC and ACD.
  std::string name;
  std::size_t first_input = 0;
  std::size_t end_input = 0;  ///< Past its last.
  std::string definition;     ///< From its inputs' names. Empty unless it is a shape.
  MeshKind mesh = MeshKind::None;
  std::string vertex_stem;  ///< A mesh's vertices have this name, with a number from 0.

  [[nodiscard]] bool is_mesh() const { return mesh != MeshKind::None; }
};

struct Query {
  std::string name;        ///< Empty if it was given as an expression.
  std::string expression;  ///< Over the arguments' names.
  std::vector<Argument> arguments;
  std::vector<Input> inputs;
  Type result = Type::Number;
  std::string function;               ///< The outermost call, if there is one.
  Traits traits;                      ///< Of that call.
  std::vector<std::string> operands;  ///< Of that call.
  std::vector<std::string> words;     ///< What a text can be.
  Conventions conventions;

  /// How many numbers an input has.
  [[nodiscard]] std::size_t size_of(Part part) const;

  /// Of a case's triples. Those past the inputs are vertices.
  [[nodiscard]] Part part(std::size_t i) const { return i < inputs.size() ? inputs[i].part : Part::Point; }

  [[nodiscard]] bool has(Type type) const;
  [[nodiscard]] bool has(Part wanted) const;
  [[nodiscard]] bool has(MeshKind kind) const;
  /// Whether an argument is more than a number, point or vector.
  [[nodiscard]] bool has_shapes() const;
  /// The name itself, or with a number after it if an argument or input has it.
  [[nodiscard]] std::string unused_name(std::string_view wanted) const;
};

inline constexpr std::size_t kHullPoints = 8;
inline constexpr std::size_t kPolygonCorners = 5;

/// Whether the vector among its parts is a normal.
constexpr bool has_normal(Type type) {
  return type == Type::Plane || type == Type::Circle || type == Type::Disc;
}

/// What stands for the type in a query.
std::string_view word_for(Type type);

struct NamedQuery {
  std::string_view name;
  std::string_view expression;
  bool is_flat = false;
};

/// Each lesson's own, followed by the others that it teaches.
std::span<const NamedQuery> named_queries();

/// From a name, or an expression such as "distance(point, T: triangle)". Throws std::runtime_error.
Query query_of(std::string_view text, Conventions conventions = {});

}  // namespace plumb::hunt
