#include "number/elementary.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "number/arc.h"
#include "number/extended.h"

namespace plumb {
namespace {

Number surd(int whole, int multiple, int radicand, int denominator) {
  return Number(
      Surd{Rational::fraction(whole, denominator), Rational::fraction(multiple, denominator), radicand});
}

/// The sine of a whole number of degrees from 0 to 90, where it is a sum of square roots.
std::optional<Number> exact_sine(std::int64_t degrees) {
  switch (degrees) {
    case 0: return 0;
    case 15: return (sqrt(Number(6)) - sqrt(Number(2))) / 4;
    case 18: return surd(-1, 1, 5, 4);
    case 30: return Number(1) / 2;
    case 45: return surd(0, 1, 2, 2);
    case 54: return surd(1, 1, 5, 4);
    case 60: return surd(0, 1, 3, 2);
    case 75: return (sqrt(Number(6)) + sqrt(Number(2))) / 4;
    case 90: return 1;
    default: return std::nullopt;
  }
}

/// sin(turns·π). The angle is folded into the first quadrant exactly, so that large ones lose nothing.
Number sine_of_pi_times(Rational turns) {
  turns = turns - 2 * (turns / 2).floor();
  const bool negative = (turns - 1).sign() >= 0;
  if (negative) turns = turns - 1;
  if ((2 * turns - 1).sign() > 0) turns = 1 - turns;
  const std::optional<std::int64_t> degrees = (180 * turns).to_integer();
  const std::optional<Number> exact = degrees ? exact_sine(*degrees) : std::nullopt;
  const Number size = exact ? *exact : inexact(Inexact::Sin, Number(PiMultiple{turns}));
  return negative ? -size : size;
}

/// The angle of a positive exact slope as a fraction of π, if it is one.
std::optional<Rational> exact_arctangent(const Number& slope) {
  struct Entry {
    Number tangent;
    int twenty_fourths;
  };
  static const std::array<Entry, 7> kTable{{{surd(2, -1, 3, 1), 2},
                                            {surd(-1, 1, 2, 1), 3},
                                            {surd(0, 1, 3, 3), 4},
                                            {1, 6},
                                            {surd(0, 1, 3, 1), 8},
                                            {surd(1, 1, 2, 1), 9},
                                            {surd(2, 1, 3, 1), 10}}};
  if (!slope.is_exact()) return std::nullopt;
  const double rough = to_double(slope);
  for (const Entry& entry : kTable) {
    if (std::abs(rough - to_double(entry.tangent)) > 1e-9) continue;
    const Number difference = slope - entry.tangent;
    if (difference.is_exact() && sign(difference) == 0) return Rational::fraction(entry.twenty_fourths, 24);
  }
  return std::nullopt;
}

/// The cosine of an Arc from its x, or the sine from its y. Empty unless that is exact.
std::optional<Number> exact_ratio(const Number& angle, Number Arc::* side) {
  const Arc* arc = angle.arc();
  if (arc == nullptr) return std::nullopt;
  Number ratio = arc->*side / sqrt(arc->x * arc->x + arc->y * arc->y);
  return ratio.is_exact() ? std::optional(std::move(ratio)) : std::nullopt;
}

Number integer_power(Number base, std::int64_t exponent) {
  Number result = 1;
  for (std::int64_t left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) result = result * base;
    if (left > 1) base = base * base;
  }
  return exponent < 0 ? 1 / result : result;
}

}  // namespace

Number sin(const Number& angle) {
  if (is_exactly_zero(angle)) return 0;
  if (const PiMultiple* p = angle.pi_multiple()) return sine_of_pi_times(p->multiple);
  if (std::optional<Number> sine = exact_ratio(angle, &Arc::y)) return std::move(*sine);
  return inexact(Inexact::Sin, angle);
}

Number cos(const Number& angle) {
  if (is_exactly_zero(angle)) return 1;
  if (const PiMultiple* p = angle.pi_multiple())
    return sine_of_pi_times(p->multiple + Rational::fraction(1, 2));
  if (std::optional<Number> cosine = exact_ratio(angle, &Arc::x)) return std::move(*cosine);
  return inexact(Inexact::Cos, angle);
}

Number atan2(const Number& y, const Number& x) {
  if (is_symbolic(y) || is_symbolic(x)) return inexact(Inexact::Atan2, y, x);
  if (is_exactly_zero(y)) return sign(x) < 0 ? Number::pi() : 0;
  if (is_exactly_zero(x)) return sign(y) * Number::pi() / 2;
  if (const std::optional<Rational> turns = exact_arctangent(abs(y / x))) {
    return sign(y) * Number(PiMultiple{sign(x) < 0 ? 1 - *turns : *turns});
  }
  // On the cut, a y that is zero within rounding gives +π, as an exact zero does.
  const bool on_cut = to_double(x) < 0 && sign(y) == 0;
  return as_angle_of(inexact(Inexact::Atan2, on_cut ? abs(y) : y, x), y, x);
}

Number pow(const Number& base, const Number& exponent) {
  if (const Rational* q = exponent.rational()) {
    if (const std::optional<std::int64_t> whole = q->to_integer()) return integer_power(base, *whole);
    if (const std::optional<std::int64_t> halves = (2 * *q).to_integer())
      return integer_power(sqrt(base), *halves);
  }
  return inexact(Inexact::Pow, base, exponent);
}

Number from_degrees(const Number& degrees) { return degrees * (Number::pi() / 180); }

Number to_degrees(const Number& radians) { return radians / (Number::pi() / 180); }

}  // namespace plumb
