#include "hunt/judge.h"

#include <gmock/gmock.h>

#include "hunt/protocol.h"
#include "hunt/saved_scene.h"
#include "scene/eval/expectations.h"
#include "support/scenes.h"

// Which lines are right, and the scene that is saved for one that is not.

namespace plumb::hunt {
namespace {

struct Question {
  Query query;
  Case numbers;
  Standard standard;

  Question(const char* text, Case given, Conventions use = {})
      : query(query_of(text, use)), numbers(std::move(given)) {}
  Fault operator()(const std::string& line) const {
    return judge(query, standard, numbers, {Conduct::Answered, line, {}, {}}).fault;
  }
};

TEST(HuntAnswers, AreReadHoweverTheyArePunctuated) {
  const Question cross("cross-product", {{1, 0, 0}, {0, 1.5, 0}});
  for (const char* line :
       {"0 0 1.5", "(0, -0, +1.5)\r", "[0.0,0e0,15E-1]", "vec3(0.0f, 0.0f, 1.5f)", "{0; 0; 0x1.8p+0}",
        "<0\t1e-999 1.5>", "(np.float64(0.0), np.float64(0.0), np.float64(1.5))"})
    EXPECT_EQ(cross(line), Fault::None) << line;
  for (const char* line : {"0 0", "0 0 1.5 0", "0 0 1.5x", "0 0 --1.5", "z = 1.5", "()", "0 0 0x", "true"})
    EXPECT_EQ(cross(line), Fault::Rubbish) << line;
  for (const char* line :
       {"nan", "0 -nan 1.5", "0 0 NaN", "-nan(ind) 0 0", "inf 0 0", "0 -Infinity 0", "0 0 1e999"})
    EXPECT_EQ(cross(line), Fault::NotFinite) << line;
  EXPECT_EQ(cross("0 0 -1.5"), Fault::Wrong);
  EXPECT_EQ(cross("0 0 1.5000001"), Fault::Wrong);
  EXPECT_EQ(cross("1e308 -1e308 0"), Fault::Wrong);
  EXPECT_EQ(cross("None"), Fault::FalseMiss);
}

TEST(HuntAnswers, TestsAndTexts) {
  const Case inside{{1, 1, 5}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
  const Question test("triangle", inside);
  for (const char* line : {"1", "true", "True", "yes", "1.000000"})
    EXPECT_EQ(test(line), Fault::None) << line;
  for (const char* line : {"0", "FALSE", "miss"}) EXPECT_EQ(test(line), Fault::Wrong) << line;
  EXPECT_EQ(test("2"), Fault::Rubbish);
  const Question place("locate", inside);
  EXPECT_EQ(place("\"Inside\""), Fault::None);
  EXPECT_EQ(place("edge"), Fault::Wrong);
  EXPECT_EQ(place("banana"), Fault::Rubbish);
}

TEST(HuntAnswers, AMissMustBeNoticedButAnythingFiniteAnswersNonsense) {
  const Question beside("terrain", {{9, 9, 5}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}});
  for (const char* line : {"none", "miss", "undefined", "null", "-inf"})
    EXPECT_EQ(beside(line), Fault::None) << line;
  EXPECT_EQ(beside("0"), Fault::FalseHit);
  EXPECT_EQ(beside("nan"), Fault::NotFinite);
  const Question parallel("line-plane", {{0, 0, 1}, {1, 0, 0}, {0, 0, 0}, {0, 0, 1}});
  EXPECT_EQ(parallel("none"), Fault::None);
  EXPECT_EQ(parallel("0 0 0"), Fault::FalseHit);
  const Question straight_up("yaw", {{0, 0, 1}});
  EXPECT_EQ(straight_up("none"), Fault::None);
  EXPECT_EQ(straight_up("1.5"), Fault::None);
  EXPECT_EQ(straight_up("nan"), Fault::NotFinite);
}

TEST(HuntAnswers, AnyOfSeveralRightOnesWillDo) {
  const Question behind("yaw", {{-1, 0, 0}}, {.in_degrees = true});
  EXPECT_EQ(behind("180"), Fault::None);
  EXPECT_EQ(behind("-180"), Fault::None);
  EXPECT_EQ(behind("0"), Fault::Wrong);

  const Question planes("two-planes", {{0, 0, 1}, {0, 0, 1}, {0, 2, 0}, {0, 1, 0}});
  EXPECT_EQ(planes("0 2 1 1 0 0"), Fault::None);
  EXPECT_EQ(planes("77 2 1 -0.3 0 0"), Fault::None);
  for (const char* line : {"0 2 0 1 0 0", "0 2 1 1 0.001 0", "0 2 1 0 0 0"})
    EXPECT_EQ(planes(line), Fault::Wrong) << line;
  EXPECT_EQ(planes("none"), Fault::FalseMiss);
  EXPECT_EQ(Question("two-planes", {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}, {0, 0, 1}})("0 0 0 1 0 0"),
            Fault::FalseHit);

