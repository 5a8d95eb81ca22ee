#include "scene/value_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "mesh/mesh.h"
#include "number/elementary.h"
#include "number/number_text.h"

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
  const Shape shape = value.shape();
  const bool by_two_ends =
      value.type == Type::Segment || value.type == Type::Capsule || value.type == Type::Cylinder;
  std::string arguments;
  std::string radius;
  Vec last_point;
  const auto add = [&](const std::string& text) { arguments += (arguments.empty() ? "" : ", ") + text; };
  geo::for_each_part(
      shape,
      [&](const Vec& point) {
        last_point = point;
        add(triple_text(point, true, spell));
      },
      [&](const Vec& vector) {
        add(triple_text(by_two_ends ? last_point + vector : vector, by_two_ends, spell));
      },
      [&](const Number& size) { radius = ", " + spell(size); });
  if (value.type == Type::Tube) arguments = "line(" + arguments + ")";
  return fmt::format("{}({}{})", name_of(value.type), arguments, radius);
}

std::string quoted(const std::string& text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

/// Requires a defined value. An angle is spelled in radians.
std::string spelled(const Value& value, Spelling spell) {
  if (is_scalar(value.type)) return spell(value.number());
  if (has_coordinates(value.type)) return triple_text(value.vec(), value.type == Type::Point, spell);
  if (value.type == Type::Boolean) return value.boolean() ? "true" : "false";
  if (value.type == Type::Text) return quoted(value.text());
  if (value.type == Type::Mesh) return fmt::format("a mesh of {} triangles", value.mesh().triangles.size());
  return shape_text(value, spell);
}

std::string_view feature_name(geo::Feature feature) {
  constexpr std::array<std::string_view, 11> kNames{"point", "line",   "end",  "end", "vertex", "edge",
                                                    "face",  "inside", "side", "cap", "rim"};
  return kNames[static_cast<std::size_t>(feature)];
}

std::string_view feature_name(const Shape& shape, geo::Feature feature) {
  if (std::holds_alternative<geo::Sphere<Number>>(shape)) return "surface";
  if (std::holds_alternative<geo::Capsule<Number>>(shape))
    return feature == geo::Feature::Along ? "side" : "round end";
  return feature_name(feature);
}

std::string proximity_case(const ProximityEvidence& evidence) {
  const geo::Proximity<Number>& found = evidence.found;
  std::string text = found.overlap ? "they touch or overlap"
                                   : fmt::format("{} to {}", feature_name(evidence.a, found.a.feature),
                                                 feature_name(evidence.b, found.b.feature));
  if (found.arrangement == geo::Arrangement::Parallel) text = "parallel; " + text;
  if (found.arrangement == geo::Arrangement::Collapsed) text = "a shape has collapsed; " + text;
  return text;
}

}  // namespace

std::string_view describe(Reason reason) {
  switch (reason) {
    case Reason::ZeroVector: return "a zero vector has no direction";
    case Reason::ZeroDirection: return "the direction is zero";
    case Reason::ZeroNormal: return "the normal is zero";
    case Reason::CoincidentPoints: return "the two points coincide";
    case Reason::CollinearPoints: return "the three points lie on one line";
    case Reason::PointOnLine: return "the point lies on the line";
    case Reason::CollapsedSegment: return "the segment has collapsed to a point";
    case Reason::CollapsedTriangle: return "the triangle has collapsed";
    case Reason::CollapsedCylinder: return "the cylinder's ends coincide, so it has no axis";
    case Reason::NegativeRadius: return "the radius is negative";
    case Reason::VerticalPlane: return "the plane is vertical";
    case Reason::VerticalTriangle: return "the triangle is vertical";
    case Reason::VerticalDirection: return "straight up or down has no yaw";
    case Reason::OffTheTriangle: return "the point is not over or under the triangle";
    case Reason::OffTheMesh: return "the point is off the edge of the mesh";
    case Reason::Parallel: return "they are parallel";
    case Reason::Miss: return "they never meet";
    case Reason::NoFirstPoint: return "they meet all along, so there is no first point";
    case Reason::DivisionByZero: return "it divides by zero";
    case Reason::NegativeRoot: return "it takes the root of a negative number";
    case Reason::OutOfDomain: return "an argument is outside the function's range";
    case Reason::Overflow: return "a number is too large";
    case Reason::PrecisionLost: return "precision lost";
  }
  return {};
}

std::optional<std::string> exact_text(const Value& value) {
  if (!value.is_defined() || value.type == Type::Mesh) return std::nullopt;
  std::string text = spelled(value, exact_or_nothing);
  if (value.type != Type::Text && text.find('?') != std::string::npos) return std::nullopt;
  return text;
}

std::string short_text(const Value& value) {
  if (!value.is_defined()) return "undefined";
  if (value.type == Type::Text) return value.text();
  if (value.type != Type::Angle) return spelled(value, short_decimal);
  const Number degrees = to_degrees(value.number());
  const double rounded = std::round(to_double(degrees) * 100) / 100;
  const bool two_places = std::abs(rounded) >= 1 && std::abs(rounded) < 1e9;
  return (two_places ? fmt::format("{}", rounded) : short_decimal(degrees)) + "°";
}

std::string full_text(const Value& value) {
  if (!value.is_defined()) return fmt::format("undefined: {}", describe(value.reason()));
  const std::string remark = value.within_rounding ? " (within rounding)" : "";
  const std::optional<std::string> exact = exact_text(value);
  const std::string decimal = spelled(value, reliable_decimal);
  if (value.type == Type::Angle) {
    const Number degrees = to_degrees(value.number());
    return fmt::format("{}° = {} radians{}", terminating_decimal(degrees).value_or(reliable_decimal(degrees)),
                       exact.value_or(decimal), remark);
  }
  if (!exact) return decimal + remark;
  const bool is_decimal = exact->find('/') == std::string::npos && exact->find("√") == std::string::npos &&
                          exact->find("π") == std::string::npos;
  return (is_decimal || value.type == Type::Text ? *exact : *exact + " ≈ " + decimal) + remark;
}

std::string case_text(const Value& value) {
  if (!value.is_defined()) return std::string(describe(value.reason()));
  std::string text;
  if (const auto* evidence = value.find<ProximityEvidence>()) text = proximity_case(*evidence);
  if (value.type == Type::Vector && is_zero(value.vec())) text = "the zero vector";
  if (value.type == Type::Triangle && is_zero(std::get<geo::Triangle<Number>>(value.shape()).normal())) {
    text = describe(Reason::CollapsedTriangle);
  }
  if (value.type == Type::Segment && is_zero(std::get<geo::Span<Number>>(value.shape()).direction)) {
    text = describe(Reason::CollapsedSegment);
  }
  const bool rounded_zero = is_scalar(value.type) && !value.number().is_exact() && sign(value.number()) == 0;
  if (value.within_rounding || rounded_zero) {
    text += text.empty() ? "" : "; ";
    text += rounded_zero ? "zero within rounding" : "within rounding";
  }
  return text;
}

}  // namespace plumb
