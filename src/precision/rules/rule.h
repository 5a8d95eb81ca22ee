#pragma once

#include <algorithm>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/functions/function_table.h"
#include "value/shape_table.h"

// How a program in float or double computes each function of the language: which textbook formula it calls,
// and with what.

namespace plumb::precision {

template <class T>
using V = glm::vec<3, T>;

/// A value as such a program holds it.
template <class T>
struct Held {
  Type type = Type::Number;
  bool is_missing = false;  ///< A miss, or something made from one.
  T x = 0;                  ///< A number, a radius, or 1 for true.
  V<T> a{0};                ///< A point or vector, or a shape's first point.
  V<T> b{0};
  V<T> c{0};
  V<T> v{0};  ///< A direction or a normal. For a shape with two ends, b - a.
  /// Of a hull or a polygon, or of a box that a matrix has been applied to. Any other oriented box has its
  /// centre in a, its half extents in b, and its rotation.
  std::vector<V<T>> corners;
  /// A matrix has its columns in a, b, c and v, and this under them. A rotation's quaternion is x and c.
  glm::vec<4, T> last_row{0};
  std::string_view word;
  std::span<const std::array<V<T>, 3>> triangles;

  // Implicit, so that most rules are a single expression.
  Held() = default;
  Held(T number) : x(number) {}
  Held(bool truth) : x(truth ? 1 : 0) {}
  Held(V<T> vector) : a(vector) {}
  Held(std::string_view text) : word(text) {}
  Held(glm::qua<T> q) : x(q.w), c(q.x, q.y, q.z) {}
  Held(const glm::mat<4, 4, T>& m)
      : a(m[0]), b(m[1]), c(m[2]), v(m[3]), last_row(m[0].w, m[1].w, m[2].w, m[3].w) {}
  template <class Found>
  Held(const std::optional<Found>& found) : Held(found ? Held(*found) : missing()) {}

  static Held missing() {
    Held none;
    none.is_missing = true;
    return none;
  }
  [[nodiscard]] glm::qua<T> quaternion() const { return {x, c}; }
  /// Of a rotation too.
  [[nodiscard]] glm::mat<4, 4, T> matrix() const {
    if (type == Type::Rotation) return glm::mat4_cast(quaternion());
    return {{a, last_row.x}, {b, last_row.y}, {c, last_row.z}, {v, last_row.w}};
  }
  /// The direction of a vector or span, or the normal of a plane.
  [[nodiscard]] V<T> direction() const { return has_coordinates(type) ? a : v; }
};

inline constexpr std::size_t kMaxArguments = 16;

template <class T>
struct Given {
  std::array<const Held<T>*, kMaxArguments> arguments{};
  std::size_t count = 0;
  Up up = Up::Z;

  const Held<T>& operator[](std::size_t i) const { return *arguments[i]; }
  /// These two only swap and negate, so they round nothing.
  [[nodiscard]] V<T> to_z_up(V<T> p) const { return up == Up::Z ? p : V<T>(p.x, -p.z, p.y); }
  [[nodiscard]] V<T> from_z_up(V<T> p) const { return up == Up::Z ? p : V<T>(p.x, p.z, -p.y); }
};

template <class T>
T radius_of(const Held<T>& shape) {
  return is_rounded(shape.type) ? shape.x : 0;
}

template <class T>
bool is_beyond_ends(const Held<T>& span, T t) {
  return (span.type != Type::Line && t < 0) || (span.type == Type::Segment && t > 1);
}

/// Empty if there is no formula, which depends on the arguments' types alone.
template <class T>
using Computed = std::optional<Held<T>>;
template <class T>
using Rule = Computed<T> (*)(const Given<T>&);
/// By the names in the table of functions.
template <class T>
using Rules = std::vector<std::pair<std::vector<std::string_view>, Rule<T>>>;

template <class T>
Rules<T> arithmetic_rules();
template <class T>
Rules<T> shape_rules();
template <class T>
Rules<T> contact_rules();

template <class T>
Rules<T> transform_rules();
template <class T>
Rules<T> convex_rules();

/// Of a shape's core. Requires one that is flat-sided and has an end.
template <class T>
std::vector<V<T>> corners_of(const Held<T>& shape);

template <class T>
Rules<T> all_rules() {
  Rules<T> all;
  for (const Rules<T>& some :
       {transform_rules<T>(), convex_rules<T>(), arithmetic_rules<T>(), shape_rules<T>(), contact_rules<T>()})
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

/// For a constructor that has no rule of its own: one or two points, or a line, and perhaps a radius.
template <class T>
Computed<T> shape_from_parts(const Given<T>& in) {
  Held<T> shape = in[0];
  for (std::size_t i = 1; i < in.count; ++i) {
    if (is_scalar(in[i].type)) {
      shape.x = in[i].x;
    } else if (i == 1) {
      shape.b = in[i].a;
      shape.v = shape.b - shape.a;
    } else {
      return std::nullopt;
    }
  }
  return shape;
}

/// The first rule for that function that has a formula for arguments of those types. Null if there is none.
template <class T>
Rule<T> rule_for(const Function& function, std::span<const Type> types) {
  static const Rules<T> kAll = all_rules<T>();
  if (types.size() > kMaxArguments || function.traits.is_composite) return nullptr;
  std::vector<Held<T>> blanks(types.size());
  Given<T> given{{}, types.size(), Up::Z};
  for (std::size_t i = 0; i < types.size(); ++i) {
    blanks[i].type = types[i];
    given.arguments[i] = &blanks[i];
  }
  bool has_own = false;
  for (const auto& [names, rule] : kAll) {
    if (std::ranges::find(names, function.name) == names.end()) continue;
    if (rule(given)) return rule;
    has_own = true;
  }
  return function.traits.builds != nullptr && !has_own && shape_from_parts(given) ? shape_from_parts<T>
                                                                                  : nullptr;
}

}  // namespace plumb::precision
