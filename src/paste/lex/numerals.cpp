#include "paste/lex/numerals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "paste/labels/words.h"
#include "scene/syntax/lexer.h"
#include "scene/syntax/line_error.h"
#include "text/lookup.h"
#include "text/number_text.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

struct LengthUnit {
  std::string_view symbol;
  std::string_view spellings;
  std::int64_t nanometres;
};

constexpr std::array<LengthUnit, 10> kLengthUnits{{
    {"nm", "nm", 1},
    {"μm", "μm um micron microns", 1'000},
    {"mm", "mm millimetres millimeters", 1'000'000},
    {"cm", "cm centimetres centimeters", 10'000'000},
    {"dm", "dm", 100'000'000},
    {"m", "m metre metres meter meters", 1'000'000'000},
    {"km", "km kilometres kilometers", 1'000'000'000'000},
    {"in", "in inch inches", 25'400'000},
    {"ft", "ft foot feet", 304'800'000},
    {"yd", "yd yard yards", 914'400'000},
}};

}  // namespace

std::optional<Rational> exact_value(const std::string& text) {
  constexpr std::size_t kLongest = 2000;
  if (text.size() > kLongest) return std::nullopt;
  const bool is_negative = text.starts_with('-');
  std::vector<Token> tokens;
  try {
    tokenise(std::string_view(text).substr(is_negative ? 1 : 0), tokens);
  } catch (const LineError&) {
    return std::nullopt;
  }
  const bool is_fraction = tokens.size() == 4 && tokens[1].is("/") && tokens[2].number.sign() != 0;
  if (tokens[0].kind != Token::Kind::Number || (tokens.size() != 2 && !is_fraction)) return std::nullopt;
  const Rational size = is_fraction ? tokens[0].number / tokens[2].number : tokens[0].number;
  const double nearest = size.to_double();
  if (std::isinf(nearest) || (nearest == 0 && size.sign() != 0)) return std::nullopt;
  return is_negative ? -size : size;
}

double rough_value(const Numeral& numeral) {
  const std::optional<Rational> value = exact_value(numeral.text);
  return value ? value->to_double() : std::numeric_limits<double>::quiet_NaN();
}

std::string multiplied(const std::string& text, const Rational& factor) {
  constexpr int kMaxDigits = 60;
  const std::optional<Rational> value = exact_value(text);
  if (!value) return text;
  const Rational product = *value * factor;
  return terminating_decimal(plumb::Number(product), kMaxDigits).value_or(product.to_string());
}

bool has_unit_length(std::span<const Numeral> numbers) {
  double sum = 0;
  double tolerance = 1e-4;  // What a program's own floats drift by.
  for (const Numeral& number : numbers) {
    const double value = rough_value(number);
    sum += value * value;
    const std::size_t point = number.text.find('.');
    if (point == std::string::npos) continue;
    // Half a last place moves x² by about |x| last places.
    tolerance += std::abs(value) * std::pow(0.1, static_cast<double>(number.text.size() - point - 1));
  }
  return std::abs(sum - 1) <= std::min(tolerance, 0.1);
}

std::string angle_text(const std::string& number, std::string_view unit) {
  const std::string sign = number.starts_with('-') ? "-" : "";
  const std::string size = number.substr(sign.size());
  return sign + (among('/', size) ? "(" + size + ")" : size) + (unit == kRadianUnit ? " " : "") +
         std::string(unit);
}

std::string_view unit_named(std::string_view word) {
  const std::string lower = lower_case(word);
  if (is_listed(lower, "° deg degrees")) return kDegreeUnit;
  if (is_listed(lower, "rad radians")) return kRadianUnit;
  const auto* unit =
      find_row_if(kLengthUnits, [&](const LengthUnit& known) { return is_listed(lower, known.spellings); });
  return unit == nullptr ? std::string_view() : unit->symbol;
}

Rational metres_in(std::string_view unit) {
  return Rational::fraction(std::ranges::find(kLengthUnits, unit, &LengthUnit::symbol)->nanometres,
                            1'000'000'000);
}

}  // namespace plumb::paste
