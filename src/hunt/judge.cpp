#include "hunt/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "number/hypotenuse.h"
#include "scene/scene.h"
#include "trace/frame.h"
#include "value/shape_table.h"
#include "value/value_text.h"

namespace plumb::hunt {
namespace {

/// The judge allows what the best formula would lose. On cases chosen to be awkward a usual one loses more,
/// so a number may be off by this many times as much.
constexpr double kSlackOfDouble = 65536;
constexpr double kSlackOfFloat = 32;

Value value_in(const std::string& definitions, const std::string& expression) {
  const UnlimitedDigits every_digit;
  Scene scene(definitions + expression);
  scene.take_literally();
  const std::optional<Value>& value = scene.objects().back().value;
  if (!value) throw std::runtime_error(scene.diagnostics().front().message);
  return *value;
}

Triple triple_at(const Answer& answer, std::size_t first) {
  Triple v;
  for (std::size_t i = first; i < std::min(first + 3, answer.numbers.size()); ++i)
    v[i - first] = answer.numbers[i].value;
  return v;
}

std::string written(const Triple& v, Type type, std::string_view suffix) {
  if (is_scalar(type)) return fmt::format("{}{}", v.x, suffix);
  const std::string parts = fmt::format("{1}{0}, {2}{0}, {3}{0}", suffix, v.x, v.y, v.z);
  return type == Type::Point ? "(" + parts + ")" : "<" + parts + ">";
}

Triple nearest_to(const Value& value) {
  const Vec v = is_scalar(value.type) ? Vec{value.number(), 0, 0} : value.vec();
  return {v.x.nearest_double(), v.y.nearest_double(), v.z.nearest_double()};
}

/// Puts one answer to the judge, as claims.
class Hearing {
 public:
  Hearing(const Query& query, const Standard& standard, const Case& numbers, const Answer& answer,
          const Value& exact)
      : query_(query),
        standard_(standard),
        answer_(answer),
        exact_(exact),
        definitions_(definitions_of(query, numbers, Suffixes::Always)),
        tolerance_(standard.tolerance + standard.style.loss_in(answer)) {}

  [[nodiscard]] bool is_right() const {
    if (!exact_.is_defined() && (answer_.is_none || !is_miss(exact_))) return true;
    if (answer_.is_none) return allows_other("undefined");
    if (answer_.numbers.empty()) {
      const bool is_same = exact_.is_defined() && readable_text(exact_) == literal_of(query_, answer_);
      return is_same || allows_other(literal_of(query_, answer_));
    }
    if (query_.result == Type::Line) return is_right_line();
    if (query_.result == Type::Rotation) return is_right_rotation();
    if (!exact_.is_defined()) return allows_other(written(given(), query_.result, "f64"));
    if (can_tie()) return is_as_good();
    return is_near(query_.expression, exact_, given(), tolerance_ * unit()) || skims_face();
  }

 private:
  /// Of the answer, in the scene's units.
  [[nodiscard]] double unit() const {
    return query_.result == Type::Angle && query_.conventions.in_degrees ? std::numbers::pi / 180 : 1;
  }

  /// A yaw is taken in whichever turn is nearest to the exact one.
  [[nodiscard]] Triple given() const {
    Triple v = unit() * triple_at(answer_, 0);
    if (exact_.is_defined() && query_.traits.wraps) {
      const double turns = std::round((v.x - nearest_to(exact_).x) / (2 * std::numbers::pi));
      if (std::abs(turns) == 1) v.x -= turns * 2 * std::numbers::pi;
    }
    return v;
  }

  [[nodiscard]] bool allows(const std::string& expression, const std::string& value, double tolerance) const {
    const UnlimitedDigits every_digit;
    const std::vector<Verdict> verdicts =
        judge_lines(fmt::format("{}claim {} = {} +- {}f64\n", definitions_, expression, value, tolerance));
    if (verdicts.at(0).kind == Verdict::Kind::BadLine) throw std::runtime_error(verdicts[0].message);
    return verdicts[0].kind == Verdict::Kind::Agrees;
  }

  /// A verdict that is not the exact one, but may be that of a case within rounding of this.
  [[nodiscard]] bool allows_other(const std::string& value) const {
    return !standard_.is_exact && allows(query_.expression, value, tolerance_);
  }

  [[nodiscard]] bool is_near(const std::string& expression, const Value& exact, const Triple& value,
                             double tolerance) const {
    const Triple right = nearest_to(exact);
    const Triple error = value - right;
    const double worst = std::max({std::abs(error.x), std::abs(error.y), std::abs(error.z)});
    if (worst <= tolerance) return true;
    const bool is_float = query_.conventions.is_float;
    if (standard_.is_exact) {
      const double size = std::max({std::abs(right.x), std::abs(right.y), std::abs(right.z)});
      return worst <= tolerance + size * (is_float ? 0x1p-23 : 0x1p-52);
    }
    const double slack = is_float ? kSlackOfFloat : kSlackOfDouble;
    return allows(expression, written(right + error / slack, exact.type, "f64"), tolerance / slack);
  }

  [[nodiscard]] bool is_zero(const std::string& expression, double tolerance) const {
    const Value exact = value_in(definitions_, expression);
    return exact.is_defined() && is_near(expression, exact, {}, tolerance);
  }

  [[nodiscard]] bool is_on(const std::string& shape) const {
    return is_zero(fmt::format("distance({}, {})", written(given(), Type::Point, "f64"), shape),
                   2 * tolerance_);
  }

  /// Whether a line runs along a solid's face from the exact point to the given one. Rounding then decides
  /// where it enters, but so seldom lets it enter at all that the judge's trials would not show that.
  [[nodiscard]] bool skims_face() const {
    const auto* crossing = exact_.find<CrossingEvidence>();
    if (standard_.is_exact || query_.traits.id != Fn::Intersect || crossing == nullptr ||
        !geo::is_solid(crossing->shape))
      return false;
    const bool is_solid_first = is_solid(value_in(definitions_, query_.operands[0]).type);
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
        (query_.conventions.is_float ? kSlackOfFloat * 0x1p-23 : kSlackOfDouble * 0x1p-52) + 4 * tolerance_;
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
  std::string definitions_;
  double tolerance_;
};

Fault fault_of(const Query& query, const Standard& standard, const Case& numbers, const Answer& answer,
               const Value& exact) {
  if (!answer.is_finite()) {
    // An infinite distance or fraction is a usual way to say that there is none.
    const bool means_none = is_scalar(query.result) && std::isinf(answer.numbers[0].value) && is_miss(exact);
    return means_none ? Fault::None : Fault::NotFinite;
  }
  if (Hearing(query, standard, numbers, answer, exact).is_right()) return Fault::None;
  if (answer.is_none) return Fault::FalseMiss;
  return exact.is_defined() ? Fault::Wrong : Fault::FalseHit;
}

}  // namespace

Value exact_answer(const Query& query, const Case& numbers) {
  return value_in(definitions_of(query, numbers), query.expression);
}

bool is_miss(const Value& exact) {
  constexpr std::array kMisses{Reason::Miss, Reason::Parallel, Reason::StaysInside, Reason::OffTheTriangle,
                               Reason::OffTheMesh};
  return !exact.is_defined() && std::ranges::count(kMisses, exact.reason()) > 0;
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
  judgement.fault = judgement.answer ? fault_of(query, standard, numbers, *judgement.answer, judgement.exact)
                                     : Fault::Rubbish;
  return judgement;
}

}  // namespace plumb::hunt
