#include "lesson/marking.h"

#include <algorithm>
#include <cmath>

#include "geometry/shapes/vertices.h"
#include "lesson/rounding.h"
#include "number/elementary.h"
#include "scene/eval/expectations.h"
#include "text/conventions.h"
#include "text/language.h"
#include "text/number_text.h"
#include "value/shape_table.h"
#include "value/value_text.h"

namespace plumb {
namespace {

/// The same digits, with a degree sign put on or taken off.
TypedAnswer in_other_unit(TypedAnswer answer) {
  const Number& number = answer.value.number();
  answer.value = number_value(answer.is_in_degrees ? to_degrees(number) : from_degrees(number), Type::Angle);
  answer.is_in_degrees = !answer.is_in_degrees;
  return answer;
}

/// What can be said of a wrong answer that is no known slip.
std::string observation(const TypedAnswer& answer, const Value& key) {
  const Value& given = answer.value;
  if (!given.is_defined()) return tr("There is an answer.");
  if (!key.is_defined()) return tr("There is no answer: {}.", tr(describe(key.reason())));
  if (is_scalar(key.type) && fit_of(answer, number_value(-key.number())) <= Fit::Rounded)
    return tr("The sign is wrong.");
  if (key.type == Type::Line || key.type == Type::Plane) {
    if (!is_zero(cross(shape_parts(given)[1].vec(), shape_parts(key)[1].vec()))) return {};
    return key.type == Type::Line
               ? tr("The direction is right, but the line passes through the wrong points.")
               : tr("The normal is right, but the constant is not.");
  }
  if (!has_coordinates(key.type)) return {};
  if (key.type == Type::Vector && !is_zero(given.vec()) && !is_zero(key.vec()) &&
      is_zero(cross(given.vec(), key.vec())))
    return sign(dot(given.vec(), key.vec())) < 0 ? tr("That points the opposite way.")
                                                 : tr("The direction is right, but the length is not.");
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Value mended = key;
    std::get<Vec>(mended.data)[axis] = given.vec()[axis];
    if (fit_of(answer, mended) <= Fit::Rounded) return tr("Only {} is wrong.", static_cast<char>('x' + axis));
  }
  return {};
}

Judgement right(Fit fit, const Value& key) {
  const std::optional<std::string> exact =
      fit == Fit::Rounded && key.type != Type::Angle ? exact_text(key) : std::nullopt;
  if (!exact || has_extent(key.type) || exact->size() > 60) return {Mark::Right, tr("Right."), {}};
  return {Mark::Right, tr("Right. Exactly, it is {}.", as_printed(*exact)), {}};
}

Judgement wrong(TypedAnswer answer, const Value& key, std::span<const Slip> slips) {
  const bool is_angle = key.type == Type::Angle && answer.value.is_defined() && is_scalar(answer.value.type);
  for (const Slip& slip : slips) {
    if (fit_of(answer, slip.value) <= Fit::Coarse)
      return {Mark::Wrong, tr("Not right. {}", slip.text), answer.value};
    if (is_angle && !answer.is_in_degrees && slip.value.type == Type::Angle &&
        fit_of(in_other_unit(answer), slip.value) <= Fit::Coarse)
      return {Mark::Wrong, tr("Not right. {}", slip.text), in_other_unit(answer).value};
  }
  if (answer.value.is_defined() && !are_alike(answer.value.type, key.type))
    return {Mark::Unread,
            tr("That is {}, but the answer is {}.", with_article(answer.value.type), with_article(key.type)),
            {}};
  if (is_angle && !answer.is_in_degrees && compare(abs(answer.value.number()), 7) > 0)
    answer = in_other_unit(answer);
  const std::string seen = observation(answer, key);
  return {Mark::Wrong, seen.empty() ? tr("Not right.") : tr("Not right. {}", seen), answer.value};
}

Vec from_doubles(const dvec3& v) { return geo::from_doubles(from_glm(v)); }

Value with_evidence(Value value, Evidence evidence) {
  value.evidence = std::make_shared<const Evidence>(std::move(evidence));
  return value;
}

Value segment_between(const dvec3& from, const dvec3& to) {
  return shape_value(Type::Segment, geo::segment(from_doubles(from), from_doubles(to)));
}

/// Where a wrong number puts the thing that was measured.
std::optional<Value> place_of(double number, const Value& key) {
  if (const auto* proximity = key.find<ProximityEvidence>();
      proximity != nullptr && !proximity->found.overlap) {
    // Beside the true gap, from the same end.
    const dvec3 from = to_glm(proximity->found.b.point);
    const dvec3 gap = to_glm(proximity->found.a.point) - from;
    const dvec3 aside = 0.08 * glm::length(gap) * across(gap, Up::Z)[0];
    return segment_between(from + aside, from + aside + number / to_double(key.number()) * gap);
  }
  if (const auto* corner = key.find<AngleEvidence>()) {
    const dvec3 u = to_glm(corner->u);
    const dvec3 side = glm::length(u) * direction_of(glm::cross(glm::cross(u, to_glm(corner->v)), u));
    const Vec v =
        from_doubles(std::cos(number) * u +
                     std::sin(number) * (side == dvec3(0) ? glm::length(u) * across(u, Up::Z)[0] : side));
    return with_evidence(number_value(Number::from_double(number), Type::Angle),
                         AngleEvidence{corner->apex, corner->u, v, true});
  }
  if (const auto* stand = key.find<StandEvidence>()) {
    for (const std::size_t up : {2, 1}) {
      const bool is_plumb = compare(stand->from[3 - up], stand->foot[3 - up]) == 0;
      Vec foot = stand->foot;
      foot[up] = compare(foot[up], key.number()) == 0 ? Number::from_double(number)
                                                      : stand->from[up] - Number::from_double(number);
      if (is_plumb) return vector_value(foot, Type::Point);
    }
  }
  if (const auto* sweep = key.find<SweepEvidence>()) {
    return shape_value(sweep->mover_type,
                       geo::moved(sweep->mover, Number::from_double(number) * sweep->motion));
  }
  return std::nullopt;
}

Judgement judge_stage(TypedAnswer answer, const Value& key, std::span<const Slip> slips) {
  if (key.type == Type::Number && answer.value.type == Type::Angle && answer.is_in_degrees)
    return {Mark::Nearly,
            tr("Give a plain number, with no °. To turn degrees into radians, multiply by π/180."),
            {}};
  const Fit fit = fit_of(answer, key);
  if (fit <= Fit::Rounded) return right(fit, key);
  if (key.type == Type::Angle && answer.value.is_defined() && is_scalar(answer.value.type) &&
      fit_of(in_other_unit(answer), key) <= Fit::Coarse) {
    if (!answer.is_in_degrees) return judge_stage(in_other_unit(answer), key, slips);
    return {Mark::Nearly, tr("That is radians for degrees. Leave out the °, or multiply by 180/π."), {}};
  }
  const bool is_a_slip =
      std::ranges::any_of(slips, [&](const Slip& slip) { return fit_of(answer, slip.value) == Fit::Equal; });
  if (fit == Fit::Far || is_a_slip) return wrong(std::move(answer), key, slips);
  return {Mark::Nearly,
          fit == Fit::Coarse ? tr("Close. Give at least three significant figures, or the exact value.")
                             : tr("Very close. Check the last digit, and round only at the end."),
          {}};
}

}  // namespace

