#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace plumb {

/// A fraction of any size, always in lowest terms. Small ones live in two machine words, and only those that
/// outgrow them go to GMP.
class Rational {
 public:
  Rational() = default;
  Rational(int whole) : numerator_(whole) {}  // Implicit, so that formulas can say `2 * x`.

  /// Requires a non-zero denominator.
  static Rational fraction(std::int64_t numerator, std::int64_t denominator);
  /// The exact value of a finite double.
  static Rational from_double(double value);
  /// Requires at least one digit, and only digits of the base.
  static Rational from_digits(const std::string& digits, int base);
  static Rational power(int base, int exponent);

  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b);
  friend Rational operator*(const Rational& a, const Rational& b);
  /// Requires a non-zero divisor.
  friend Rational operator/(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a);
  friend bool operator==(const Rational& a, const Rational& b);

  [[nodiscard]] int sign() const;
  [[nodiscard]] bool is_integer() const;
  [[nodiscard]] Rational abs() const { return sign() < 0 ? -*this : *this; }
  [[nodiscard]] Rational numerator() const;
  [[nodiscard]] Rational denominator() const;
  [[nodiscard]] Rational floor() const;
  /// The integer part of the square root. Requires a non-negative integer.
  [[nodiscard]] Rational floor_sqrt() const;
  /// The square root, if it is rational.
  [[nodiscard]] std::optional<Rational> exact_sqrt() const;
  /// An upper bound on the bits in the numerator and in the denominator.
  [[nodiscard]] std::size_t bits() const;
  /// The nearest number with that many significant bits and no bit below 2^min_exponent; ties go to even.
  [[nodiscard]] Rational rounded(int significant_bits, int min_exponent) const;
  /// The nearest double, or an infinity.
  [[nodiscard]] double to_double() const;
  [[nodiscard]] std::optional<std::int64_t> to_integer() const;
  /// "-7" or "24/13".
  [[nodiscard]] std::string to_string() const;

  /// GMP's form, which rational_gmp.h defines.
  struct Big;
  static Rational from_big(Big value);
  /// The stored one, or `scratch` filled in.
  const Big& widened(Big& scratch) const;

 private:
  template <class Operation>
  static Rational in_gmp(const Rational& a, const Rational& b, Operation operation);

  std::int64_t numerator_ = 0;  ///< Never INT64_MIN. Means nothing when big_ is set.
  std::int64_t denominator_ = 1;
  std::shared_ptr<const Big> big_;  ///< Set only when the value does not fit the two words.
};

}  // namespace plumb
