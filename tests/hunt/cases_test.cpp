#include <gmock/gmock.h>

#include <cmath>

#include "hunt/generator.h"
#include "hunt/judge.h"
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
  EXPECT_THAT(refusal_of("distance(point, mesh)"), HasSubstr("'mesh' is not a type"));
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
  EXPECT_EQ(hash, 14630448815054542846U);  // GCC and Clang agree on it.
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
