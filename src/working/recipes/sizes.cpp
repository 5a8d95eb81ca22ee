// Volumes, areas, perimeters and centres.
#include <fmt/format.h>

#include <algorithm>

#include "geometry/convex/convex_hull.h"
#include "geometry/shapes/solids.h"
#include "working/recipes/recipe.h"

namespace plumb {
namespace {

/// Beyond this many corners or faces, a line for each would be no help.
constexpr std::size_t kMaxListed = 16;

/// The corners of a shape, or the arguments themselves.
std::vector<Expr> corners_in(Sheet& s, const Operands& in) {
  if (in.size() == 1) return take_corners(s, geo::corners_of(geo::rounded(in[0].value.shape()).core));
  std::vector<Expr> corners;
  corners.reserve(in.size());
  for (const Operand& point : in)
    corners.push_back(take(s, point, std::string(1, static_cast<char>('A' + corners.size()))));
  return corners;
}

Expr sum_of(const std::vector<Expr>& terms) {
  Expr sum = terms[0];
  for (std::size_t i = 1; i < terms.size(); ++i) sum = operation("+", {std::move(sum), terms[i]});
  return sum;
}

/// Gives that role to twice the polygon's area as a vector: the sum of the cross products of a fan.
void fan_normal(Sheet& s, std::string_view role, const std::vector<Expr>& corners) {
  std::vector<Expr> products;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    s.bind({{"A", corners[0]}, {"B", corners[i - 1]}, {"C", corners[i]}});
    products.push_back(s.term("(B - A) × (C - A)"));
  }
  s.let(role, sum_of(products));
}

std::vector<Expr> corners_of_face(const geo::Polytope<Number>& solid, std::size_t face,
                                  const std::vector<Expr>& all) {
  std::vector<Expr> corners;
  corners.reserve(solid.topology->faces[face].size());
  for (const std::uint32_t corner : solid.topology->faces[face]) corners.push_back(all[corner]);
  return corners;
}

/// Gives the roles r, and for a solid that has an axis, h.
void take_round(Sheet& s, const Operand& solid) {
  const Parts parts = parts_of(s, solid);
  s.bind({{"r", parts.radius}, {"v", parts.vector}});
  if (is_ball(solid.value.type)) return;
  s.step(tr("The height is the length of the axis"));
  s.let("h", "|v|");
}

void round_volume(Sheet& s, const Operands& in) {
  take_round(s, in[0]);
  const Type type = in[0].value.type;
  if (type == Type::Sphere) {
    s.step(tr("The volume of a sphere"));
    s.answer("4 * pi * r^3 / 3");
    s.slip(tr("That is the area of the surface."), "4 * pi * r^2");
  } else if (type == Type::Cone) {
    s.step(tr("A third of the base times the height"));
    s.answer("pi * r^2 * h / 3");
    s.slip(tr("That still has to be divided by 3."), "3 * it");
  } else {
    s.step(type == Type::Cylinder ? tr("The base times the height") : tr("A cylinder and two half spheres"));
    s.answer(type == Type::Cylinder ? "pi * r^2 * h" : "pi * r^2 * h + 4 * pi * r^3 / 3");
  }
}

void round_area(Sheet& s, const Operands& in) {
  take_round(s, in[0]);
  const Type type = in[0].value.type;
  if (type == Type::Sphere) {
    s.step(tr("The area of a sphere"));
    s.answer("4 * pi * r^2");
    return;
  }
  if (type == Type::Cone) {
    s.step(tr("The slant height, from the rim to the apex"));
    s.let("l", "√(r^2 + h^2)");
  }
  s.step(tr("The curved side, and the ends"));
  s.let("M", type == Type::Cone ? "pi * r * l" : "2 * pi * r * h");
  s.let("G", type == Type::Capsule ? "2 * pi * r^2" : "pi * r^2");
  s.answer(type == Type::Cone ? "M + G" : "M + 2G");
  s.slip(tr("That is the curved side alone."), "M");
}

/// Gives the roles u, v and w to the edges from A to B, C and D, and n to u × v. Shows their triple product.
void take_edges(Sheet& s) {
  s.step(tr("The three edges from {A}"));
  s.let("u", "B - A");
  s.let("v", "C - A");
  s.let("w", "D - A");
  s.step(tr("Their triple product is the volume of the parallelepiped on them, with a sign"));
  s.let("n", "u × v");
  s.show("n · w");
}

/// Gives the role h to the distance from the top to the base's plane, whose normal has the role n.
void height_over(Sheet& s, const Expr& top, const Expr& in_base) {
  s.bind({{"S", top}, {"A", in_base}});
  s.step(tr("The height is the distance from {S} to the base's plane"));
  s.let("h", "|n · (S - A)| / |n|");
  s.guide("segment(S, S - (n · (S - A) / (n · n)) n)");
}

/// Gives the roles n and h, and if the area is wanted, G.
void base_and_height(Sheet& s, const std::vector<Expr>& base, const Expr& top, bool wants_area) {
  if (s.avoids_cross_product()) {
    if (wants_area) s.let("G", area_by_dot_products(s, base));
    s.bind({{"A", base[0]}, {"B", base[1]}, {"C", base[2]}});
    s.step(tr("The plane's normal is at right angles to both edges from {A}"));
    let_perpendicular(s, "n", "B - A", "C - A");
  } else {
    s.step(tr("The base's normal. Its length is twice the base's area"));
    fan_normal(s, "n", base);
    if (wants_area) s.let("G", "|n| / 2");
  }
  height_over(s, top, base[0]);
}

void tetrahedron_volume(Sheet& s, const std::vector<Expr>& corners) {
  if (s.avoids_cross_product()) {
    base_and_height(s, {corners[0], corners[1], corners[2]}, corners[3], true);
    s.step(tr("A third of the base times the height"));
    s.answer("G * h / 3");
    s.slip(tr("That still has to be divided by 3."), "G * h");
    return;
  }
  s.bind({{"A", corners[0]}, {"B", corners[1]}, {"C", corners[2]}, {"D", corners[3]}});
  take_edges(s);
  s.step(tr("The tetrahedron is a sixth of that"));
  s.answer("|n · w| / 6");
  s.slip(tr("That is the whole parallelepiped. The tetrahedron is a sixth of it."), "|n · w|");
  s.slip(tr("That divides by 3. The base is half a parallelogram, so divide by 6."), "|n · w| / 3");
}

/// The same, over the solid's first face.
void base_and_height(Sheet& s, const geo::Polytope<Number>& solid, const std::vector<Expr>& corners,
                     bool wants_area) {
  std::uint32_t top = 0;
  while (std::ranges::count(solid.topology->faces[0], top) > 0) ++top;
  base_and_height(s, corners_of_face(solid, 0, corners), corners[top], wants_area);
}

std::optional<geo::Polytope<Number>> solid_in(const Operands& in) {
  if (in.size() == 1) return geo::polytope_of(in[0].value.shape());
  std::vector<Vec> points;
  points.reserve(in.size());
  for (const Operand& point : in) points.push_back(point.value.vec());
  return geo::polytope_of(geo::shape_of(geo::convex_hull(std::move(points))));
}

/// Empty, with the working done, for a solid that is flat or has too many faces to list.
std::optional<geo::Polytope<Number>> listed_solid(Sheet& s, const Operands& in) {
  std::optional<geo::Polytope<Number>> solid = solid_in(in);
  if (solid && solid->face_count() <= kMaxListed) return solid;
  s.step(solid ? tr("Add up what each of its faces gives") : tr("The solid is flat"));
  s.state();
  return std::nullopt;
}

void polyhedron_volume(Sheet& s, const Operands& in) {
  if (in.size() == 4) {
    tetrahedron_volume(s, corners_in(s, in));
    return;
  }
  const std::optional<geo::Polytope<Number>> solid = listed_solid(s, in);
  if (!solid) return;
  const std::vector<Expr> corners = take_corners(s, solid->vertices.all());
  const geo::SolidForm form = geo::form_of(*solid);
  if (form == geo::SolidForm::Tetrahedron) {
    tetrahedron_volume(s, corners);
  } else if (form == geo::SolidForm::Pyramid || form == geo::SolidForm::Prism ||
             (form != geo::SolidForm::Other && s.avoids_cross_product())) {
    base_and_height(s, *solid, corners, true);
    const bool is_pyramid = form == geo::SolidForm::Pyramid;
    s.step(is_pyramid ? tr("A third of the base times the height") : tr("The base times the height"));
    s.answer(is_pyramid ? "G * h / 3" : "G * h");
    if (is_pyramid) s.slip(tr("That still has to be divided by 3."), "G * h");
  } else if (form != geo::SolidForm::Other) {
    std::vector<Expr> ends;
    for (const auto& [from, to] : solid->topology->edges) {
      if (from == 0) ends.push_back(corners[to]);
    }
    s.bind({{"A", corners[0]}, {"B", ends[0]}, {"C", ends[1]}, {"D", ends[2]}});
    take_edges(s);
    s.answer("|n · w|");
  } else {
    s.bind({{"S", corners[0]}});
    s.step(tr("Cut it into pyramids, each from {S} to a face that does not hold {S}"));
    std::vector<Expr> parts;
    for (std::size_t face = 0; face < solid->face_count(); ++face) {
      if (std::ranges::count(solid->topology->faces[face], 0U) > 0) continue;
      const std::string number = std::to_string(parts.size() + 1);
      fan_normal(s, "n" + number, corners_of_face(*solid, face, corners));
      parts.push_back(s.let("V" + number, fmt::format("|n{} · (S - A)| / 6", number)));
    }
    s.answer(sum_of(parts));
  }
}

void polyhedron_area(Sheet& s, const Operands& in) {
  const std::optional<geo::Polytope<Number>> solid = listed_solid(s, in);
  if (!solid) return;
  const std::vector<Expr> corners = take_corners(s, solid->vertices.all());
  if (!s.avoids_cross_product())
    s.step(tr("Each face is half the length of its edges' cross product, or of the sum of those of a fan"));
  std::vector<Expr> areas;
  for (std::size_t face = 0; face < solid->face_count(); ++face) {
    if (s.avoids_cross_product()) {
      areas.push_back(s.let(fmt::format("F{}", face + 1),
                            area_by_dot_products(s, corners_of_face(*solid, face, corners))));
      continue;
    }
    fan_normal(s, fmt::format("n{}", face + 1), corners_of_face(*solid, face, corners));
    areas.push_back(s.let(fmt::format("F{}", face + 1), fmt::format("|n{}| / 2", face + 1)));
  }
  s.step(tr("Add them up"));
  s.answer(sum_of(areas));
}

void altitude(Sheet& s, const Operands& in) {
  if (in[0].value.type != Type::Hull) {
    take_round(s, in[0]);
    s.answer("h");
    return;
  }
  const std::optional<geo::Polytope<Number>> solid = listed_solid(s, in);
  if (solid && !s.result().is_defined()) s.give_up(tr("It has no base to measure from"));
  if (!solid || !s.result().is_defined()) return;
  base_and_height(s, *solid, take_corners(s, solid->vertices.all()), false);
  s.answer("h");
}

/// False, with the reason written, if the points make no polygon.
bool is_polygon(Sheet& s) {
  if (!s.result().is_defined()) s.give_up(tr("These corners make no polygon"));
  return s.result().is_defined();
}

void outline_area(Sheet& s, const Operands& in) {
  if (!is_polygon(s)) return;
  const std::vector<Expr> corners = corners_in(s, in);
  if (s.avoids_cross_product()) {
    s.answer(area_by_dot_products(s, corners));
    return;
  }
  s.step(tr("The polygon's normal is the sum of the cross products of a fan of triangles"));
  fan_normal(s, "n", corners);
  s.answer("|n| / 2");
}

void perimeter(Sheet& s, const Operands& in) {
  if (!is_polygon(s)) return;
  if (in[0].value.type == Type::Circle || in[0].value.type == Type::Disc) {
    s.step(tr("Start from what is given"));
    s.given("r", shape_parts(in[0].value)[1]);
    s.answer("2 * pi * r");
    return;
  }
  const std::vector<Expr> corners = corners_in(s, in);
  s.step(tr("The length of each side"));
  std::vector<Expr> sides;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    s.bind({{"A", corners[i]}, {"B", corners[(i + 1) % corners.size()]}});
    sides.push_back(s.let(fmt::format("s{}", i + 1), "|B - A|"));
  }
  s.step(tr("Add them up"));
  s.answer(sum_of(sides));
}