  const Question alongside("closest(segment, segment)", {{0, 0, 0}, {4, 0, 0}, {2, 1, 0}, {9, 1, 0}});
  for (const char* line : {"2 1 0", "3.3 1 0", "4 1 0"}) EXPECT_EQ(alongside(line), Fault::None) << line;
  for (const char* line : {"4.1 1 0", "1 1 0", "3 -1 0"}) EXPECT_EQ(alongside(line), Fault::Wrong) << line;

  const Question on_axis("contact_normal(sphere, capsule)",
                         {{1, 0, 0}, {1, 0, 0}, {0, 0, 0}, {4, 0, 0}, {1, 0, 0}});
  for (const char* line : {"0 1 0", "0 0 -1", "0 0.6 0.8"}) EXPECT_EQ(on_axis(line), Fault::None) << line;
  for (const char* line : {"1 0 0", "0.6 0.8 0", "0 2 0"}) EXPECT_EQ(on_axis(line), Fault::Wrong) << line;
}

TEST(HuntAnswers, AWordOrADirectionThatCannotBeRightIsWrong) {
  const Question same("relation(line, line)", {{0, 0, 0}, {1, 0, 0}, {0, 0, 0}, {1, 0, 0}});
  EXPECT_EQ(same("identical"), Fault::None);
  EXPECT_EQ(same("contained"), Fault::Wrong);
  EXPECT_EQ(Question("locate", {{2, 0, 0}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}})("vertex"), Fault::Wrong);

  const std::string line = "0.000000 2.000000 1.000000 0.000000 0.000000 0.000000";
  for (const auto& [size, fault] : {std::pair(1.0, Fault::Wrong), std::pair(1e-4, Fault::None)}) {
    Question planes("two-planes", {{0, 0, 1}, {0, 0, size}, {0, 2, 0}, {0, size, 0}});
    planes.standard.style.learn(read_answer(planes.query, line).value_or(Answer{}));
    EXPECT_EQ(planes(line), fault) << size;
  }
}

TEST(HuntAnswers, OnlyExactMindsTheBoundary) {
  Question on_edge("triangle", {{2, 0, 0}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}});
  EXPECT_EQ(on_edge("false"), Fault::None);
  on_edge.standard.is_exact = true;
  EXPECT_EQ(on_edge("false"), Fault::Wrong);
  EXPECT_EQ(on_edge("true"), Fault::None);
}

TEST(HuntAnswers, ARayAlongAFaceMayMeetItAnywhere) {
  // But for the rounding of the quaternion, the ray starts in a face, and leaves that at (1, 1, 0.75).
  const Case along{{0, 0, 0},
                   {4, 4, 3},
                   {-2.5, 0, 7.5},
                   {3, 1, 7.5},
                   {0, -0.31622776601683794, 0},
                   {0.9486832980505138, 0, 0}};
  const Question skims("ray-box", along);
  for (const char* line : {"0 0 0", "0.5 0.5 0.375", "1 1 0.75"}) EXPECT_EQ(skims(line), Fault::None) << line;
  for (const char* line : {"2 2 1.5", "0 0.5 0"}) EXPECT_EQ(skims(line), Fault::Wrong) << line;
  const Question through("ray-box", {{-3, 0, 0}, {1, 0, 0}, {0, 0, 0}, {1, 1, 1}, {0, 0, 0}, {1, 0, 0}});
  EXPECT_EQ(through("-1 0 0"), Fault::None);
  EXPECT_EQ(through("1 0 0"), Fault::Wrong);
}

TEST(HuntAnswers, AToleranceIsASkinForATest) {
  Question apart("overlaps(sphere, sphere)", {{0, 0, 0}, {1, 0, 0}, {2.01, 0, 0}, {1, 0, 0}});
  EXPECT_EQ(apart("true"), Fault::Wrong);
  apart.standard.tolerance = 0.02;
  EXPECT_EQ(apart("true"), Fault::None);
}

