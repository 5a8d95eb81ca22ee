// The tree against trying every triangle, with the queries on one triangle that the other property tests
// check.

#include <gtest/gtest.h>

#include <random>

#include "geometry/queries/height.h"
#include "geometry/queries/sweep.h"
#include "library/bridge.h"
#include "mesh/proximity.h"
#include "mesh/terrain.h"
#include "property/cases.h"
#include "system/work.h"

namespace plumb::test {
namespace {

using Vec = geo::Vec3<Number>;
using Shape = geo::Shape<Number>;
using ExactTriangle = geo::Triangle<Number>;
using Best = std::optional<OnMesh<Number>>;

Double3 plain(const dvec3& v) { return {v.x, v.y, v.z}; }

/// Triangles among a few awkward points, so that many share corners, overlap, stand upright or collapse.
Soup tangle(Case& made) {
  std::mt19937 random(made.pick(1U << 30U));
  Soup soup;
  soup.is_decimal = made.pick(3) == 0;
  for (int i = 0; i < 7; ++i) soup.vertices.push_back(plain(made.point()));
  soup.triangles.resize(1 + random() % 40);
  for (Corners& corners : soup.triangles)
    std::ranges::generate(corners, [&] { return static_cast<std::uint32_t>(random() % 7); });
  weld(soup);
  return soup;
}

Shape exact_shape(const api::Shape& shape) { return api::Bridge(true).shape_in(shape); }

template <class Measure>
Best min_of_all(const Mesh& mesh, const Measure& measure) {
  Best best;
  for (std::size_t i = 0; i < mesh.size(); ++i) {
    const std::optional<Number> value = measure(mesh.triangle(i));
    if (value && (!best || compare(*value, best->found) < 0)) best = {*value, i};
  }
  return best;
}

void require_same(const Best& found, const Best& truth, bool names_the_first, double tolerance = 0) {
  require(found.has_value() == truth.has_value(), truth ? "it missed" : "it found what is not there");
  if (!found || !truth) return;
  if (tolerance > 0 || !found->found.is_exact() || !truth->found.is_exact()) {
    require_near(to_double(found->found), to_double(truth->found),
                 tolerance + 2 * (found->found.bounded().error + truth->found.bounded().error), "the value");
  } else {
    require(compare(found->found, truth->found) == 0, "the values differ");
  }
  require(!names_the_first || found->triangle == truth->triangle, "it named another triangle");
}

Best as_best(const std::optional<OnMesh<double>>& hit) {
  return hit ? Best({Number::from_double(hit->found), hit->triangle}) : std::nullopt;
}

Best true_ground(const Vec& p, const Mesh& mesh, geo::Up up) {
  const std::size_t u = geo::axis_of(up);
  for (const int sense : {-1, 1}) {
    const Best best = min_of_all(mesh, [&](const ExactTriangle& triangle) {
      const auto foot = geo::stand(p, triangle, up);
      return foot && sense * compare((*foot)[u], p[u]) >= 0 ? std::optional(sense * (*foot)[u])
                                                            : std::nullopt;
    });
    if (best) return Best({sense * best->found, best->triangle});
  }
  return std::nullopt;
}

void check_proximity(const Case& made, const Shape& shape, const Mesh& mesh) {
  bool overlaps = false;
  const Best truth = min_of_all(mesh, [&](const ExactTriangle& triangle) {
    const auto nearest = geo::proximity<Number>(shape, triangle);
    overlaps = overlaps || nearest.overlap;
    return std::optional(nearest.distance);
  });
  const auto found = proximity(shape, mesh);
  const bool is_iterated = geo::is_curved(geo::rounded(shape).core);
  require_same(Best({found->found.distance, found->triangle}), truth, !overlaps && !is_iterated,
               is_iterated ? 1e-11 * made.size() + made.rounding() : 0);
  require(found->found.overlap == overlaps, "the overlap differs");
}

void check_sweep(Case& made, const Shape& solid, const Mesh& mesh) {
  const Vec motion = from_doubles(plain(made.vector()));
  const Best truth = min_of_all(mesh, [&](const ExactTriangle& triangle) {
    const auto t = geo::sweep<Number>(solid, motion, triangle);
    return t ? std::optional(*t) : std::nullopt;
  });
  const auto hit = sweep(solid, motion, mesh);
  require_same(hit ? Best(*hit) : std::nullopt, truth, false);
}

TEST(Property, MeshHeightsAndRaysAgreeWithBruteForce) {
  for_all_cases(
      500,
      [](Case& made) {
        const UnlimitedDigits exact;
        const Mesh mesh(tangle(made));
        const Double3 p = plain(made.point());
        const geo::Up up = made.pick(2) == 0 ? geo::Up::Z : geo::Up::Y;
        // A third of the way between two points is no double.
        const Vec third = (2 * mesh.exactly(p) + mesh.triangle(0).corners[0]) / 3;
        for (const Vec& at : {third, mesh.exactly(p)}) {
          const auto foot = stand(at, mesh, up);
          require_same(foot ? Best({foot->found[geo::axis_of(up)], foot->triangle}) : std::nullopt,
                       true_ground(at, mesh, up), true);
        }
        require_same(as_best(height_at(p, mesh, up)), true_ground(from_doubles(p), mesh, up), true,
                     1e-8 * made.size() + made.rounding() + 1e-300);

        const Double3 direction = made.pick(2) == 0 ? plain(made.vector()) : plain(made.point()) - p;
        const geo::Extent extent =
            largest(direction) == 0 ? geo::Extent::Segment : static_cast<geo::Extent>(made.pick(3));
        const auto true_hit = [&](const geo::Span<Number>& span) {
          return min_of_all(mesh, [&](const ExactTriangle& triangle) {
            const auto hit = geo::intersect<Number>(span, triangle);
            return hit ? std::optional(hit->t) : std::nullopt;
          });
        };
        const geo::Span<Number> span{third, from_doubles(direction) / 3, extent};
        const auto hit = intersect(span, mesh);
        require_same(hit ? Best({hit->found.t, hit->triangle}) : std::nullopt, true_hit(span), true);
        require_same(as_best(first_hit({p, direction, extent}, mesh)),
                     true_hit({from_doubles(p), from_doubles(direction), extent}), true,
                     1e-8 * (made.size() + made.rounding()) / (largest(direction) + 1e-200) + 1e-300);
      },
      40);
}

TEST(Property, MeshDistancesAgreeWithBruteForce) {
  for_all_cases(
      250,
      [](Case& made) {
        const UnlimitedDigits exact;
        const Mesh mesh(tangle(made));
        check_proximity(made, exact_shape(made.shape()), mesh);
      },
      40);
}

TEST(Property, MeshSweepsAndContactsAgreeWithBruteForce) {
  for_all_cases(
      120,
      [](Case& made) {
        const UnlimitedDigits exact;
        const Mesh mesh(tangle(made));
        const Shape solid = made.pick(2) == 0 ? exact_shape(made.make<api::Sphere>())
                                              : exact_shape(made.make<api::Capsule>());
        check_sweep(made, solid, mesh);

        const Contacts found = contacts(solid, mesh, 100);
        std::size_t touching = 0;
        for (std::size_t i = 0; i < mesh.size(); ++i) {
          const auto own = geo::signed_distance<Number>(solid, mesh.triangle(i));
          if (sign(own->signed_distance) > 0) continue;
          ++touching;
          require(
              std::ranges::any_of(
                  found.all, [&](const auto& one) { return compare(one.found.b.point, own->b.point) == 0; }),
              "a contact is missing");
          require(compare(found.all[0].found.signed_distance, own->signed_distance) <= 0,
                  "the first is not the deepest");
        }
        require(found.is_whole && found.all.size() <= touching, "there are too many contacts");
      },
      40);
}

TEST(Property, MeshesMeetPolyhedraAndRoundShapesAsTheirTrianglesDo) {
  for_all_cases(
      160,
      [](Case& made) {
        const UnlimitedDigits exact;
        const Mesh mesh(tangle(made));
        const Shape shape = exact_shape(made.shape(std::array{8, 10, 11, 12, 13, 14, 15, 16}[made.pick(8)]));
        check_proximity(made, shape, mesh);
        if (geo::is_solid(shape)) check_sweep(made, shape, mesh);
      },
      1000);
}

/// The truth is the set of cubes itself. Half-integer points put every ray through edges and corners.
TEST(Property, AMeshOfCubesEnclosesJustThoseCubes) {
  for_all_cases(
      60,
      [](Case& made) {
        const std::uint32_t filled = made.pick(1U << 27U) | 1U;
        Soup soup;
        std::vector<geo::Box<double>> cubes;
        for (std::uint32_t i = 0; i < 27; ++i) {
          const std::array<std::uint32_t, 3> at{i % 3, i / 3 % 3, i / 9};
          const Double3 min{1.0 * at[0], 1.0 * at[1], 1.0 * at[2]};
          if ((filled >> i & 1U) != 0) cubes.push_back({min, min + Double3{1, 1, 1}});
        }
        for (const geo::Box<double>& cube : cubes) {
          Soup one{{},
                   {{0, 2, 3},
                    {0, 3, 1},
                    {4, 5, 7},
                    {4, 7, 6},
                    {0, 1, 5},
                    {0, 5, 4},
                    {2, 6, 7},
                    {2, 7, 3},
                    {0, 4, 6},
                    {0, 6, 2},
                    {1, 3, 7},
                    {1, 7, 5}},
                   false,
                   {}};
          for (std::size_t i = 0; i < 8; ++i) one.vertices.push_back(cube.corner(i));
          soup.append(one);
        }
        if (made.pick(2) == 0) std::swap(soup.triangles[0][0], soup.triangles[0][1]);
        weld(soup);
        const Mesh mesh(std::move(soup));
        for (int trial = 0; trial < 25; ++trial) {
          const Double3 p = 0.5 * Double3{made.pick(9) - 1.0, made.pick(9) - 1.0, made.pick(9) - 1.0};
          const bool inside = std::ranges::any_of(cubes, [&](const geo::Box<double>& cube) {
            return largest(p - cube.min - Double3{0.5, 0.5, 0.5}) <= 0.5;
          });
          require(*encloses(mesh, from_doubles(p)) == inside, "it is on the wrong side");
        }
      },
      25);
}

/// Uneven ground of 45,000 triangles, far from the origin.
Soup rough_ground() {
  Progress unwatched;
  Soup soup = generate_hills({5, 150, 0.7, 9, 30}, geo::Up::Z, unwatched).finish();
  std::mt19937 random(2);
  std::uniform_real_distribution<double> jitter(-0.15, 0.15);
  for (Double3& vertex : soup.vertices)
    vertex = vertex + Double3{500000.123 + jitter(random), -4e6 + jitter(random), 0};
  return soup;
}

/// Each case is four queries: a height and a ray, aimed exactly in a scene's numbers and as nearly as doubles
/// can.
TEST(Property, NoQueryAimedAtASharedEdgeOrVertexIsLost) {
  const Mesh mesh(rough_ground());
  for_all_cases(
      2'500,
      [&](Case& made) {
        const std::size_t index = 2 * (150 * (2 + made.pick(146)) + 2 + made.pick(146)) + made.pick(2);
        const ExactTriangle triangle = mesh.triangle(index);
        const Vec target = triangle.edge(made.pick(3))
                               .at(made.pick(3) == 0 ? 0 : Number(static_cast<int>(made.pick(1000))) / 999);
        const Vec back{Number(static_cast<int>(made.pick(201)) - 100) / 70,
                       Number(static_cast<int>(made.pick(201)) - 100) / 70, 20};
        const auto foot = stand(target + Vec{0, 0, 20}, mesh, geo::Up::Z);
        require(foot && compare(foot->found, target) == 0 && foot->triangle <= index,
                "a height fell through");
        const auto hit = intersect({target + back, -back, geo::Extent::Segment}, mesh);
        require(hit && compare(hit->found.contact.point, target) == 0, "a ray fell through");
        const auto height = height_at(to_double(target + Vec{0, 0, 20}), mesh, geo::Up::Z);
        require_near(height ? height->found : NAN, to_double(target.z), 1e-7, "the height in doubles");
        const auto rough = first_hit({to_double(target + back), to_double(-back), geo::Extent::Ray}, mesh);
        require_near(rough ? rough->found : NAN, 1, 1e-7, "the ray in doubles");
      },
      4);
}

/// The small meshes above have trees of one or two levels.
TEST(Property, ADeepTreeAgreesWithBruteForce) {
  Soup soup = rough_ground();
  soup.is_decimal = false;
  const Mesh mesh(std::move(soup));
  for_all_cases(
      12,
      [&](Case& made) {
        const auto any = [&](double reach) {
          return reach *
                 Double3{made.pick(2001) / 1e3 - 1, made.pick(2001) / 1e3 - 1, made.pick(2001) / 1e3 - 1};
        };
        const Double3 p = mesh.soup().vertices[made.pick(22'801)] + any(2);
        const Double3 q = made.pick(2) == 0 ? p : p + any(3);
        double truth = INFINITY;
        const auto glm_of = [](const Double3& v) { return dvec3(v.x, v.y, v.z); };
        for (std::size_t i = 0; i < mesh.size(); ++i) {
          const auto [a, b, c] = mesh.corners(i);
          // The vertex that p came from is within 3.5, and no triangle is 2 across.
          if (api::distance(api::Segment{glm_of(p), glm_of(q)}, glm_of(a)).value() < 5.5)
            truth = std::min(truth, api::distance(api::Segment{glm_of(p), glm_of(q)},
                                                  api::Triangle{glm_of(a), glm_of(b), glm_of(c)})
                                        .value());
        }
        const Shape shape =
            largest(p - q) == 0 ? Shape(from_doubles(p)) : geo::segment(from_doubles(p), from_doubles(q));
        require_near(to_double(proximity(shape, mesh)->found.distance), truth, 1e-9, "the distance");
        require(first_hit({p, q - p, geo::Extent::Segment}, mesh).has_value() == (truth == 0),
                "the ray and the distance disagree");
      },
      1000);
}

}  // namespace
}  // namespace plumb::test
