#include "value/shape_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace plumb {
namespace {

using Role = ShapePart::Role;
using In = std::span<const Value>;
using geo::Extent;

constexpr ShapePart kA{Role::Point, "A"};
constexpr ShapePart kB{Role::Point, "B"};
constexpr ShapePart kC{Role::Point, "C"};
constexpr ShapePart kDirection{Role::Direction, "v"};
constexpr ShapePart kRadius{Role::Radius, "r"};

geo::Span<Number> along(In in, Extent extent) { return {in[0].vec(), in[1].vec(), extent}; }
geo::Span<Number> between(In in) { return geo::segment(in[0].vec(), in[1].vec()); }

/// In the order of the reference, and of the tools.
const auto& shape_table() {
  // clang-format off
  static const auto kTable = std::to_array<ShapeKind>({
    {.type = Type::Line, .parts = {kA, kDirection},
     .build = [](In in) -> Shape { return along(in, Extent::Line); },
     .core = Type::Line, .is_solid = false, .summary = "",
     .letters = "LM", .tool = {phrase("Line"), 'l', 2, "L"}},
    {.type = Type::Ray, .parts = {kA, kDirection},
     .build = [](In in) -> Shape { return along(in, Extent::Ray); },
     .core = Type::Ray, .is_solid = false, .summary = "",
     .letters = "RL"},
    {.type = Type::Segment, .parts = {kA, kB},
     .build = [](In in) -> Shape { return between(in); },
     .core = Type::Segment, .is_solid = false, .summary = "Between two points, which may coincide.",
     .letters = "SL", .tool = {phrase("Segment"), 's', 2, "seg"}},
    {.type = Type::Plane, .parts = {{Role::Point, "P"}, {Role::Normal, "n"}},
     .build = [](In in) -> Shape { return geo::Plane<Number>{in[0].vec(), in[1].vec()}; },
     .core = Type::Plane, .is_solid = false, .summary = "Through a point, with a normal.",
     .letters = "EF", .tool = {phrase("Plane"), 'e', 3, "E"}},
    {.type = Type::Triangle, .parts = {kA, kB, kC},
     .build = [](In in) -> Shape { return geo::Triangle<Number>{{in[0].vec(), in[1].vec(), in[2].vec()}}; },
     .core = Type::Triangle, .is_solid = false, .summary = "It may collapse to a segment or a point.",
     .letters = "TU", .tool = {phrase("Triangle"), 't', 3, "T"}},
    {.type = Type::Sphere, .parts = {kC, kRadius},
     .build = [](In in) -> Shape { return geo::Sphere<Number>{in[0].vec(), in[1].number()}; },
     .core = Type::Point, .is_solid = true, .summary = "Solid.",
     .letters = "SK", .tool = {phrase("Sphere"), 'o', 1, "S"}},
    {.type = Type::Capsule, .parts = {kA, kB, kRadius},
     .build = [](In in) -> Shape { return geo::Capsule<Number>{between(in), in[2].number()}; },
     .core = Type::Segment, .is_solid = true, .summary = "Solid: everything within `r` of the segment.",
     .letters = "KL", .tool = {phrase("Capsule"), 'k', 2, "K"}},
    {.type = Type::Cylinder, .parts = {kA, kB, kRadius},
     .build = [](In in) -> Shape { return geo::Cylinder<Number>{between(in), in[2].number()}; },
     .core = Type::Cylinder, .is_solid = true, .summary = "Solid, with flat caps at A and B.",
     .letters = "KL", .tool = {phrase("Cylinder"), 'c', 2, "K"}},
    {.type = Type::Tube, .parts = {kA, kDirection, kRadius},
     .build = [](In in) -> Shape { return geo::Capsule<Number>{along(in, Extent::Line), in[2].number()}; },
     .core = Type::Line, .is_solid = true, .summary = "",
     .letters = "KL"},
    {.type = Type::Box, .parts = {kA, kB},
     .build = [](In in) -> Shape { return geo::box(in[0].vec(), in[1].vec()); },
     .core = Type::Box, .is_solid = true, .summary = "Solid and axis-aligned, with those opposite corners.",
     .letters = "KL"},
  });
  // clang-format on
  static_assert(std::tuple_size_v<decltype(kTable)> ==
                    std::ranges::count(kKinds, Category::Shape, &ValueKind::category),
                "Each kind whose category is Shape needs a row in the table of shapes.");
  return kTable;
}

}  // namespace

std::size_t ShapeKind::count(Role role) const {
  return static_cast<std::size_t>(std::ranges::count(parts, role, &ShapePart::role));
}

bool ShapeKind::has_vector() const { return count(Role::Direction) + count(Role::Normal) > 0; }

std::string ShapeKind::call(std::span<const std::string> texts) const {
  if (wraps_line())
    return fmt::format("{}(line({}), {})", name_of(type), fmt::join(texts.first(2), ", "), texts.back());
  return fmt::format("{}({})", name_of(type), fmt::join(texts, ", "));
}

std::span<const ShapeKind> shape_kinds() { return shape_table(); }

const ShapeKind& shape_kind(Type type) {
  for (const ShapeKind& kind : shape_table()) {
    if (kind.type == type) return kind;
  }
  throw std::logic_error(fmt::format("{} has no row in the table of shapes", name_of(type)));
}

Type core_of(Type type) {
  if (is_shape(type)) return shape_kind(type).core;
  return type == Type::Vector ? Type::Point : type;
}

bool is_rounded(Type type) { return is_shape(type) && core_of(type) != type; }
bool is_ball(Type type) { return is_shape(type) && core_of(type) == Type::Point; }
bool is_mover(Type type) { return is_rounded(type) && core_of(type) != Type::Line; }
bool is_solid(Type type) { return is_shape(type) && shape_kind(type).is_solid; }

std::vector<Value> shape_parts(const Value& shape) {
  const ShapeKind& kind = shape_kind(shape.type);
  std::vector<Value> parts;
  parts.reserve(kind.parts.size());
  geo::for_each_part(
      *std::get<std::shared_ptr<const Shape>>(shape.data),
      [&](const Vec& point) { parts.push_back(vector_value(point, Type::Point)); },
      // An axis is held as its start and a vector, and written as its two ends.
      [&](const Vec& vector) {
        const Type type = kind.parts.at(parts.size()).type();
        parts.push_back(vector_value(type == Type::Point ? parts.back().vec() + vector : vector, type));
      },
      [&](const Number& radius) { parts.push_back(number_value(radius)); });
  return parts;
}

}  // namespace plumb
