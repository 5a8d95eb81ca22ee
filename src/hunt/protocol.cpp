#include "hunt/protocol.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "hunt/exact_answer.h"
#include "hunt/generator.h"
#include "hunt/mesh_shrinking.h"
#include "number/elementary.h"
#include "text/language.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

/// Short, and with an answer that shows something.
Case example_of(const Query& query) {
  constexpr std::size_t kMaxTriangles = 8;
  const auto is_long = [](const Connectivity& mesh) { return mesh.triangles.size() > kMaxTriangles; };
  for (std::uint64_t round = 0; round < 200; ++round) {
    Case numbers = generate(query, 1, round * kFamilyCount);
    for (Triple& v : numbers) v = {std::round(v.x), std::round(v.y), std::round(v.z)};
    make_representable(query, numbers);
    clear_negative_zeros(numbers);
    if (!is_well_formed(query, numbers) || std::ranges::any_of(numbers.meshes, is_long) ||
        !has_sound_meshes(query, numbers))
      continue;
    const Value exact = exact_answer(query, numbers);
    if (exact.is_defined() && right_line(query, exact) != "0") return numbers;
  }
  return generate(query, 1, 0);
}

}  // namespace

std::string shape_of_answer(const Query& query) {
  if (query.result == Type::Boolean) return tr("true or false, or 1 or 0");
  if (query.result == Type::Text)
    return tr("one of these words: {}", fmt::to_string(fmt::join(query.words, ", ")));
  if (is_scalar(query.result)) return tr("one number");
  std::string axes = query.conventions.is_flat ? "x y" : "x y z";
  if (query.result == Type::Rotation) return tr("x y z w of a unit quaternion");
  if (query.result == Type::Line) return tr("{0} of any point of the line, then {0} of its direction", axes);
  return axes;
}

std::string names_in_line(const Query& query) {
  std::vector<std::string> names;
  for (const Argument& argument : query.arguments) {
    if (argument.is_mesh())
      names.push_back(fmt::format("{0}.vertices {0}.triangles  {1}0.x {1}0.y {1}0.z …  i j k …",
                                  argument.name, argument.vertex_stem));
    for (std::size_t i = argument.first_input; i < argument.end_input; ++i) {
      const std::size_t size = query.size_of(query.part(i));
      const std::string_view format = size == 2 ? "{0}.x {0}.y" : "{0}.x {0}.y {0}.z";
      names.push_back(size > 1 ? fmt::format(fmt::runtime(format), query.inputs[i].name)
                               : query.inputs[i].name);
    }
  }
  return fmt::to_string(fmt::join(names, "  "));
}

std::string query_list() {
  std::string text;
  for (const NamedQuery& row : named_queries())
    text += fmt::format("{:<17}{}{}\n", row.name, row.expression, row.is_flat ? " --flat" : "");
  return text;
}

std::string protocol_of(const Query& query) {
  std::string text = query.expression + "\n";
  for (const Argument& argument : query.arguments) {
    if (!argument.definition.empty()) text += fmt::format("  {} = {}\n", argument.name, argument.definition);
  }
  text +=
      "\n" + tr("in:   {}", names_in_line(query)) + "\n" + tr("out:  {}", shape_of_answer(query)) + "\n\n";
  if (query.result == Type::Angle || query.has(Type::Angle)) {
    text += query.conventions.in_degrees ? tr("Angles are in degrees.")
                                         : tr("Angles are in radians, unless you add --degrees.");
    text += "\n";
  }
  if (std::ranges::any_of(query.arguments, &Argument::is_mesh))
    text += tr("A mesh is its counts of vertices and of triangles, x y z of each vertex, and then the three "
               "vertices of each triangle, counted from 0.") +
            "\n";
  text +=
      tr("Print none for a miss. Where the question has no answer, print none or any finite answer.") + "\n";
  const Case example = example_of(query);
  return text + "\n" + tr("For example:") + "\n" + tr("in:   {}", line_of(query, example)) + "\n" +
         tr("out:  {}", right_line(query, exact_answer(query, example))) + "\n";
}

std::string right_line(const Query& query, const Value& exact) {
  if (!exact.is_defined()) return "none";
  if (exact.type == Type::Boolean) return exact.boolean() ? "true" : "false";
  if (exact.type == Type::Text) return exact.text();
  std::vector<std::string> words;
  const auto add = [&](const Number& number) {
    const double nearest = sign(number) == 0 ? 0 : number.nearest_double();
    words.push_back(query.conventions.is_float ? fmt::format("{}", static_cast<float>(nearest))
                                               : fmt::format("{}", nearest));
  };
  const auto add_all = [&](const Vec& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (axis < query.size_of(Part::Point) || sign(v.z) != 0) add(v[axis]);
    }
  };
  if (is_scalar(exact.type)) {
    add(exact.type == Type::Angle && query.conventions.in_degrees ? to_degrees(exact.number())
                                                                  : exact.number());
  } else if (has_coordinates(exact.type)) {
    add_all(exact.vec());
  } else if (exact.type == Type::Rotation) {
    const auto [w, v] = geo::normalised(geo::quaternion_of(exact.rotation()));
    add_all(v);
    add(w);
  } else {
    for (const Value& part : shape_parts(exact)) add_all(part.vec());
  }
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace plumb::hunt
