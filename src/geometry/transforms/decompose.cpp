#include "geometry/transforms/decompose.h"
#include "geometry/shapes/vertices.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace plumb::geo {
namespace {

/// Empty unless it is a decimal that ends.
std::optional<int> decimal_places(const Number& number) {
  constexpr int kMaxPlaces = 60;  // A float that is written out whole has about 25.
  if (number.rational() == nullptr) return std::nullopt;
  static const auto kPowers = [] {
    std::array<Rational, kMaxPlaces + 1> powers;
    for (int i = 0; i <= kMaxPlaces; ++i) powers[i] = Rational::power(10, i);
    return powers;
  }();
  const auto places =
      std::ranges::partition_point(
          kPowers, [&](const Rational& power) { return !(power * *number.rational()).is_integer(); }) -
      kPowers.begin();
  return places <= kMaxPlaces ? std::optional(static_cast<int>(places)) : std::nullopt;
}

int digits_before_point(double size) { return static_cast<int>(std::floor(std::log10(size))) + 1; }

double rough_length(const Vec& v) { return to_double(length(v)); }

Fit fit_of(const Number& difference, double allowed) {
  if (sign(difference) == 0) return Fit::Exact;
  return std::abs(to_double(difference)) <= allowed ? Fit::Rounded : Fit::None;
}

}  // namespace

double printed_rounding(const Columns& linear, std::size_t column) {
  int max_places = 0;
  int max_digits = 0;
  int fractions = 0;
  double float_misfit = 0;
  for (const Vec& one : linear) {
    for (std::size_t row = 0; row < 3; ++row) {
      const std::optional<int> places = decimal_places(one[row]);
      if (!places) return 0;
      if (*places == 0) continue;
      const double size = std::abs(to_double(one[row]));
      ++fractions;
      max_places = std::max(max_places, *places);
      max_digits = std::max(max_digits, *places + digits_before_point(size));
      if (size < 1e38)
        float_misfit =
            std::max(float_misfit, std::abs(size - static_cast<float>(size)) * std::pow(10, *places));
    }
  }
  // A rotation has its rounded entries in pairs at least, and nobody prints one to a single digit.
  if (fractions < 2 || max_digits < 2) return 0;
  const double size = rough_length(linear[column]);
  // They may have been printed to so many places, or to so many digits.
  const double last_place = std::pow(
      10, std::max(-max_places, size > 0 ? digits_before_point(size * 0.999) - max_digits : -max_places));
  // Before that they were floats or doubles, and a few operations had each rounded them.
  const double arithmetic = float_misfit <= 0.5001 ? 0x1p-21 : 0x1p-50;
  return std::numbers::sqrt3 * last_place / 2 + arithmetic * size;
}

Fit fit_of_lengths(const Columns& linear, bool is_unit) {
  const Number wanted = is_unit ? 1 : squared_length(linear[0]);
  Fit worst = Fit::Exact;
  for (std::size_t i = 0; i < 3; ++i) {
    const Number difference = squared_length(linear[i]) - wanted;
    if (sign(difference) == 0) continue;
    const double rounding = printed_rounding(linear, i) + (is_unit ? 0 : printed_rounding(linear, 0));
    worst = std::max(worst, fit_of(difference, 2 * rough_length(linear[i]) * rounding));
  }
  return worst;
}

Fit fit_of_angles(const Columns& linear) {
  Fit worst = Fit::Exact;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    const Number product = dot(linear[i], linear[j]);
    if (sign(product) == 0) continue;
    worst = std::max(worst, fit_of(product, rough_length(linear[i]) * printed_rounding(linear, j) +
                                                rough_length(linear[j]) * printed_rounding(linear, i)));
  }
  return worst;
}

Matrix without_rounding(const Matrix& pose) {
  // A float engine's rotation drifts by some hundreds of roundings before it is made square again.
  constexpr double kDrift = 1e-4;
  constexpr double kTwoDecimals = 1e-2;  // A matrix with fewer was typed, and means what it says.
  const auto is_rounding = [&](double misfit, Fit by_digits) {
    return misfit <= kDrift || (misfit <= kTwoDecimals && by_digits != Fit::None);
  };
  const SignAudit unreported;
  const Columns linear = pose.linear();
  if (pose.has_perspective() || compare(pose.at[3][3], 1) != 0) return pose;
  const Fit squareness = fit_of_angles(linear);
  Vec scale;
  Columns unit;
  std::array<double, 3> lengths{};
  for (std::size_t i = 0; i < 3; ++i) {
    lengths[i] = std::sqrt(to_double(squared_length(linear[i])));
    if (!std::isnormal(lengths[i])) return pose;
    scale[i] = Number::from_double(lengths[i]);
    unit[i] = from_doubles(to_double(linear[i]) / lengths[i]);
  }
  double slant = 0;
  for (std::size_t i = 0; i < 3; ++i)
    slant = std::max(slant, std::abs(to_double(dot(unit[i], unit[(i + 1) % 3]))));
  if (!is_rounding(slant, squareness)) return pose;
  if (squareness == Fit::Exact && fit_of_lengths(linear, false) == Fit::Exact) return pose;
  const auto [min, max] = std::ranges::minmax(lengths);
  if (is_rounding(std::max(max - 1, 1 - min), fit_of_lengths(linear, true))) {
    scale = {1, 1, 1};
  } else if (is_rounding(1 - min / max, fit_of_lengths(linear, false))) {
    scale = {scale.x, scale.x, scale.x};
  } else if (squareness == Fit::Exact) {
    return pose;
  }
  if (sign(determinant(unit)) < 0) {
    unit[0] = -unit[0];
    scale.x = -scale.x;
  }
  const Quaternion turn = quaternion_of({unit});
  // With few more bits than the matrix has right, since every later step of exact arithmetic pays for them.
  const int bits = slant > 0 ? std::min(3 - std::ilogb(slant), 52) : 52;
  const auto shortened = [&](const Number& part) {
    return Number::from_double(std::round(std::ldexp(to_double(part), bits)));
  };
  const Answer<Rotation> rotation = rotation_of(
      Quaternion{shortened(turn.w), {shortened(turn.v.x), shortened(turn.v.y), shortened(turn.v.z)}});
  if (!rotation) return pose;
  const Columns& axes = rotation->axes;
  return {{scale.x * axes[0], scale.y * axes[1], scale.z * axes[2]}, pose.column(3)};
}

Answer<Decomposition> decompose(const Columns& linear) {
  Columns square = linear;
  const int handedness = sign(determinant(linear));
  if (handedness == 0) {
    // NOLINTNEXTLINE(readability-qualified-auto): an iterator is a pointer only in some libraries.
    const auto flat = std::ranges::find_if(linear, [](const Vec& column) { return is_zero(column); });
    if (flat == linear.end()) return Reason::Singular;
    const auto i = static_cast<std::size_t>(flat - linear.begin());
    square[i] = cofactors(linear)[i];
    if (is_zero(square[i])) return Reason::Singular;
  }
  if (handedness < 0) square[0] = -square[0];
  // Gram–Schmidt, by cross products so that each axis needs only its own root.
  square[2] = cross(square[0], square[1]);
  square[1] = cross(square[2], square[0]);
  Decomposition parts;
  for (std::size_t i = 0; i < 3; ++i) {
    parts.rotation.axes[i] = square[i] / length(square[i]);
    parts.scale[i] = dot(square[i], linear[i]) / length(square[i]);
  }
  const SignAudit unreported;  // It only names the case.
  parts.squareness = fit_of_angles(linear);
  return parts;
}

}  // namespace plumb::geo
