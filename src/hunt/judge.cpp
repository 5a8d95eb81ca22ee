#include "hunt/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hunt/claim.h"
#include "mesh/mesh.h"
#include "number/hypotenuse.h"
#include "scene/functions/function_table.h"
#include "value/shape_table.h"
#include "value/value_text.h"

namespace plumb::hunt {
namespace {

Value value_from(const Triple& v, Type type) {
  return is_scalar(type) ? number_value(Number::from_double(v.x), type) : vector_value(from_doubles(v), type);
}

double unit_of_answer(const Query& query) {
  return query.result == Type::Angle && query.conventions.in_degrees ? std::numbers::pi / 180 : 1;
}

/// Puts one answer to the judge, as claims.
class AnswerCheck {
 public:
  AnswerCheck(const Query& query, const Standard& standard, const Case& numbers, const Answer& answer,
              const Value& exact, const Loss& loss)
      : query_(query),
        standard_(standard),
        answer_(answer),
        exact_(exact),
        loss_(loss),
        claims_(query, numbers),
        tolerance_(standard.tolerance + standard.style.loss_in(answer)) {}

  [[nodiscard]] bool is_right() const {
    if (!exact_.is_defined() && (answer_.is_none || !is_miss(exact_))) return true;
    if (answer_.is_none) return allows_other({query_.result, Reason::Miss});
    if (answer_.numbers.empty()) {
      const bool is_same = exact_.is_defined() && readable_text(exact_) == literal_of(query_, answer_);
      const bool is_test = query_.result == Type::Boolean;
      return is_same || is_on_closed_mesh() ||
             allows_other(is_test ? boolean_value(answer_.word == "true") : Value{Type::Text, answer_.word});
    }
    if (query_.result == Type::Line) return is_right_line();
    if (query_.result == Type::Rotation) return is_right_rotation();
    if (!exact_.is_defined()) return allows_other(value_from(given(), query_.result));
    if (can_tie()) return is_as_good();
    return is_near(query_.expression, exact_, given(), tolerance_ * unit_of_answer(query_)) || skims_face();
  }

 private:
  [[nodiscard]] Triple given() const { return in_scene_units(query_, answer_, exact_); }

  [[nodiscard]] bool allows(const Claim& claim) const { return claims_.explains(claim, loss_); }

  /// A verdict that is not the exact one, but may be that of a case within rounding of this.
  [[nodiscard]] bool allows_other(const Value& value) const {
    return !standard_.is_exact && allows({query_.expression, value, tolerance_});
  }

  [[nodiscard]] bool is_near(const std::string& expression, const Value& exact, const Triple& value,
                             double tolerance) const {
    const Triple right = nearest_to(exact);
    const Triple error = value - right;
    const double worst = largest(error);
    const double last_place = largest(right) * (query_.conventions.is_float ? 0x1p-23 : 0x1p-52);
    if (standard_.is_exact || worst <= tolerance + last_place) return worst <= tolerance + last_place;
    const double slack = slack_for(query_.conventions);
    const Claim nearer{expression, value_from(right + error / slack, exact.type), tolerance / slack};
    return claims_.explains(nearer, {}) ||
           (!loss_.is_none() && allows({expression, value_from(value, exact.type), tolerance}));
  }

  [[nodiscard]] bool is_zero(const std::string& expression, double tolerance) const {
    const Value exact = value_in(claims_.definitions(), expression);
    return exact.is_defined() && is_near(expression, exact, {}, tolerance);
  }

  [[nodiscard]] bool is_on(const std::string& shape) const {
    return is_zero(fmt::format("distance({}, {})", written(given(), Type::Point, "f64"), shape),
                   2 * tolerance_);
  }

  /// Whether it is asked if a mesh encloses a point that is on its surface, but for rounding. At a sharp
  /// corner the judge's trials would seldom land on the other side.
  [[nodiscard]] bool is_on_closed_mesh() const {
    if (standard_.is_exact || query_.function != function_key("encloses")) return false;
    return allows({fmt::format("distance({}, {})", query_.operands[1], query_.operands[0]), number_value(0),
                   tolerance_});
  }

