#include "hunt/case.h"

#include <fmt/format.h>

#include <algorithm>

#include "mesh/mesh.h"
#include "text/number_text.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

bool exists(Type type, const Triple* numbers) {
  if (!is_shape(type)) return true;
  // A program is given the least corner first.
  if (type == Type::Box)
    return numbers[0].x <= numbers[1].x && numbers[0].y <= numbers[1].y && numbers[0].z <= numbers[1].z;
  const ShapeKind& kind = shape_kind(type);
  std::vector<Value> parts;
  for (const ShapePart& part : kind.parts) {
    const Vec v = from_doubles(numbers[parts.size()]);
    parts.push_back(is_scalar(part.type()) ? number_value(v.x) : vector_value(v, part.type()));
  }
  return !geo::flaw(kind.build(parts));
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
  if (part == Part::Vector) return "<" + text + ">";
  return part == Part::Angle && query.conventions.in_degrees ? text + "°" : text;
}

}  // namespace

double representable(double number, const Conventions& conventions) {
  return conventions.is_float ? static_cast<double>(static_cast<float>(number)) : number;
}

void make_representable(const Query& query, Case& numbers) {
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
    return exists(argument.type, &numbers[argument.first_input]);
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
