#include "trace/numerals.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include "text/utf8.h"

namespace plumb {
namespace {

/// Fewer significant digits than this were typed or are exact, rather than rounded by a printer.
constexpr int kLeastPrinted = 6;
constexpr int kDoubleDigits = 15;

bool is_hex(std::string_view text) { return text.starts_with("0x") || text.starts_with("0X"); }

/// Whether it is a float with so many bits that a double would hardly be one by chance.
bool is_widened_float(double value) {
  constexpr int kLeastBits = 16;
  if (!(std::abs(value) < std::numeric_limits<float>::max()) || value == std::floor(value)) return false;
  const auto narrow = static_cast<float>(value);
  return narrow == value &&
         24 - std::countr_zero(std::bit_cast<std::uint32_t>(narrow) | 1U << 23U) >= kLeastBits;
}

}  // namespace

std::optional<double> take_numeral(std::string_view& text) {
  std::string_view rest = text;
  const bool is_negative = rest.starts_with('-');
  if (is_negative) rest.remove_prefix(1);
  const bool in_hex = is_hex(rest);
  if (in_hex) rest.remove_prefix(2);
  if (rest.empty() || rest[0] == '-') return std::nullopt;
  const std::chars_format format = in_hex ? std::chars_format::hex : std::chars_format::general;
  const char* first = rest.data();
  double value = 0;
  const auto [last, error] = std::from_chars(first, first + rest.size(), value, format);
  if (error != std::errc() || (!std::isfinite(value) && last - first != 3)) return std::nullopt;
  rest.remove_prefix(static_cast<std::size_t>(last - first));
  const bool is_float = rest.starts_with("f32");
  if (is_float) {
    float narrow = 0;  // Read again, since rounding twice can differ from rounding once.
    if (std::from_chars(first, last, narrow, format).ec != std::errc()) return std::nullopt;
    value = narrow;
  }
  if (std::isfinite(value) && (is_float || rest.starts_with("f64"))) rest.remove_prefix(3);
  text = rest;
  return is_negative ? -value : value;
}

void Grain::add(std::string_view numeral) {
  if (numeral.starts_with('-')) numeral.remove_prefix(1);
  std::string_view rest = numeral;
  const std::optional<double> value = take_numeral(rest);
  if (!value || !rest.empty() || !std::isfinite(*value)) return;
  if (numeral.ends_with("f32") || (!numeral.ends_with("f64") && is_widened_float(*value) &&
                                   (is_hex(numeral) || numeral.size() > kDoubleDigits))) {
    has_float_ = true;
    return;
  }
  if (numeral.ends_with("f64") || is_hex(numeral)) {
    most_digits_ = kDoubleDigits;
    least_decimals_ = 0;
    return;
  }
  const std::string_view figures = numeral.substr(0, numeral.find_first_of("eE"));
  const std::size_t point = figures.find('.');
  if (point == std::string_view::npos) return;
  const std::string_view significant =
      figures.substr(std::min(figures.find_first_not_of("0."), figures.size()));
  const auto digits = static_cast<int>(std::ranges::count_if(significant, is_digit));
  const int decimals = figures == numeral ? static_cast<int>(figures.size() - point - 1) : 0;
  ++decimal_count_;
  // Such as 500000.125 is no sign of rounding, however long it is.
  if (*value * 256 != std::floor(*value * 256) || digits >= kDoubleDigits)
    most_digits_ = std::max(most_digits_, digits);
  least_decimals_ = std::min(least_decimals_, decimals);
  most_decimals_ = std::max(most_decimals_, decimals);
  if (*value == 0) return;
  const double last_place = std::pow(10.0, std::floor(std::log10(*value)) + 1 - digits);
  has_more_than_float_ = has_more_than_float_ || *value > std::numeric_limits<float>::max() ||
                         std::abs(static_cast<float>(*value) - *value) > 0.51 * last_place;
}

void Grain::add(const Grain& other) {
  has_float_ = has_float_ || other.has_float_;
  has_more_than_float_ = has_more_than_float_ || other.has_more_than_float_;
  decimal_count_ = std::min(decimal_count_ + other.decimal_count_, kLeastPrinted);
  most_digits_ = std::max(most_digits_, other.most_digits_);
  least_decimals_ = std::min(least_decimals_, other.least_decimals_);
  most_decimals_ = std::max(most_decimals_, other.most_decimals_);
}

bool Grain::is_fixed() const {
  return least_decimals_ == most_decimals_ &&
         (most_decimals_ >= kLeastPrinted || (most_decimals_ >= 3 && decimal_count_ >= 4));
}

bool Grain::is_float() const {
  const bool is_rounded = is_fixed() || (most_digits_ >= kLeastPrinted && most_digits_ < kDoubleDigits);
  return has_float_ || (is_rounded && !has_more_than_float_);
}

double Grain::blur(double size) const {
  constexpr double kRoundings = 8;
  const double computing = kRoundings * (is_float() ? 0x1p-24 : 0x1p-53) * size;
  if (is_fixed()) return computing + std::pow(10.0, -most_decimals_);
  if (most_digits_ < kLeastPrinted || most_digits_ >= kDoubleDigits) return computing;
  return computing + 5 * std::pow(10.0, -most_digits_) * size;
}

}  // namespace plumb
