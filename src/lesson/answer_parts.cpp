#include "lesson/answer_parts.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "number/elementary.h"
#include "scene/syntax/lexer.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

struct Numeral {
  Token token;
  int places = 0;
  bool has_point = false;

  [[nodiscard]] int third_figure() const {
    return token.number.sign() == 0 ? places + 3 : place_of_third_figure(token.number.to_double());
  }
};

/// The decimal ones. A hex float, or one with f32 after it, is exact.
std::vector<Numeral> numerals_in(const std::string& text) {
  std::vector<Token> tokens;
  tokenise(text, tokens);
  std::vector<Numeral> numerals;
  for (const Token& token : tokens) {
    const std::string spelled = text.substr(token.begin, token.end - token.begin);
    const double size = token.number.to_double();
    if (token.kind != Token::Kind::Number || spelled.find_first_of("xXf") != std::string::npos ||
        (token.number.sign() != 0 && !std::isnormal(size)))
      continue;
    const std::size_t marker = spelled.find_first_of("eE");
    const std::string digits = spelled.substr(0, marker);
    const std::size_t point = digits.find('.');
    const bool has_point = point != std::string::npos;
    const auto zeros = static_cast<int>(size == 0 ? 0 : digits.size() - 1 - digits.find_last_not_of('0'));
    const int places = has_point ? static_cast<int>(digits.size() - point - 1) : -zeros;
    const int exponent = marker == std::string::npos ? 0 : std::stoi(spelled.substr(marker + 1));
    numerals.push_back({token, places - exponent, has_point});
  }
  return numerals;
}

/// The place to which it may have been rounded: its third figure or later, unless it has as many places as
/// some decimal with three figures, as the 0.050 of 0.998x + 0.050y has.
int rounding_place(const Numeral& numeral, const std::vector<Numeral>& all) {
  const bool is_in_step = std::ranges::any_of(all, [&](const Numeral& other) {
    return other.has_point && other.places >= other.third_figure() && numeral.places >= other.places;
  });
  return numeral.has_point && is_in_step ? numeral.places : std::max(numeral.places, numeral.third_figure());
}

/// What moving one numeral up and down by half a unit does to each number of the answer.
std::vector<Reach> effect_of(const Numeral& numeral, int place, const std::string& text,
                             const std::vector<Number>& numbers,
                             const std::function<std::vector<Number>(const std::string&)>& read) {
  std::vector<Reach> effects(numbers.size());
  for (const int side : {-1, 1}) {
    const Rational moved = numeral.token.number + side * Rational::power(10, -place) / 2;
    const std::string spelled =
        terminating_decimal(Number(moved), std::numeric_limits<int>::max()).value_or("");
    std::vector<Number> others;
    try {
      others = read(std::string(text).replace(numeral.token.begin, numeral.token.end - numeral.token.begin,
                                              moved.sign() < 0 ? "(" + spelled + ")" : spelled));
    } catch (const std::runtime_error&) {
      continue;  // As on one side of acos(1.00).
    }
    for (std::size_t i = 0; i < numbers.size() && others.size() == numbers.size(); ++i) {
      const Number change = others[i] - numbers[i];
      if (!excludes_zero(change)) continue;
      effects[i] = {std::max(effects[i].down, -to_double(change)),
                    std::max(effects[i].up, to_double(change))};
    }
  }
  return effects;
}

void add_scaled(Reach& sum, Reach more, double times) {
  sum = {sum.down + times * more.down, sum.up + times * more.up};
}

}  // namespace

int place_of_third_figure(double size) {
  return 2 - static_cast<int>(std::floor(std::log10(std::abs(size))));
}

std::vector<Number> numbers_of(const Value& value, bool in_degrees) {
  if (!value.is_defined()) return {};
  if (is_scalar(value.type)) return {in_degrees ? to_degrees(value.number()) : value.number()};
  if (has_coordinates(value.type)) return {value.vec().x, value.vec().y, value.vec().z};
  if (value.type != Type::Plane && value.type != Type::Line) return {};
  const std::vector<Value> parts = shape_parts(value);
  const Vec& point = parts[0].vec();
  const Vec& v = parts[1].vec();
  if (value.type == Type::Plane) return {v.x, v.y, v.z, dot(v, point)};
  return {v.x, v.y, v.z, point.x, point.y, point.z};
}

std::vector<TypedPart> parts_of_answer(const std::string& text, const Value& value, bool in_degrees,
                                       const std::function<Value(const std::string&)>& read) {
  const std::vector<Number> numbers = numbers_of(value, in_degrees);
  std::vector<TypedPart> parts;
  parts.reserve(numbers.size());
  for (const Number& number : numbers) parts.push_back({number, {}, false, {}, {}});
  const std::vector<Numeral> numerals = numerals_in(text);
  for (const Numeral& numeral : numerals) {
    const int place = rounding_place(numeral, numerals);
    const std::vector<Reach> effects =
        effect_of(numeral, place, text, numbers,
                  [&](const std::string& other) { return numbers_of(read(other), in_degrees); });
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (effects[i].down == 0 && effects[i].up == 0) continue;
      const bool is_alone =
          numbers[i].rational() != nullptr && numbers[i].rational()->abs() == numeral.token.number;
      if (is_alone) {
        parts[i].places = numeral.places;
        parts[i].has_point = numeral.has_point;
      }
      // Any other whole number is meant exactly. This one is a plane's constant, or a coordinate of a line's
      // point.
      if (!numeral.has_point && (!is_alone || i < 3)) continue;
      add_scaled(parts[i].reach, effects[i], 1);
      add_scaled(parts[i].loose_reach, effects[i],
                 numeral.has_point ? std::pow(10.0, place - numeral.places) : 1);
    }
  }
  return parts;
}

}  // namespace plumb
