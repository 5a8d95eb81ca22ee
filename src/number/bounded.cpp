#include "number/bounded.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace plumb {
namespace {

constexpr double kRounding = 0x1p-53;
/// Allowance for the C library's sin, cos, atan2 and pow, which are good to one unit in the last place.
constexpr double kLibraryRounding = 4 * kRounding;
/// The desktop's C library nearly always rounds those correctly, and a browser's often does not. Working in
/// more bits there gives the same last digit.
#ifdef __EMSCRIPTEN__
using LibraryReal = long double;
double to_nearest(LibraryReal value) { return static_cast<double>(value); }
#else
using LibraryReal = double;
double to_nearest(LibraryReal value) { return value; }
#endif
constexpr double kTinyBound = 1e-6;

thread_local SignAudit* current_audit = nullptr;

double size(const Bounded& a) { return a.excludes_zero() ? std::abs(a.value) : a.scale; }

bool is_plain_zero(const Bounded& a) { return a.value == 0 && a.error == 0; }

bool narrows(const Bounded& a) { return a.can_narrow || a.error == 0; }

bool narrows(const Bounded& a, const Bounded& b) { return narrows(a) && narrows(b); }

/// Adds the operation's own rounding, and widens the bound for the rounding in the bound itself.
Bounded result(double value, double inherited, double scale, bool can_narrow, double rounding = kRounding) {
  const double error = (inherited + rounding * std::abs(value)) * (1 + 16 * kRounding);
  return {value, error + std::numeric_limits<double>::min(), scale, can_narrow};
}

}  // namespace

Bounded Bounded::rounded(double value) { return result(value, 0, std::abs(value), true); }

bool Bounded::is_finite() const { return std::isfinite(value) && std::isfinite(error); }

bool Bounded::excludes_zero() const { return std::abs(value) > error; }

bool Bounded::is_lost() const { return !(error <= kTinyBound * std::max(scale, std::abs(value))); }

Bounded operator+(const Bounded& a, const Bounded& b) {
  const double sum = a.value + b.value;
  const double scale = std::max(size(a), size(b));
  if (sum == 0 && a.error == 0 && b.error == 0) return {0, 0, scale};  // Equal doubles cancel exactly.
  return result(sum, a.error + b.error, scale, narrows(a, b));
}

Bounded operator-(const Bounded& a) { return {-a.value, a.error, a.scale, a.can_narrow}; }

Bounded operator*(const Bounded& a, const Bounded& b) {
  if ((is_plain_zero(a) && b.is_finite()) || (is_plain_zero(b) && a.is_finite())) return {};
  const double inherited = std::abs(a.value) * b.error + std::abs(b.value) * a.error + a.error * b.error;
  // A lost factor must not look sound because squaring made its bound small beside its scale.
  const bool lost = (!a.excludes_zero() && a.is_lost()) || (!b.excludes_zero() && b.is_lost());
  return result(a.value * b.value, inherited, lost ? 0 : size(a) * size(b), narrows(a, b));
}

Bounded operator/(const Bounded& a, const Bounded& b) {
  if (!b.excludes_zero()) return {0, std::numeric_limits<double>::infinity(), 0};
  if (is_plain_zero(a)) return {};
  const double quotient = a.value / b.value;
  const double inherited = (a.error + std::abs(quotient) * b.error) / (std::abs(b.value) - b.error);
  return result(quotient, inherited, size(a) / std::abs(b.value), narrows(a, b));
}

Bounded sqrt(const Bounded& a) {
  if (is_plain_zero(a)) return {};
  const double root = std::sqrt(std::max(a.value, 0.0));
  const double inherited = a.value > a.error ? a.error / (root + std::sqrt(a.value - a.error))
                                             : std::sqrt(std::max(a.value, 0.0) + a.error);
  return result(root, inherited, std::sqrt(size(a)), narrows(a));
}

Bounded sin(const Bounded& a) {
  return result(to_nearest(std::sin(LibraryReal{a.value})), a.error, 1, narrows(a), kLibraryRounding);
}

Bounded cos(const Bounded& a) {
  return result(to_nearest(std::cos(LibraryReal{a.value})), a.error, 1, narrows(a), kLibraryRounding);
}

Bounded atan2(const Bounded& y, const Bounded& x) {
  const double radius = std::hypot(x.value, y.value);
  const double nearest = radius - std::hypot(x.error, y.error);
  // The gradient is (-y, x) / r², so an error along the radius hardly turns the angle.
  const double across =
      (std::abs(x.value) + x.error) / nearest * y.error + (std::abs(y.value) + y.error) / nearest * x.error;
  const double inherited = nearest > 0 ? across / nearest : 2 * std::numbers::pi;
  return result(to_nearest(std::atan2(LibraryReal{y.value}, LibraryReal{x.value})), inherited, 1,
                narrows(y, x), kLibraryRounding);
}

Bounded pow(const Bounded& base, const Bounded& exponent) {
  const double value = std::pow(base.value, exponent.value);
  const double log_error = base.error / (base.value - base.error);
  const double spread = (std::abs(exponent.value) + exponent.error) * log_error +
                        std::abs(std::log(base.value)) * exponent.error;
  return result(value, value * std::expm1(spread), value, narrows(base, exponent), kLibraryRounding);
}

SignAudit::SignAudit() : outer_(current_audit) { current_audit = this; }

SignAudit::~SignAudit() { current_audit = outer_; }

void SignAudit::record(Certainty certainty) {
  if (current_audit != nullptr) current_audit->worst_ = std::max(current_audit->worst_, certainty);
}

int sign(const Bounded& a) {
  if (a.excludes_zero()) return a.value > 0 ? 1 : -1;
  if (is_plain_zero(a)) return 0;
  SignAudit::record(a.is_lost() ? Certainty::PrecisionLost : Certainty::WithinRounding);
  return 0;
}

}  // namespace plumb
