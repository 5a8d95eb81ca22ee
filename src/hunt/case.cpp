#include "hunt/case.h"

#include <fmt/format.h>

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
    if (query.inputs[i].part != Part::Imaginary || is_unit(&numbers[i], query.conventions)) continue;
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

}  // namespace

double representable(double number, const Conventions& conventions) {
  return conventions.is_float ? static_cast<double>(static_cast<float>(number)) : number;
}

void make_representable(const Query& query, Case& numbers) {
  normalise_quaternions(query, numbers);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      double& number = numbers[i][axis];
      const bool is_sent = axis < query.size_of(query.inputs[i].part);
      number = is_sent ? representable(number, query.conventions) + 0.0 : 0;
    }
  }
}

bool is_well_formed(const Query& query, const Case& numbers) {
  return std::ranges::all_of(query.arguments, [&](const Argument& argument) {
    return exists(argument, &numbers[argument.first_input], query.conventions);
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
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (std::size_t axis = 0; axis < query.size_of(query.inputs[i].part); ++axis)
      line += (line.empty() ? "" : " ") + decimal_of(numbers[i][axis], query.conventions);
  }
  return line;
}

std::string definitions_of(const Query& query, const Case& numbers, Suffixes suffixes) {
  std::string text = query.conventions.up == Up::Y ? "up y\n" : "";
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Input& input = query.inputs[i];
    text += fmt::format("{} = {}\n", input.name, input_text(query, input.part, numbers[i], suffixes));
  }
  for (const Argument& argument : query.arguments) {
    if (!argument.definition.empty()) text += fmt::format("{} = {}\n", argument.name, argument.definition);
  }
  return text;
}

}  // namespace plumb::hunt