void mean(Sheet& s, const Operands& in) {
  const std::vector<Expr> corners = corners_in(s, in);
  s.step(tr("Add the corners, and divide by how many they are"));
  Expr sum = sum_of(corners);
  sum.parenthesised = true;
  s.answer(operation("/", {std::move(sum), literal(number_value(static_cast<int>(corners.size())))}));
}

/// Gives the role M to the centre. False, with the reason written, if there is none.
bool find_circumcentre(Sheet& s, const Operands& in) {
  const std::vector<Expr> corners = corners_in(s, in);
  s.bind({{"A", corners[0]}, {"B", corners[1]}, {"C", corners[2]}, {"D", corners.back()}});
  s.step(tr("The edges from {A}"));
  s.let("u", "B - A");
  s.let("v", "C - A");
  s.let("w", corners.size() == 3 ? "u × v" : "D - A");
  s.let("k", "u · (v × w)");
  if (s.is_zero("k")) {
    s.give_up(tr("{k} is zero, so no point is as far from them all"));
    return false;
  }
  s.step(
      tr("The centre lies in the plane that halves each edge at right angles. Cramer's rule finds where "
         "those meet"));
  s.let("M", corners.size() == 3 ? "A + ((u · u) (v × w) + (v · v) (w × u)) / (2k)"
                                 : "A + ((u · u) (v × w) + (v · v) (w × u) + (w · w) (u × v)) / (2k)");
  return true;
}

