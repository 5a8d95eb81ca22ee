#include "trace/answer_text.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "scene/syntax/lexer.h"
#include "text/terminal.h"
#include "trace/numerals.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string decimal(double value, bool is_float) {
  const double size = std::abs(value);
  const bool fits = size >= std::numeric_limits<float>::min() && size <= std::numeric_limits<float>::max();
  return is_float && fits ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
}

}  // namespace

std::string answer_text(const Value& value, bool is_float) {
  if (!value.is_defined()) return full_text(value);
  const auto spell = [&](const Number& number) { return decimal(number.nearest_double() + 0.0, is_float); };
  if (is_scalar(value.type)) return spell(value.number());
  if (!is_simple(value.type)) return short_text(value);
  if (!has_coordinates(value.type)) return readable_text(value);
  const Vec& v = value.vec();
  return fmt::format(fmt::runtime(value.type == Type::Point ? "({}, {}, {})" : "<{}, {}, {}>"), spell(v.x),
                     spell(v.y), spell(v.z));
}

std::string without_suffixes(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const bool may_start = text[0] >= '0' && text[0] <= '9' &&
                           (result.empty() || !continues_name(static_cast<unsigned char>(result.back())));
    const std::string_view before = text;
    if (const std::optional<double> number = may_start ? take_numeral(text) : std::nullopt) {
      const std::string_view numeral = before.substr(0, before.size() - text.size());
      result += numeral.find_first_of("fx") == std::string_view::npos
                    ? std::string(numeral)
                    : decimal(*number, numeral.ends_with("f32"));
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
  }
  return result;
}

std::string prose_literal(const std::string& text) {
  std::string doubled;
  for (const char c : for_terminal(text)) doubled.append(c == '{' || c == '}' ? 2 : 1, c);
  return text_literal(doubled);
}

}  // namespace plumb
