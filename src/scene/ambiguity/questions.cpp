#include "scene/ambiguity/questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/ambiguity/angle_hints.h"
#include "scene/ambiguity/geogebra_habits.h"
#include "scene/ambiguity/point_or_vector.h"
#include "scene/ambiguity/spelling_questions.h"
#include "scene/functions/function_table.h"
#include "text/language.h"

namespace plumb {
namespace {

/// Beside an angle in degrees, a smaller tolerance is an allowance for rounding, in either unit.
constexpr double kSmallestToleranceInDegrees = 0.001;
/// Beside any angle. In radians this is nearly 30°.
constexpr double kLargestToleranceInRadians = 0.5;

bool is_comparison(const Expr& expr) { return expr.function->front().result == Type::Boolean; }

/// Whether ° or a word after it would apply to all of it.
bool is_one_piece(const Expr& expr) {
  if (expr.parenthesised || expr.kind != Expr::Kind::Operator) return true;
  return expr.is_operator("negate") && is_one_piece(expr.parts[0]);
}

std::vector<Questions::Operand> operands_with_types(const Expr& expr, std::span<const Value> arguments) {
  std::vector<Questions::Operand> operands;
  operands.reserve(arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) operands.push_back({&expr.parts[i], arguments[i].type});
  return operands;
}

bool has_angle_and_number(std::span<const Value> arguments) {
  const auto has = [&](Type type) {
    return std::ranges::find(arguments, type, &Value::type) != arguments.end();
  };
  return has(Type::Angle) && has(Type::Number);
}

/// Of 45/2° or √3°, where the sign is read as that of the last number alone.
LineError degree_sign_question(const Expr& whole, std::string_view line) {
  const Expr& last = whole.parts.back();
  const std::size_t begin = whole.begin + (whole.parenthesised ? 1 : 0);
  const std::size_t sign = last.parts[0].end;
  const std::string all = fmt::format("({})°", line.substr(begin, sign - begin));
  const std::string part =
      fmt::format("{}({})", line.substr(begin, last.begin - begin), source_of(last, line));
  return {last.begin,
          tr("this reads two ways; write {} or {}", all, part),
          {{all, {{begin, begin, "("}, {sign, sign, ")"}}}, {part, around(last, "(", ")"), true}}};
}

LineError quaternion_question(const Expr& call, std::string_view line) {
  const std::size_t begin = line.find(call.text, call.begin);
  const auto named = [&](const char* name) {
    return std::vector<Splice>{{begin, begin + call.text.size(), name}};
  };
  return {call.begin,
          tr("four numbers read two ways; write quat_xyzw(…) if w is last, or quat_wxyz(…) if it is first"),
          {{"x, y, z, w", named("quat_xyzw")}, {"w, x, y, z", named("quat_wxyz")}}};
}

/// Three points are always coplanar, and two collinear, so they must have been meant as vectors.
void reject_too_few_points(const Expr& call, std::span<const Value> arguments) {
  const auto is_point = [](const Value& value) {
    return value.type == Type::Point && !value.hints.may_be_either;
  };
  if (arguments.size() != (call.calls(Fn::Coplanar) ? 3U : 2U) || !std::ranges::all_of(arguments, is_point))
    return;
  Rewrite vectors{tr("as vectors"), {}, true};
  for (const Expr& part : call.parts)
    std::ranges::move(around(part, "vector(", ")"), std::back_inserter(vectors.splices));
  throw LineError(call.begin,
                  tr("so few points always pass this test; add a point, or write vectors as <1, 2, 3>"),
                  call.parts[0].joined ? std::vector<Rewrite>() : std::vector{vectors});
}

}  // namespace

void Questions::check_spelling(const Expr& expr) const {
  reject_exponent_like_a_name(expr, scope_, line_);
  reject_mixed_unit_vectors(expr, scope_);
  reject_polar_coordinates(expr, scope_, line_);
}

DegreeHint Questions::hint_of(Operand operand) const {
  return operand.type == Type::Number ? degree_hint(*operand.expr, scope_, !may_show_slips_)
                                      : DegreeHint::None;
}

bool Questions::is_noted(const Expr& number) const {
  // By its place, since 0 < t < a holds two copies of t.
  return std::ranges::any_of(perhaps_degrees_, [&](const Expr* noted) {
    return noted->begin < number.end && number.begin < noted->end;
  });
}

void Questions::note(const Expr& number) const {
  if (!is_noted(number)) perhaps_degrees_.push_back(&number);
}

void Questions::note_all(std::span<const Operand> operands, DegreeHint min) const {
  if (std::ranges::none_of(operands, [&](Operand operand) { return hint_of(operand) >= min; })) return;
  for (const Operand operand : operands) {
    if (hint_of(operand) >= DegreeHint::ShortDecimal) note(*operand.expr);
  }
}

void Questions::meet(std::span<const Operand> operands, bool is_sum) const {
  std::optional<DegreeHint> min;
  for (const Operand operand : operands) {
    if (operand.type != Type::Angle) continue;
    DegreeHint enough = DegreeHint::PastHalfTurn;
    if (is_written_in_degrees(*operand.expr, scope_))
      enough = is_sum && has_degree_sign(*operand.expr) ? DegreeHint::ShortDecimal : DegreeHint::SmallWhole;
    min = std::min(min.value_or(enough), enough);
  }
  if (min) note_all(operands, *min);
}

void Questions::meet_items(std::array<const Expr*, 2> lists, std::span<const Value> values) const {
  const auto is_list = [](const Value& value) { return value.type == Type::List && value.is_defined(); };
  if (!is_list(values[0]) || !is_list(values[1])) return;
  const std::size_t count = std::min(values[0].items().size(), values[1].items().size());
  for (std::size_t side = 0; side < 2; ++side) {
    for (std::size_t i = 0; i < count && lists[side]->calls(Fn::List); ++i) {
      if (values[1 - side].items()[i].type == Type::Angle)
        note_all(std::array{Operand{&lists[side]->parts[i], values[side].items()[i].type}},
                 DegreeHint::PastHalfTurn);
    }
  }
}

void Questions::take_as_angles(std::span<const Operand> operands, DegreeHint min) const {
  meet(operands);
  note_all(operands, min);
}

void Questions::take_as_tolerance(Operand tolerance, std::span<const Operand> sides) const {
  if (tolerance.type == Type::Angle) {
    note_all(sides, DegreeHint::PastHalfTurn);
    return;
  }
  if (std::ranges::find(sides, Type::Angle, &Operand::type) == sides.end()) return;
  const bool is_in_degrees = std::ranges::any_of(
      sides, [&](Operand side) { return is_noted(*side.expr) || has_degree_sign(*side.expr); });
  const DegreeHint hint = hint_of(tolerance);
  const double size = written_number(*tolerance.expr, scope_).value_or(0);
  const bool is_large = is_in_degrees
                            ? size >= kSmallestToleranceInDegrees || hint >= DegreeHint::ShortDecimal
                            : size >= kLargestToleranceInRadians || hint >= DegreeHint::SmallWhole;
  if (is_large && hint != DegreeHint::Radians) note(*tolerance.expr);
}

void Questions::review(const Expr& expr, std::span<const Value> arguments) const {
  if (expr.kind == Expr::Kind::Operator) {
    review_operator(expr, arguments);
  } else {
    review_call(expr, arguments);
  }
}

void Questions::review_operator(const Expr& expr, std::span<const Value> arguments) const {
  if (expr.implied && expr.parts[0].is_operator("/") && !expr.parts[0].parenthesised && defines("rad"))
    throw fraction_question(expr.parts[0], expr.parts[1], line_);
  if (!first_ && is_transform(arguments[0].type)) first_ = image_question(expr, arguments, line_);
  if (expr.traits().compares) meet_items({expr.parts.data(), &expr.parts[1]}, arguments);
  if (std::ranges::find(arguments, Type::Angle, &Value::type) == arguments.end()) return;
  const Expr& last = expr.parts.back();
  const bool ends_in_degrees = last.is_operator("°") && !last.parenthesised;
  if (expr.text == "°") {
    throw LineError(
        last.begin, tr("'{}' is an angle already; leave out the °", source_of(last, line_)),
        {{std::string(source_of(last, line_)), {{last.end, expr.end - (expr.parenthesised ? 1 : 0), ""}}}});
  }
  if (ends_in_degrees && (expr.text == "√" || expr.text == "^")) throw degree_sign_question(expr, line_);
  if (!has_angle_and_number(arguments)) return;
  if (expr.text == "/") {
    review_quotient(expr, arguments);
    return;
  }
  // 1.5 + 0° is a way to say that 1.5 is an angle.
  const bool adds_zero = expr.text == "+" && ends_in_degrees && written_number(last.parts[0], scope_) == 0.0;
  const bool is_sum = expr.text == "+" || expr.text == "-";
  if (!adds_zero && (is_sum || is_comparison(expr))) meet(operands_with_types(expr, arguments), is_sum);
}

void Questions::review_quotient(const Expr& expr, std::span<const Value> arguments) const {
  const Expr& top = expr.parts[0];
  const Expr& bottom = expr.parts[1];
  if (arguments[0].type == Type::Angle) {
    const double divisor = written_number(bottom, scope_).value_or(0);
    if (divisor == 180 || divisor == 360) note(bottom);
    return;
  }
  const DegreeHint hint = hint_of({&top, Type::Number});
  if (bottom.is_operator("°") && !bottom.parenthesised && hint != DegreeHint::Radians)
    throw degree_sign_question(expr, line_);
  if (!bottom.is_operator("°") && std::fmod(written_number(top, scope_).value_or(1), 90) == 0 &&
      hint == DegreeHint::Likely)
    note(top);
}

void Questions::review_call(const Expr& expr, std::span<const Value> arguments) const {
  if (expr.calls(Fn::Quat) && arguments.size() == 4) throw quaternion_question(expr, line_);
  if (expr.calls(Fn::Coplanar) || expr.calls(Fn::Collinear)) reject_too_few_points(expr, arguments);
  if (!first_) first_ = geogebra_question(expr, arguments, line_);
  if (!first_) first_ = point_or_vector_question(expr, arguments, line_);
  if (std::ranges::find(arguments, Type::Number, &Value::type) == arguments.end()) return;
  const std::vector<TypeSet>& parameters = choose_form(*expr.function, arguments)->parameters;
  std::vector<Operand> angles;
  for (std::size_t i = 0; i < std::min(parameters.size(), arguments.size()); ++i) {
    if (expr.calls(Fn::Degrees) || (parameters[i].has(Type::Angle) && !parameters[i].has(Type::Number)))
      angles.push_back({&expr.parts[i], arguments[i].type});
  }
  if (!angles.empty()) {
    // Calculus has sin(4). Nobody has a pitch or a yaw of 4 radians.
    take_as_angles(angles, arguments.size() > 1 ? DegreeHint::PastHalfTurn : DegreeHint::Likely);
    return;
  }
  if (!has_angle_and_number(arguments)) return;
  const std::vector<Operand> operands = operands_with_types(expr, arguments);
  // A slider that is dragged to a bound of π writes 180°.
  const auto is_radians = [&](Operand operand) { return hint_of(operand) == DegreeHint::Radians; };
  if ((expr.calls(Fn::Slider) && std::ranges::none_of(operands, is_radians)) || expr.traits().picks_one)
    meet(operands);
}

void Questions::raise() const {
  if (first_) throw LineError(*first_);
  raise_about_degrees();
}

void Questions::raise_about_degrees() const {
  if (perhaps_degrees_.empty()) return;
  const Expr& first = **std::ranges::min_element(perhaps_degrees_, {}, &Expr::begin);
  std::array<Rewrite, 2> rewrites{Rewrite{}, Rewrite{{}, {}, true}};
  for (const Expr* number : perhaps_degrees_) {
    const bool is_bare = is_one_piece(*number);
    std::array<std::array<std::string, 2>, 2> affixes{
        {{is_bare ? "" : "(", is_bare ? "°" : ")°"}, {is_bare ? "" : "(", is_bare ? " rad" : ") rad"}}};
    const bool is_divisor =
        line_.substr(0, line_.find_last_not_of(' ', number->begin - 1) + 1).ends_with('/');
    if (is_divisor) affixes[1] = {"(" + affixes[1][0], affixes[1][1] + ")"};
    if (defines("rad")) affixes[1] = {"(", " + 0°)"};
    for (std::size_t i = 0; i < rewrites.size(); ++i) {
      const auto& [before, after] = affixes[i];
      std::ranges::move(around(*number, before, after), std::back_inserter(rewrites[i].splices));
      if (number == &first) rewrites[i].label = fmt::format("{}{}{}", before, source_of(first, line_), after);
    }
  }
  throw LineError(first.begin,
                  tr("'{}' reads two ways; write {} for degrees, or {} for radians", source_of(first, line_),
                     rewrites[0].label, rewrites[1].label),
                  {rewrites.begin(), rewrites.end()});
}

Value value_without_question(const Expr& expr, const Scope& scope, std::string_view line) {
  const Questions questions(scope, line);
  questions.check_spelling(expr);
  Value value = evaluate(expr, questions);
  questions.raise();
  return value;
}

WritingHints hints_of_object(std::string_view name, const Expr& definition, const Value& value,
                             const Scope& scope) {
  WritingHints hints;
  if (value.type == Type::Number || value.type == Type::List) hints.degrees = degree_hint(definition, scope);
  if (value.type == Type::Angle && is_written_in_degrees(definition, scope))
    hints.degrees = DegreeHint::Likely;
  if (value.type == Type::Point) hints.point_count = value.hints.point_count;
  const bool comes_to_a_point = value.type == Type::Vector && value.hints.point_count == 1;
  if (value.hints.may_be_either || comes_to_a_point || definition.kind == Expr::Kind::Point)
    hints.may_be_either = name_suggests_other_type(name, value.type);
  return hints;
}

}  // namespace plumb
