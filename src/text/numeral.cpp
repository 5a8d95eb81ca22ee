#include "text/numeral.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "text/ascii.h"

namespace plumb {
namespace {

std::string_view digits_at(std::string_view text, std::size_t at, bool is_hex) {
  std::size_t end = at;
  while (end < text.size() && (is_hex ? is_hex_digit(text[end]) : is_digit(text[end]))) ++end;
  return text.substr(at, end - at);
}

/// From the start of its digits. Its size is 0 if it has none.
ScannedNumeral scan_digits(std::string_view text, std::size_t at, bool is_hex) {
  const auto is_next = [&](char c) { return at < text.size() && to_lower(text[at]) == c; };
  ScannedNumeral numeral;
  numeral.is_hex = is_hex;
  numeral.whole = digits_at(text, at, is_hex);
  at += numeral.whole.size();
  numeral.has_point = is_next('.');
  if (numeral.has_point) numeral.fraction = digits_at(text, ++at, is_hex);
  at += numeral.fraction.size();
  if (numeral.whole.empty() && numeral.fraction.empty()) return {};
  numeral.size = numeral.mantissa_size = at;
  if (!is_next(is_hex ? 'p' : 'e')) return numeral;
  ++at;
  const bool is_negative = is_next('-');
  if (is_negative || is_next('+')) ++at;
  const std::string_view power = digits_at(text, at, false);
  if (!power.empty()) numeral.size = at + power.size();
  for (const char digit : power)
    numeral.exponent = std::min(10 * numeral.exponent + (digit - '0'), ScannedNumeral::kMaxExponent);
  if (is_negative) numeral.exponent = -numeral.exponent;
  return numeral;
}

int leading_zeros(std::string_view digits) {
  return static_cast<int>(std::min(digits.find_first_not_of('0'), digits.size()));
}

int trailing_zeros(std::string_view digits) {
  return static_cast<int>(digits.size() - (digits.find_last_not_of('0') + 1));
}

/// fast_float reads no hex.
template <class Float>
Float nearest_to_hex(const ScannedNumeral& numeral) {
  using Limits = std::numeric_limits<Float>;
  constexpr std::size_t kMaxInWord = 15;
  std::uint64_t bits = ~std::uint64_t{0};
  if (numeral.whole.size() + numeral.fraction.size() <= kMaxInWord) {
    bits = 0;
    for (const std::string_view digits : {numeral.whole, numeral.fraction}) {
      for (const char c : digits)
        bits = 16 * bits + static_cast<unsigned>(is_digit(c) ? c - '0' : to_lower(c) - 'a' + 10);
    }
  }
  // Whatever printf writes fits a double's 53 bits, so only the last step can round it.
  const double value =
      bits >> 53U == 0
          ? std::ldexp(static_cast<double>(bits),
                       numeral.exponent - 4 * static_cast<int>(numeral.fraction.size()))
          : numeral.exact().rounded(Limits::digits, Limits::min_exponent - Limits::digits).to_double();
  return static_cast<Float>(value);
}

/// fast_float reports this only from version 4 on.
template <class Float>
bool is_lost(Float value, std::string_view text) {
  return (value == 0 || std::isinf(value)) &&
         scan_numeral(text.substr(text.starts_with('-') ? 1 : 0)).digits() > 0;
}

}  // namespace

int ScannedNumeral::digits() const {
  const auto in_whole = static_cast<int>(whole.size()) - leading_zeros(whole);
  return in_whole + static_cast<int>(fraction.size()) - (in_whole == 0 ? leading_zeros(fraction) : 0);
}

int ScannedNumeral::needed_digits() const {
  const int zeros = trailing_zeros(fraction);
  return std::max(digits() - zeros - (zeros == std::ssize(fraction) ? trailing_zeros(whole) : 0), 0);
}

Rational ScannedNumeral::exact() const {
  const Rational value = Rational::from_digits(std::string(whole).append(fraction), is_hex ? 16 : 10);
  const int power = exponent - (is_hex ? 4 : 1) * static_cast<int>(fraction.size());
  return power == 0 ? value : value * Rational::power(is_hex ? 2 : 10, power);
}

ScannedNumeral scan_numeral(std::string_view text) {
  const ScannedNumeral hex =
      equals_any_case(text.substr(0, 2), "0x") ? scan_digits(text, 2, true) : ScannedNumeral();
  return hex.size > 0 ? hex : scan_digits(text, 0, false);
}

template <class Float>
ParsedFloat<Float> parse_decimal(std::string_view text) {
  Float value = 0;
  const char* first = text.data();
  const auto size =
      static_cast<std::size_t>(fast_float::from_chars(first, first + text.size(), value).ptr - first);
  return {value, size, is_lost(value, text.substr(0, size))};
}

template <class Float>
ParsedFloat<Float> parse_float(std::string_view text) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  if (!equals_any_case(text.substr(sign, 2), "0x")) return parse_decimal<Float>(text);
  const ScannedNumeral numeral = scan_numeral(text.substr(sign));
  if (!numeral.is_hex) return parse_decimal<Float>(text);
  const auto value = nearest_to_hex<Float>(numeral);
  return {sign == 1 ? -value : value, sign + numeral.size, is_lost(value, text)};
}

template ParsedFloat<double> parse_decimal(std::string_view);
template ParsedFloat<float> parse_decimal(std::string_view);
template ParsedFloat<double> parse_float(std::string_view);
template ParsedFloat<float> parse_float(std::string_view);

}  // namespace plumb
