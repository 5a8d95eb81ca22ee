#include "scene/estimates/rules.h"

#include <algorithm>
#include <string>

#include "geometry/queries/point_triangle_in_doubles.h"
#include "mesh/soup.h"

namespace plumb {
// It keeps the forms' names from the files that are compiled with this one.
namespace estimating {
namespace {

using In = const Estimate&;
using enum Estimate::Form;

/// Allows for a few roundings of numbers of that size.
double rounding(double size) { return 0x1p-50 * size; }

/// The largest number that arithmetic takes from it: a vector's tail and a gap's ends do not count.
double number_size(In a) { return std::abs(a.number); }
double vector_size(In a) { return largest(a.at[0]); }

/// Of x·y, for an x and a y of those sizes.
double product_error(double x, In a, double y, In b) {
  return x * b.error + y * a.error + a.error * b.error + rounding(x * y);
}

double quotient_error(double x, In a, In divisor) {
  const double min_divisor = number_size(divisor) - divisor.error;
  const double size = x / number_size(divisor);
  return min_divisor > divisor.error ? (a.error + size * divisor.error) / min_divisor + rounding(size)
                                     : INFINITY;
}

Estimate as_number(double value, double error) { return {.form = Number, .number = value, .error = error}; }
Estimate as_point(const Double3& at, double error) { return {.form = Point, .at = {at}, .error = error}; }

// Arithmetic.

template <int Sign>
Estimate number_sum(In a, In b, In /*unused*/) {
  const double sum = a.number + Sign * b.number;
  return as_number(sum, a.error + b.error + rounding(std::abs(sum)));
}

template <int Sign>
Estimate coordinate_sum(In a, In b, In /*unused*/) {
  const Double3 sum = a.at[0] + double{Sign} * b.at[0];
  return as_point(sum, a.error + b.error + rounding(largest(sum)));
}

Estimate arrow_between(In from, In to, In none) {
  Estimate arrow = coordinate_sum<-1>(to, from, none);
  arrow.at[1] = from.at[0];
  return arrow;
}

Estimate scaled_coordinates(In factor, In v, In /*unused*/) {
  return as_point(factor.number * v.at[0], product_error(number_size(factor), factor, vector_size(v), v));
}

Estimate length_of(In v, In /*unused*/, In /*unused*/) {
  const double size = std::sqrt(squared_length(v.at[0]));
  return as_number(size, 2 * v.error + rounding(size));
}

Estimate dot_of(In u, In v, In /*unused*/) {
  return as_number(dot(u.at[0], v.at[0]), 3 * product_error(vector_size(u), u, vector_size(v), v));
}

Estimate cross_of(In u, In v, In /*unused*/) {
  return as_point(cross(u.at[0], v.at[0]), 2 * product_error(vector_size(u), u, vector_size(v), v));
}

Estimate tuple_of(In x, In y, In z) {
  return as_point({x.number, y.number, z.number}, x.error + y.error + z.error);
}

template <std::size_t Axis>
Estimate coordinate_of(In v, In /*unused*/, In /*unused*/) {
  return as_number(v.at[0][Axis], v.error);
}

template <EstimateRule::Run Run>
Estimate reversed(In a, In b, In none) {
  return Run(b, a, none);
}

// Shapes.

/// A line, a ray or a plane, whose vector must not be zero.
template <Estimate::Form Kind>
Estimate along_vector(In origin, In v, In /*unused*/) {
  const double error = origin.error + v.error;
  return {Kind, {origin.at[0], v.at[0]}, 0, vector_size(v) > 2 * v.error ? error : INFINITY};
}

template <Estimate::Form Kind>
Estimate through_two(In a, In b, In none) {
  return along_vector<Kind>(a, coordinate_sum<-1>(b, a, none), none);
}

Estimate plane_through_three(In a, In b, In c) {
  return along_vector<Plane>(a, cross_of(coordinate_sum<-1>(b, a, a), coordinate_sum<-1>(c, a, a), a), a);
}

Estimate segment_of(In a, In b, In none) {
  const Estimate along = coordinate_sum<-1>(b, a, none);
  return {Segment, {a.at[0], along.at[0]}, 0, along.error};
}

Estimate triangle_of(In a, In b, In c) {
  return {Triangle, {a.at[0], b.at[0], c.at[0]}, 0, a.error + b.error + c.error};
}

Estimate sphere_of(In centre, In radius, In /*unused*/) {
  const double error = centre.error + radius.error;
  return {Sphere, {centre.at[0]}, radius.number, radius.number > 2 * radius.error ? error : INFINITY};
}

Estimate moved_shape(In shape, In by, In /*unused*/) {
  Estimate moved = shape;
  for (std::size_t i = 0; i < (shape.form == Triangle ? 3U : 1U); ++i) moved.at[i] = shape.at[i] + by.at[0];
  moved.error += by.error + rounding(moved.size());
  return moved;
}

// Distances, from a point or a sphere.

/// From a shape's point that is nearest to P, to P.
struct Offset {
  Double3 vector;
  double error;
};

/// For any q in a convex set whose point nearest to p is q*, |q − q*|² ≤ (p − q)·(q* − q), and the right side
/// is greatest at a corner. So the answer proves itself, even for a sliver. `blur` is the inputs' error.
Offset offset_from_triangle(const Double3& ap, const Double3& ab, const Double3& ac, double blur) {
  const Double3 offset = geo::PointAndTriangle(ap, ab, ac).offset();
  const double excess = std::max({0.0, dot(offset, ab), dot(offset, ac)}) - dot(offset, ap - offset);
  const double reach = manhattan(ap) + manhattan(ab) + manhattan(ac);
  return {offset, std::sqrt(std::max(excess, 0.0) + 8 * blur * (reach + blur))};
}

Offset offset_from(In shape, const Double3& p, double blur) {
  const auto& [origin, second, third] = shape.at;
  const Double3 ap = p - origin;
  if (shape.form == Triangle) return offset_from_triangle(ap, second - origin, third - origin, blur);
  if (shape.form == Segment) return offset_from_triangle(ap, second, second, blur);
  if (shape.form != Line && shape.form != Ray && shape.form != Plane) return {ap, blur};
  // An error in the vector turns the shape about its origin, and that moves the foot in proportion to AP.
  const double error = 8 * blur * (1 + manhattan(ap) / largest(second));
  const double share = dot(ap, second) / squared_length(second);
  if (shape.form == Plane) return {share * second, error};
  return {ap - (shape.form == Ray ? std::max(share, 0.0) : share) * second, error};
}

/// As geo::proximity(): where they overlap, both ends are one point that the two share.
Estimate gap_between(In ball, In shape, In /*unused*/) {
  const auto radius_of = [](In a) { return a.form == Sphere ? a.number : 0; };
  const Double3& p = ball.at[0];
  const double blur = ball.error + shape.error + rounding(ball.size() + shape.size());
  const auto [offset, error] = offset_from(shape, p, blur);
  const double reach = std::sqrt(squared_length(offset));
  const double radii = radius_of(ball) + radius_of(shape);
  if (radii == 0) return {Gap, {p, p - offset}, reach, 2 * error};
  const double whole = std::max(reach, radii);
  return {Gap,
          {p - radius_of(ball) / whole * offset, p - (1 - radius_of(shape) / whole) * offset},
          whole - radii,
          8 * error};
}

Estimate gap_to_ball(In shape, In ball, In none) {
  Estimate gap = gap_between(ball, shape, none);
  std::swap(gap.at[0], gap.at[1]);
  return gap;
}

template <EstimateRule::Run GapOf>
Estimate far_end(In a, In b, In none) {
  const Estimate gap = GapOf(a, b, none);
  return as_point(gap.at[1], gap.error);
}

Estimate signed_gap(In p, In plane, In none) {
  Estimate gap = gap_between(p, plane, none);
  gap.number = std::copysign(gap.number, dot(plane.at[1], p.at[0] - plane.at[0]));
  gap.error *= 2;
  return gap;
}

/// The arguments' types as letters: n a number, P a point, V a vector, c either of those, S a sphere, E a
/// plane, s a span or a triangle, and ? anything else.
class Signature {
 public:
  explicit Signature(std::span<const std::optional<Type>> types) {
    for (const std::optional<Type>& type : types) letters_ += type ? letter_of(*type) : 'c';
  }

