#include "trace/numerals.h"

#include <charconv>
#include <cmath>

namespace plumb {

std::optional<double> take_numeral(std::string_view& text) {
  std::string_view rest = text;
  const bool is_negative = rest.starts_with('-');
  if (is_negative) rest.remove_prefix(1);
  const bool in_hex = is_hex_numeral(rest);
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

}  // namespace plumb