  /// Whether a line runs along a solid's face from the exact point to the given one. Rounding then decides
  /// where it enters, but so seldom lets it enter at all that the judge's trials would not show that.
  [[nodiscard]] bool skims_face() const {
    const auto* crossing = exact_.find<CrossingEvidence>();
    if (standard_.is_exact || query_.traits.id != Fn::Intersect || crossing == nullptr ||
        !geo::is_solid(crossing->shape))
      return false;
    const bool is_solid_first = is_solid(value_in(claims_.definitions(), query_.operands[0]).type);
    const auto is_on_surface = [&](const Triple& point) {
      return is_zero(fmt::format("signed_distance({}, {})", written(point, Type::Point, "f64"),
                                 query_.operands[is_solid_first ? 0 : 1]),
                     2 * tolerance_);
    };
    return is_on(query_.operands[is_solid_first ? 1 : 0]) && is_on_surface(given()) &&
           is_on_surface(0.5 * (given() + nearest_to(exact_)));
  }

  /// Whether the line's direction may print as 0.000000, with its planes' normals as they are or made unit.
  [[nodiscard]] bool has_short_direction() const {
    return is_zero(fmt::format("length(direction({}))", query_.expression), 2 * tolerance_) ||
           (query_.traits.id == Fn::Intersect &&
            is_zero(fmt::format("angle({}, {})", query_.operands[0], query_.operands[1]), 2 * tolerance_));
  }

  /// A unit quaternion of either sign.
  [[nodiscard]] bool is_right_rotation() const {
    const double w = answer_.numbers[3].value;
    const double allowed =
        slack_for(query_.conventions) * (query_.conventions.is_float ? 0x1p-23 : 0x1p-52) + 4 * tolerance_;
    if (!(std::abs(std::sqrt(squared_length(given()) + w * w) - 1) <= allowed)) return false;
    const std::string angle = fmt::format("angle({}, {})", literal_of(query_, answer_), query_.expression);
    // Where another rotation would do as well, as between opposite vectors, the exact one is only one of
    // them.
    if (exact_.find<NamedCase>() != nullptr && query_.operands.size() == 3) {
      const std::vector<std::string>& in = query_.operands;
      const std::string other_way =
          fmt::format("({0}) * rotation(-axis(inverse({0}) * ({1})), ({2}) * 180°)", in[0], in[1], in[2]);
      return is_zero(fmt::format("min({}, angle({}, {}))", angle, literal_of(query_, answer_), other_way),
                     allowed);
    }
    if (exact_.find<NamedCase>() != nullptr && query_.operands.size() == 2) {
      return is_zero(fmt::format("angle({} * ({}), {})", literal_of(query_, answer_), query_.operands[0],
                                 query_.operands[1]),
                     standard_.is_exact ? 4 * tolerance_ : allowed);
    }
    return is_zero(angle, standard_.is_exact ? 4 * tolerance_ : allowed);
  }

  /// Any point of it will do, and any multiple of its direction.
  [[nodiscard]] bool is_right_line() const {
    if (!exact_.is_defined())
      return std::ranges::all_of(query_.operands, [&](const auto& plane) { return is_on(plane); });
    if (!is_on(query_.expression)) return false;
    const Triple along = triple_at(answer_, 3);
    const double length = hypotenuse(along.x, along.y, along.z);
    if (length == 0) return standard_.style.decimals() > 0 && has_short_direction();
    return is_zero(fmt::format("angle({}, {})", written(along, Type::Vector, "f64"), query_.expression),
                   2 * tolerance_ / length);
  }

  /// Whether several points may be the closest, or several ways out the shortest. The exact query gives just
  /// one, and it leaps as the inputs move, so that the judge would allow anything.
  [[nodiscard]] bool can_tie() const {
    if (const auto* proximity = exact_.find<ProximityEvidence>();
        proximity != nullptr && query_.traits.id == Fn::Closest)
      return !std::holds_alternative<Vec>(proximity->a) || exact_.on_mesh;
    return query_.traits.id == Fn::ContactNormal && exact_.find<SignedDistanceEvidence>() != nullptr &&
           !exact_.on_mesh;
  }

  /// Requires can_tie().
  [[nodiscard]] bool is_as_good() const {
    const std::string& a = query_.operands[0];
    const std::string& b = query_.operands[1];
    const std::string it = written(given(), query_.result, "f64");
    const auto* contact = exact_.find<SignedDistanceEvidence>();
    if (contact == nullptr)
      return is_on(b) &&
             is_zero(fmt::format("distance({2}, {0}) - distance({0}, {1})", a, b, it), 2 * tolerance_);
    // A step along a way out gains its whole length.
    const double gap = to_double(contact->found.signed_distance);
    const double step = 1 + 2 * std::abs(gap);
    return is_zero(fmt::format("length({}) - 1", it), 2 * tolerance_) &&
           is_zero(fmt::format("distance(move({}, {}f64 * {}), {}) - {}f64", a, step, it, b, gap + step),
                   2 * step * tolerance_);
  }

