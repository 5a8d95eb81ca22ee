#include "trace/printed_precision.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "trace/numerals.h"

namespace plumb {
namespace {

/// What `%g` prints. People seldom type as many.
constexpr int kPrintedDigits = 6;
/// What `round(x, 3)` leaves of a number near 1.
constexpr int kRoundedDigits = 4;
/// By then a double matches a float's digits once in 10,000 times.
constexpr int kWidenedDigits = 12;
constexpr int kNumPyDecimals = 8;
/// The relative error of rounding to a float.
constexpr double kFloatRounding = 0x1p-24;

double half_place(int decimals) { return 0.5 * std::pow(10.0, -decimals); }

/// Whether a float is that near.
bool is_near_float(double value, double error) {
  return value <= std::numeric_limits<float>::max() && std::abs(static_cast<float>(value) - value) <= error;
}

/// Whether it is a float with so many bits that a double would hardly be one by chance.
bool is_widened_float(double value) {
  constexpr int kMinBits = 16;
  if (!is_near_float(value, 0) || value == std::floor(value)) return false;
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return 24 - std::countr_zero(bits | 1U << 23U) >= kMinBits;
}

/// A short number may have lost its final zeros, as 0.5 has among 0.123 and 0.456.
double error_of_company(const PrintedPrecision& own, const PrintedPrecision& inputs) {
  return !inputs.has_suffix && own.last_place > inputs.decimal_error ? inputs.decimal_error : 0;
}

}  // namespace

void PrintedPrecision::add(const PrintedPrecision& other) {
  error = std::max(error, other.error);
  likely_error = std::max(likely_error, other.likely_error);
  decimal_error = std::max(decimal_error, other.decimal_error);
  if (last_place == 0 || (other.last_place > 0 && other.last_place < last_place))
    last_place = other.last_place;
  has_suffix = has_suffix || other.has_suffix;
  is_array = is_array || other.is_array;
  is_printed = is_printed || other.is_printed;
  has_float = has_float || other.has_float;
  fits_float = fits_float || other.fits_float;
  exceeds_float = exceeds_float || other.exceeds_float;
}

double PrintedPrecision::input_error(const PrintedPrecision& inputs) const {
  return std::max({error, inputs.has_suffix ? 0 : likely_error, error_of_company(*this, inputs)});
}

double PrintedPrecision::answer_error(const PrintedPrecision& inputs) const {
  if (has_suffix || inputs.has_suffix) return error;
  // An answer from long inputs is short only if it was rounded. But 0.0 and 0.5 are what special cases
  // return, and from typed inputs so may 3.618 be.
  const double coarsest = inputs.is_printed ? 0.011 : 1.1e-6;
  const double own = last_place < coarsest && !is_array ? last_place / 2 : 0;
  return std::max({error, likely_error, own, error_of_company(*this, inputs)});
}

bool NumeralGroup::add(std::string_view numeral) {
  if (numeral.starts_with('-') || numeral.starts_with('+')) numeral.remove_prefix(1);
  std::string_view rest = numeral;
  const std::optional<double> value = take_numeral(rest);
  if (!value || !rest.empty() || !std::isfinite(*value)) return false;
  const bool is_f32 = numeral.ends_with("f32");
  const bool is_f64 = numeral.ends_with("f64");
  if (is_f32 || is_f64) {
    found_.has_suffix = printer_ == Printer::Unknown;
    found_.is_printed = true;
    (is_f32 ? found_.has_float : found_.exceeds_float) = true;
    if (is_f32 && printer_ == Printer::NumPy) add_decimal(scan_numeral(numeral), *value);
  } else if (const ScannedNumeral parts = scan_numeral(numeral); parts.is_hex) {
    (is_widened_float(*value) ? found_.has_float : found_.exceeds_float) = true;
  } else {
    add_decimal(parts, *value);
  }
  return true;
}

void NumeralGroup::add_decimal(const ScannedNumeral& numeral, double value) {
  const bool has_exponent = numeral.has_exponent();
  const bool has_point = numeral.has_point;
  const int decimals = static_cast<int>(numeral.fraction.size()) - std::clamp(numeral.exponent, -999, 999);
  const int digits = numeral.digits();
  const int needed_digits = numeral.needed_digits();
  const bool is_padded =
      numeral.fraction.size() >= 2 && numeral.fraction.ends_with('0') && printer_ != Printer::NumPy;
  // Such as 500000.125 is no sign of rounding, however long it is.
  const bool is_binary =
      value * 256 == std::floor(value * 256) && (!has_exponent || needed_digits < kPrintedDigits);

  ++count_;
  if (decimals > max_decimals_) count_with_max_decimals_ = 0;
  max_decimals_ = std::max(max_decimals_, decimals);
  count_with_max_decimals_ += static_cast<int>(decimals == max_decimals_);
  max_digits_ = std::max(max_digits_, digits);
  if (is_padded || !is_binary)
    telling_digits_ = std::max(telling_digits_, is_padded ? digits : needed_digits);
  largest_ = std::max(largest_, value);
  has_point_ = has_point_ || has_point;
  has_exponent_ = has_exponent_ || has_exponent;
  is_padded_ = is_padded_ || is_padded;
  if (!has_point) return;
  if (!is_near_float(value, 1.02 * half_place(decimals))) {
    found_.exceeds_float = true;
  } else if (needed_digits >= kWidenedDigits && value != std::floor(value)) {
    found_.has_float = true;
  }
}

double NumeralGroup::error_at_digits(int digits) const {
  return largest_ == 0 ? 0 : half_place(digits - 1 - static_cast<int>(std::floor(std::log10(largest_))));
}

PrintedPrecision NumeralGroup::of_array() const {
  PrintedPrecision result = found_;
  result.is_array = result.is_printed = true;
  // Numbers that run to the same place show where they were cut, if the default was changed.
  if (has_exponent_) {
    result.error = error_at_digits(
        telling_digits_ >= kRoundedDigits ? max_digits_ : std::max(max_digits_, kNumPyDecimals + 1));
  } else {
    const bool shows_cut =
        max_decimals_ >= 2 &&
        (count_with_max_decimals_ >= 2 ? telling_digits_ >= 2 : telling_digits_ >= 3 && max_decimals_ >= 3);
    result.error = result.decimal_error =
        half_place(shows_cut ? max_decimals_ : std::max(max_decimals_, kNumPyDecimals));
  }
  result.fits_float = telling_digits_ >= kPrintedDigits && !result.exceeds_float;
  return result;
}

PrintedPrecision NumeralGroup::of_unknown_format() const {
  PrintedPrecision result = found_;
  // As `%.3f` prints.
  const bool is_fixed = !has_exponent_ && max_decimals_ >= 2 && count_with_max_decimals_ == count_ &&
                        (is_padded_ || (count_ > 1 && telling_digits_ >= 2));
  const bool is_long = telling_digits_ >= kPrintedDigits;
  const bool seems_rounded = telling_digits_ >= kRoundedDigits && max_decimals_ >= (count_ > 1 ? 3 : 4);
  if (!is_fixed && !is_long && !seems_rounded) return result;
  // They may have been rounded to one decimal place, or each to one count of digits.
  const double error = std::max(half_place(max_decimals_), is_fixed ? 0 : error_at_digits(max_digits_));
  const bool is_sure = is_long || (is_fixed && max_decimals_ >= (count_ > 1 ? 3 : kPrintedDigits));
  (is_sure ? result.error : result.likely_error) = error;
  if (max_decimals_ >= 2 && !has_exponent_) result.decimal_error = half_place(max_decimals_);
  result.is_printed = true;
  result.fits_float = is_sure && !result.exceeds_float;
  return result;
}

PrintedPrecision NumeralGroup::precision() const {
  if (!has_point_) return found_;
  PrintedPrecision result = printer_ == Printer::NumPy ? of_array() : of_unknown_format();
  result.last_place = 2 * half_place(max_decimals_);
  // A float's shortest spelling may stop before its neighbours' do.
  if (result.fits_float && max_digits_ < kWidenedDigits && count_ > 1)
    result.error = std::max(result.error, kFloatRounding * largest_);
  return result;
}

PrintedPrecision precision_of(const Expr& expr, std::string_view line, bool is_respelled) {
  using Printer = NumeralGroup::Printer;
  const auto text_of = [&](const Expr& part) { return line.substr(part.begin, part.end - part.begin); };
  const bool is_array = is_respelled && expr.kind == Expr::Kind::Vector && text_of(expr).starts_with('[');
  const Printer printer = is_respelled ? Printer::Foreign : Printer::Unknown;
  NumeralGroup group(is_array ? Printer::NumPy : printer);
  if (expr.kind == Expr::Kind::Literal) group.add(text_of(expr));
  const bool has_coordinates = expr.is_tuple();
  PrintedPrecision result;
  for (const Expr& part : expr.parts) {
    if (!has_coordinates || !group.add(text_of(part))) result.add(precision_of(part, line, is_respelled));
  }
  result.add(group.precision());
  return result;
}

}  // namespace plumb
