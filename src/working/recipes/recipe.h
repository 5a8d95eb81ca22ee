#pragma once

#include <algorithm>
#include <vector>

#include "text/language.h"
#include "value/shape_table.h"
#include "working/sheet.h"

// What the recipes are written with. A recipe is the working of one function, for arguments that are all
// defined.

namespace plumb {

struct Operand {
  Value value;
  const Expr* source = nullptr;  ///< As the scene writes it. Null for a mesh's triangle.
};

using Operands = std::vector<Operand>;

inline bool has(const Operands& in, Type type) {
  return std::ranges::any_of(in, [&](const Operand& one) { return one.value.type == type; });
}

struct Recipe {
  std::vector<std::string_view> functions;  ///< As the table of functions names them.
  void (*write)(Sheet&, const Operands&);   ///< Null leaves those arguments to the function's summary.
  bool (*fits)(const Operands&) =
      nullptr;  ///< Null for any arguments. Of several recipes, the first that fits is taken.
};

/// A shape taken apart. A point is a shape with one point.
struct Parts {
  Value value;
  std::vector<Expr> points;
  Expr vector;  ///< Of a line, ray, tube or plane; and from end to end of a segment, capsule or cylinder.
  Expr radius;  ///< Means nothing unless the shape has one.

  /// Its type without any radius around it: a sphere's is Point.
  [[nodiscard]] Type core() const { return core_of(value.type); }
  /// The same as a shape.
  [[nodiscard]] Shape core_shape() const { return geo::without_radius(value.shape()); }
  [[nodiscard]] bool is_rounded() const { return core() != value.type; }
};

/// Gives the role to a number, point or vector, writing it down first unless the scene has a name for it.
Expr take(Sheet& s, const Operand& operand, std::string_view role);
/// The same for each operand in turn.
void take(Sheet& s, const Operands& operands, std::initializer_list<std::string_view> roles);
/// Uses the scene's own names where the shape was built from named things. Fresh names end in the suffix.
Parts parts_of(Sheet& s, const Operand& operand, std::string_view suffix = {});
/// Both, numbered where their names would clash.
std::array<Parts, 2> parts_of(Sheet& s, const Operand& a, const Operand& b);

/// False, with the reason written, if the role is the zero vector.
bool has_direction(Sheet& s, std::string_view role);
/// Gives the roles A, B and C to the corners, and n to the normal. False if that is zero.
bool find_normal(Sheet& s, const Parts& triangle);
/// After find_normal: gives the roles a, b and c to the tests of that role against the edges opposite A, B
/// and C. They sum to n · n.
void test_edges(Sheet& s, std::string_view point);
/// Replaces a mesh by the triangle that answered. The caption says why it was that one.
Operands with_triangle(Sheet& s, Operands operands, const std::string& caption);

/// Each of these writes all but the last line of a distance, and returns that line's formula.
std::string core_distance(Sheet& s, const Parts& a, const Parts& b);
std::string by_iteration(Sheet& s, const geo::Proximity<Number>& found, const geo::DistanceBounds& bounds);
/// As the roles F1 and F2.
void give_closest_points(Sheet& s, const geo::Proximity<Number>& found);
/// Gives the roles F1, F2 and m. False, with the reason written, if nothing separates them.
bool show_signed_distance(Sheet& s);
/// The whole of a sweep's working by its evidence, for the roles S, v and T.
void show_touch(Sheet& s, const SweepEvidence& evidence);
/// The sum of their radii, as a formula. Empty if neither has one.
std::string radii_of(Sheet& s, const Parts& a, const Parts& b);

/// Where the point A + t v, of those roles, is at the distance R from the point C, or from the line through C
/// along e. Each gives the roles a, b and D, such that t is (−b ± √D)/a.
void meet_ball(Sheet& s);
void meet_barrel(Sheet& s);
inline constexpr std::string_view kFirstRoot = "(-b - √D) / a";
inline constexpr std::string_view kSecondRoot = "(-b + √D) / a";

/// Gives the role to a vector at right angles to both: their cross product, or where the sheet avoids that, a
/// positive multiple of it that two dot products give.
Expr let_perpendicular(Sheet& s, std::string_view role, const Expr& u, const Expr& v);
Expr let_perpendicular(Sheet& s, std::string_view role, std::string_view u, std::string_view v);

/// Each writes all but the last line, with no cross product, and returns that line's formula. The polygon is
/// convex. The distance is from the role P to the line through A along v, where w is P − A.
std::string area_by_dot_products(Sheet& s, const std::vector<Expr>& corners);
std::string distance_by_foot(Sheet& s);

/// Whether the arguments of `plane` are three, with both a point and a vector among them.
bool has_directions(const Operands& in);
/// Gives such a plane's point and normal those roles, and returns the normal.
Expr span_plane(Sheet& s, const Operands& in, std::string_view point, std::string_view normal);

/// The last steps of a plane's working, from the roles P0 and n.
void finish_plane(Sheet& s);
/// Gives the roles P0 and n to a point and the normal of a plane, a triangle or a polygon.
void take_flat(Sheet& s, const Operand& flat, std::string_view suffix = {});
/// A shape's corners, under the scene's names where it has points there, and else as given.
std::vector<Expr> take_corners(Sheet& s, const std::vector<Vec>& corners);
/// For a sphere that is given by its equation.
void complete_the_squares(Sheet& s, const Value& sphere);

std::vector<Recipe> construction_recipes();
std::vector<Recipe> size_recipes();
std::vector<Recipe> section_recipes();
std::vector<Recipe> touching_recipes();
std::vector<Recipe> figure_recipes();
std::vector<Recipe> transform_recipes();
std::vector<Recipe> convex_recipes();
std::vector<Recipe> vector_recipes();
std::vector<Recipe> angle_recipes();
std::vector<Recipe> shape_recipes();
std::vector<Recipe> contact_recipes();
std::vector<Recipe> crossing_recipes();
std::vector<Recipe> sweep_recipes();
std::vector<Recipe> ground_recipes();
std::vector<Recipe> all_recipes();

}  // namespace plumb
