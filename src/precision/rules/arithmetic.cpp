// Numbers, tests and vectors.
#include <algorithm>
#include <numbers>

#include "precision/rules/rule.h"
#include "working/textbook/formulas.h"

namespace plumb::precision {
namespace {

template <class T>
bool are_numeric(const Given<T>& in) {
  return is_numeric(in[0].type) && is_numeric(in[in.count - 1].type);
}

template <class T>
Computed<T> sum(const Given<T>& in) {
  if (!are_numeric(in)) return std::nullopt;
  return is_scalar(in[0].type) ? Held<T>(in[0].x + in[1].x) : in[0].a + in[1].a;
}

template <class T>
Computed<T> difference(const Given<T>& in) {
  if (!are_numeric(in)) return std::nullopt;
  return is_scalar(in[0].type) ? Held<T>(in[0].x - in[1].x) : in[0].a - in[1].a;
}

template <class T>
Computed<T> product(const Given<T>& in) {
  if (!are_numeric(in)) return std::nullopt;
  if (!is_scalar(in[0].type)) return in[0].a * in[1].x;
  return is_scalar(in[1].type) ? Held<T>(in[0].x * in[1].x) : in[0].x * in[1].a;
}

template <class T>
Computed<T> quotient(const Given<T>& in) {
  if (!are_numeric(in)) return std::nullopt;
  return is_scalar(in[0].type) ? Held<T>(in[0].x / in[1].x) : in[0].a / in[1].x;
}

template <class T>
Computed<T> negation(const Given<T>& in) {
  if (!are_numeric(in)) return std::nullopt;
  return is_scalar(in[0].type) ? Held<T>(-in[0].x) : -in[0].a;
}

template <class T>
Computed<T> size(const Given<T>& in) {
  return is_scalar(in[0].type) ? std::abs(in[0].x) : textbook::vector_length(in[0].direction());
}

template <class T, bool Wanted>
Computed<T> equality(const Given<T>& in) {
  if (!is_simple(in[0].type)) return std::nullopt;
  if (in[0].type == Type::Text) return (in[0].word == in[1].word) == Wanted;
  return (has_coordinates(in[0].type) ? in[0].a == in[1].a : in[0].x == in[1].x) == Wanted;
}

template <class T, bool IsMax>
Computed<T> extreme(const Given<T>& in) {
  T best = in[0].x;
  for (std::size_t i = 1; i < in.count; ++i) best = IsMax ? std::max(best, in[i].x) : std::min(best, in[i].x);
  return best;
}

template <class T>
Computed<T> sign_of(const Given<T>& in) {
  return in[0].x == 0 || std::isnan(in[0].x) ? in[0].x : std::copysign(T(1), in[0].x);
}

template <class T>
Computed<T> chosen(const Given<T>& in) {
  if (!is_simple(in[1].type) || in[1].type != in[2].type) return std::nullopt;
  return in[0].is_missing ? Held<T>::missing() : in[in[0].x != 0 ? 1 : 2];
}

/// The second test counts only if the first does not settle it.
template <class T, bool Settling>
Computed<T> both(const Given<T>& in) {
  return in[in[0].is_missing || (in[0].x != 0) == Settling ? 0 : 1];
}

template <class T>
Computed<T> reflection(const Given<T>& in) {
  if (in[0].type == Type::Point && in[1].type == Type::Plane)
    return textbook::mirror_image(in[0].a, in[1].a, in[1].v);
  return textbook::bounce(in[0].a, in[1].direction());
}

}  // namespace

template <class T>
Rules<T> arithmetic_rules() {
  using In = const Given<T>&;
  using Out = Computed<T>;
  return {
      {{"+", "VectorAdd"}, sum},
      {{"-", "VectorSubtract"}, difference},
      {{"*", "VectorScale"}, product},
      {{"/"}, quotient},
      {{"negate", "VectorInverse", "VectorNegate"}, negation},
      {{"||", "abs", "length", "VectorLength"}, size},
      {{"^"}, [](In in) { return are_numeric(in) ? std::pow(in[0].x, in[1].x) : Out(); }},
      {{"√", "sqrt"}, [](In in) -> Out { return std::sqrt(in[0].x); }},
      {{"°"}, [](In in) -> Out { return in[0].x * (std::numbers::pi_v<T> / 180); }},
      {{"degrees"}, [](In in) -> Out { return in[0].x * (180 / std::numbers::pi_v<T>); }},
      {{"sin"}, [](In in) -> Out { return std::sin(in[0].x); }},
      {{"cos"}, [](In in) -> Out { return std::cos(in[0].x); }},
      {{"tan"}, [](In in) -> Out { return std::tan(in[0].x); }},
      {{"asin"}, [](In in) -> Out { return std::asin(in[0].x); }},
      {{"acos"}, [](In in) -> Out { return std::acos(in[0].x); }},
      {{"atan2"}, [](In in) -> Out { return std::atan2(in[0].x, in[1].x); }},
      {{"min"}, extreme<T, false>},
      {{"max"}, extreme<T, true>},
      {{"sign"}, sign_of},
      {{".x"}, [](In in) -> Out { return in[0].a.x; }},
      {{".y"}, [](In in) -> Out { return in[0].a.y; }},
      {{".z"}, [](In in) -> Out { return in[0].a.z; }},
      {{"<"}, [](In in) -> Out { return in[0].x < in[1].x; }},
      {{"<="}, [](In in) -> Out { return in[0].x <= in[1].x; }},
      {{">"}, [](In in) -> Out { return in[0].x > in[1].x; }},
      {{">="}, [](In in) -> Out { return in[0].x >= in[1].x; }},
      {{"==", "VectorCompare"}, equality<T, true>},
      {{"!="}, equality<T, false>},
      {{"not"}, [](In in) -> Out { return in[0].x == 0; }},
      {{"and"}, both<T, false>},
      {{"or"}, both<T, true>},
      {{"if"}, chosen},
      {{"undefined"}, [](In in) { return in[0].type == Type::Mesh ? Out() : in[0].is_missing; }},
      {{"vector"}, [](In in) -> Out { return in.count == 1 ? in[0].a : in[1].a - in[0].a; }},
      {{"·", "dot", "DotProduct"}, [](In in) -> Out { return textbook::dot_product(in[0].a, in[1].a); }},
      {{"×", "cross", "CrossProduct"},
       [](In in) -> Out { return textbook::cross_product(in[0].a, in[1].a); }},
      {{"cross2"}, [](In in) -> Out { return textbook::cross_2d(in[0].a, in[1].a); }},
      {{"triple"}, [](In in) -> Out { return textbook::triple_product(in[0].a, in[1].a, in[2].a); }},
      {{"unit", "VectorNormalize", "VectorNormalize2"},
       [](In in) -> Out { return textbook::unit_vector(in[0].a); }},
      {{"project"}, [](In in) -> Out { return textbook::projection(in[0].a, in[1].a); }},
      {{"reject", "slide"}, [](In in) -> Out { return textbook::slide(in[0].a, in[1].direction()); }},
      {{"component"}, [](In in) -> Out { return textbook::component(in[0].a, in[1].a); }},
      {{"reflect"}, reflection},
      {{"lerp"}, [](In in) -> Out { return textbook::between(in[0].a, in[1].a, in[2].x); }},
      {{"midpoint"}, [](In in) -> Out { return textbook::between(in[0].a, in[1].a, T(0.5)); }},
      {{"ratio"}, [](In in) -> Out { return textbook::ratio_along(in[0].a, in[1].a, in[2].a); }},
      {{"VectorCopy", "point"}, [](In in) -> Out { return in[0].a; }},
      {{"VectorMA"}, [](In in) -> Out { return in[0].a + in[1].x * in[2].a; }},
      {{"forward"}, [](In in) -> Out { return in.from_z_up(textbook::forward(in[0].x, in[1].x)); }},
      {{"yaw"}, [](In in) -> Out { return textbook::yaw_of(in.to_z_up(in[0].a)); }},
      {{"pitch"}, [](In in) -> Out { return textbook::pitch_of(in.to_z_up(in[0].a)); }},
  };
}

template Rules<float> arithmetic_rules();
template Rules<double> arithmetic_rules();

}  // namespace plumb::precision
