#include "lesson/rounding.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "scene/eval/expectations.h"

namespace plumb {
namespace {

// Each is a share of the answer's size.
/// Half a unit in the third significant figure, at its largest.
constexpr double kThreeFigures = 0.005;
/// What rounding too early does to a decimal. Such an answer gets a hint, and is not right.
constexpr double kEarlyRounding = 0.002;
/// A few units in the last place of a double, for all the digits that a calculator prints.
constexpr double kDoubleRounding = 1e-15;

/// A half goes away from zero as at school, or to the even digit as in most programs.
bool rounds_to(const Number& key, const Number& given, int place) {
  const Number unit(Rational::power(10, -place));
  const Number error = abs(given - key);
  const int side = compare(2 * error, unit);
  if (side < 0 || to_double(error) <= kDoubleRounding * std::abs(to_double(key))) return true;
  if (side > 0) return false;
  return !key.is_exact() || compare(abs(given), abs(key)) > 0 || as_whole(given / unit / 2).has_value();
}

/// Zeros at the end may have been left out, so 2.5 is right for 2.4999, as 1240 is for 1236.93.
Fit fit_of_numeral(const TypedPart& part, int places, const Number& key, int needed) {
  if (rounds_to(key, part.value, std::max(places, needed))) return Fit::Rounded;
  const double size = std::abs(to_double(key));
  if (!part.has_point) {
    const bool is_short =
        size >= 10 && rounds_to(key, part.value, std::max(places, place_of_third_figure(size) - 1));
    return is_short ? Fit::Coarse : Fit::Far;
  }
  if (rounds_to(key, part.value, places)) return Fit::Coarse;
  const Number error = abs(part.value - key);
  const bool is_cut_off = places >= needed && compare(error, Number(Rational::power(10, -places))) < 0;
  return is_cut_off || to_double(error) <= kEarlyRounding * size ? Fit::Misrounded : Fit::Far;
}

std::pair<Number, Number> range_of(const TypedPart& part, Reach TypedPart::* which) {
  constexpr double kPastTheHalf = 1 + 1e-9;  // A reach is a double, and a half itself must be within it.
  const Reach reach = part.*which;
  return {part.value - Number::from_double(kPastTheHalf * reach.down),
          part.value + Number::from_double(kPastTheHalf * reach.up)};
}

/// As 2/2.449 is right for 2/√6, since 2.449 may stand for √6. √3.01 is not right for √3.
Fit fit_of_formula(const TypedPart& part, const Number& key, double size) {
  const auto holds_key = [&](Reach TypedPart::* which) {
    const auto [min, max] = range_of(part, which);
    return compare(min, key) <= 0 && compare(key, max) <= 0;
  };
  const double error = std::abs(to_double(part.value - key));
  if (holds_key(&TypedPart::reach) && error <= kThreeFigures * size) return Fit::Rounded;
  return holds_key(&TypedPart::loose_reach) && error <= 10 * kThreeFigures * size ? Fit::Coarse : Fit::Far;
}

/// A number, or three coordinates. Each needs three figures of its own, or else as many decimal places as the
/// largest needs, and at least one.
Fit fit_of_numbers(const std::vector<TypedPart>& parts, const std::vector<Number>& keys) {
  double size = 0;
  int finest = 1;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (excludes_zero(keys[i])) size = std::max(size, std::abs(to_double(keys[i])));
    finest = std::max(finest, parts[i].places.value_or(0));
  }
  if (size == 0) return Fit::Far;
  Fit worst = Fit::Equal;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const TypedPart& part = parts[i];
    if (compare(part.value, keys[i]) == 0) continue;
    int needed = std::max(place_of_third_figure(size), part.has_point ? 1 : finest);
    if (const double own = to_double(keys[i]); std::isnormal(own))
      needed = std::min(needed, place_of_third_figure(own));
    worst = std::max(worst, part.places ? fit_of_numeral(part, *part.places, keys[i], needed)
                                        : fit_of_formula(part, keys[i], size));
  }
  return worst;
}

/// Whether one t puts every start + t·step within the reach of its part.
bool is_reached(std::span<const TypedPart> parts, std::span<const Number> start, std::span<const Number> step,
                Reach TypedPart::* which) {
  std::optional<Number> earliest;
  std::optional<Number> latest;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto [min, max] = range_of(parts[i], which);
    const int direction = sign(step[i]);
    if (direction == 0) {
      if (compare(min, start[i]) > 0 || compare(start[i], max) > 0) return false;
      continue;
    }
    const Number enters = ((direction > 0 ? min : max) - start[i]) / step[i];
    const Number leaves = ((direction > 0 ? max : min) - start[i]) / step[i];
    if (!earliest || compare(enters, *earliest) > 0) earliest = enters;
    if (!latest || compare(leaves, *latest) < 0) latest = leaves;
  }
  return earliest && latest && compare(*earliest, *latest) <= 0;
}

/// Some multiple of a plane's equation must round to what was typed. For a line, some multiple of its
/// direction must, and some point of it.
Fit fit_of_shape(std::span<const TypedPart> parts, std::span<const Number> keys, bool is_plane) {
  const std::array<Number, 4> zeros{};
  const auto fits = [&](Reach TypedPart::* which) {
    if (is_plane) return is_reached(parts, zeros, keys, which);
    return is_reached(parts.first(3), zeros, keys, which) &&
           is_reached(parts.last(3), keys.last(3), keys, which);
  };
  if (fits(&TypedPart::reach)) return Fit::Rounded;
  return fits(&TypedPart::loose_reach) ? Fit::Coarse : Fit::Far;
}

}  // namespace

Fit fit_of(const TypedAnswer& answer, const Value& key) {
  const Value& given = answer.value;
  if (!given.is_defined() || !key.is_defined())
    return given.is_defined() == key.is_defined() ? Fit::Equal : Fit::Far;
  if (are_equal(given, key)) return Fit::Equal;
  const std::vector<Number> keys = numbers_of(key, answer.is_in_degrees);
  if (keys.empty() || keys.size() != answer.parts.size()) return Fit::Far;
  const bool is_shape = key.type == Type::Plane || key.type == Type::Line;
  return is_shape ? fit_of_shape(answer.parts, keys, key.type == Type::Plane)
                  : fit_of_numbers(answer.parts, keys);
}

}  // namespace plumb
