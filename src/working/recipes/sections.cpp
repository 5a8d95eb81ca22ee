// Sections, three planes, every crossing of a line, and whether a point is on a shape.
#include <fmt/format.h>

#include <algorithm>

#include "text/conventions.h"
#include "text/number_text.h"
#include "value/export_text.h"
#include "working/recipes/recipe.h"

namespace plumb {
namespace {

/// The operand of that type, and then the other.
std::pair<const Operand&, const Operand&> starting_with(bool (*is_it)(Type), const Operands& in) {
  const std::size_t at = is_it(in[0].value.type) ? 0 : 1;
  return {in[at], in[1 - at]};
}

bool is_plane(Type type) { return type == Type::Plane; }

void polygon_section(Sheet& s, const Operands& in) {
  constexpr std::size_t kMaxCorners = 12;
  const auto [plane, solid] = starting_with(is_plane, in);
  const geo::Core<Number> core = geo::rounded(solid.value.shape()).core;
  take_flat(s, plane);
  const std::vector<Vec> places = geo::corners_of(core);
  if (places.size() > kMaxCorners || geo::concave_polygon(core) != nullptr) {
    s.step(tr("The plane cuts each edge whose ends are on opposite sides of it"));
    s.state();
    return;
  }
  const std::vector<Expr> corners = take_corners(s, places);
  s.step(tr("Put each corner into the plane's equation. The sign says which side it is on"));
  s.let("d", "n · P0");
  std::vector<Expr> levels;
  for (const Expr& corner : corners) {
    s.bind({{"V", corner}});
    levels.push_back(s.let(fmt::format("e{}", levels.size() + 1), "n · V - d"));
  }
  const auto index_of = [&](const Vec& end) {
    return static_cast<std::size_t>(
        std::ranges::find_if(places, [&](const Vec& place) { return is_zero(place - end); }) -
        places.begin());
  };
  int count = 0;
  for (const geo::Span<Number>& edge : geo::edges_of(core)) {
    const std::size_t from = std::min(index_of(edge.origin), places.size() - 1);
    const std::size_t to = std::min(index_of(edge.end()), places.size() - 1);
    s.bind({{"A", corners[from]}, {"B", corners[to]}, {"a", levels[from]}, {"b", levels[to]}});
    if (s.sign("a") * s.sign("b") >= 0) continue;
    s.resume(tr("The plane cuts each edge whose ends are on opposite sides of it"));
    const std::string role = fmt::format("X{}", ++count);
    s.let(role, "A + (a / (a - b)) (B - A)");
    s.draw(role, role);
  }
  s.step(s.result().is_defined() ? tr("Join those, and any corner that is on the plane, in turn")
                                 : tr("No edge is cut"));
  s.state();
}

/// From the roles M, n and q, which is the square of the radius.
void finish_circle(Sheet& s) {
  if (s.sign("q") < 0) {
    s.give_up(tr("{q} is negative, so they do not meet"));
    return;
  }
  s.let("ρ", "√q");
  s.draw("point(M)", "M");
  s.conclude("circle(M, ρ, n)");
}

void sphere_section(Sheet& s, const Operands& in) {
  const auto [plane, sphere] = starting_with(is_plane, in);
  const Parts ball = parts_of(s, sphere);
  take_flat(s, plane);
  s.bind({{"C", ball.points[0]}, {"r", ball.radius}});
  s.step(tr("The circle's centre is the foot of {C} on the plane"));
  s.let("t", "n · (C - P0) / (n · n)");
  s.let("M", "C - t n");
  s.guide("segment(C, M)");
  s.let("d", "|M - C|");
  s.step(tr("By Pythagoras, with the sphere's radius as the hypotenuse"));
  s.let("q", "r^2 - d^2");
  finish_circle(s);
}

void two_spheres(Sheet& s, const Operands& in) {
  const std::array<Parts, 2> balls = parts_of(s, in[0], in[1]);
  s.bind(
      {{"A", balls[0].points[0]}, {"B", balls[1].points[0]}, {"a", balls[0].radius}, {"b", balls[1].radius}});
  s.step(tr("From one to the other"));
  s.let("n", "B - A");
  if (!has_direction(s, "n")) return;
  s.step(
      tr("Subtracting one sphere's equation from the other's leaves a plane. It crosses {n} at this share of "
         "the way"));
  s.let("t", "(n · n + a^2 - b^2) / (2 (n · n))");
  s.let("M", "A + t n");
  s.step(tr("By Pythagoras, with the sphere's radius as the hypotenuse"));
  s.let("q", "a^2 - t^2 (n · n)");
  finish_circle(s);
}

void three_planes(Sheet& s, const Operands& in) {
  for (std::size_t i = 0; i < 3; ++i) {
    const std::string number = std::to_string(i + 1);
    take_flat(s, in[i], number);
    s.bind({{"m" + number, s.term("n")}});
    s.resume(tr("Every point of a plane has the same dot product with its normal"));
    s.let("d" + number, "n · P0");
  }
  s.step(tr("The determinant of the three equations is the triple product of the normals"));
  s.show("m2 × m3");
  s.let("D", "m1 · (m2 × m3)");
  if (s.is_zero("D")) {
    s.step(tr("It is 0. Two planes are parallel if their normals' cross product is zero"));
    s.show("m3 × m1");
    s.show("m1 × m2");
    s.step(tr("Planes that are not parallel share a line just if this is zero too"));
    s.show("d1 (m2 × m3) + d2 (m3 × m1) + d3 (m1 × m2)");
    s.give_up(tr("So they have no single point in common"));
    return;
  }
  s.step(tr("It is not 0, so Cramer's rule gives the one point"));
  s.show("m3 × m1");
  s.show("m1 × m2");
  s.let("w", "d1 (m2 × m3) + d2 (m3 × m1) + d3 (m1 × m2)");
  s.answer("(w.x / D, w.y / D, w.z / D)");
}

/// In the circle's plane, a line meets it where it meets the sphere that it is the equator of.
void line_and_round(Sheet& s, const Operands& in) {
  const auto [line, round] = starting_with(is_span, in);
  const std::array<Parts, 2> parts = parts_of(s, line, round);
  s.bind({{"A", parts[0].points[0]},
          {"v", parts[0].vector},
          {"C", parts[1].points[0]},
          {"R", parts[1].radius},
          {"n", parts[1].vector}});
  if (round.value.type == Type::Circle && !s.is_zero("n · v")) {
    s.step(tr("It meets the circle's plane at one point, which must be as far from {C} as the radius"));
    s.let("X", "A + (n · (C - A) / (n · v)) v");
    s.show("|X - C|");
  } else if (round.value.type == Type::Circle && !s.is_zero("n · (C - A)")) {
    s.step(tr("It is off the plane, so they never meet"));
    s.show("n · v");
    s.show("n · (C - A)");
  } else if (!s.is_zero("v")) {
    meet_ball(s);
    for (int i = 0; i <= s.sign("D"); ++i) {
      s.resume(tr("Each root gives a point of the whole line"));
      s.bind({{"t", s.let(i == 0 ? "t1" : "t2", i == 0 ? kFirstRoot : kSecondRoot)}});
      s.show("A + t v");
    }
  }
  s.state();
}

void point_on_shape(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  const Parts shape = parts_of(s, in[1]);
  s.bind({{"P", point}, {"A", shape.points[0]}, {"v", shape.vector}, {"r", shape.radius}});
  if (in[1].value.type == Type::Circle) {
    s.step(tr(
        "It must be in the circle's plane, and as far from the centre as the radius. Then these are zero"));
    s.show("v · (P - A)");
    s.show("(P - A) · (P - A) - r^2");
    s.state();
    return;
  }
  std::string_view excess = "v · (P - A)";
  if (in[1].value.type == Type::Line) excess = "(P - A) × v";
  if (in[1].value.type == Type::Sphere) excess = "(P - A) · (P - A) - r^2";
  s.step(tr("Put {P} into the equation. It is on the shape just if this is zero"));
  s.show(excess);
  s.conclude(s.is_zero(excess) ? "true" : "false");
}

void point_on_segment(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  const Parts ends = parts_of(s, in[1]);
  s.bind({{"P", point}, {"A", ends.points[0]}, {"v", ends.vector}});
  if (!s.is_zero("v")) {
    s.step(
        tr("It must be on the whole line, so this is zero, and between the ends, so the quotient is from 0 "
           "to 1"));
    s.show("(P - A) × v");
    s.show("(P - A) · v / (v · v)");
  }
  s.state();
}

void point_in_triangle(Sheet& s, const Operands& in) {
  const Expr point = take(s, in[0], "P");
  if (find_normal(s, parts_of(s, in[1]))) {
    s.bind({{"P", point}});
    s.step(tr("{P} is in the triangle's plane just if this is zero"));
    s.show("n · (P - A)");
    if (s.is_zero("n · (P - A)")) test_edges(s, "P");
  }
  s.step(tr("It is in the triangle if it is in that plane, and on the outer side of no edge"));
  s.state();
}

void line_in_plane(Sheet& s, const Operands& in) {
  const std::array<Parts, 2> parts = parts_of(s, in[0], in[1]);
  s.bind({{"A", parts[0].points[0]},
          {"v", parts[0].vector},
          {"P0", parts[1].points[0]},
          {"n", parts[1].vector}});
  s.step(tr("It lies in the plane if it runs at right angles to {n}, from a point of the plane"));
  s.show("n · v");
  s.show("n · (A - P0)");
  s.conclude(s.is_zero("n · v") && s.is_zero("n · (A - P0)") ? "true" : "false");
}

bool has_no_line(const Operands& in) { return !is_span(in[0].value.type) && !is_span(in[1].value.type); }

}  // namespace

void complete_the_squares(Sheet& s, const Value& sphere) {
  s.step(tr("Complete the square in each coordinate"));
  s.remark(words(as_printed(brief_equation(sphere).value_or(""))));
  s.step(tr("The centre makes each bracket zero, and the right side is the square of the radius"));
  const std::vector<Value> parts = shape_parts(sphere);
  s.given("C", parts[0]);
  s.given("r", parts[1]);
}

std::vector<Recipe> section_recipes() {
  const auto is_cornered = [](const Operands& in) {
    return has_no_line(in) && std::ranges::any_of(in, [](const Operand& one) {
             return is_polyhedron(one.value.type) || one.value.type == Type::Triangle ||
                    one.value.type == Type::Polygon;
           });
  };
  const auto has_equation = [](const Operands& in) {
    return has_coordinates(in[0].value.type) &&
           (has(in, Type::Plane) || has(in, Type::Line) || has(in, Type::Sphere) || has(in, Type::Circle));
  };
  const auto is_round = [](const Operands& in) { return has(in, Type::Sphere) || has(in, Type::Circle); };
  return {
      {{"intersect"}, three_planes, [](const Operands& in) { return in.size() == 3 && has_no_line(in); }},
      {{"intersect"},
       line_and_round,
       [](const Operands& in) { return in.size() == 3 && (has(in, Type::Sphere) || has(in, Type::Circle)); }},
      {{"intersect"}, nullptr, [](const Operands& in) { return in.size() == 3; }},
      {{"intersect"}, polygon_section, is_cornered},
      {{"intersect"},
       sphere_section,
       [](const Operands& in) { return has(in, Type::Plane) && has(in, Type::Sphere); }},
      {{"intersect"},
       two_spheres,
       [](const Operands& in) { return has_no_line(in) && has(in, Type::Sphere); }},
      {{"intersect"},
       nullptr,
       [](const Operands& in) { return has_no_line(in) && in[0].value.type != in[1].value.type; }},
      {{"intersections"}, line_and_round, is_round},
      {{"contains"},
       [](Sheet& s, const Operands& in) { line_in_plane(s, {in[1], in[0]}); },
       [](const Operands& in) { return is_plane(in[0].value.type) && is_span(in[1].value.type); }},
      {{"contains"}, nullptr, [](const Operands& in) { return is_span(in[1].value.type); }},
      {{"lies_on"}, point_on_shape, has_equation},
      {{"lies_on"},
       point_in_triangle,
       [](const Operands& in) { return has_coordinates(in[0].value.type) && has(in, Type::Triangle); }},
      {{"lies_on"},
       point_on_segment,
       [](const Operands& in) { return has_coordinates(in[0].value.type) && has(in, Type::Segment); }},
      {{"lies_on"}, line_in_plane, [](const Operands& in) { return has(in, Type::Plane); }},
  };
}

}  // namespace plumb
