#pragma once

#include <cstdint>

namespace plumb {

/// A double with a bound on its error. Overflow leaves a value or bound that is not finite.
struct Bounded {
  double value = 0;
  double error = 0;  ///< The true number is within this of `value`.
  double scale = 0;  ///< The size of the operands it came from. Matters only when |value| <= error.
  /// More bits would make the error smaller. That is not so for what an iteration in doubles has found.
  bool can_narrow = false;

  /// A correctly rounded result.
  static Bounded rounded(double value);

  [[nodiscard]] bool is_finite() const;
  /// Whether the bound leaves no doubt about the sign.
  [[nodiscard]] bool excludes_zero() const;
  /// Whether the bound has outgrown a millionth of the operands, so that a small value proves nothing.
  [[nodiscard]] bool is_lost() const;
};

Bounded operator+(const Bounded& a, const Bounded& b);
Bounded operator-(const Bounded& a);
Bounded operator*(const Bounded& a, const Bounded& b);
/// Not finite unless the divisor excludes zero.
Bounded operator/(const Bounded& a, const Bounded& b);
/// The part of the interval below zero is ignored.
Bounded sqrt(const Bounded& a);
Bounded sin(const Bounded& a);
Bounded cos(const Bounded& a);
/// Requires that `y` or `x` excludes zero.
Bounded atan2(const Bounded& y, const Bounded& x);
/// Requires a positive base.
Bounded pow(const Bounded& base, const Bounded& exponent);

/// How far a decision rests on rounding, from best to worst.
enum class Certainty : std::uint8_t { Proven, WithinRounding, PrecisionLost };

/// Records the least certain sign taken on this thread during its lifetime. Queries branch on plain signs,
/// and their caller asks here afterwards how far to trust the branches. Audits nest, and do not report
/// outwards.
class SignAudit {
 public:
  SignAudit();
  ~SignAudit();
  SignAudit(const SignAudit&) = delete;
  SignAudit& operator=(const SignAudit&) = delete;

  [[nodiscard]] Certainty certainty() const { return worst_; }
  static void record(Certainty certainty);

 private:
  SignAudit* outer_;
  Certainty worst_ = Certainty::Proven;
};

/// -1, 0 or 1. A value inside its bound counts as 0, and is reported to the current audit.
int sign(const Bounded& a);

}  // namespace plumb