  const Query& query_;
  const Standard& standard_;
  const Answer& answer_;
  const Value& exact_;
  Loss loss_;
  ClaimJudge claims_;
  double tolerance_;
};

Fault fault_of(const Query& query, const Standard& standard, const Judgement& judgement, const Answer& answer,
               const Loss& loss) {
  const Value& exact = judgement.exact;
  if (!answer.is_finite()) {
    // An infinite distance or fraction is a usual way to say that there is none.
    const bool means_none = is_scalar(query.result) && std::isinf(answer.numbers[0].value);
    if (means_none && is_miss(exact)) return Fault::None;
    const bool may_miss = means_none && (query.traits.can_miss || query.traits.stands) && exact.is_defined();
    return may_miss && fault_of(query, standard, judgement, {true, {}, {}}, loss) == Fault::None
               ? Fault::None
               : Fault::NotFinite;
  }
  if (AnswerCheck(query, standard, judgement.numbers, answer, exact, loss).is_right()) return Fault::None;
  if (answer.is_none) return Fault::FalseMiss;
  return exact.is_defined() ? Fault::Wrong : Fault::FalseHit;
}

/// Whether a wrong answer is what a textbook's formula may give.
bool is_excused(const Query& query, const Standard& standard, const Judgement& judgement,
                const Answer& answer) {
  if (standard.is_exact || standard.is_strict) return false;
  if (judgement.exact.is_defined() && may_slip_through(query, judgement.numbers, judgement.exact))
    return answer.is_finite() || std::isinf(answer.numbers[0].value);
  const Loss loss =
      textbook_loss(query, judgement.numbers, judgement.exact.is_defined() && !answer.numbers.empty());
  return !loss.is_none() && fault_of(query, standard, judgement, answer, loss) == Fault::None;
}

}  // namespace

std::string written(const Triple& v, Type type, std::string_view suffix) {
  if (is_scalar(type)) return fmt::format("{}{}", v.x, suffix);
  const std::string parts = fmt::format("{1}{0}, {2}{0}, {3}{0}", suffix, v.x, v.y, v.z);
  return type == Type::Point ? "(" + parts + ")" : "<" + parts + ">";
}

Triple in_scene_units(const Query& query, const Answer& answer, const Value& exact) {
  Triple v = unit_of_answer(query) * triple_at(answer, 0);
  if (exact.is_defined() && query.traits.wraps) {
    const double turns = std::round((v.x - nearest_to(exact).x) / (2 * std::numbers::pi));
    if (std::abs(turns) == 1) v.x -= turns * 2 * std::numbers::pi;
  }
  return v;
}

std::string literal_of(const Query& query, const Answer& answer) {
  if (answer.numbers.empty()) return query.result == Type::Text ? text_literal(answer.word) : answer.word;
  if (query.result == Type::Rotation) {
    const Triple v = triple_at(answer, 0);
    return fmt::format("quat_xyzw({}, {}, {}, {})", v.x, v.y, v.z, answer.numbers[3].value);
  }
  if (query.result != Type::Line) return written(triple_at(answer, 0), query.result, "");
  return fmt::format("line({}, {})", written(triple_at(answer, 0), Type::Point, ""),
                     written(triple_at(answer, 3), Type::Vector, ""));
}

Judgement judge(const Query& query, const Standard& standard, const Case& numbers, const Reply& reply) {
  Judgement judgement{Fault::Misconduct, numbers, reply, std::nullopt, exact_answer(query, numbers)};
  if (reply.conduct != Conduct::Answered) return judgement;
  judgement.answer = read_answer(query, reply.text);
  judgement.fault =
      judgement.answer ? fault_of(query, standard, judgement, *judgement.answer, {}) : Fault::Rubbish;
  judgement.is_excused = judgement.answer && judgement.fault != Fault::None &&
                         is_excused(query, standard, judgement, *judgement.answer);
  if (judgement.is_excused) judgement.fault = Fault::None;
  return judgement;
}

}  // namespace plumb::hunt
