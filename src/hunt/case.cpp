#include "hunt/case.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mesh/mesh.h"
#include "text/number_text.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

bool is_unit(const Triple* quaternion, const Conventions& conventions) {
  const double squared = squared_length(quaternion[0]) + quaternion[1].x * quaternion[1].x;
  return std::abs(squared - 1) <= (conventions.is_float ? 0x1p-22 : 0x1p-50);
}

void normalise_quaternions(const Query& query, Case& numbers) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (query.part(i) != Part::Imaginary || is_unit(&numbers[i], query.conventions)) continue;
    const double size = std::sqrt(squared_length(numbers[i]) + numbers[i + 1].x * numbers[i + 1].x);
    numbers[i] = size > 0 ? numbers[i] / size : Triple{};
    numbers[i + 1].x = size > 0 ? numbers[i + 1].x / size : 1;
  }
}

bool exists(const Argument& argument, const Triple* numbers, const Conventions& conventions) {
  const Type type = argument.type;
  if (type == Type::Rotation) return is_unit(numbers, conventions);
  if (type == Type::OrientedBox)
    return std::min({numbers[1].x, numbers[1].y, numbers[1].z}) >= 0 && is_unit(numbers + 2, conventions);
  if (!is_shape(type) || type == Type::Hull) return true;
  // A program is given the least corner first.
  if (type == Type::Box)
    return numbers[0].x <= numbers[1].x && numbers[0].y <= numbers[1].y && numbers[0].z <= numbers[1].z;
  const ShapeKind& kind = shape_kind(type);
  std::vector<Value> parts;
  for (std::size_t i = 0; i < argument.end_input - argument.first_input; ++i) {
    const Vec v = from_doubles(numbers[i]);
    parts.push_back(is_scalar(kind.part(i).type()) ? number_value(v.x)
                                                   : vector_value(v, kind.part(i).type()));
  }
  const geo::Answer<Shape> shape = kind.build(parts);
  return shape && !geo::flaw(*shape);
}

std::string number_literal(double number, const Conventions& conventions, Suffixes suffixes) {
  if (suffixes == Suffixes::WhereNeeded) {
    if (is_negative_zero(number)) return "-0";
    if (const auto plain = terminating_decimal(Number::from_double(number), 12)) return *plain;
  }
  return conventions.is_float ? fmt::format("{}f32", static_cast<float>(number))
                              : fmt::format("{}f64", number);
}

std::string input_text(const Query& query, Part part, const Triple& value, Suffixes suffixes) {
  std::string text;
  for (std::size_t axis = 0; axis < query.size_of(part); ++axis)
    text += (axis == 0 ? "" : ", ") + number_literal(value[axis], query.conventions, suffixes);
  if (part == Part::Point) return "(" + text + ")";
  if (query.size_of(part) > 1) return "<" + text + ">";
  return part == Part::Angle && query.conventions.in_degrees ? text + "°" : text;
}

std::string mesh_definition(const Query& query, const Case& numbers, const Argument& argument,
                            Suffixes suffixes) {
  const Layout layout = layout_of(query, numbers, argument);
  std::string text;
  for (std::size_t i = layout.first; i < layout.end; ++i) {
    text += fmt::format("{}{} = {}\n", argument.vertex_stem, i - layout.first,
                        input_text(query, Part::Point, numbers[i], suffixes));
  }
  std::vector<std::string> triangles;
  triangles.reserve(layout.triangles.size());
  for (const auto& [a, b, c] : layout.triangles)
    triangles.push_back(fmt::format("triangle({0}{1}, {0}{2}, {0}{3})", argument.vertex_stem, a, b, c));
  return text + fmt::format("{} = surface({})\n", argument.name, fmt::join(triangles, ", "));
}

}  // namespace

