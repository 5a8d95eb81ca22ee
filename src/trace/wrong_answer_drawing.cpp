#include "trace/wrong_answer_drawing.h"

#include <fmt/format.h>

#include "lesson/marking.h"
#include "text/language.h"
#include "trace/answer_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string spelled(const Vec& v, Type type = Type::Point) {
  return answer_text(vector_value(v, type), false);
}

std::optional<std::string> expression_for(const Value& claimed, const Value& exact) {
  const std::vector<Sketch> sketches =
      sketch_of(claimed, exact, exact.anchor() != nullptr ? *exact.anchor() : Vec{});
  if (sketches.empty()) return std::nullopt;
  const Value& value = sketches.front().value;
  if (const auto* corner = value.find<AngleEvidence>())
    return fmt::format("arrow({}, {})", spelled(corner->apex), spelled(corner->v, Type::Vector));
  if (!value.is_defined() || !is_spatial(value.type)) return std::nullopt;
  if (value.anchor() != nullptr)
    return fmt::format("arrow({}, {})", spelled(*value.anchor()), answer_text(value, false));
  return has_extent(value.type) ? readable_text(value) : answer_text(value, false);
}

/// Where the thing would have gone on to, had it missed.
std::optional<std::string> way_through(const Value& exact, Up up) {
  const auto onward = [](const Vec& from, const Vec& hit, const Vec& direction) {
    const double length = glm::distance(to_glm(from), to_glm(hit));
    const dvec3 more = (length > 0 ? 0.6 * length : 0.5) * direction_of(to_glm(direction));
    return fmt::format("arrow({}, <{}, {}, {}>)", spelled(hit), more.x, more.y, more.z);
  };
  if (!exact.is_defined()) return std::nullopt;
  if (const auto* stand = exact.find<StandEvidence>())
    return onward(stand->from, stand->foot, -geo::unit_axis<Number>(geo::axis_of(up)));
  if (const auto* crossing = exact.find<CrossingEvidence>(); crossing != nullptr && exact.type == Type::Point)
    return onward(crossing->span.origin, exact.vec(), crossing->span.direction);
  return exact.find<SweepEvidence>() != nullptr ? expression_for(number_value(1), exact) : std::nullopt;
}

}  // namespace

std::string claimed_answer_line(const std::string& name, const Value& exact,
                                const std::optional<Value>& claimed, Up up, const std::string& written) {
  const bool is_miss = claimed && !claimed->is_defined();
  const std::string said = prose_literal(
      is_miss ? tr("claimed a miss") : tr("claimed {}", claimed ? short_text(*claimed) : written));
  std::optional<std::string> drawn;
  if (claimed) drawn = is_miss ? way_through(exact, up) : expression_for(*claimed, exact);
  if (drawn) return fmt::format("draw {}: red, dashed, label {}\n", *drawn, said);
  return fmt::format("style {0}: label \"{0} = {{={0}}}, {1}\n", name, said.substr(1));
}

}  // namespace plumb
