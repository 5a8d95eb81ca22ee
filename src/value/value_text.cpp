#include "value/value_text.h"

#include <fmt/format.h>

#include <algorithm>

#include <cmath>

#include "mesh/mesh.h"
#include "number/elementary.h"
#include "text/language.h"
#include "text/number_text.h"

namespace plumb {
namespace {

using Spelling = std::string (*)(const Number&);

/// Only the digits that the error bound vouches for.
std::string reliable_decimal(const Number& number) {
  if (number.is_exact()) return full_decimal(number);
  const Bounded near = number.bounded();
  if (!near.excludes_zero()) return "0";
  const double digits = std::clamp(std::log10(std::abs(near.value) / near.error), 1.0, 16.0);
  return fmt::format("{:.{}g}", near.value, static_cast<int>(digits));
}

std::string exact_or_nothing(const Number& number) { return exact_text(number).value_or("?"); }

std::string triple_text(const Vec& v, bool is_point, Spelling spell) {
  return fmt::format("{}{}, {}, {}{}", is_point ? '(' : '<', spell(v.x), spell(v.y), spell(v.z),
                     is_point ? ')' : '>');
}

std::string shape_text(const Value& value, Spelling spell) {
  const Definers parts = definers_of(value);
  std::string arguments;
  for (const Vec& point : parts.points)
    arguments += (arguments.empty() ? "" : ", ") + triple_text(point, true, spell);
  if (parts.vector) arguments += ", " + triple_text(*parts.vector, false, spell);
  const std::string radius = parts.radius ? ", " + spell(*parts.radius) : "";
  if (value.type == Type::Tube) arguments = "line(" + arguments + ")";
  return fmt::format("{}({}{})", name_of(value.type), arguments, radius);
}

std::string mesh_text(const Mesh& mesh) {
  const std::size_t count = mesh.size() > 0 ? mesh.size() : mesh.soup().vertices.size();
  if (mesh.size() == 0)
    return tr(count == 1 ? phrase("a cloud of {} point") : phrase("a cloud of {} points"), count);
  return tr(count == 1 ? phrase("a mesh of {} triangle") : phrase("a mesh of {} triangles"), count);
}

/// Requires a defined value. An angle is spelled in radians.
std::string spelled(const Value& value, Spelling spell) {
  if (is_scalar(value.type)) return spell(value.number());
  if (has_coordinates(value.type)) return triple_text(value.vec(), value.type == Type::Point, spell);
  if (value.type == Type::Boolean) return value.boolean() ? "true" : "false";
  if (value.type == Type::Text) return text_literal(value.text());
  if (value.type == Type::Mesh) return mesh_text(value.mesh());
  return shape_text(value, spell);
}

}  // namespace

std::string text_literal(const std::string& text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

std::optional<std::string> exact_text(const Value& value) {
  if (!value.is_defined() || value.type == Type::Mesh) return std::nullopt;
  std::string text = spelled(value, exact_or_nothing);
  if (value.type != Type::Text && text.find('?') != std::string::npos) return std::nullopt;
  return text;
}

std::string readable_text(const Value& value) {
  return exact_text(value).value_or(spelled(value, reliable_decimal));
}

std::string short_text(const Value& value) {
  if (!value.is_defined()) return tr("undefined");
  if (value.type == Type::Text) return tr_as("value", value.text());
  if (value.type == Type::Boolean) return value.boolean() ? tr_as("value", "true") : tr_as("value", "false");
  if (value.type != Type::Angle) return spelled(value, short_decimal);
  const Number degrees = to_degrees(value.number());
  const double rounded = std::round(to_double(degrees) * 100) / 100;
  const bool two_places = std::abs(rounded) >= 1 && std::abs(rounded) < 1e9;
  return (two_places ? fmt::format("{}", rounded) : short_decimal(degrees)) + "°";
}

std::string full_text(const Value& value) {
  if (!value.is_defined()) return tr("undefined: {}", tr(describe(value.reason())));
  const bool is_rounded_zero =
      is_scalar(value.type) && !value.number().is_exact() && !excludes_zero(value.number());
  const std::string remark = value.within_rounding || is_rounded_zero ? tr(" (within rounding)") : "";
  const std::optional<std::string> exact = exact_text(value);
  const std::string decimal = spelled(value, reliable_decimal);
  if (value.type == Type::Angle) {
    const Number degrees = to_degrees(value.number());
    return tr("{}° = {} radians{}", terminating_decimal(degrees).value_or(reliable_decimal(degrees)),
              exact.value_or(decimal), remark);
  }
  if (!exact) return decimal + remark;
  const bool is_decimal = exact->find('/') == std::string::npos && exact->find("√") == std::string::npos &&
                          exact->find("π") == std::string::npos;
  return (is_decimal || value.type == Type::Text ? *exact : *exact + " ≈ " + decimal) + remark;
}

}  // namespace plumb