Layout layout_of(const Query& query, const Case& numbers, const Argument& argument) {
  if (!argument.is_mesh()) return {argument.first_input, argument.end_input, {}};
  std::size_t first = query.inputs.size();
  auto mesh = numbers.meshes.begin();
  for (const Argument* before = query.arguments.data(); before != &argument; ++before) {
    if (before->is_mesh()) first += (mesh++)->vertex_count;
  }
  return {first, first + mesh->vertex_count, mesh->triangles};
}

Case placeholder_case(const Query& query) {
  constexpr Triple kLikeNoAngle{1.234, 1, 1};  // Only the query's own numbers may be taken for degrees.
  Case numbers;
  for (const Argument& argument : query.arguments) {
    if (argument.is_mesh()) numbers.meshes.push_back({1, {{0, 0, 0}}});
  }
  numbers.triples.assign(query.inputs.size() + numbers.meshes.size(), kLikeNoAngle);
  return numbers;
}

double representable(double number, const Conventions& conventions) {
  return conventions.is_float ? static_cast<double>(static_cast<float>(number)) : number;
}

void make_representable(const Query& query, Case& numbers) {
  normalise_quaternions(query, numbers);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      double& number = numbers[i][axis];
      const bool is_sent = axis < query.size_of(query.part(i));
      number = is_sent ? representable(number, query.conventions) : 0;
    }
  }
}

void clear_negative_zeros(Case& numbers) {
  for (Triple& v : numbers) v = v + Triple{};  // -0 + 0 is 0.
}

void scale_lengths(const Query& query, Case& numbers, double factor) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (is_length(query.part(i))) numbers[i] = factor * numbers[i];
  }
}

void move_points(const Query& query, Case& numbers, const Triple& by) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (query.part(i) == Part::Point) numbers[i] = numbers[i] + by;
  }
}

void order_box_corners(const Query& query, Case& numbers) {
  for (const Argument& argument : query.arguments) {
    for (std::size_t axis = 0; axis < 3 && argument.type == Type::Box; ++axis) {
      double& min = numbers[argument.first_input][axis];
      double& max = numbers[argument.first_input + 1][axis];
      if (min > max) std::swap(min, max);
    }
  }
}

bool is_well_formed(const Query& query, const Case& numbers) {
  return std::ranges::all_of(query.arguments, [&](const Argument& argument) {
    return argument.is_mesh() || exists(argument, &numbers[argument.first_input], query.conventions);
  });
}

std::string decimal_of(double number, const Conventions& conventions) {
  if (conventions.is_float) {
    // A long one is given in full, so that a program that reads doubles still finds parallels parallel.
    const std::string brief = fmt::format("{}", static_cast<float>(number));
    if (brief == fmt::format("{:.4g}", number)) return brief;
  }
  return fmt::format("{}", number);
}

std::string line_of(const Query& query, const Case& numbers) {
  std::string line;
  for (const Argument& argument : query.arguments) {
    const Layout layout = layout_of(query, numbers, argument);
    if (argument.is_mesh()) line += fmt::format(" {} {}", layout.end - layout.first, layout.triangles.size());
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      for (std::size_t axis = 0; axis < query.size_of(query.part(i)); ++axis)
        line += " " + decimal_of(numbers[i][axis], query.conventions);
    }
    for (const auto& [a, b, c] : layout.triangles) line += fmt::format(" {} {} {}", a, b, c);
  }
  return line.substr(1);
}

std::string definitions_of(const Query& query, const Case& numbers, Suffixes suffixes) {
  std::string text = query.conventions.up == Up::Y ? "up y\n" : "";
  for (std::size_t i = 0; i < query.inputs.size(); ++i) {
    const Input& input = query.inputs[i];
    text += fmt::format("{} = {}\n", input.name, input_text(query, input.part, numbers[i], suffixes));
  }
  for (const Argument& argument : query.arguments) {
    if (!argument.definition.empty()) text += fmt::format("{} = {}\n", argument.name, argument.definition);
    if (argument.is_mesh()) text += mesh_definition(query, numbers, argument, suffixes);
  }
  return text;
}

}  // namespace plumb::hunt
