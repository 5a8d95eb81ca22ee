#include "value/value.h"

#include <array>
#include <cmath>
#include <utility>

#include "text/language.h"

namespace plumb {

std::string_view name_of(Type type) {
  constexpr std::array<std::string_view, kTypeCount> kNames{
      phrase("number"),   phrase("angle"),  phrase("boolean"), phrase("text"),     phrase("vector"),
      phrase("point"),    phrase("line"),   phrase("ray"),     phrase("segment"),  phrase("plane"),
      phrase("triangle"), phrase("sphere"), phrase("capsule"), phrase("cylinder"), phrase("tube"),
      phrase("box"),      phrase("mesh")};
  return kNames[static_cast<std::size_t>(type)];
}

Shape Value::shape() const {
  if (const Vec* point = std::get_if<Vec>(&data)) return *point;
  return *std::get<std::shared_ptr<const Shape>>(data);
}

bool Value::is_found() const {
  return evidence && find<Anchor>() == nullptr && find<SliderRange>() == nullptr;
}

const Vec* Value::anchor() const {
  if (type != Type::Vector) return nullptr;
  if (const auto* plain = find<Anchor>()) return &plain->origin;
  if (const auto* split = find<SplitEvidence>()) return &split->origin;
  const auto* contact = find<SignedDistanceEvidence>();
  return contact != nullptr ? &contact->found.b.point : nullptr;
}

Definers definers_of(const Value& value) {
  const bool by_two_ends =
      value.type == Type::Segment || value.type == Type::Capsule || value.type == Type::Cylinder;
  const Shape shape = value.shape();
  Definers parts;
  geo::for_each_part(
      shape, [&](const Vec& point) { parts.points.push_back(point); },
      [&](const Vec& vector) {
        if (by_two_ends) {
          parts.points.push_back(parts.points.back() + vector);
        } else {
          parts.vector = vector;
        }
      },
      [&](const Number& radius) { parts.radius = radius; });
  return parts;
}

Value number_value(Number number, Type type) { return {type, std::move(number), nullptr, false}; }

Value vector_value(Vec vec, Type type) { return {type, std::move(vec), nullptr, false}; }

void reject_unusable_numbers(Value& value) {
  constexpr double kFewestDigits = 1e-4;
  std::optional<Reason> problem;
  const auto check = [&](const Number& number) {
    if (!number.is_finite()) {
      problem = Reason::Overflow;
    } else if (!problem && !number.is_exact()) {
      const Bounded near = number.bounded();
      if (near.is_lost() && near.error > kFewestDigits * std::abs(near.value))
        problem = Reason::PrecisionLost;
    }
  };
  for_each_number_group(value, [&](auto numbers) {
    for (const Number* number : numbers) check(*number);
  });
  if (problem) value = {value.type, *problem, nullptr, false};
}

}  // namespace plumb
