#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "number/bounded.h"
#include "number/rational.h"

namespace plumb {

class Enclosure;
class Symbol;
struct Arc;
struct RootSum;

/// A number stays exact while each of its numerators and denominators fits in this many bits.
inline constexpr std::size_t kMaxExactBits = 4096;

/// Lifts that limit on this thread for its lifetime. For one query on doubles, whose digits cannot pile up.
class UnlimitedDigits {
 public:
  UnlimitedDigits();
  ~UnlimitedDigits();
  UnlimitedDigits(const UnlimitedDigits&) = delete;
  UnlimitedDigits& operator=(const UnlimitedDigits&) = delete;
};

/// whole + multiple·√radicand, with a non-zero multiple and a positive integer radicand that is not a square.
struct Surd {
  Rational whole;
  Rational multiple;
  Rational radicand;
};

/// multiple·π, with a non-zero multiple.
struct PiMultiple {
  Rational multiple;
};

/// A scene's number: exact while the operations allow, and otherwise a double with an error bound,
/// or under an ExtendedPrecision, an interval.
class Number {
 public:
  Number() = default;
  Number(int whole);  // Implicit, so that formulas can say `2 * x`.
  explicit Number(Rational value);
  explicit Number(Bounded value);
  explicit Number(std::shared_ptr<const Enclosure> value);
  explicit Number(std::shared_ptr<const RootSum> value);
  explicit Number(std::shared_ptr<const Arc> value);
  explicit Number(std::shared_ptr<const Symbol> value);
  /// Accepts a zero multiple.
  explicit Number(Surd value);
  /// Accepts a zero multiple.
  explicit Number(PiMultiple value);

  // Not inline: every formula copies and destroys numbers, and would otherwise be compiled with all its
  // forms.
  Number(const Number& other);
  Number(Number&& other) noexcept;
  Number& operator=(const Number& other);
  Number& operator=(Number&& other) noexcept;
  ~Number();

  /// The exact value of a double. One that is not finite gives a Number that is not finite.
  static Number from_double(double value);
  static Number pi();

  /// Each is null unless the number has that form.
  [[nodiscard]] const Rational* rational() const { return std::get_if<Rational>(&form_); }
  [[nodiscard]] const PiMultiple* pi_multiple() const { return std::get_if<PiMultiple>(&form_); }
  [[nodiscard]] const Surd* surd() const { return shared<Surd>(); }
  [[nodiscard]] const RootSum* root_sum() const { return shared<RootSum>(); }
  [[nodiscard]] const Arc* arc() const { return shared<Arc>(); }
  [[nodiscard]] const Enclosure* enclosure() const { return shared<Enclosure>(); }
  [[nodiscard]] const Symbol* symbol() const { return shared<Symbol>(); }

  [[nodiscard]] bool is_exact() const {
    return !std::holds_alternative<Bounded>(form_) && enclosure() == nullptr && arc() == nullptr;
  }
  /// False after overflow or a division by zero, and for an exact value beyond the range of a double.
  [[nodiscard]] bool is_finite() const;
  /// The value to a few units in the last place, with its bound. Throws NotAlgebraic for a symbol.
  [[nodiscard]] Bounded bounded() const;
  /// The double nearest to an exact value. Slower than bounded().
  [[nodiscard]] double nearest_double() const;
  /// A lower and an upper bound, as close as they are known. Requires a finite number.
  [[nodiscard]] std::pair<Rational, Rational> bounds() const;

 private:
  template <class Form>
  [[nodiscard]] const Form* shared() const {
    const auto* held = std::get_if<std::shared_ptr<const Form>>(&form_);
    return held != nullptr ? held->get() : nullptr;
  }

  std::variant<Rational, std::shared_ptr<const Surd>, PiMultiple, Bounded, std::shared_ptr<const Enclosure>,
               std::shared_ptr<const RootSum>, std::shared_ptr<const Arc>, std::shared_ptr<const Symbol>>
      form_;
};

Number operator+(const Number& a, const Number& b);
Number operator-(const Number& a, const Number& b);
Number operator-(const Number& a);
Number operator*(const Number& a, const Number& b);
/// Not finite when the divisor is zero.
Number operator/(const Number& a, const Number& b);

inline bool is_symbolic(const Number& a) { return a.symbol() != nullptr; }
inline bool is_exactly_zero(const Number& a) { return a.rational() != nullptr && a.rational()->sign() == 0; }

/// -1, 0 or 1. See SignAudit for numbers that are not exact.
int sign(const Number& a);
/// Whether it is certainly not zero. Unlike sign(), it reports nothing to an audit.
bool excludes_zero(const Number& a);
/// The sign of a - b. Exact for any two surds, even when their difference is not. A rational is within
/// rounding of a multiple of π or a RootSum, as it is of a bounded number.
int compare(const Number& a, const Number& b);
Number abs(const Number& a);
/// Requires sign(a) >= 0.
Number sqrt(const Number& a);
/// The whole number that it is, exactly or within rounding, if there is one. Requires a finite number.
std::optional<Rational> as_whole(const Number& a);
/// The value for drawing and iterating: good to a few units in the last place.
double to_double(const Number& a);

}  // namespace plumb