void circumcentre(Sheet& s, const Operands& in) {
  if (find_circumcentre(s, in)) s.answer("M");
}

void circumsphere(Sheet& s, const Operands& in) {
  if (!find_circumcentre(s, in)) return;
  s.let("r", "|A - M|");
  s.conclude("sphere(M, r)");
}

void incentre(Sheet& s, const Operands& in) {
  if (!s.result().is_defined()) {
    s.give_up(tr("The corners enclose nothing"));
    return;
  }
  const std::vector<Expr> corners = corners_in(s, in);
  s.bind({{"A", corners[0]}, {"B", corners[1]}, {"C", corners[2]}, {"D", corners.back()}});
  const bool is_flat = corners.size() == 3;
  s.step(is_flat ? tr("Each corner weighs as much as the side opposite it")
                 : tr("Each corner weighs as much as the face opposite it"));
  s.let("a", is_flat ? "|C - B|" : "|(C - B) × (D - B)| / 2");
  s.let("b", is_flat ? "|C - A|" : "|(C - A) × (D - A)| / 2");
  s.let("c", is_flat ? "|B - A|" : "|(B - A) × (D - A)| / 2");
  if (!is_flat) s.let("d", "|(B - A) × (C - A)| / 2");
  s.answer(is_flat ? "(a A + b B + c C) / (a + b + c)" : "(a A + b B + c C + d D) / (a + b + c + d)");
}

