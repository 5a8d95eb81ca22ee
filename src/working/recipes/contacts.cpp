// Distances, closest points, overlaps and depths, between shapes and against meshes.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "geometry/queries/proximity.h"
#include "mesh/rays.h"
#include "working/recipes/recipe.h"

namespace plumb {
namespace {

using Pair = std::array<Parts, 2>;

/// Empty, with the reason written, if no triangle of a mesh answered.
std::optional<Pair> take_pair(Sheet& s, const Operands& all) {
  const bool has_mesh = all[0].value.type == Type::Mesh || all[1].value.type == Type::Mesh;
  if (has_mesh && !s.result().on_mesh) {
    s.give_up(tr("No triangle of the mesh gives an answer"));
    return std::nullopt;
  }
  const MeshEvidence* evidence = s.result().on_mesh.get();
  Operands in =
      with_triangle(s, all,
                    evidence != nullptr && !evidence->contacts.empty()
                        ? tr("Of the triangles that it touches, this one has the deepest contact")
                        : tr("This triangle is the nearest. Each of the others was measured, or lies in a "
                             "box that is further away"));
  if (const auto* proximity = s.result().find<ProximityEvidence>();
      proximity != nullptr && in[0].value.type == Type::Mesh)
    in[0] = {shape_value(Type::Triangle, proximity->a)};
  return parts_of(s, in[0], in[1]);
}

/// Gives the role c to the distance between the cores, and returns the radii.
std::string measure_cores(Sheet& s, const Pair& pair) {
  s.step(
      tr("A rounded shape is all that lies within its radius of its centre or axis, so first measure from "
         "that"));
  s.let("c", core_distance(s, pair[0], pair[1]));
  s.forget_slips();
  return radii_of(s, pair[0], pair[1]);
}

bool has_radius(const Pair& pair) { return pair[0].is_rounded() || pair[1].is_rounded(); }

void name_square(Sheet& s) {
  s.bind({{"found", literal(s.result())}});
  s.slip(tr("That is the square of the distance. Take its root."), "found^2");
}

void distance(Sheet& s, const Operands& in) {
  const std::optional<Pair> pair = take_pair(s, in);
  if (!pair) return;
  if (!has_radius(*pair)) {
    s.answer(core_distance(s, (*pair)[0], (*pair)[1]));
    name_square(s);
    return;
  }
  const std::string radii = measure_cores(s, *pair);
  const bool overlap = s.holds("c < " + radii);
  s.step(overlap ? tr("Less the radii that is negative: they overlap, and the distance is 0")
                 : tr("Take off the radii"));
  s.answer(fmt::format(fmt::runtime(overlap ? "max(c - {}, 0)" : "c - {}"), radii));
  s.slip(tr("That is measured from the centre or axis. Take off the radii."), "c");
  name_square(s);
}

void overlap(Sheet& s, const Operands& in) {
  const std::optional<Pair> pair = take_pair(s, in);
  if (!pair) return;
  if (has_radius(*pair)) {
    const std::string radii = measure_cores(s, *pair);
    s.step(tr("They touch or overlap when that is no more than the radii"));
    s.answer("c <= " + radii);
    return;
  }
  s.let("d", core_distance(s, (*pair)[0], (*pair)[1]));
  s.forget_slips();
  s.step(tr("They touch or overlap when the distance is 0"));
  s.answer("d == 0");
}

/// The foot of the role P on a plane or span. False for any other shape.
bool drop_foot(Sheet& s, const Parts& onto) {
  const Type type = onto.value.type;
  s.bind({{"A", onto.points[0]}, {"v", onto.vector}});
  if (type == Type::Plane) {
    s.code("foot_on_plane");
    s.step(tr("Find the multiple of {v} that leads from the plane to {P}"));
    s.show("v · (P - A)");
    s.let("t", "v · (P - A) / (v · v)");
    s.step(tr("Go back that far"));
    s.answer("P - t v");
    s.slip(tr("That still has to be divided by {v · v}."), "P - (v · (P - A)) v");
    s.slip(tr("That goes away from the plane instead of towards it."), "P + t v");
    return true;
  }
  if (!is_span(type) || s.is_zero("v")) return false;
  s.code(type == Type::Segment ? "closest_on_segment" : "ratio_along");
  s.step(tr("How far along the line the foot of {P} is"));
  s.show("P - A");
  s.let("t", "(P - A) · v / (v · v)");
  const bool is_before = type != Type::Line && s.sign("t") < 0;
  const bool is_after = type == Type::Segment && s.holds("t > 1");
  s.step(is_before || is_after ? tr("That is beyond the end, so stop at the end")
                               : tr("Go {t} times {v} from {A}"));
  if (is_before || is_after) {
    s.answer(is_before ? "A" : "A + v");
    s.slip(tr("That is on the endless line, but beyond the end."), "A + t v");
  } else {
    s.answer("A + t v");
    s.slip(tr("That still has to be divided by {v · v}."), "A + ((P - A) · v) v");
  }
  return true;
}

/// The end of the common perpendicular on the second line. False if there is none.
bool skew_foot(Sheet& s, const Parts& a, const Parts& b) {
  s.bind({{"P1", a.points[0]}, {"v1", a.vector}, {"P2", b.points[0]}, {"v2", b.vector}});
  s.step(tr("At right angles to both lines"));
  let_perpendicular(s, "n", "v1", "v2");
  if (s.is_zero("n")) {
    s.step(tr("{n} is zero: the lines are parallel, so every point has a partner as close as any other"));
    return false;
  }
  s.step(
      tr("The shortest way lies in the plane of the first line and {n}. Find where the second crosses that"));
  let_perpendicular(s, "m", "v1", "n");
  s.guide("plane(P1, m)");
  s.let("t", "m · (P1 - P2) / (m · v2)");
  s.step(tr("Go {t} times {v2} from {P2}"));
  s.answer("P2 + t v2");
  return true;
}

/// Where a line or plane is parallel to the plane, drops the foot of the role P. False, with nothing written,
/// unless that is the query's own point.
bool parallel_foot(Sheet& s, const Parts& from, const Parts& plane) {
  const Sheet before = s;
  s.bind({{"u", from.vector}, {"n", plane.vector}});
  const char* test = from.value.type == Type::Line ? "n · u" : "u × n";
  if (!s.is_zero(test)) return false;
  s.step(tr("They are parallel only if this is zero"));
  s.show(test);
  s.step(tr("It is zero, so every point is equally far from the plane. Measure from one"));
  if (drop_foot(s, plane) && s.has_reached_result()) return true;
  s = before;
  return false;
}

void closest(Sheet& s, const Operands& in) {
  const std::optional<Pair> pair = take_pair(s, in);
  if (!pair) return;
  const auto& [a, b] = *pair;
  s.bind({{"P", a.points[0]}});
  if (a.value.type == Type::Point && drop_foot(s, b)) return;
  if (a.value.type == Type::Line && b.value.type == Type::Line) {
    if (!skew_foot(s, a, b)) drop_foot(s, b);
    return;
  }
  const bool is_flat = a.value.type == Type::Line || a.value.type == Type::Plane;
  if (is_flat && b.value.type == Type::Plane && parallel_foot(s, a, b)) return;
  if (has_radius(*pair)) {
    measure_cores(s, *pair);
  } else {
    s.let("d", core_distance(s, a, b));
    s.forget_slips();
  }
  if (a.value.type == Type::Point && b.value.type == Type::Triangle) s.code("closest_on_triangle");
  s.step(tr("The point of the second shape where that shortest way ends"));
  s.state();
}

void side_of_plane(Sheet& s, const Parts& point, const Parts& plane) {
  s.bind({{"P", point.points[0]}, {"P0", plane.points[0]}, {"n", plane.vector}});
  s.code("signed_distance_to_plane");
  s.step(tr("From the plane to the point"));
  s.let("w", "P - P0");
  s.draw("arrow(P0, w)", "w");
  s.step(tr("The dot product of {w} and {n}"));
  s.show("n · w");
  s.step(tr("Divide by the length of {n}, and keep the sign"));
  s.show("|n|");
  s.answer("n · w / |n|");
  s.slip(tr("That still has to be divided by {|n|}."), "n · w");
  s.slip(tr("That has the wrong sign. It is positive on the side that {n} points to."), "-it");
  name_square(s);
}

void signed_distance(Sheet& s, const Operands& in) {
  const std::optional<Pair> pair = take_pair(s, in);
  if (!pair) return;
  const auto& [a, b] = *pair;
  if (!is_solid(a.value.type) && !is_solid(b.value.type) &&
      (a.value.type == Type::Plane || b.value.type == Type::Plane)) {
    const bool is_plane_first = a.value.type == Type::Plane;
    side_of_plane(s, is_plane_first ? b : a, is_plane_first ? a : b);
    return;
  }

  if (geo::proximity(a.core_shape(), b.core_shape()).overlap) {
    if (!show_signed_distance(s)) return;
    s.step(tr("Its length is the depth, which counts as negative"));
    s.state();
  } else if (has_radius(*pair)) {
    const std::string radii = measure_cores(s, *pair);
    s.step(tr("Take off the radii. What is below 0 is the depth"));
    s.answer("c - " + radii);
  } else {
    s.answer(core_distance(s, a, b));
  }
  name_square(s);
}

void contact(Sheet& s, const Operands& in) {
  if (in.size() == 3 && !s.result().is_defined()) {
    s.give_up(tr("No triangle of the mesh gives an answer"));
    return;
  }
  with_triangle(s, in, tr("The contact is with this triangle"));
  if (show_signed_distance(s)) s.state();
}

void contact_count(Sheet& s, const Operands& /*in*/) {
  constexpr std::size_t kMaxListed = 6;
  s.step(tr("One for each triangle that it touches, the deepest first"));
  const MeshEvidence* evidence = s.result().on_mesh.get();
  for (std::size_t i = 0; evidence != nullptr && i < std::min(evidence->contacts.size(), kMaxListed); ++i) {
    const MeshContact& one = evidence->contacts[i];
    s.remark(words(tr("Triangle {}, to a depth of {:.4g}", one.triangle + 1,
                      std::abs(to_double(one.found.signed_distance)))));
  }
  if (evidence != nullptr && evidence->contacts.size() > kMaxListed) s.remark(symbol("…"));
  s.state();
}

/// The points where a ray from P crosses the mesh. Empty if there are too many to list, or one is at an edge.
std::optional<std::vector<Vec>> crossings_from(const Vec& start, const Vec& direction, const Mesh& mesh) {
  constexpr std::size_t kMaxCrossings = 12;
  std::vector<Vec> points;
  const Number nudge =
      Number::from_double(0x1p-30 * std::sqrt(squared_length(mesh.bounds().max - mesh.bounds().min)));
  for (Vec from = start; points.size() <= kMaxCrossings;) {
    const auto hit = intersect(geo::Span<Number>{from, direction, geo::Extent::Ray}, mesh);
    if (!hit) return points;
    if (hit->found.contact.feature != geo::Feature::Face) break;
    points.push_back(hit->found.contact.point);
    from = points.back() + nudge * direction;
  }
  return std::nullopt;
}

void encloses(Sheet& s, const Operands& in) {
  take(s, in[1], "P");
  if (!s.result().is_defined()) {
    s.give_up(tr("Only a closed mesh has an inside"));
    return;
  }
  s.bind({{"M", *in[0].source}});
  if (s.is_zero("distance(P, M)")) {
    s.step(tr("{P} is on the surface, which counts as inside"));
    s.show("distance(P, M)");
    s.state();
    return;
  }
  s.step(
      tr("A ray from {P} crosses the surface an odd number of times from inside, and an even number from "
         "outside"));
  for (const Vec& direction : {Vec{1, 2, 7}, Vec{11, 3, 5}, Vec{-4, 13, 9}}) {
    const auto points = crossings_from(in[1].value.vec(), direction, in[0].value.mesh());
    if (!points || (points->size() % 2 == 1) != s.result().boolean()) continue;
    s.given("v", vector_value(direction));
    s.guide("ray(P, v)");
    s.step(tr("Crossings along {{v}}: {}", points->size()));
    for (std::size_t i = 0; i < points->size(); ++i) {
      const std::string role = fmt::format("X{}", i + 1);
      s.given(role, vector_value((*points)[i], Type::Point));
      s.draw(role, role);
    }
    break;
  }
  s.state();
}

}  // namespace

bool show_signed_distance(Sheet& s) {
  const auto* evidence = s.result().find<SignedDistanceEvidence>();
  if (evidence == nullptr) {
    const bool is_endless = !s.result().is_defined() && s.result().reason() == Reason::Inseparable;
    s.give_up(is_endless ? tr("No move separates them") : tr("No shortest move is found"));
    return false;
  }
  const geo::SignedDistance<Number>& found = evidence->found;
  s.step(sign(found.signed_distance) > 0
             ? tr("The closest points, and the way from the second to the first")
             : tr("The shortest move that separates them runs along this unit vector, and "
                  "brings the first of these points to the second"));
  s.given("F1", vector_value(found.a.point, Type::Point));
  s.given("F2", vector_value(found.b.point, Type::Point));
  s.given("m", vector_value(found.normal));
  s.draw("arrow(F2, m)", "m");
  return true;
}

std::vector<Recipe> contact_recipes() {
  return {{{"distance"}, distance},
          {{"overlaps", "contains"}, overlap},
          {{"closest"}, closest},
          {{"signed_distance"}, signed_distance},
          {{"contact_normal", "contact_depth", "contact_point"}, contact},
          {{"contacts"}, contact_count},
          {{"encloses"}, encloses}};
}

}  // namespace plumb
