// Lines and planes that are built from others, ratios, coefficients, and tests of how points lie.
#include <algorithm>

#include "working/recipes/recipe.h"

namespace plumb {
namespace {

bool is_line(const Operand& operand) { return is_span(operand.value.type); }

/// Gives the roles A and v to a line's point and direction.
void take_line(Sheet& s, const Operand& line, std::string_view suffix = {}) {
  const Parts parts = parts_of(s, line, suffix);
  s.bind({{"A", parts.points[0]}, {"v", parts.vector}});
}

/// The same for two lines, as A, u, B and v.
void take_lines(Sheet& s, const Operands& in) {
  const std::array<Parts, 2> lines = parts_of(s, in[0], in[1]);
  s.bind(
      {{"A", lines[0].points[0]}, {"u", lines[0].vector}, {"B", lines[1].points[0]}, {"v", lines[1].vector}});
}

/// From the roles P and v.
void finish_line(Sheet& s) {
  if (!has_direction(s, "v")) return;
  s.bind({{"A", s.term("P")}});
  s.step(tr("Its points are {A} plus any multiple t of {v}"));
  s.conclude("line(A, vector(v))");
}

/// Gives the role F to the foot of P on the line of the roles A and v. False if that has no direction.
bool drop_onto_line(Sheet& s) {
  if (!has_direction(s, "v")) return false;
  s.step(tr("The foot of the perpendicular from {P} is t times {v} from {A}"));
  s.let("t", "(P - A) · v / (v · v)");
  s.let("F", "A + t v");
  s.draw("point(F)", "F");
  return true;
}

void line_through(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  if (is_line(in[1])) {
    take_line(s, in[1]);
  } else {
    take_flat(s, in[1]);
    s.bind({{"v", s.term("n")}});
  }
  s.bind({{"P", point}});
  finish_line(s);
}

void line_to_foot(Sheet& s, const Operands& in) {
  if (is_line(in[0])) {
    take_lines(s, in);
    s.step(tr("Its direction is at right angles to both lines"));
    s.let("n", "u × v");
    if (!has_direction(s, "n")) return;
    s.step(tr("It leaves the first line where that is nearest to the second"));
    s.let("t", "((B - A) × v) · n / (n · n)");
    s.let("P", "A + t u");
    s.bind({{"v", s.term("n")}});
  } else {
    const Expr point = take(s, in[0], "P");
    take_line(s, in[1]);
    s.bind({{"P", point}});
    if (!drop_onto_line(s)) return;
    s.bind({{"v", s.let("w", "F - P")}});
  }
  finish_line(s);
}

void plane_through(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  if (is_line(in[1])) {
    take_line(s, in[1]);
    s.bind({{"n", s.term("v")}});
  } else if (has_coordinates(in[1].value.type)) {
    take(s, in[1], "n");
  } else {
    take_flat(s, in[1]);
  }
  s.bind({{"P0", point}});
  finish_plane(s);
}

void plane_square_to(Sheet& s, const Operands& in) {
  if (!is_line(in[0])) {
    plane_through(s, in);
    return;
  }
  take_flat(s, in[1], "1");
  s.bind({{"u", s.term("n")}});
  take_line(s, in[0]);
  s.step(tr("The normal is at right angles to both directions of the plane"));
  let_perpendicular(s, "n", "v", "u");
  s.bind({{"P0", s.term("A")}});
  finish_plane(s);
}

void plane_of_lines(Sheet& s, const Operands& in) {
  take_lines(s, in);
  if (!has_direction(s, "u") || !has_direction(s, "v")) return;
  s.step(tr("The normal is at right angles to both directions of the plane"));
  if (s.is_zero("u × v")) {
    s.show("u × v");
    s.step(tr("The lines are parallel, so the way from one to the other is the second direction"));
    let_perpendicular(s, "n", "u", "B - A");
  } else {
    let_perpendicular(s, "n", "u", "v");
    s.step(tr("The lines lie in one plane only if this is 0"));
    s.show("n · (B - A)");
    if (!s.is_zero("n · (B - A)")) {
      s.give_up(tr("It is not, so the lines are skew"));
      return;
    }
  }
  s.bind({{"P0", s.term("A")}});
  finish_plane(s);
}

void plane_of_point_and_line(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  take_line(s, in[1]);
  s.bind({{"P", point}, {"P0", point}});
  s.step(tr("The normal is at right angles to the line, and to the way from it to {P}"));
  let_perpendicular(s, "n", "v", "P - A");
  finish_plane(s);
}

void plane_of_flat(Sheet& s, const Operands& in) {
  take_flat(s, in[0]);
  finish_plane(s);
}

void bisector(Sheet& s, const Operands& in) {
  take(s, in, {"A", "B"});
  s.step(tr("It passes through the midpoint, at right angles to the way from {A} to {B}"));
  s.bind({{"P0", s.let("M", "(A + B) / 2")}});
  s.let("n", "B - A");
  finish_plane(s);
}

void division(Sheet& s, const Operands& in) {
  take(s, in, {"A", "B", "m", "n"});
  s.step(tr("Each end weighs as much as the part that is further from it"));
  s.answer("(n * A + m * B) / (m + n)");
  s.slip(tr("That has the two parts of the ratio the other way round."), "(m * A + n * B) / (m + n)");
}

void coefficients(Sheet& s, const Operands& in) {
  const bool has_three = in.size() == 4;
  take(s, in[0], "v");
  take(s, in[1], "a");
  take(s, in[2], "b");
  if (has_three) take(s, in[3], "c");
  if (has_three) {
    s.step(tr("Compare the three components. Cramer's rule solves those equations, with this determinant"));
    s.let("D", "a · (b × c)");
  } else {
    s.step(tr("A multiple of {a} plus one of {b} has no part along their normal"));
    s.let("c", "a × b");
    s.show("v · c");
    s.let("D", "c · c");
  }
  if (s.is_zero("D") || (!has_three && !s.is_zero("v · c"))) {
    s.give_up(tr("So no single set of multiples adds up to {v}"));
    return;
  }
  s.step(tr("Put {v} in the place of each vector in turn, and divide"));
  s.let("s", "v · (b × c) / D");
  s.let("t", "a · (v × c) / D");
  if (has_three) s.let("u", "a · (b × v) / D");
  s.show(has_three ? "s a + t b + u c" : "s a + t b");
  s.conclude(has_three ? "list(s, t, u)" : "list(s, t)");
}

/// Of as many vectors as it needs, or of one point more, or of two lines.
template <std::size_t Vectors>
void dependence(Sheet& s, const Operands& in) {
  constexpr std::array kRoles{"u", "v", "w"};
  if (is_line(in[0])) {
    take_lines(s, in);
    s.step(tr("From one to the other"));
    s.let("w", "B - A");
  } else if (in.size() == Vectors) {
    for (std::size_t i = 0; i < Vectors; ++i) take(s, in[i], kRoles[i]);
  } else {
    std::vector<Expr> points;
    points.reserve(in.size());
    for (const Operand& point : in)
      points.push_back(take(s, point, std::string(1, static_cast<char>('A' + points.size()))));
    s.step(tr("From {A} to each of the others"));
    for (std::size_t i = 0; i < Vectors; ++i) s.let(kRoles[i], operation("-", {points[i + 1], points[0]}));
  }
  if (Vectors == 3 && s.avoids_cross_product() && !s.is_zero("u × v")) {
    s.step(tr("At right angles to {u} and {v}"));
    let_perpendicular(s, "n", "u", "v");
    s.step(tr("{w} lies in their plane only if this is 0"));
    s.show("n · w");
    s.conclude(s.is_zero("n · w") ? "true" : "false");
    return;
  }
  s.step(Vectors == 2 ? tr("{u} and {v} are parallel when their cross product is zero")
                      : tr("Three vectors lie in one plane when their triple product is 0"));
  s.show("u × v");
  if (Vectors == 3) s.show("(u × v) · w");
  s.conclude(s.is_zero(Vectors == 2 ? "u × v" : "(u × v) · w") ? "true" : "false");
}

void image_in_line(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  take_line(s, in[1]);
  s.bind({{"P", point}});
  if (!drop_onto_line(s)) return;
  s.step(tr("Go as far again beyond the foot"));
  s.answer("2F - P");
  s.slip(tr("That is the foot. The image is as far again."), "F");
}

void image_of_line(Sheet& s, const Operands& in) {
  take_flat(s, in[1]);
  const Expr normal = s.term("n");
  const Expr origin = s.term("P0");
  take_line(s, in[0]);
  s.bind({{"n", normal}, {"P0", origin}});
  s.step(tr("Mirror one point of the line"));
  s.let("t", "(A - P0) · n / (n · n)");
  s.let("P", "A - 2t n");
  s.step(tr("Mirror its direction"));
  s.let("k", "v · n / (n · n)");
  s.bind({{"v", s.let("w", "v - 2k n")}});
  finish_line(s);
}

void sphere_through(Sheet& s, const Operands& in) {
  take(s, in, {"C", "P"});
  s.step(tr("The radius reaches from {C} to {P}"));
  s.let("r", "|P - C|");
  s.conclude("sphere(C, r)");
}

template <bool IsSpherical>
void to_angles(Sheet& s, const Operands& in) {
  take(s, in[0], "P");
  s.step(tr("Its distance from the z axis, and its angle round that"));
  s.let("r", "√(P.x^2 + P.y^2)");
  if (s.is_zero("r")) {
    s.given("θ", number_value(0, Type::Angle));
  } else {
    s.let("θ", s.sign("atan2(P.y, P.x)") < 0 ? "atan2(P.y, P.x) + 360°" : "atan2(P.y, P.x)");
  }
  if (IsSpherical) {
    s.step(tr("Its distance from the origin, and its angle down from the z axis"));
    s.let("ρ", "|P|");
    s.let("φ", s.is_zero("ρ") ? "0°" : "acos(P.z / ρ)");
  }
  s.conclude(IsSpherical ? "list(ρ, θ, φ)" : "list(r, θ, P.z)");
}

template <bool IsSpherical>
void from_angles(Sheet& s, const Operands& in) {
  take(s, in, {IsSpherical ? "ρ" : "r", "θ", IsSpherical ? "φ" : "h"});
  s.step(tr("Put in the numbers"));
  s.answer(IsSpherical ? "(ρ sin(φ) cos(θ), ρ sin(φ) sin(θ), ρ cos(φ))" : "(r cos(θ), r sin(θ), h)");
}

template <std::size_t Count>
bool has_count(const Operands& in) {
  return in.size() == Count;
}

bool ends_in_line(const Operands& in) { return is_line(in.back()); }

template <std::size_t Vectors>
bool has_minimal_arguments(const Operands& in) {
  const auto lines = static_cast<std::size_t>(std::ranges::count_if(in, is_line));
  return lines == 0 ? in.size() == Vectors || in.size() == Vectors + 1 : lines == 2 && in.size() == 2;
}

}  // namespace

std::vector<Recipe> construction_recipes() {
  const auto is_plane_of = [](const Operands& in) {
    return in.size() == 1 && (in[0].value.type == Type::Triangle || in[0].value.type == Type::Polygon);
  };
  const auto mirrors = [](const Operands& in) {
    return !has_coordinates(in[0].value.type) || is_line(in[1]);
  };
  return {
      {{"parallel_line"}, line_through},
      {{"line"}, line_through, ends_in_line},
      {{"perpendicular_line"}, line_to_foot, ends_in_line},
      {{"perpendicular_line"}, line_through},
      {{"parallel_plane"}, plane_through},
      {{"perpendicular_plane"}, plane_square_to},
      {{"plane"}, plane_of_flat, is_plane_of},
      {{"plane", "midpoint", "bisector"}, nullptr, has_count<1>},
      {{"plane"}, plane_of_lines, [](const Operands& in) { return is_line(in[0]) && is_line(in[1]); }},
      {{"plane"}, plane_of_point_and_line, ends_in_line},
      {{"plane"}, plane_through, [](const Operands& in) { return in[1].value.type == Type::Plane; }},
      {{"unit"}, nullptr, ends_in_line},
      {{"bisector"}, bisector},
      {{"divide"}, division},
      {{"coefficients"}, coefficients, [](const Operands& in) { return in.size() > 2; }},
      {{"collinear"}, dependence<2>, has_minimal_arguments<2>},
      {{"coplanar"}, dependence<3>, has_minimal_arguments<3>},
      {{"reflect"},
       image_in_line,
       [](const Operands& in) { return in[0].value.type == Type::Point && is_line(in[1]); }},
      {{"reflect"},
       image_of_line,
       [](const Operands& in) { return in[0].value.type == Type::Line && in[1].value.type == Type::Plane; }},
      {{"reflect"}, nullptr, mirrors},
      {{"sphere"},
       sphere_through,
       [](const Operands& in) { return in.size() == 2 && has_coordinates(in[1].value.type); }},
      {{"spherical"}, to_angles<true>},
      {{"cylindrical"}, to_angles<false>},
      {{"from_spherical"}, from_angles<true>},
      {{"from_cylindrical"}, from_angles<false>},
  };
}

}  // namespace plumb
