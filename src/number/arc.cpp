#include "number/arc.h"

#include <cmath>
#include <numbers>

#include "number/elementary.h"
#include "number/extended.h"

namespace plumb {
namespace {

/// x + iy. Multiplying two adds their angles.
struct Direction {
  Number y;
  Number x = 1;

  friend Direction operator*(const Direction& a, const Direction& b) {
    return {a.y * b.x + a.x * b.y, a.x * b.x - a.y * b.y};
  }
};

std::optional<Direction> direction_of_angle(const Number& angle) {
  if (const Arc* arc = angle.arc()) return Direction{arc->y, arc->x};
  return angle.pi_multiple() != nullptr ? std::optional(Direction{sin(angle), cos(angle)}) : std::nullopt;
}

/// A multiple of π if the direction is one, as that of acos(1/3) + acos(−1/3) is.
Number pointing(Number rough, const Direction& direction) {
  constexpr double kMaxAngle = 1e6;
  if (!direction.x.is_exact() || !direction.y.is_exact() || !(std::abs(to_double(rough)) < kMaxAngle))
    return rough;
  const Number principal = atan2(direction.y, direction.x);
  if (!principal.is_exact()) return as_angle_of(std::move(rough), direction.y, direction.x);
  const double turns = (to_double(rough) - to_double(principal)) / (2 * std::numbers::pi);
  return principal + 2 * static_cast<int>(std::round(turns)) * Number::pi();
}

}  // namespace

Number as_angle_of(Number rough, const Number& y, const Number& x) {
  if (ExtendedPrecision::current() != nullptr || !y.is_exact() || !x.is_exact()) return rough;
  return Number(std::make_shared<const Arc>(Arc{y, x, rough.bounded()}));
}

Number as_sum_of_angles(Number rough, const Number& a, const Number& b) {
  if (a.arc() == nullptr && b.arc() == nullptr) return rough;
  const std::optional<Direction> first = direction_of_angle(a);
  const std::optional<Direction> second = direction_of_angle(b);
  return first && second ? pointing(std::move(rough), *first * *second) : rough;
}

Number as_multiple_of_angle(Number rough, const Rational& factor, const Number& angle) {
  constexpr std::int64_t kMaxHalves = 8;
  const Arc* arc = angle.arc();
  const std::optional<std::int64_t> halves = arc != nullptr ? (2 * factor.abs()).to_integer() : std::nullopt;
  if (!halves || *halves > kMaxHalves) return rough;
  const Direction whole{factor.sign() * arc->y, arc->x};
  Direction total;
  if (*halves % 2 == 1) {
    if (std::abs(arc->rounded.value) >= std::numbers::pi) return rough;
    total = {whole.y, whole.x + sqrt(whole.x * whole.x + whole.y * whole.y)};  // A rhombus's diagonal.
  }
  for (std::int64_t i = 0; i < *halves / 2; ++i) total = total * whole;
  return pointing(std::move(rough), total);
}

}  // namespace plumb
