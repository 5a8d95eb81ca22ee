#include <gmock/gmock.h>

#include <cmath>

#include "hunt/generator.h"
#include "hunt/judge.h"
#include "hunt/mesh_shrinking.h"
#include "hunt/selection.h"
#include "hunt/shrink.h"
#include "support/scenes.h"

// Queries, the cases that are made for them, and shrinking.

namespace plumb::hunt {
namespace {

using testing::HasSubstr;

std::string refusal_of(const std::string& text) {
  try {
    query_of(text);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "accepted";
}

/// Of a hundred cases of the family, how many pass a test in the scene language.
int share_of(const Query& query, Family family, const std::string& test) {
  int count = 0;
  for (std::uint64_t round = 0; round < 100; ++round) {
    const Case numbers = generate(query, 1, round * kFamilyCount + static_cast<std::uint64_t>(family));
    const Value value = test::value_of(Scene(definitions_of(query, numbers) + "it = " + test), "it");
    count += value.is_defined() && value.boolean() ? 1 : 0;
  }
  return count;
}

TEST(HuntQueries, EveryLessonHasOne) {
  for (const std::string& lesson : test::lesson_names()) EXPECT_EQ(refusal_of(lesson), "accepted");
}

TEST(HuntQueries, TypesStandForArguments) {
  const Query query = query_of("distance(X: point, triangle) + |X - point|", {.is_flat = true});
  EXPECT_EQ(query.expression, "distance(X, T) + |X - P|");
  const Case numbers{{1, 2, 0}, {0, 0, 0}, {0.1, 0, 0}, {0, 0.25, 0}, {-3, 1e-7, 0}};
  EXPECT_EQ(line_of(query, numbers), "1 2 0 0 0.1 0 0 0.25 -3 1e-07");
  EXPECT_EQ(
      definitions_of(query, numbers),
      "X = (1, 2)\nA = (0, 0)\nB = (0.1f64, 0)\nC = (0, 0.25)\nP = (-3, 1e-07f64)\nT = triangle(A, B, C)\n");
}

TEST(HuntQueries, MistakesAreNamed) {
  EXPECT_THAT(refusal_of("two-line"), HasSubstr("did you mean 'two-lines'"));
  EXPECT_THAT(refusal_of("sweep"), HasSubstr("did you mean 'tunnelling'"));
  EXPECT_THAT(refusal_of("sqrt(2)"), HasSubstr("no arguments"));
  EXPECT_THAT(refusal_of("distance(point, blob)"), HasSubstr("'blob' is not a type"));
  EXPECT_THAT(refusal_of("distanse(point, line)"), HasSubstr("distance"));
  EXPECT_THAT(refusal_of("dot(u: vector, u: vector)"), HasSubstr("twice"));
  EXPECT_THAT(refusal_of("length(x: vector)"), HasSubstr("'x' cannot be"));
  EXPECT_THAT(refusal_of("plane(point, vector)"), HasSubstr("its answer is a plane"));
  for (const char* bad : {"", "yaw(vector", "yaw(line)", "yaw(vector)\nup y", "(: vector", "vector:"})
    EXPECT_NE(refusal_of(bad), "accepted") << bad;
}

TEST(HuntCases, AreWhatTheirFamilySaysInEitherPrecision) {
  for (const bool is_float : {false, true}) {
    const auto query = [&](const char* text) { return query_of(text, {.is_float = is_float}); };
    const Query lines = query("two-lines");
    EXPECT_LT(share_of(lines, Family::Ordinary, "parallel(L, M)"), 5);
    EXPECT_GT(share_of(lines, Family::Parallel, "parallel(L, M)"), 60);
    EXPECT_GT(share_of(lines, Family::NearlyParallel, "0° < angle(L, M) < 8°"), 35);
    EXPECT_EQ(share_of(lines, Family::AxisAligned, "|v| == max(|v.x|, |v.y|, |v.z|)"), 100);
    EXPECT_GT(share_of(lines, Family::Touching, "overlaps(L, M)"), 40);
    EXPECT_EQ(share_of(lines, Family::Tiny, "max(|v|, |A|) < 0.5"), 100);
    EXPECT_GT(share_of(lines, Family::FarAway, "|A| > 100 and |v| < 20"), 95);
    EXPECT_GT(share_of(query("line-plane"), Family::Parallel, "parallel(L, E)"), 50);
    EXPECT_GT(share_of(query("capsules"), Family::Touching, "signed_distance(K, L) == 0"), 40);
    EXPECT_GT(share_of(query("capsules"), Family::NearlyTouching, "0 < |signed_distance(K, L)| < 0.25"), 25);
    EXPECT_GT(share_of(query("box-depth"), Family::OnAnEdge, "|signed_distance(K, L)| < 1e-4"), 90);
    EXPECT_GT(share_of(query("locate"), Family::OnAnEdge, R"(locate(P, T) == "edge")"), 15);
    EXPECT_GT(share_of(query("locate"), Family::OnAnEdge, R"(locate(P, T) == "vertex")"), 5);
    EXPECT_GT(share_of(query("locate"), Family::Collapsed, "area(T) == 0"), 40);
    for (const char* name : {"ray-triangle", "terrain", "tunnelling"}) {
      const int misses = share_of(query(name), Family::Ordinary, "undefined(" + query(name).expression + ")");
      EXPECT_THAT(misses, testing::AllOf(testing::Gt(10), testing::Lt(90))) << name;
    }
  }
}

TEST(HuntCases, StretchAsTheirFamilySaysInEitherPrecision) {
  for (const bool is_float : {false, true}) {
    const auto query = [&](const char* text) { return query_of(text, {.is_float = is_float}); };
    const Query ray = query("intersect(R: ray, T: triangle)");
    const std::string hits = "not undefined(intersect(R, T)) and ";
    EXPECT_GT(share_of(ray, Family::Shallow, hits + "0° < angle(R, T) < 0.5°"), 10);
    EXPECT_GT(share_of(ray, Family::LongRange, hits + "distance(A, T) > 100 perimeter(T)"), 5);
    EXPECT_GT(share_of(ray, Family::Thin, hits + "perimeter(T)^2 > 500 area(T)"), 5);
    EXPECT_GT(share_of(ray, Family::DirectionLength, "|v| > 100 or |v| < 0.01"), 35);
    EXPECT_GT(share_of(ray, Family::DirectionLength, "abs(|v| - 1) < 1e-6"), 10);
    EXPECT_EQ(share_of(ray, Family::Huge, "perimeter(T) > 50"), 100);
    const Query balls = query("overlaps(S: sphere, K: sphere)");
    EXPECT_GT(share_of(balls, Family::MixedScales, "max(r, s) > 100 min(r, s)"), 50);
    EXPECT_GT(share_of(balls, Family::Inside, "|A - B| < abs(r - s)"), 60);
    EXPECT_GT(share_of(balls, Family::BarelyTouching, "0 < |signed_distance(S, K)| < 0.01"), 60);
    EXPECT_GT(share_of(balls, Family::NearMiss, "|signed_distance(S, K)| < 0.2"), 50);
    EXPECT_GT(share_of(balls, Family::Ties, "A == B and r == s"), 10);
  }
}

TEST(HuntCases, HaveNegativeZerosAndCollapsedShapesOnlyInThoseFamilies) {
  const Query query = query_of("intersect(ray, T: triangle)");
  for (std::size_t i = 0; i < kFamilyCount; ++i) {
    int signed_zeros = 0;
    for (std::uint64_t round = 0; round < 100; ++round)
      signed_zeros +=
          (" " + line_of(query, generate(query, 1, round * kFamilyCount + i)) + " ").find(" -0 ") !=
                  std::string::npos
              ? 1
              : 0;
    EXPECT_EQ(signed_zeros > 70, family_of(i) == Family::NegativeZero) << signed_zeros;
    EXPECT_EQ(signed_zeros > 0, family_of(i) == Family::NegativeZero);
    EXPECT_EQ(share_of(query, family_of(i), "area(T) == 0") > 0, family_of(i) == Family::Collapsed)
        << word_for(family_of(i));
  }
}

TEST(HuntMeshes, AreSentAsCountsVerticesAndTriangles) {
  const Query query = query_of("distance(mesh, point) + area(terrain)");
  Case numbers{{7, 8, 9}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 2}, {5, 5, 5}, {6, 5, 5}, {5, 6, 5}};
  numbers.meshes = {{4, {{0, 1, 2}, {2, 1, 3}}}, {3, {{0, 1, 2}}}};
  EXPECT_EQ(line_of(query, numbers),
            "4 2 0 0 0 1 0 0 0 1 0 1 1 2 0 1 2 2 1 3 7 8 9 3 1 5 5 5 6 5 5 5 6 5 0 1 2");
  // The nearest point is the corner (1, 1, 2), and the terrain is half a unit square.
  EXPECT_NEAR(nearest_to(exact_answer(query, numbers)).x, std::sqrt(36.0 + 49 + 49) + 0.5, 1e-14);
}

TEST(HuntMeshes, AreWhatTheirTypeSays) {
  const Query closed = query_of("encloses(closed_mesh, point)");
  const Query terrain = query_of("height(point, terrain)", {.up = Up::Y});
  for (std::uint64_t index = 0; index < 5 * kFamilyCount; ++index) {
    const Case solid = generate(closed, 1, index);
    EXPECT_TRUE(value_in(definitions_of(closed, solid),
                         "closed(M) and flipped(M) == 0 and not encloses(M, P + <1e20, 0, 0>)")
                    .boolean())
        << index;
    EXPECT_TRUE(has_sound_meshes(closed, solid)) << index;
    const Case ground = generate(terrain, 1, index);
    EXPECT_TRUE(value_in(definitions_of(terrain, ground), "flipped(M) == 0 and normal(triangle(M, 1)).y > 0")
                    .boolean())
        << index;
  }
  const Query any = query_of("ray-mesh");
  EXPECT_THAT(share_of(any, Family::Ordinary, "closed(M)"), testing::AllOf(testing::Gt(10), testing::Lt(50)));
  EXPECT_GT(share_of(any, Family::Ordinary, "flipped(M) > 0"), 5);
  EXPECT_GT(share_of(any, Family::Collapsed, "collapsed(M) > 0"), 90);
}

TEST(HuntSelection, ScalesCasesIntoTheRangeOfSizes) {
  const Query query = query_of("intersect(ray, S: sphere)");
  Selection selection;
  selection.sizes = {50, 4000};
  selection.tests = {test_of(query, "not overlaps(A, S)  # It starts outside.")};
  CaseStream stream(query, selection, 1);
  for (int i = 0; i < 200; ++i) {
    const Case c = stream.next().value_or(NumberedCase{}).numbers;
    ASSERT_EQ(c.size(), 4);
    EXPECT_TRUE(c[3].x >= 50 && std::max({c[3].x, largest(c[0]), largest(c[2])}) <= 4000)
        << line_of(query, c);
    EXPECT_TRUE(length_of(c[1]) >= 0.5 && length_of(c[1]) <= 4000) << line_of(query, c);
    EXPECT_GE(length_of(c[0] - c[2]), c[3].x * (1 - 1e-15));
  }
  EXPECT_LT(stream.tried(), 600);
}

TEST(HuntCases, DefineEveryShapeWithTheNumbersThatAreSent) {
  const char* every_type =
      "|vector| + number + sin(angle) + distance(point, line) + distance(ray, segment) + distance(plane, "
      "triangle) + "
      "area(quad) + distance(sphere, capsule) + distance(cylinder, point) + distance(tube, box)";
  for (const Conventions& use : {Conventions{}, Conventions{true, false, true, Up::Y}}) {
    const Query query = query_of(every_type, use);
    for (std::uint64_t index = 0; index < 100; ++index) {
      const Case numbers = generate(query, 2, index);
      const Scene scene(definitions_of(query, numbers));
      for (const Argument& argument : query.arguments)
        ASSERT_TRUE(test::value_of(scene, argument.name).is_defined());
      std::istringstream sent(line_of(query, numbers));
      for (const Input& input : query.inputs) {
        const Value value = test::value_of(scene, input.name);
        for (std::size_t axis = 0; axis < query.size_of(input.part); ++axis) {
          double read = 0;
          sent >> read;
          const Number held = has_axes(input.part) ? value.vec()[axis] : value.number();
          ASSERT_EQ(compare(held, Number::from_double(representable(read, use))), 0) << sent.str();
        }
      }
    }
  }
}

/// A seed that someone has noted must give the same cases on any machine, whatever compiled the program.
TEST(HuntCases, AreFixedByTheSeed) {
  const Query query = query_of("tunnelling");
  std::uint64_t hash = 0;
  for (std::uint64_t index = 0; index < 1000; ++index) {
    for (const char c : line_of(query, generate(query, 7, index)))
      hash = hash * 1099511628211U + static_cast<std::uint64_t>(c);
  }
  EXPECT_EQ(hash, 13319766383709197679U);  // GCC and Clang agree on it.
  EXPECT_NE(line_of(query, generate(query, 7, 0)), line_of(query, generate(query, 8, 0)));
}

TEST(HuntShrinking, KeepsACoincidenceAmongManyNumbers) {
  const Query query = query_of("two-lines");
  const auto is_parallel_and_apart = [](const Case& c) {
    return squared_length(cross(c[1], c[3])) == 0 && squared_length(cross(c[1], c[2] - c[0])) > 0;
  };
  const Case start{{1e6 + 0.375, -7, 12.5}, {1.75, -5.25, 3.5}, {1e6, 2.125, 9}, {-7, 21, -14}};
  const Case small = shrink(query, start, is_parallel_and_apart);
  EXPECT_TRUE(is_parallel_and_apart(small));
  // Two directions and one offset cannot be less than three ones.
  const std::string line = line_of(query, small);
  EXPECT_EQ(std::ranges::count(line, '1'), 3) << line;
  EXPECT_EQ(std::ranges::count(line, '0'), 9) << line;
}

TEST(HuntShrinking, StopsAtARoundNumberPastAThreshold) {
  const Query query = query_of("length");
  const auto shrunk = [&](const Triple& v, const auto& fails) {
    return line_of(query, shrink(query, {v}, [&](const Case& c) { return fails(c[0]); }));
  };
  EXPECT_EQ(shrunk({3.21, 987654.321, -2}, [](const Triple& v) { return v.y > 1500; }), "0 2000 0");
  EXPECT_THAT(shrunk({1.23456e-11, 4e-12, 0}, [](const Triple& v) { return v.x > 0 && v.x < 1e-4; }),
              testing::MatchesRegex("[5-9]e-05 0 0"));
}

TEST(HuntShrinking, KeepsANegativeZeroOnlyWhereItIsNeeded) {
  const Query query = query_of("dot-product");
  const Case small = shrink(query, {{-0.0, 3.7, -0.0}, {-0.0, -0.3, 12}},
                            [](const Case& c) { return is_negative_zero(c[0].z); });
  EXPECT_EQ(line_of(query, small), "0 0 -0 0 0 0");
}

TEST(HuntShrinking, LeavesAClosedMeshATetrahedron) {
  const Query query = query_of("inside-mesh");
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Case small = shrink(query, generate(query, seed, 0), [](const Case&) { return true; });
    EXPECT_TRUE(
        value_in(definitions_of(query, small), "closed(M) and triangles(M) == 4 and volume(hull(M)) > 0")
            .boolean())
        << line_of(query, small);
  }
}

TEST(HuntShrinking, NeverAsksAboutAShapeThatDoesNotExist) {
  const Query query = query_of("distance(tube, box)");
  const Case small = shrink(query, generate(query, 1, 0), [&](const Case& c) {
    EXPECT_TRUE(squared_length(c[1]) > 0 && c[2].x >= 0 && c[3].x <= c[4].x);
    return true;
  });
  EXPECT_EQ(line_of(query, small), "0 0 0 1 0 0 0 0 0 0 0 0 0");
}

}  // namespace
}  // namespace plumb::hunt
