#include "trace/numerals.h"

#include <cmath>

#include "text/ascii.h"
#include "text/numeral.h"

namespace plumb {

std::optional<double> take_numeral(std::string_view& text) {
  ParsedFloat<double> read = parse_float(text);
  const std::string_view rest = text.substr(read.size);
  const std::string_view figures = text.substr(0, read.size).substr(read.size > 0 && text[0] == '-' ? 1 : 0);
  const bool is_broken_hex = figures == "0" && equals_any_case(rest.substr(0, 1), "x");
  if (read.size == 0 || read.is_out_of_range || is_broken_hex ||
      (!std::isfinite(read.value) && figures.size() != 3))
    return std::nullopt;
  const bool is_float = rest.starts_with("f32");
  if (is_float) {
    // Read again, since rounding twice can differ from rounding once.
    const ParsedFloat<float> narrow = parse_float<float>(text);
    if (narrow.is_out_of_range) return std::nullopt;
    read.value = narrow.value;
  }
  text = rest.substr(std::isfinite(read.value) && (is_float || rest.starts_with("f64")) ? 3 : 0);
  return read.value;
}

}  // namespace plumb
