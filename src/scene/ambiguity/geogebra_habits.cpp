#include "scene/ambiguity/geogebra_habits.h"

#include <fmt/format.h>

#include "scene/ambiguity/spelling_questions.h"
#include "scene/syntax/parser.h"
#include "text/language.h"

namespace plumb {
namespace {

Rewrite replacing(const Expr& expr, const std::string& text, bool is_literal = false) {
  return {text, {{expr.begin, expr.end, text}}, is_literal};
}

bool is_angle(const Expr& expr, const Scope& scope) {
  return expr.is_operator("°") || try_evaluate(expr, scope).value_or(Value{}).type == Type::Angle;
}

LineError axis_question(const Expr& centre, std::string_view line) {
  const std::string upright = fmt::format("line({}, <0, 0, 1>)", source_of(centre, line));
  const std::string direction = fmt::format("vector({})", source_of(centre, line));
  return {centre.begin,
          tr("this reads two ways; write {} or {}", upright, direction),
          {replacing(centre, upright), replacing(centre, direction, true)}};
}

/// GeoGebra's takes the minimum, the maximum and the step.
LineError slider_question(const Expr& call, std::string_view line) {
  const auto part = [&](std::size_t i) { return source_of(call.parts[i], line); };
  const std::string from_min = fmt::format("slider({0}, {0}, {1})", part(0), part(1));
  return {call.begin,
          tr("a slider takes its value, its minimum and its maximum, as in {}", from_min),
          {replacing(call, from_min)}};
}

}  // namespace

void reject_polar_coordinates(const Expr& expr, const Scope& scope, std::string_view line) {
  for (const Expr& part : expr.parts) reject_polar_coordinates(part, scope, line);
  if (expr.kind != Expr::Kind::Point || expr.parts.size() < 2) return;
  const std::size_t end = expr.parts[0].end;
  const bool has_semicolon = line.substr(end, expr.parts[1].begin - end).find(';') != std::string_view::npos;
  if (!has_semicolon || !is_angle(expr.parts[1], scope) || is_angle(expr.parts[0], scope)) return;
  // GeoGebra's last angle is up from the ground, and ours is down from the z axis.
  const auto part = [&](std::size_t i) { return source_of(expr.parts[i], line); };
  const std::string spherical =
      fmt::format("from_spherical({}, {}, {})", part(0), part(1),
                  expr.parts.size() > 2 ? fmt::format("90° - ({})", part(2)) : "90°");
  throw LineError(expr.begin, tr("brackets hold x, y and z; for a distance and angles, write {}", spherical),
                  {replacing(expr, spherical)});
}

std::optional<LineError> geogebra_question(const Expr& call, std::span<const Value> arguments,
                                           std::string_view line) {
  if (arguments.size() != 3) return std::nullopt;
  const Expr& last = call.parts[2];
  if (call.builds(Type::Cone) && arguments[2].type == Type::Angle)
    return LineError(
        last.begin, tr("a cone takes the centre of its base, its apex and its radius, and this is an angle"));
  const bool is_named_point = arguments[2].type == Type::Point && last.kind == Expr::Kind::Name &&
                              !arguments[2].hints.may_be_either && is_letter_name(last.text);
  if (call.calls(Fn::Rotate) && is_named_point) return axis_question(last, line);
  const bool starts_below_min = call.calls(Fn::Slider) && call.text == "Slider" &&
                                arguments[0].is_defined() && arguments[1].is_defined() &&
                                compare(arguments[0].number(), arguments[1].number()) < 0;
  return starts_below_min ? std::optional(slider_question(call, line)) : std::nullopt;
}

}  // namespace plumb
