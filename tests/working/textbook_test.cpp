#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <random>
#include <set>

#include "support/scenes.h"
#include "value/shape_table.h"
#include "working/snippets.h"
#include "working/solution.h"
#include "working/textbook/transforms.h"

namespace plumb {
namespace {

using namespace textbook;  // NOLINT(google-build-using-namespace)
using glm::dvec3;

struct Inputs {
  dvec3 p, a, b, c, u, v;
  double t = 0;
  double r = 0;
};

/// A number is the first coordinate. Empty for a miss.
using Found = std::optional<dvec3>;

Found found(double number) { return dvec3(number, 0, 0); }
Found found(std::optional<double> number) { return number ? found(*number) : std::nullopt; }
Found found(dvec3 v) { return v; }
Found found(const Found& v) { return v; }

glm::dquat unit_turn(double w, dvec3 u) { return glm::normalize(glm::dquat(w, u)); }
dvec3 unit_part(double w, dvec3 u) { return u / std::sqrt(w * w + glm::dot(u, u)); }
std::array<dvec3, 3> axes_of(double w, dvec3 u) {
  const glm::dmat3 m = glm::mat3_cast(unit_turn(w, u));
  return {m[0], m[1], m[2]};
}

struct Pairing {
  std::string_view function;
  std::string_view query;
  std::function<Found(const Inputs&)> call;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define PAIRING(query, function, ...) \
  {#function, query, [](const Inputs& in) { return found(function(__VA_ARGS__)); }}

const std::vector<Pairing>& pairings() {
  static const std::vector<Pairing> kAll{
      PAIRING("quat(t, u) * v", rotate_by_quaternion, unit_turn(in.t, in.u).w, unit_part(in.t, in.u), in.v),
      PAIRING("distance(P, box(A, <r, 1, 2>, quat(t, u)))", distance_to_oriented_box, in.p, in.a,
              {in.r, 1, 2}, unit_turn(in.t, in.u).w, unit_part(in.t, in.u)),
      PAIRING("distance(P, circle(A, r, u))", distance_to_ring, in.p, in.a, in.r, in.u, false),
      PAIRING("distance(P, disc(A, r, u))", distance_to_ring, in.p, in.a, in.r, in.u, true),
      PAIRING("distance(P, cone(A, B, r))", distance_to_cone, in.p, in.a, in.b, in.r),
      // These two are large enough to overlap always.
      PAIRING("signed_distance(box(A, <20, 21, 22>, quat(t, u)), box(B, <r, 25, 9>, quat(r, v)))",
              gap_between_boxes, in.a, {20, 21, 22}, axes_of(in.t, in.u).data(), in.b, {in.r, 25, 9},
              axes_of(in.r, in.v).data()),
      PAIRING("dot(u, v)", dot_product, in.u, in.v),
      PAIRING("cross(u, v)", cross_product, in.u, in.v),
      PAIRING("cross2(u, v)", cross_2d, in.u, in.v),
      PAIRING("triple(u, v, P)", triple_product, in.u, in.v, in.p),
      PAIRING("length(v)", vector_length, in.v),
      PAIRING("unit(v)", unit_vector, in.v),
      PAIRING("project(v, u)", projection, in.v, in.u),
      PAIRING("component(v, u)", component, in.v, in.u),
      PAIRING("slide(v, u)", slide, in.v, in.u),
      PAIRING("reflect(v, u)", bounce, in.v, in.u),
      PAIRING("closest(P, plane(A, u))", foot_on_plane, in.p, in.a, in.u),
      PAIRING("reflect(P, plane(A, u))", mirror_image, in.p, in.a, in.u),
      PAIRING("lerp(A, B, t)", between, in.a, in.b, in.t),
      PAIRING("ratio(P, A, B)", ratio_along, in.p, in.a, in.b),
      PAIRING("angle(u, v)", angle_between, in.u, in.v),
      PAIRING("angle(line(A, u), line(B, v))", acute_angle, in.u, in.v),
      PAIRING("angle(line(A, u), plane(B, v))", angle_to_plane, in.u, in.v),
      PAIRING("forward(t, r)", forward, in.t, in.r),
      PAIRING("yaw(v)", yaw_of, in.v),
      PAIRING("pitch(v)", pitch_of, in.v),
      PAIRING("normal(triangle(A, B, C))", triangle_normal, in.a, in.b, in.c),
      PAIRING("area(triangle(A, B, C))", triangle_area, in.a, in.b, in.c),
      PAIRING("barycentric(P, triangle(A, B, C))", barycentric, in.p, in.a, in.b, in.c),
      PAIRING("height(P, plane(A, u))", standing_height, in.p, in.a, in.u),
      PAIRING("height(P, plane(A, u))\nup y", standing_height_y_up, in.p, in.a, in.u),
      PAIRING("distance(A, B)", point_distance, in.a, in.b),
      PAIRING("distance(P, line(A, v))", distance_to_line, in.p, in.a, in.v),
      PAIRING("signed_distance(P, plane(A, u))", signed_distance_to_plane, in.p, in.a, in.u),
      PAIRING("distance(P, plane(A, u))", distance_to_plane, in.p, in.a, in.u),
      PAIRING("distance(line(A, u), line(B, v))", distance_between_lines, in.a, in.u, in.b, in.v),
      PAIRING("distance(line(A, u), line(B, 2u))", distance_between_lines, in.a, in.u, in.b, 2.0 * in.u),
      PAIRING("closest(P, segment(A, B))", closest_on_segment, in.p, in.a, in.b),
      PAIRING("distance(P, segment(A, B))", distance_to_segment, in.p, in.a, in.b),
      PAIRING("distance(P, box(A, B))", distance_to_box, in.p, glm::min(in.a, in.b), glm::max(in.a, in.b)),
      PAIRING("distance(P, cylinder(A, B, r))", distance_to_cylinder, in.p, in.a, in.b, in.r),
      PAIRING("intersect(line(P, v), plane(A, u))", line_meets_plane, in.p, in.v, in.a, in.u),
      PAIRING("intersect(ray(P, v), triangle(A, B, C))", ray_meets_triangle, in.p, in.v, in.a, in.b, in.c),
      PAIRING("sweep(sphere(P, r), v, plane(A, u))", sphere_reaches_plane, in.p, in.r, in.v, in.a, in.u),
      PAIRING("height(P, triangle(A, B, C))", height_on_triangle, in.p, in.a, in.b, in.c),
      PAIRING("closest(P, triangle(A, B, C))", closest_on_triangle, in.p, in.a, in.b, in.c),
      PAIRING("distance(P, triangle(A, B, C))", distance_to_triangle, in.p, in.a, in.b, in.c),
      PAIRING("distance(segment(P, A), segment(B, C))", distance_between_segments, in.p, in.a, in.b, in.c),
      PAIRING("distance(segment(P, P + v), triangle(A, B, C))", segment_to_triangle, in.p, in.p + in.v, in.a,
              in.b, in.c),
      PAIRING("sweep(sphere(P, r), v, A)", sphere_reaches_point, in.p, in.r, in.v, in.a),
      PAIRING("sweep(sphere(P, r), v, segment(A, B))", sphere_reaches_edge, in.p, in.r, in.v, in.a, in.b),
      PAIRING("sweep(sphere(P, r), v, triangle(A, B, C))", sphere_reaches_face, in.p, in.r, in.v, in.a, in.b,
              in.c),
      {"ray_meets_box", "intersect(ray(P, v), box(A, B))",
       [](const Inputs& in) {
         const std::optional<double> t =
             ray_meets_box(in.p, in.v, glm::min(in.a, in.b), glm::max(in.a, in.b));
         return t ? found(in.p + *t * in.v) : std::nullopt;
       }},
      {"ray_meets_sphere", "intersect(ray(P, v), sphere(C, r))",
       [](const Inputs& in) {
         const std::optional<double> t = ray_meets_sphere(in.p, in.v, in.c, in.r);
         return t ? found(in.p + *t * in.v) : std::nullopt;
       }},
      {"planes_meet", "intersect(plane(A, u), plane(B, v))",
       [](const Inputs& in) { return planes_meet(in.a, in.u, in.b, in.v); }},
      {"plane_through", "plane(A, u)",
       [](const Inputs& in) {
         const glm::dvec4 plane = plane_through(in.a, in.u);
         return found(dvec3(plane) * plane.w / glm::dot(in.u, in.u));
       }},
  };
  return kAll;
}

/// A line is known by its first point, and a plane by its point nearest to the origin.
Found found_in(const Scene& scene) {
  const Value value = test::value_of(scene, "it");
  if (!value.is_defined()) return std::nullopt;
  if (value.type == Type::Plane)
    return to_glm(test::value_of(Scene(scene.text() + "\nO = closest((0, 0, 0), it)"), "O").vec());
  if (is_scalar(value.type)) return found(to_double(value.number()));
  return to_glm(is_shape(value.type) ? shape_parts(value)[0].vec() : value.vec());
}

TEST(Textbook, EachFunctionAgreesWithTheExactQuery) {
  std::mt19937 random(1);
  const auto number = [&] { return (static_cast<double>(random() % 400'001) - 200'000) / 65'536; };
  const auto triple = [&] { return dvec3{number(), number(), number()}; };
  const auto text = [](dvec3 v) { return fmt::format("{}, {}, {}", v.x, v.y, v.z); };
  std::set<std::string_view> compared;
  for (const Pairing& pairing : pairings()) {
    for (std::uint32_t trial = 0; trial < 200 && !HasFailure(); ++trial) {
      if (trial >= test::trials(200) && compared.contains(pairing.function)) break;
      const Inputs in{triple(), triple(), triple(), triple(),
                      triple(), triple(), number(), std::abs(number())};
      const Scene scene(fmt::format(
          "P = ({})\nA = ({})\nB = ({})\nC = ({})\nu = <{}>\nv = <{}>\nt = {}\nr = {}\nit = {}", text(in.p),
          text(in.a), text(in.b), text(in.c), text(in.u), text(in.v), in.t, in.r, pairing.query));
      SCOPED_TRACE(scene.text());
      const Found exact = found_in(scene);
      const Found plain = pairing.call(in);
      ASSERT_EQ(plain.has_value(), exact.has_value());
      if (!exact || !plain) continue;
      EXPECT_LE(glm::distance(*plain, *exact), 1e-9 * (1 + glm::length(*exact)));
      if (solution_of(test::index_of(scene, "it"), Styles(scene)).code == pairing.function)
        compared.insert(pairing.function);
    }
  }
  EXPECT_THAT(compared, testing::UnorderedElementsAreArray(snippet_names()));
}

TEST(Textbook, EachSnippetCompilesAsItIsCopied) {
  const test::Scratch folder;
  std::string all;
  for (const std::string_view name : snippet_names()) {
    // The first includes count for all, so that the headers are read once. Each still needs its own helpers.
    const std::string snippet = snippet_of(name);
    const std::size_t code = snippet.find("using ");
    if (name == "ray_meets_box") all.insert(0, snippet.substr(0, code));
    all += fmt::format("namespace only_{} {{\n{}}}\n", name, snippet.substr(code));
  }
  test::write(folder / "snippets.cpp", all);
  const test::Finished compiled =
      test::shell("c++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only snippets.cpp", folder.path());
  EXPECT_EQ(compiled.status, 0) << compiled.err;
}

}  // namespace
}  // namespace plumb