std::size_t corner_count(const Operands& in) {
  if (in.size() > 1 || !in[0].value.is_defined()) return in.size();
  const geo::Core<Number> core = geo::rounded(in[0].value.shape()).core;
  return geo::shared_vertices(core) != nullptr ? geo::shared_vertices(core)->size()
                                               : geo::corners_of(core).size();
}

bool is_round(const Operands& in) {
  return is_solid(in[0].value.type) && !is_polyhedron(in[0].value.type) && in[0].value.type != Type::Tube;
}

bool is_short(const Operands& in) { return corner_count(in) <= kMaxListed; }
bool is_simplex(const Operands& in) { return corner_count(in) == 3 || corner_count(in) == 4; }

}  // namespace

std::vector<Recipe> size_recipes() {
  const auto has_faces = [](const Operands& in) { return is_polyhedron(in[0].value.type); };
  const auto is_mean = [](const Operands& in) {
    return is_short(in) && (in.size() > 1 || in[0].value.type == Type::Triangle ||
                            (in[0].value.type == Type::Hull && corner_count(in) == 4 &&
                             in[0].value.is_defined() && geo::is_solid(in[0].value.shape())));
  };
  return {
      {{"volume", "area"},
       nullptr,
       [](const Operands& in) {
         return has(in, Type::Tube) || has(in, Type::List) || (in.size() > 1 && !is_short(in));
       }},
      {{"volume"}, round_volume, is_round},
      {{"volume"}, polyhedron_volume},
      {{"area"}, round_area, is_round},
      {{"area"}, polyhedron_area, has_faces},
      {{"area"}, outline_area, [](const Operands& in) { return in.size() > 3; }},
      {{"altitude"}, altitude},
      {{"perimeter"}, perimeter, is_short},
      {{"centroid"}, mean, is_mean},
      {{"circumcentre"}, circumcentre, is_simplex},
      {{"sphere"}, circumsphere, [](const Operands& in) { return in.size() == 4; }},
      {{"incentre"}, incentre, is_simplex},
  };
}

}  // namespace plumb
