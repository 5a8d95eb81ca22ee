#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/language.h"

// The table of kinds: every type that a value can have. A shape also has a row in shape_table.cpp.

namespace plumb {

enum class Type : std::uint8_t {
  Number,
  Angle,
  Boolean,
  Text,
  Vector,
  Point,
  Line,
  Ray,
  Segment,
  Plane,
  Triangle,
  Sphere,
  Capsule,
  Cylinder,
  Tube,
  Box,
  OrientedBox,
  Hull,
  Cone,
  Polygon,
  Circle,
  Disc,
  Rotation,
  Matrix,
  Mesh,
  List,
  Count,  ///< Not a type: it is how many there are.
};

/// The order of types means nothing. Ask one of the questions below, or add another.
bool operator<(Type, Type) = delete;
bool operator<=(Type, Type) = delete;
bool operator>(Type, Type) = delete;
bool operator>=(Type, Type) = delete;

/// What a value is made of, which decides how it is printed, compared and written as JSON. Each of those
/// switches over all categories with no default, so a new one does not compile until they handle it.
enum class Category : std::uint8_t {
  Scalar,
  Boolean,
  Text,
  Coordinates,
  Shape,
  Rotation,
  Matrix,
  Mesh,
  List
};

struct ValueKind {
  Type type;
  Category category;
  std::string_view name;  ///< In the language and in JSON. Both kinds of box have one name.
  std::string_view with_article;
};

/// In the order of Type.
inline constexpr auto kKinds = std::to_array<ValueKind>({
    {Type::Number, Category::Scalar, phrase("number"), phrase("a number")},
    {Type::Angle, Category::Scalar, phrase("angle"), phrase("an angle")},
    {Type::Boolean, Category::Boolean, phrase("boolean"), phrase("a boolean")},
    {Type::Text, Category::Text, phrase("text"), phrase("text")},
    {Type::Vector, Category::Coordinates, phrase("vector"), phrase("a vector")},
    {Type::Point, Category::Coordinates, phrase("point"), phrase("a point")},
    {Type::Line, Category::Shape, phrase("line"), phrase("a line")},
    {Type::Ray, Category::Shape, phrase("ray"), phrase("a ray")},
    {Type::Segment, Category::Shape, phrase("segment"), phrase("a segment")},
    {Type::Plane, Category::Shape, phrase("plane"), phrase("a plane")},
    {Type::Triangle, Category::Shape, phrase("triangle"), phrase("a triangle")},
    {Type::Sphere, Category::Shape, phrase("sphere"), phrase("a sphere")},
    {Type::Capsule, Category::Shape, phrase("capsule"), phrase("a capsule")},
    {Type::Cylinder, Category::Shape, phrase("cylinder"), phrase("a cylinder")},
    {Type::Tube, Category::Shape, phrase("tube"), phrase("a tube")},
    {Type::Box, Category::Shape, phrase("box"), phrase("a box")},
    {Type::OrientedBox, Category::Shape, phrase("box"), phrase("an oriented box")},
    {Type::Hull, Category::Shape, phrase("hull"), phrase("a hull")},
    {Type::Cone, Category::Shape, phrase("cone"), phrase("a cone")},
    {Type::Polygon, Category::Shape, phrase("polygon"), phrase("a polygon")},
    {Type::Circle, Category::Shape, phrase("circle"), phrase("a circle")},
    {Type::Disc, Category::Shape, phrase("disc"), phrase("a disc")},
    {Type::Rotation, Category::Rotation, phrase("rotation"), phrase("a rotation")},
    {Type::Matrix, Category::Matrix, phrase("matrix"), phrase("a matrix")},
    {Type::Mesh, Category::Mesh, phrase("mesh"), phrase("a mesh")},
    {Type::List, Category::List, phrase("list"), phrase("a list")},
});

constexpr std::size_t row_of(Type type) { return static_cast<std::size_t>(type); }
constexpr const ValueKind& kind_of(Type type) { return kKinds[row_of(type)]; }

static_assert(kKinds.size() == row_of(Type::Count) &&
                  std::ranges::all_of(kKinds,
                                      [](const ValueKind& kind) { return &kind_of(kind.type) == &kind; }),
              "Each Type needs a row in kKinds, in the same order.");

constexpr Category category_of(Type type) { return kind_of(type).category; }
constexpr std::string_view name_of(Type type) { return kind_of(type).name; }
/// "a point", in the current language.
inline std::string with_article(Type type) { return tr(kind_of(type).with_article); }

constexpr std::optional<Type> type_named(std::string_view name) {
  const auto found = std::ranges::find(kKinds, name, &ValueKind::name);  // NOLINT(readability-qualified-auto)
  return found == kKinds.end() ? std::nullopt : std::optional(found->type);
}

/// A number or an angle.
constexpr bool is_scalar(Type type) { return category_of(type) == Category::Scalar; }
/// A point or a vector.
constexpr bool has_coordinates(Type type) { return category_of(type) == Category::Coordinates; }
constexpr bool is_numeric(Type type) { return is_scalar(type) || has_coordinates(type); }
/// It fits in a formula, and in a line that a program prints.
constexpr bool is_simple(Type type) {
  return is_numeric(type) || type == Type::Boolean || type == Type::Text;
}
/// A rotation or a matrix.
constexpr bool is_transform(Type type) { return type == Type::Rotation || type == Type::Matrix; }
/// A box of either kind, or a hull.
constexpr bool is_polyhedron(Type type) {
  return type == Type::Box || type == Type::OrientedBox || type == Type::Hull;
}
/// A line, ray or segment.
constexpr bool is_span(Type type) { return type == Type::Line || type == Type::Ray || type == Type::Segment; }
/// It has a row in the table of shapes. A point and a mesh have none.
constexpr bool is_shape(Type type) { return category_of(type) == Category::Shape; }
/// A shape or a mesh.
constexpr bool has_extent(Type type) { return is_shape(type) || type == Type::Mesh; }
/// A point, a shape or a mesh: what has a distance.
constexpr bool has_place(Type type) { return type == Type::Point || has_extent(type); }
/// A vector too: what is drawn as itself.
constexpr bool is_spatial(Type type) { return type == Type::Vector || has_place(type); }
/// Whether a student can give one as an answer.
constexpr bool can_be_typed(Type type) {
  return is_simple(type) || type == Type::Line || type == Type::Plane;
}

/// Whether they are the same, or one serves for the other, as an angle does for a number.
constexpr bool are_alike(Type a, Type b) {
  return a == b || (is_numeric(a) && category_of(a) == category_of(b)) ||
         (is_transform(a) && is_transform(b)) || (is_polyhedron(a) && is_polyhedron(b));
}

class TypeSet {
 public:
  void add(Type type) { bits_[row_of(type)] = true; }
  [[nodiscard]] bool has(Type type) const { return bits_[row_of(type)]; }

 private:
  std::bitset<kKinds.size()> bits_;
};

}  // namespace plumb
