#include "number/number.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>

#include "number/arc.h"
#include "number/extended.h"
#include "number/root_sum.h"
#include "number/symbol.h"

namespace plumb {
namespace {

/// At extended precision, a wider bound about zero is no zero: it calls for still more bits.
constexpr double kWidestExtendedZero = 1e-30;

thread_local int unlimited_scopes = 0;

bool is_too_long(const Rational& q) { return q.bits() > kMaxExactBits && unlimited_scopes == 0; }

Bounded bounded_rational(const Rational& q) {
  return q.sign() == 0 ? Bounded{} : Bounded::rounded(q.to_double());
}

/// The product of a surd and its conjugate.
Rational norm(const Surd& s) { return s.whole * s.whole - s.multiple * s.multiple * s.radicand; }

bool cancels(const Surd& s) { return s.whole.sign() * s.multiple.sign() < 0; }

/// A rational within 2^-127 of the surd, relatively.
Rational close_rational(const Surd& s) {
  static const Rational kUnit = Rational::power(2, 128);
  const Rational root = s.multiple * (s.radicand * kUnit * kUnit).floor_sqrt() / kUnit;
  return cancels(s) ? norm(s) / (s.whole - root) : s.whole + root;
}

Bounded bounded_surd(const Surd& s) {
  if (std::max({s.whole.bits(), s.multiple.bits(), s.radicand.bits()}) > 200) {
    const Bounded nearest = bounded_rational(close_rational(s));  // The parts alone could overflow a double.
    return {nearest.value, 2 * nearest.error, nearest.scale, true};
  }
  const Bounded root = bounded_rational(s.multiple) * sqrt(bounded_rational(s.radicand));
  if (cancels(s)) return bounded_rational(norm(s)) / (bounded_rational(s.whole) + -root);
  return bounded_rational(s.whole) + root;
}

int surd_sign(const Surd& s) { return cancels(s) ? s.whole.sign() * norm(s).sign() : s.multiple.sign(); }

/// Both numbers over one radicand, if they are surds or rationals and at least one is a surd.
std::optional<std::pair<Surd, Surd>> over_one_radicand(const Number& a, const Number& b) {
  const Surd* left = a.surd();
  const Surd* right = b.surd();
  if (left != nullptr && b.rational() != nullptr) return {{*left, {*b.rational(), 0, left->radicand}}};
  if (right != nullptr && a.rational() != nullptr) return {{{*a.rational(), 0, right->radicand}, *right}};
  if (left == nullptr || right == nullptr) return std::nullopt;
  if (left->radicand == right->radicand) return {{*left, *right}};
  const std::optional<Rational> ratio = (right->radicand / left->radicand).exact_sqrt();
  if (!ratio) return std::nullopt;
  return {{*left, {right->whole, right->multiple * *ratio, left->radicand}}};
}

Number rational_sqrt(const Rational& q) {
  if (const std::optional<Rational> root = q.exact_sqrt()) return Number(*root);
  if (const std::optional<Rational> bottom = q.denominator().exact_sqrt()) {
    return Number(Surd{0, 1 / *bottom, q.numerator()});
  }
  return Number(Surd{0, 1 / q.denominator(), q.numerator() * q.denominator()});
}

}  // namespace

UnlimitedDigits::UnlimitedDigits() { ++unlimited_scopes; }

UnlimitedDigits::~UnlimitedDigits() { --unlimited_scopes; }

Number::Number(const Number& other) = default;
Number::Number(Number&& other) noexcept = default;
Number& Number::operator=(const Number& other) = default;
Number& Number::operator=(Number&& other) noexcept = default;
Number::~Number() = default;

Number::Number(int whole) : form_(std::in_place_type<Rational>, whole) {}

Number::Number(Bounded value) : form_(value) {}

Number::Number(std::shared_ptr<const Enclosure> value) : form_(std::move(value)) {}

Number::Number(std::shared_ptr<const RootSum> value) : form_(std::move(value)) {}

Number::Number(std::shared_ptr<const Arc> value) : form_(std::move(value)) {}

Number::Number(std::shared_ptr<const Symbol> value) : form_(std::move(value)) {}

Number::Number(Rational value) : form_(std::move(value)) {
  if (is_too_long(std::get<Rational>(form_))) *this = inexact(Inexact::Round, *this);
}

Number::Number(Surd value) {
  if (value.multiple.sign() == 0) {
    *this = Number(std::move(value.whole));
    return;
  }
  const bool too_long =
      is_too_long(value.whole) || is_too_long(value.multiple) || is_too_long(value.radicand);
  form_ = std::make_shared<const Surd>(std::move(value));
  if (too_long) *this = inexact(Inexact::Round, *this);
}

Number::Number(PiMultiple value) {
  if (value.multiple.sign() == 0) return;
  const bool too_long = is_too_long(value.multiple);
  form_ = std::move(value);
  if (too_long) *this = inexact(Inexact::Round, *this);
}

Number Number::from_double(double value) {
  return std::isfinite(value) ? Number(Rational::from_double(value)) : Number(Bounded{value, 0, 0});
}

Number Number::pi() { return Number(PiMultiple{1}); }

bool Number::is_finite() const {
  constexpr std::size_t kSafeBits = 500;
  if (const Rational* q = rational(); q != nullptr && q->bits() < kSafeBits) return true;
  if (const Surd* s = surd();
      s != nullptr && std::max({s->whole.bits(), s->multiple.bits(), s->radicand.bits()}) < kSafeBits) {
    return true;
  }
  return symbol() != nullptr || bounded().is_finite();
}

Bounded Number::bounded() const {
  if (const Bounded* held = std::get_if<Bounded>(&form_)) return *held;
  if (const Rational* q = rational()) return bounded_rational(*q);
  if (const Surd* s = surd()) return bounded_surd(*s);
  if (const PiMultiple* p = pi_multiple()) {
    return bounded_rational(p->multiple) * Bounded::rounded(std::numbers::pi);
  }
  if (const RootSum* sum = root_sum()) return sum->rounded;
  if (const Arc* angle = arc()) return angle->rounded;
  if (symbol() != nullptr) throw NotAlgebraic();
  return enclosure()->rounded;
}

double Number::nearest_double() const {
  if (const Surd* s = surd()) return close_rational(*s).to_double();
  if (const PiMultiple* p = pi_multiple()) return (p->multiple * close_to_pi()).to_double();
  if (const RootSum* sum = root_sum()) return close_rational(*sum).to_double();
  return to_double(*this);
}

std::pair<Rational, Rational> Number::bounds() const {
  if (const Rational* q = rational()) return {*q, *q};
  const Number sharpest = inexact(Inexact::Round, *this);
  if (const Enclosure* held = sharpest.enclosure()) return held->ends();
  const Rational middle = Rational::from_double(sharpest.bounded().value);
  const Rational error = Rational::from_double(sharpest.bounded().error);
  return {middle - error, middle + error};
}

Number operator+(const Number& a, const Number& b) {
  if (a.rational() != nullptr && b.rational() != nullptr) return Number(*a.rational() + *b.rational());
  if (is_exactly_zero(a)) return b;
  if (is_exactly_zero(b)) return a;
  if (a.pi_multiple() != nullptr && b.pi_multiple() != nullptr) {
    return Number(PiMultiple{a.pi_multiple()->multiple + b.pi_multiple()->multiple});
  }
  if (const auto pair = over_one_radicand(a, b)) {
    const auto& [left, right] = *pair;
    return Number(Surd{left.whole + right.whole, left.multiple + right.multiple, left.radicand});
  }
  if (std::optional<Number> sum = exact_sum(a, b)) return std::move(*sum);
  return as_sum_of_angles(inexact(Inexact::Add, a, b), a, b);
}

Number operator-(const Number& a, const Number& b) {
  if (a.rational() != nullptr && b.rational() != nullptr) return Number(*a.rational() - *b.rational());
  return a + -b;
}

Number operator-(const Number& a) {
  if (const Rational* q = a.rational()) return Number(-*q);
  if (const Surd* s = a.surd()) return Number(Surd{-s->whole, -s->multiple, s->radicand});
  if (const PiMultiple* p = a.pi_multiple()) return Number(PiMultiple{-p->multiple});
  if (const RootSum* sum = a.root_sum()) return negated(*sum);
  return as_multiple_of_angle(inexact(Inexact::Negate, a), -1, a);
}

Number operator*(const Number& a, const Number& b) {
  if (a.rational() != nullptr && b.rational() != nullptr) return Number(*a.rational() * *b.rational());
  if (b.rational() != nullptr) return b * a;
  if (is_exactly_zero(a) && b.is_finite()) return 0;
  if (a.rational() != nullptr && b.pi_multiple() != nullptr) {
    return Number(PiMultiple{*a.rational() * b.pi_multiple()->multiple});
  }
  if (const auto pair = over_one_radicand(a, b)) {
    const auto& [left, right] = *pair;
    return Number(Surd{left.whole * right.whole + left.multiple * right.multiple * left.radicand,
                       left.whole * right.multiple + left.multiple * right.whole, left.radicand});
  }
  const Surd* left = a.surd();
  const Surd* right = b.surd();
  if (left != nullptr && right != nullptr && left->whole.sign() == 0 && right->whole.sign() == 0) {
    return Number(Surd{0, left->multiple * right->multiple, left->radicand * right->radicand});
  }
  if (std::optional<Number> product = exact_product(a, b)) return std::move(*product);
  Number rough = inexact(Inexact::Multiply, a, b);
  return a.rational() != nullptr ? as_multiple_of_angle(std::move(rough), *a.rational(), b) : rough;
}

Number operator/(const Number& a, const Number& b) {
  if (is_exactly_zero(b)) return Number::from_double(std::numeric_limits<double>::infinity());
  if (const Rational* q = b.rational()) return a * Number(1 / *q);
  if (const Surd* s = b.surd()) {
    const Rational product = norm(*s);
    return a * Number(Surd{s->whole / product, -s->multiple / product, s->radicand});
  }
  if (a.pi_multiple() != nullptr && b.pi_multiple() != nullptr) {
    return Number(a.pi_multiple()->multiple / b.pi_multiple()->multiple);
  }
  if (is_exactly_zero(a) && !is_symbolic(b) && b.bounded().excludes_zero()) return 0;
  if (std::optional<Number> quotient = exact_quotient(a, b)) return std::move(*quotient);
  return inexact(Inexact::Divide, a, b);
}

int sign(const Number& a) {
  if (const Rational* q = a.rational()) return q->sign();
  if (const Surd* s = a.surd()) return surd_sign(*s);
  if (const PiMultiple* p = a.pi_multiple()) return p->multiple.sign();
  if (const Symbol* symbol = a.symbol()) return symbol->compare(a, 0);
  const Bounded rounded = a.bounded();
  if (a.enclosure() != nullptr && ExtendedPrecision::current() != nullptr && rounded.can_narrow &&
      !rounded.excludes_zero() && rounded.error > kWidestExtendedZero * std::min(rounded.scale, 1.0))
    SignAudit::record(Certainty::PrecisionLost);
  return sign(rounded);
}

bool excludes_zero(const Number& a) {
  if (is_symbolic(a)) return sign(a * a) != 0;
  return a.is_exact() ? !is_exactly_zero(a) : a.bounded().excludes_zero();
}

int compare(const Number& a, const Number& b) {
  if (const Symbol* symbol = symbol_among(a, b)) return symbol->compare(a, b);
  // A decimal stands for π/6 or √2 + √3 as well as it can, so the two are equal if they are within rounding.
  const auto has_no_decimal = [](const Number& n) {
    return n.pi_multiple() != nullptr || n.root_sum() != nullptr;
  };
  if ((a.rational() != nullptr && has_no_decimal(b)) || (b.rational() != nullptr && has_no_decimal(a)))
    return sign(inexact(Inexact::Add, a, -b));
  const Number difference = a - b;
  if (difference.is_exact() || a.surd() == nullptr || b.surd() == nullptr) return sign(difference);
  // Move b's radical to one side and square, which leaves a single radicand.
  const Surd& other = *b.surd();
  const Number rest = a - Number(other.whole);
  const int rest_sign = sign(rest);
  if (rest_sign != other.multiple.sign()) return -other.multiple.sign();
  return rest_sign * sign(rest * rest - Number(other.multiple * other.multiple * other.radicand));
}

Number abs(const Number& a) {
  const bool negative = a.is_exact() ? sign(a) < 0 : a.bounded().value < 0;
  return negative ? -a : a;
}

Number sqrt(const Number& a) {
  if (const Rational* q = a.rational(); q != nullptr && q->sign() >= 0) return rational_sqrt(*q);
  if (const Surd* s = a.surd(); s != nullptr && s->whole.sign() > 0) {
    // √(a ± b√c) = √((a + r)/2) ± √((a − r)/2) whenever r = √(a² − b²c) is rational.
    if (const std::optional<Rational> r = norm(*s).exact_sqrt()) {
      Number root =
          rational_sqrt((s->whole + *r) / 2) + s->multiple.sign() * rational_sqrt((s->whole - *r) / 2);
      if (root.is_exact()) return root;
    }
  }
  return inexact(Inexact::Sqrt, a);
}

std::optional<Rational> as_whole(const Number& a) {
  if (is_symbolic(a)) throw NotAlgebraic();
  if (a.is_exact())
    return a.rational() != nullptr && a.rational()->is_integer() ? std::optional(*a.rational())
                                                                 : std::nullopt;
  if (!a.is_finite()) return std::nullopt;
  const auto [min, max] = a.bounds();
  const Rational nearest = ((min + max + 1) / 2).floor();
  return compare(a, Number(nearest)) == 0 ? std::optional(nearest) : std::nullopt;
}

double to_double(const Number& a) {
  return a.rational() != nullptr ? a.rational()->to_double() : a.bounded().value;
}

}  // namespace plumb
