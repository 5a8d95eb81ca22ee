#include "precision/result.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "number/hypotenuse.h"
#include "text/language.h"
#include "text/lookup.h"
#include "value/shape_table.h"

namespace plumb::precision {
namespace {

/// In the order of Verdict.
constexpr std::array kVerdictNames{phrase_as("verdict", "unknown"),   phrase_as("verdict", "answered"),
                                   phrase_as("verdict", "undefined"), phrase_as("verdict", "NaN or infinite"),
                                   phrase_as("verdict", "negative"),  phrase_as("verdict", "zero"),
                                   phrase_as("verdict", "positive"),  phrase_as("verdict", "false"),
                                   phrase_as("verdict", "true"),      phrase_as("verdict", "miss"),
                                   phrase_as("verdict", "hit"),       phrase_as("verdict", "inside"),
                                   phrase_as("verdict", "edge"),      phrase_as("verdict", "vertex"),
                                   phrase_as("verdict", "outside"),   phrase_as("verdict", "identical"),
                                   phrase_as("verdict", "parallel"),  phrase_as("verdict", "intersecting"),
                                   phrase_as("verdict", "skew"),      phrase_as("verdict", "contained")};

std::vector<Number> numbers_of(const Value& value) {
  if (is_scalar(value.type)) return {value.number()};
  if (has_coordinates(value.type)) return {value.vec().x, value.vec().y, value.vec().z};
  if (is_transform(value.type)) {
    const geo::Matrix matrix = value.matrix();
    const std::ptrdiff_t size = value.type == Type::Rotation ? 3 : 4;
    std::vector<Number> entries;
    for (const auto& row : std::span(matrix.at.begin(), matrix.at.begin() + size))
      entries.insert(entries.end(), row.begin(), row.begin() + size);
    return entries;
  }
  const std::vector<Value> parts = shape_parts(value);
  const Vec& point = parts[0].vec();
  if (value.type != Type::Plane) return {point.x, point.y, point.z};
  const Vec& normal = parts[1].vec();
  return {normal.x, normal.y, normal.z, dot(normal, point)};
}

}  // namespace

std::string_view name_of(Format format) { return format == Format::Float ? "float" : "double"; }

double rounded_to(Format format, const Number& number) {
  if (format == Format::Double) return number.nearest_double();
  const Rational* fraction = number.rational();
  const double nearest =
      fraction != nullptr ? fraction->rounded(24, -149).to_double() : number.nearest_double();
  if (std::abs(nearest) > std::numeric_limits<float>::max()) return std::copysign(HUGE_VAL, nearest);
  return static_cast<float>(nearest);
}

double step_at(Format format, double size) {
  const bool is_float = format == Format::Float;
  const double min = is_float ? std::numeric_limits<float>::min() : std::numeric_limits<double>::min();
  return std::ldexp(1.0, std::ilogb(std::max(std::abs(size), min)) - (is_float ? 23 : 52));
}

std::string_view name_of(Verdict verdict) { return kVerdictNames[static_cast<std::size_t>(verdict)]; }

Verdict verdict_named(std::string_view name) {
  const auto* found = find_row(kVerdictNames, name);
  return found != nullptr ? static_cast<Verdict>(found - kVerdictNames.data()) : Verdict::Unknown;
}

double Result::size() const {
  double max = 0;
  for (const Number& number : numbers) max = std::max(max, std::abs(to_double(number)));
  return max;
}

Result result_of(const Computation& computation, std::vector<Number> numbers) {
  Verdict verdict = computation.can_miss() ? Verdict::Hit : Verdict::Plain;
  if (computation.asks_sign)
    verdict = std::array{Verdict::Negative, Verdict::Zero, Verdict::Positive}[sign(numbers[0]) + 1];
  if (computation.answer().calls(Fn::Barycentric)) {
    const bool is_out = std::ranges::any_of(numbers, [](const Number& weight) { return sign(weight) < 0; });
    verdict = is_out ? Verdict::Outside : Verdict::Inside;
  }
  return {verdict, std::move(numbers)};
}

Result result_of(const Computation& computation, const Value& exact) {
  if (!exact.is_defined()) {
    // Rounding bends a polygon, and a program carries on as if it had not.
    constexpr std::array kUnknown{Reason::NotFlat, Reason::PrecisionLost, Reason::Overflow, Reason::NotFinite,
                                  Reason::StillLoading};
    if (std::ranges::count(kUnknown, exact.reason()) > 0) return {};
    return {computation.can_miss() ? Verdict::Miss : Verdict::Undefined, {}};
  }
  if (exact.type == Type::Boolean) return {exact.boolean() ? Verdict::True : Verdict::False, {}};
  if (exact.type == Type::Text) return {verdict_named(exact.text()), {}};
  return result_of(computation, numbers_of(exact));
}

bool is_wrong(Verdict said, Verdict exact) {
  return said == Verdict::NotFinite || (said != exact && exact != Verdict::Unknown);
}

std::optional<Error> error_between(const Result& a, const Result& b) {
  if (a.numbers.empty() || a.numbers.size() != b.numbers.size()) return std::nullopt;
  double size = 0;
  double doubt = 0;
  for (std::size_t i = 0; i < a.numbers.size(); ++i) {
    const Number apart = a.numbers[i] - b.numbers[i];
    size = hypotenuse(size, to_double(apart), 0.0);
    if (!apart.is_exact()) doubt = hypotenuse(doubt, apart.bounded().error, 0.0);
  }
  // Two figures of it are shown.
  return 20 * doubt > size ? Error{size + doubt, true} : Error{size, false};
}

}  // namespace plumb::precision