TEST(HuntAnswers, OnlyStrictMindsWhatTextbooksLose) {
  // In b² − c, the 1 of r² is lost beside 10¹⁸, so the usual quadratic finds a tangent.
  Question far("intersect(ray, sphere)", {{-1e9, 0, 0}, {1, 0, 0}, {0, 0, 0}, {1, 0, 0}});
  EXPECT_EQ(far("0 0 0"), Fault::None);
  EXPECT_EQ(far("-1000 0 0"), Fault::Wrong);
  far.standard.is_strict = true;
  EXPECT_EQ(far("0 0 0"), Fault::Wrong);
  EXPECT_EQ(far("-1 0 0"), Fault::None);

  // These cross at an angle of 2 × 10⁻⁸. Taken for parallel, they are as far apart as their ends.
  Question shallow("two-segments", {{-1, 0, 0}, {1, 0, 0}, {-1, -2e-8, 0}, {1, 2e-8, 0}});
  EXPECT_EQ(shallow("2e-8"), Fault::None);
  shallow.standard.is_strict = true;
  EXPECT_EQ(shallow("2e-8"), Fault::Wrong);
  EXPECT_EQ(Question("two-segments", {{-1, 0, 0}, {1, 0, 0}, {-1, -2e-4, 0}, {1, 2e-4, 0}})("2e-4"),
            Fault::Wrong);
  // Nothing is squared for a plane.
  EXPECT_EQ(Question("intersect(ray, plane)", {{-1, 0, 2e-8}, {1, 0, -2e-8}, {0, 0, 0}, {0, 0, 1}})("none"),
            Fault::FalseMiss);
}

TEST(HuntAnswers, ATieAtTheOriginIsStillATie) {
  EXPECT_EQ(Question("intersect(ray, plane)", {{0, 0, 0}, {1, 0, 0}, {0, 0, 0}, {0, 0, 1}})("none"),
            Fault::None);
  Case corner{{0, 0, 0}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  corner.meshes = {{4, {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}}};
  EXPECT_EQ(Question("inside-mesh", corner)("false"), Fault::None);
  corner[0] = {0.01, 0.01, 0.01};
  EXPECT_EQ(Question("inside-mesh", corner)("false"), Fault::Wrong);
}

TEST(HuntAnswers, ARayMayMissAMeshsRimButNotASharedEdge) {
  // The corners have 17 digits, so the mesh holds decimals that are not quite these doubles.
  constexpr double kUnit = 0x1p-22;
  Case rim{{0, 0, 0},
           kUnit * Triple{12000, -16000, 12000},
           kUnit * Triple{21000, -35000, 28000},
           kUnit * Triple{0, 0, 28000},
           kUnit * Triple{21000, -27000, 20000}};
  rim.meshes = {{3, {{2, 1, 0}}}};
  Question grazes("ray-mesh", rim);
  grazes.standard.is_strict = true;
  EXPECT_EQ(grazes("none"), Fault::None);
  Case seam{{1, 1, 1}, {0, 0, -1}, {0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}};
  seam.meshes = {{4, {{0, 1, 2}, {0, 2, 3}}}};
  EXPECT_EQ(Question("ray-mesh", seam)("none"), Fault::FalseMiss);
}

TEST(HuntScenes, OpenCleanlyAndExpectTheRightAnswer) {
  for (const NamedQuery& row : named_queries()) {
    for (const Conventions& use : {Conventions{}, Conventions{true, true, false, Up::Y}}) {
      Plan plan;
      plan.query = query_of(row.name, use);
      plan.command = {"./a \"{b}\"\n"};
      const std::string another =
          right_line(plan.query, exact_answer(plan.query, generate(plan.query, 5, 4)));
      for (std::uint64_t index = 0; index < kFamilyCount; ++index) {
        const Case numbers = generate(plan.query, 1, index);
        const std::string right = right_line(plan.query, exact_answer(plan.query, numbers));
        EXPECT_EQ(judge(plan.query, {}, numbers, {Conduct::Answered, right, {}, {}}).fault, Fault::None);
        const Scene scene(
            scene_of(plan, judge(plan.query, {}, numbers, {Conduct::Answered, another, {}, {}})));
        ASSERT_THAT(test::problems_of(scene), testing::IsEmpty()) << scene.text();
        ASSERT_EQ(check_expectations(scene).passed, 1) << scene.text();
      }
    }
  }
}

}  // namespace
}  // namespace plumb::hunt