  /// In the pattern, c also takes P and V, b takes those and S, and x takes any shape.
  [[nodiscard]] bool is(std::string_view pattern) const {
    return std::ranges::equal(pattern, letters_, [](char wanted, char given) {
      const bool has_coordinates = given == 'P' || given == 'V' || given == 'c';
      if (wanted == 'x') return given != 'n' && given != '?';
      if (wanted == 'b') return has_coordinates || given == 'S';
      return wanted == given || (wanted == 'c' && has_coordinates);
    });
  }

 private:
  static char letter_of(Type type) {
    if (type == Type::Number) return 'n';
    if (has_coordinates(type)) return type == Type::Point ? 'P' : 'V';
    if (type == Type::Sphere) return 'S';
    if (type == Type::Plane) return 'E';
    return is_span(type) || type == Type::Triangle ? 's' : '?';
  }

  std::string letters_;
};

struct OperatorRule {
  std::string_view name;
  std::string_view arguments;
  EstimateRule rule;
};

constexpr auto kNumberProduct = [](In a, In b, In /*unused*/) {
  return as_number(a.number * b.number, product_error(number_size(a), a, number_size(b), b));
};

constexpr std::optional<Type> kEither;

// The first row that fits is used.
constexpr std::array kOperatorRules{
    OperatorRule{"+", "nn", {number_sum<1>, Type::Number}},
    OperatorRule{"+", "cc", {coordinate_sum<1>, kEither}},
    OperatorRule{"-", "nn", {number_sum<-1>, Type::Number}},
    OperatorRule{"-", "PP", {reversed<arrow_between>, kEither, true}},
    OperatorRule{"-", "cc", {coordinate_sum<-1>, kEither}},
    OperatorRule{"negate", "n", {[](In a, In, In) { return as_number(-a.number, a.error); }, Type::Number}},
    OperatorRule{"negate", "c", {[](In a, In, In) { return as_point(-a.at[0], a.error); }, kEither}},
    OperatorRule{"*", "nn", {kNumberProduct, Type::Number}},
    OperatorRule{"*", "nc", {scaled_coordinates, kEither}},
    OperatorRule{"*", "cn", {reversed<scaled_coordinates>, kEither}},
    OperatorRule{
        "/",
        "nn",
        {[](In a, In b, In) { return as_number(a.number / b.number, quotient_error(number_size(a), a, b)); },
         Type::Number}},
    OperatorRule{
        "/",
        "cn",
        {[](In a, In b, In) { return as_point(a.at[0] / b.number, quotient_error(vector_size(a), a, b)); },
         kEither}},
    OperatorRule{".x", "c", {coordinate_of<0>, Type::Number}},
    OperatorRule{".y", "c", {coordinate_of<1>, Type::Number}},
    OperatorRule{".z", "c", {coordinate_of<2>, Type::Number}},
};

struct FunctionRule {
  Fn id;
  std::string_view arguments;
  EstimateRule rule;
};

Estimate midpoint_of(In a, In b, In none) {
  const Estimate sum = coordinate_sum<1>(a, b, none);
  return as_point(0.5 * sum.at[0], sum.error / 2);
}

Estimate lerp_of(In a, In b, In t) {
  return coordinate_sum<1>(a, scaled_coordinates(t, coordinate_sum<-1>(b, a, t), t), t);
}

constexpr std::array kFunctionRules{
    FunctionRule{Fn::Distance, "bx", {gap_between, Type::Number}},
    FunctionRule{Fn::Distance, "xb", {gap_to_ball, Type::Number}},
    FunctionRule{Fn::Overlaps, "bx", {gap_between, Type::Boolean}},
    FunctionRule{Fn::Overlaps, "xb", {gap_to_ball, Type::Boolean}},
    FunctionRule{Fn::Closest, "bx", {far_end<gap_between>, Type::Point}},
    FunctionRule{Fn::Closest, "xb", {far_end<gap_to_ball>, Type::Point}},
    FunctionRule{Fn::SignedDistance, "cE", {signed_gap, Type::Number}},
    FunctionRule{Fn::Midpoint, "cc", {midpoint_of, Type::Point}},
    FunctionRule{Fn::Lerp, "ccn", {lerp_of, kEither}},
    FunctionRule{Fn::Vector, "cc", {arrow_between, Type::Vector, true}},
    FunctionRule{Fn::Dot, "cc", {dot_of, Type::Number}},
    FunctionRule{Fn::Cross, "cc", {cross_of, kEither}},
    FunctionRule{Fn::Length, "c", {length_of, Type::Number}},
};

struct ShapeRule {
  Type type;
  std::string_view arguments;
  EstimateRule::Run run;
};

constexpr std::array kShapeRules{
    ShapeRule{Type::Line, "PP", through_two<Line>},    ShapeRule{Type::Line, "PV", along_vector<Line>},
    ShapeRule{Type::Ray, "PP", through_two<Ray>},      ShapeRule{Type::Ray, "PV", along_vector<Ray>},
    ShapeRule{Type::Plane, "cc", along_vector<Plane>}, ShapeRule{Type::Plane, "PPP", plane_through_three},
    ShapeRule{Type::Segment, "cc", segment_of},        ShapeRule{Type::Triangle, "ccc", triangle_of},
    ShapeRule{Type::Sphere, "cn", sphere_of},
};

}  // namespace
}  // namespace estimating

EstimateRule rule_for(const Expr& expr, std::span<const std::optional<Type>> arguments) {
  using namespace estimating;
  const Signature signature(arguments);
  if (expr.is_tuple()) {
    const Type type = expr.kind == Expr::Kind::Point ? Type::Point : Type::Vector;
    return {signature.is("nnn") || signature.is("nn") ? tuple_of : nullptr, type};
  }
  for (const OperatorRule& row : kOperatorRules) {
    if (expr.is_operator(row.name) && signature.is(row.arguments)) return row.rule;
  }
  const Fn id = expr.traits().id;
  for (const FunctionRule& row : kFunctionRules) {
    if (id == row.id && signature.is(row.arguments)) return row.rule;
  }
  if (id == Fn::Move && signature.is("xc")) return {moved_shape, arguments[0]};
  for (const ShapeRule& row : kShapeRules) {
    if (expr.builds(row.type) && signature.is(row.arguments)) return {row.run, row.type};
  }
  return {};
}

}  // namespace plumb