Judgement judge(std::string_view typed, const Value& key, std::span<const Slip> slips) {
  std::vector<TypedAnswer> stages;
  try {
    stages = read_answer(typed, key);
  } catch (const InputError& error) {
    return {Mark::Unread, error.what(), {}, {error.readings().begin(), error.readings().end()}};
  } catch (const std::runtime_error& error) {
    return {Mark::Unread, error.what(), {}};
  }
  const auto is_right = [&](const TypedAnswer& stage) {
    return judge_stage(stage, key, {}).mark == Mark::Right;
  };
  const bool has_right = std::ranges::any_of(stages, is_right);
  std::optional<Judgement> hint;
  Fit best = Fit::Far;
  for (const TypedAnswer& stage : stages) {
    const Fit fit = fit_of(stage, key);
    best = std::min(best, fit);
    if (has_right && (fit <= Fit::Rounded || fit == Fit::Coarse)) continue;
    Judgement judgement = judge_stage(stage, key, slips);
    if (judgement.mark == Mark::Wrong && has_right)
      judgement.message = tr("Not right. One part is the answer, but {} is not equal to it.", stage.text);
    if (judgement.mark == Mark::Wrong) return judgement;
    if (!hint) hint = std::move(judgement);
  }
  return hint ? *hint : right(best, key);
}

std::string without_giveaway(const Judgement& judgement, const Value& key) {
  return judgement.mark == Mark::Wrong && !key.is_defined() ? tr("Not right.") : judgement.message;
}

std::vector<Sketch> sketch_of(const Value& wrong, const Value& key, const Vec& tail) {
  if (!wrong.is_defined() || !are_alike(wrong.type, key.type)) return {};
  std::optional<Value> shown;
  if (is_scalar(key.type) && key.is_defined()) {
    const double number = to_double(wrong.number());
    if (std::abs(number) < 1e6 * (1 + std::abs(to_double(key.number())))) shown = place_of(number, key);
  } else if (key.type == Type::Vector) {
    const auto* weights = key.find<LocationEvidence>();
    const auto* triangle =
        weights != nullptr ? std::get_if<geo::Triangle<Number>>(&weights->triangle) : nullptr;
    const Vec& v = wrong.vec();
    shown = triangle == nullptr ? with_evidence(vector_value(v), Anchor{tail})
                                : vector_value(v.x * triangle->corners[0] + v.y * triangle->corners[1] +
                                                   v.z * triangle->corners[2],
                                               Type::Point);
  } else if (has_place(key.type)) {
    shown = Value{key.type, wrong.data};
  }
  if (!shown) return {};
  return {{*shown, Hue::Red, tr("your answer"), false, true, true}};
}

}  // namespace plumb
