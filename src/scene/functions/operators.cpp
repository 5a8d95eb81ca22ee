#include <fmt/format.h>
#include "number/elementary.h"
#include "scene/functions/entry.h"
#include "value/equality.h"

namespace plumb {
namespace {

Outcome sum(const Call& c) { return c.number(0) + c.number(1); }
Outcome difference(const Call& c) { return c.number(0) - c.number(1); }
Outcome product(const Call& c) { return c.number(0) * c.number(1); }
Outcome number_times_vector(const Call& c) { return c.number(0) * c.vec(1); }
Outcome vector_times_number(const Call& c) { return c.number(1) * c.vec(0); }

Outcome quotient(const Call& c) {
  if (sign(c.number(1)) == 0) return Reason::DivisionByZero;
  Outcome result = c.number(0) / c.number(1);
  if (c.number(1).pi_multiple() != nullptr) result.type = Type::Number;  // As in angle * 180 / π.
  return result;
}

Outcome vector_quotient(const Call& c) {
  if (sign(c.number(1)) == 0) return Reason::DivisionByZero;
  return c.vec(0) / c.number(1);
}

Outcome raised(const Call& c) {
  const Number& base = c.number(0);
  const Rational* exponent = c.number(1).rational();
  const bool is_whole = exponent != nullptr && exponent->to_integer().has_value();
  if (is_whole && exponent->sign() >= 0) return pow(base, c.number(1));
  if (sign(base) == 0) return sign(c.number(1)) > 0 ? Outcome(Number(0)) : Outcome(Reason::DivisionByZero);
  if (sign(base) > 0 || is_whole) return pow(base, c.number(1));
  const std::optional<Rational> rounded = as_whole(c.number(1));
  if (!rounded || !rounded->to_integer()) return Reason::NegativeRoot;
  return pow(base, Number(*rounded));
}

/// v² is v · v. No other power of a vector has a meaning.
Outcome vector_square(const Call& c) {
  return compare(c.number(1), 2) == 0 ? Outcome(squared_length(c.vec(0))) : Reason::OutOfDomain;
}

int order(const Call& c) { return compare(c.number(0), c.number(1)); }

Outcome different(const Call& c) { return !is_same_value(c.arguments[0], c.arguments[1]); }

/// Anything but a mesh can be compared with its like.
void add_equalities(std::vector<Entry>& entries) {
  for (const ValueKind& kind : kKinds) {
    if (kind.type == Type::Mesh) continue;
    std::string alike;
    for (const ValueKind& other : kKinds) {
      if (other.type == kind.type || (!is_numeric(kind.type) && are_alike(kind.type, other.type)))
        alike.append(alike.empty() ? "" : "|").append(other.name);
    }
    const std::string rest = fmt::format("(a: {}, b: {}) -> boolean", kind.name, alike);
    entries.push_back({"==" + rest, "", values_equal, {.compares = true}});
    entries.push_back({"!=" + rest, "", different, {.compares = true}});
  }
}

}  // namespace

Outcome square_root(const Call& c) {
  if (sign(c.number(0)) < 0) return Reason::NegativeRoot;
  return sqrt(c.number(0));
}

Outcome dot_product(const Call& c) { return dot(c.vec(0), c.vec(1)); }
Outcome cross_product(const Call& c) { return cross(c.vec(0), c.vec(1)); }
Outcome vector_sum(const Call& c) { return c.vec(0) + c.vec(1); }
Outcome vector_difference(const Call& c) { return c.vec(0) - c.vec(1); }
Outcome vector_negation(const Call& c) { return -c.vec(0); }
Outcome vector_length(const Call& c) { return length(c.vec(0)); }
Outcome values_equal(const Call& c) { return is_same_value(c.arguments[0], c.arguments[1]); }

std::vector<Entry> operator_entries() {
  std::vector<Entry> entries{
      {"+(a: number, b: number) -> number", "", sum},
      {"+(a: number|angle, b: number|angle) -> angle", "", sum},
      {"+(a: vector, b: vector) -> vector", "", vector_sum},
      {"+(a: point|vector, b: point|vector) -> point", "", vector_sum},
      {"-(a: number, b: number) -> number", "", difference},
      {"-(a: number|angle, b: number|angle) -> angle", "", difference},
      {"-(a: vector, b: vector) -> vector", "", vector_difference},
      {"-(a: point, b: point) -> vector", "",
       [](const Call& c) { return vector_difference(c).with(Anchor{c.vec(1)}); }},
      {"-(a: point|vector, b: point|vector) -> point", "", vector_difference},
      {"negate(a: number|angle) -> same", "", [](const Call& c) -> Outcome { return -c.number(0); }},
      {"negate(a: point|vector) -> same", "", vector_negation},
      {"*(a: number, b: number) -> number", "", product},
      {"*(a: angle, b: angle) -> number", "", product},
      {"*(a: number|angle, b: number|angle) -> angle", "", product},
      {"*(a: number, b: vector) -> vector", "", number_times_vector},
      {"*(a: number, b: point) -> point", "", number_times_vector},
      {"*(a: point|vector, b: number) -> same", "", vector_times_number},
      {"·(a: vector, b: vector) -> number", "", dot_product, {.id = Fn::Dot, .sign_matters = true}},
      {"×(a: vector, b: vector) -> vector", "", cross_product, {.id = Fn::Cross}},
      {"/(a: number|angle, b: number) -> same", "", quotient},
      {"/(a: number|angle, b: angle) -> number", "", quotient},
      {"/(a: point|vector, b: number) -> same", "", vector_quotient},
      {"^(a: number, b: number) -> number", "", raised},
      {"^(a: vector, b: number) -> number", "", vector_square},
      {"√(a: number) -> number", "", square_root},
      {"°(a: number) -> angle", "", [](const Call& c) -> Outcome { return from_degrees(c.number(0)); }},
      {"||(a: number|angle) -> same",
       "",
       [](const Call& c) -> Outcome { return abs(c.number(0)); },
       {.id = Fn::Length}},
      {"||(a: vector) -> number", "", vector_length},
      {".x(a: vector) -> number", "", [](const Call& c) -> Outcome { return c.vec(0).x; }},
      {".y(a: vector) -> number", "", [](const Call& c) -> Outcome { return c.vec(0).y; }},
      {".z(a: vector) -> number", "", [](const Call& c) -> Outcome { return c.vec(0).z; }},
      {"<(a: number, b: number) -> boolean",
       "",
       [](const Call& c) -> Outcome { return order(c) < 0; },
       {.compares = true}},
      {"<=(a: number, b: number) -> boolean",
       "",
       [](const Call& c) -> Outcome { return order(c) <= 0; },
       {.compares = true}},
      {">(a: number, b: number) -> boolean",
       "",
       [](const Call& c) -> Outcome { return order(c) > 0; },
       {.compares = true}},
      {">=(a: number, b: number) -> boolean",
       "",
       [](const Call& c) -> Outcome { return order(c) >= 0; },
       {.compares = true}},
      {"not(a: boolean) -> boolean",
       "",
       [](const Call& c) -> Outcome { return !c.boolean(0); },
       {.id = Fn::Not}},
      {"and(a: boolean, b: boolean) -> boolean",
       "",
       [](const Call& c) -> Outcome { return c.boolean(0) && c.boolean(1); },
       {.id = Fn::And}},
      {"or(a: boolean, b: boolean) -> boolean",
       "",
       [](const Call& c) -> Outcome { return c.boolean(0) || c.boolean(1); },
       {.id = Fn::Or}},
  };
  add_equalities(entries);
  return entries;
}

}  // namespace plumb
