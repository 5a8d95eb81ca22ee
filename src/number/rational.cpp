#include "number/rational.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <limits>
#include <utility>

#include "number/rational_gmp.h"

namespace plumb {
namespace {

constexpr std::int64_t kMin = std::numeric_limits<std::int64_t>::min();

bool multiply(std::int64_t a, std::int64_t b, std::int64_t& product) {
  // WebAssembly has no instruction that reports an overflow, and works out all 128 bits instead.
  if (std::in_range<std::int32_t>(a) && std::in_range<std::int32_t>(b)) {
    product = a * b;
    return true;
  }
  return !__builtin_mul_overflow(a, b, &product) && product != kMin;
}

bool add(std::int64_t a, std::int64_t b, std::int64_t& sum) {
  return !__builtin_add_overflow(a, b, &sum) && sum != kMin;
}

/// Requires a positive `b`. One division first, since denominators are usually much the smaller.
/// Then Stein's algorithm, arranged so that its loop has no branch but the last.
std::int64_t common_factor(std::int64_t a, std::int64_t b) {
  if (b == 1) return 1;
  a = std::abs(a % b);
  if (a == 0) return b;
  const auto twos = [](std::int64_t n) { return std::countr_zero(static_cast<std::uint64_t>(n)); };
  const int shared_twos = twos(a | b);
  a >>= twos(a);
  b >>= twos(b);
  while (a != b) {
    const std::int64_t difference = b - a;
    b = std::min(a, b);
    a = std::abs(difference) >> twos(difference);
  }
  return a << shared_twos;
}

/// GMP's calls for words take a long, which has 32 bits on Windows and in WebAssembly.
constexpr bool kLongHoldsAWord = sizeof(long) >= sizeof(std::int64_t);

void set_word(mpz_class& to, std::int64_t word) {
  if constexpr (kLongHoldsAWord) {
    to = static_cast<long>(word);
  } else {
    const std::uint64_t size =
        word < 0 ? 0 - static_cast<std::uint64_t>(word) : static_cast<std::uint64_t>(word);
    mpz_import(to.get_mpz_t(), 1, 1, sizeof size, 0, 0, &size);
    if (word < 0) to = -to;
  }
}

/// Requires fewer than 64 bits.
std::int64_t word_of(const mpz_class& n) {
  if constexpr (kLongHoldsAWord) return n.get_si();
  std::int64_t size = 0;
  mpz_export(&size, nullptr, 1, sizeof size, 0, 0, n.get_mpz_t());
  return sgn(n) * size;
}

long bit_count(const mpz_class& n) { return static_cast<long>(mpz_sizeinbase(n.get_mpz_t(), 2)); }

bool fits_words(const mpq_class& q) { return bit_count(q.get_num()) < 64 && bit_count(q.get_den()) < 64; }

/// By one division, to 62 or 63 bits, of which the last says whether anything was left. Empty near the ends
/// of a double's range.
std::optional<double> nearest_to_size_of(const mpq_class& q) {
  const std::int64_t shift = 62 - bit_count(q.get_num()) + bit_count(q.get_den());
  if (std::abs(shift) > 900) return std::nullopt;
  thread_local mpz_class scaled;
  thread_local mpz_class quotient;
  thread_local mpz_class rest;
  scaled = (shift >= 0 ? q.get_num() : q.get_den()) << static_cast<mp_bitcnt_t>(std::abs(shift));
  mpz_tdiv_qr(quotient.get_mpz_t(), rest.get_mpz_t(), shift >= 0 ? scaled.get_mpz_t() : q.get_num_mpz_t(),
              shift >= 0 ? q.get_den_mpz_t() : scaled.get_mpz_t());
  const std::int64_t word = std::abs(word_of(quotient)) | static_cast<std::int64_t>(rest != 0);
  return std::ldexp(static_cast<double>(word), static_cast<int>(-shift));
}

mpq_class times_power_of_two(const mpq_class& q, long exponent) {
  if (exponent >= 0) return q << static_cast<mp_bitcnt_t>(exponent);
  return q >> static_cast<mp_bitcnt_t>(-exponent);
}

}  // namespace

Rational Rational::from_big(Big value) {
  Rational result;
  if (fits_words(value.value)) {
    result.numerator_ = word_of(value.value.get_num());
    result.denominator_ = word_of(value.value.get_den());
  } else {
    result.big_ = std::make_shared<const Big>(std::move(value));
  }
  return result;
}

const Rational::Big& Rational::widened(Big& scratch) const {
  if (big_) return *big_;
  set_word(scratch.value.get_num(), numerator_);
  set_word(scratch.value.get_den(), denominator_);
  return scratch;
}

template <class Operation>
Rational Rational::in_gmp(const Rational& a, const Rational& b, Operation operation) {
  thread_local Big left;
  thread_local Big right;
  // It is made where it will stay, since each move of GMP's number allocates.
  auto made = std::make_shared<Big>();
  operation(made->value.get_mpq_t(), a.widened(left).value.get_mpq_t(), b.widened(right).value.get_mpq_t());
  if (fits_words(made->value)) return from_big(std::move(*made));
  Rational result;
  result.big_ = std::move(made);
  return result;
}

Rational Rational::fraction(std::int64_t numerator, std::int64_t denominator) {
  assert(denominator != 0);
  if (numerator != kMin && denominator > 0) {
    const std::int64_t shared = common_factor(numerator, denominator);
    Rational result;
    result.numerator_ = numerator / shared;
    result.denominator_ = denominator / shared;
    return result;
  }
  Big big;
  set_word(big.value.get_num(), numerator);
  set_word(big.value.get_den(), denominator);
  big.value.canonicalize();
  return from_big(std::move(big));
}

Rational Rational::from_double(double value) {
  assert(std::isfinite(value));
  return from_big({mpq_class(value)});
}

Rational Rational::from_digits(const std::string& digits, int base) {
  return from_big({mpq_class(mpz_class(digits, base))});
}

Rational Rational::power(int base, int exponent) {
  mpz_class whole;
  mpz_ui_pow_ui(whole.get_mpz_t(), static_cast<unsigned long>(base),
                static_cast<unsigned long>(std::abs(exponent)));
  return from_big({exponent < 0 ? mpq_class(1, whole) : mpq_class(whole)});
}

Rational operator+(const Rational& a, const Rational& b) {
  if (!a.big_ && !b.big_) {
    if (Rational whole; a.is_integer() && b.is_integer() && add(a.numerator_, b.numerator_, whole.numerator_))
      return whole;
    // Knuth, The Art of Computer Programming, 4.5.1: only the denominators' common factor can cancel.
    const std::int64_t shared = common_factor(a.denominator_, b.denominator_);
    std::int64_t left = 0;
    std::int64_t right = 0;
    std::int64_t sum = 0;
    if (multiply(a.numerator_, b.denominator_ / shared, left) &&
        multiply(b.numerator_, a.denominator_ / shared, right) && add(left, right, sum)) {
      if (sum == 0) return {};
      const std::int64_t cancelled = common_factor(sum, shared);
      Rational result;
      result.numerator_ = sum / cancelled;
      if (multiply(a.denominator_ / shared, b.denominator_ / cancelled, result.denominator_)) return result;
    }
  }
  return Rational::in_gmp(a, b, mpq_add);
}

Rational operator-(const Rational& a, const Rational& b) {
  return b.big_ ? Rational::in_gmp(a, b, mpq_sub) : a + -b;
}

Rational operator*(const Rational& a, const Rational& b) {
  if (a.sign() == 0 || b.sign() == 0) return {};
  if (!a.big_ && !b.big_) {
    if (Rational whole;
        a.is_integer() && b.is_integer() && multiply(a.numerator_, b.numerator_, whole.numerator_))
      return whole;
    const std::int64_t first = common_factor(a.numerator_, b.denominator_);
    const std::int64_t second = common_factor(b.numerator_, a.denominator_);
    Rational result;
    if (multiply(a.numerator_ / first, b.numerator_ / second, result.numerator_) &&
        multiply(a.denominator_ / second, b.denominator_ / first, result.denominator_)) {
      return result;
    }
  }
  return Rational::in_gmp(a, b, mpq_mul);
}

Rational operator/(const Rational& a, const Rational& b) {
  assert(b.sign() != 0);
  if (b.big_) return Rational::in_gmp(a, b, mpq_div);
  Rational inverse;
  inverse.numerator_ = b.sign() * b.denominator_;
  inverse.denominator_ = std::abs(b.numerator_);
  return a * inverse;
}

Rational operator-(const Rational& a) {
  if (a.big_) return Rational::from_big({-a.big_->value});
  Rational result = a;
  result.numerator_ = -a.numerator_;
  return result;
}

bool operator==(const Rational& a, const Rational& b) {
  if (a.big_ || b.big_) return a.big_ && b.big_ && a.big_->value == b.big_->value;
  return a.numerator_ == b.numerator_ && a.denominator_ == b.denominator_;
}

int Rational::sign() const {
  if (big_) return sgn(big_->value);
  return static_cast<int>(numerator_ > 0) - static_cast<int>(numerator_ < 0);
}

bool Rational::is_integer() const { return big_ ? big_->value.get_den() == 1 : denominator_ == 1; }

Rational Rational::numerator() const {
  if (big_) return from_big({mpq_class(big_->value.get_num())});
  Rational result;
  result.numerator_ = numerator_;
  return result;
}

Rational Rational::denominator() const {
  if (big_) return from_big({mpq_class(big_->value.get_den())});
  Rational result;
  result.numerator_ = denominator_;
  return result;
}

Rational Rational::floor() const {
  Big scratch;
  const mpq_class& q = widened(scratch).value;
  mpz_class whole;
  mpz_fdiv_q(whole.get_mpz_t(), q.get_num_mpz_t(), q.get_den_mpz_t());
  return from_big({mpq_class(whole)});
}

Rational Rational::floor_sqrt() const {
  assert(is_integer() && sign() >= 0);
  if (!big_ && numerator_ < (std::int64_t{1} << 52)) {
    return {static_cast<int>(std::sqrt(static_cast<double>(numerator_)))};
  }
  Big scratch;
  return from_big({mpq_class(mpz_class(sqrt(widened(scratch).value.get_num())))});
}

std::optional<Rational> Rational::exact_sqrt() const {
  if (sign() < 0) return std::nullopt;
  const Rational bottom = denominator().floor_sqrt();
  if (bottom * bottom != denominator()) return std::nullopt;
  const Rational top = numerator().floor_sqrt();
  if (top * top != numerator()) return std::nullopt;
  return top / bottom;
}

std::size_t Rational::bits() const {
  if (!big_) return 63;
  return static_cast<std::size_t>(
      std::max(bit_count(big_->value.get_num()), bit_count(big_->value.get_den())));
}

Rational Rational::rounded(int significant_bits, int min_exponent) const {
  if (sign() == 0) return {};
  Big scratch;
  const mpq_class size = ::abs(widened(scratch).value);
  long leading = bit_count(size.get_num()) - bit_count(size.get_den());
  if (times_power_of_two(size, -leading) < 1) --leading;
  const long unit = std::max<long>(leading - significant_bits + 1, min_exponent);
  const mpq_class scaled = times_power_of_two(size, -unit);
  mpz_class whole = scaled.get_num() / scaled.get_den();
  const int beyond_half = cmp(mpq_class(scaled - whole), mpq_class(1, 2));
  if (beyond_half > 0 || (beyond_half == 0 && mpz_tstbit(whole.get_mpz_t(), 0) != 0)) ++whole;
  return from_big({times_power_of_two(mpq_class(sign() * whole), unit)});
}

double Rational::to_double() const {
  constexpr std::int64_t kExactInDouble = std::int64_t{1} << 53;
  if (!big_ && std::abs(numerator_) <= kExactInDouble && denominator_ <= kExactInDouble) {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  thread_local Big scratch;
  if (const std::optional<double> size = nearest_to_size_of(widened(scratch).value)) return sign() * *size;
  // GMP truncates, so hand it a value that needs no rounding.
  const Rational nearest = rounded(53, -1074);
  const mpq_class& q = nearest.widened(scratch).value;
  if (bit_count(q.get_num()) > 1024) return sign() * std::numeric_limits<double>::infinity();
  return q.get_d();
}

std::optional<std::int64_t> Rational::to_integer() const {
  if (big_ || denominator_ != 1) return std::nullopt;
  return numerator_;
}

std::string Rational::to_string() const {
  if (big_) return big_->value.get_str();
  return std::to_string(numerator_) + (denominator_ == 1 ? "" : "/" + std::to_string(denominator_));
}

}  // namespace plumb
