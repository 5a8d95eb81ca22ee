#include <gmock/gmock.h>

#include <glm/gtc/quaternion.hpp>

#include "support/scenes.h"
#include "value/case_text.h"
#include "value/engines.h"
#include "value/value_text.h"

namespace plumb {
namespace {

std::string said_to_be(const std::string& expression) { return description_of(test::value_of(expression)); }

TEST(TransformText, SaysWhatAMatrixDoes) {
  EXPECT_EQ(said_to_be("[[1, 0, 0], [0, 0, -1], [0, 1, 0]]"), "a rotation of 90° about the x axis");
  EXPECT_EQ(said_to_be("[[1, 0, 0], [0, 0, 1], [0, -1, 0]]"), "a rotation of -90° about the x axis");
  EXPECT_EQ(said_to_be("[[0, 0, 1], [1, 0, 0], [0, 1, 0]]"),
            "a rotation of 120° about the line along <1, 1, 1>");
  EXPECT_EQ(said_to_be("[[1, 0, 0], [0, 1, 0], [0, 0, -1]]"), "a mirror in the plane z = 0");
  EXPECT_EQ(said_to_be("[[1, 2, 0], [0, 1, 0], [0, 0, 1]]"),
            "a shear along <1, 0, 0> that leaves the plane y = 0 as it is");
  EXPECT_EQ(said_to_be("[[1, 0, 0], [0, 1, 0], [0, 0, 0]]"), "a projection onto the plane z = 0");
  EXPECT_EQ(said_to_be("[[2, 0, 0, 1], [0, 2, 0, 0], [0, 0, 2, 0]]"),
            "a scaling by 2, then a translation by <1, 0, 0>");
  EXPECT_EQ(said_to_be("[[0.866, -0.5, 0], [0.5, 0.866, 0], [0, 0, 1]]"),
            "a rotation of 30° about the z axis, to the rounding of its digits");
  EXPECT_THAT(said_to_be("[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [5, 6, 7, 1]]"),
              testing::HasSubstr("use its transpose"));
}

TEST(TransformText, ReadsBackAsTheSameValue) {
  for (const std::string expression : {"quat_xyzw(0, 0, 0, 2)", "quat_wxyz(1, 2, 3, 4)",
                                       "rotation(<1, 1, 1>, 120°)", "[[1, 1/3, 0], [0, √2, 0], [0, 0, 1]]"}) {
    const std::string text = exact_text(test::value_of(expression)).value_or("none");
    EXPECT_TRUE(test::value_of(std::string(text).append(" == ").append(expression)).boolean()) << text;
  }
}

TEST(TransformText, ABadMatrixNamesItsFault) {
  const auto problem = [](const std::string& line) { return test::problems_of(Scene(line)).at(0); };
  EXPECT_THAT(problem("M = [[1, 0], [0, 1]]"), testing::HasSubstr("not 2×2"));
  EXPECT_THAT(problem("M = [[1, 0, 0], [0, 1], [0, 0, 1]]"),
              testing::HasSubstr("this row has 2 entries, but the first has 3"));
  EXPECT_THAT(problem("v = <1, 0, 0> * scaling(2)"), testing::HasSubstr("a matrix goes first"));
}

TEST(Engines, GlmsAnglesAreThoseThatGlmGives) {
  const glm::dvec3 theirs = glm::eulerAngles(glm::normalize(glm::dquat(4, 1, -2, 3)));
  const auto ours =
      engine_angles(engine_named("GLM"), test::value_of("quat_wxyz(4, 1, -2, 3)").rotation()).angles;
  for (int i = 0; i < 3; ++i) EXPECT_NEAR(to_double(ours[i]), theirs[i], 1e-12);
}

TEST(Engines, UnrealsPitchLiftsTheNoseAndUnitysLowersIt) {
  const auto nose = [](const char* engine, const char* forward) {
    return short_text(
        test::value_of(euler_call(engine_named(engine), {"90°", "0°", "0°"}) + " * " + forward));
  };
  EXPECT_EQ(nose("Unreal", "<1, 0, 0>"), "<0, 0, 1>");
  EXPECT_EQ(
      short_text(test::value_of(euler_call(engine_named("Unreal"), {"60° + 30°", "0°", "0°"}) + " * i")),
      "<0, 0, 1>");
  EXPECT_EQ(nose("Unity", "<0, 0, 1>"), "<0, -1, 0>");
}

TEST(Engines, WriteTheirOwnCode) {
  const geo::Rotation turn = test::value_of("quat_xyzw(0, 0, 3, 4)").rotation();
  EXPECT_EQ(engine_code(engine_named("ROS"), RotationForm::Wxyz, turn),
            "tf2::Quaternion(0.0, 0.0, 0.6, 0.8)");
  EXPECT_EQ(engine_code(engine_named("Eigen"), RotationForm::Xyzw, turn),
            "Eigen::Quaterniond(0.8, 0.0, 0.0, 0.6)");
  EXPECT_EQ(engine_code(engine_named("SciPy"), RotationForm::Matrix, turn),
            "Rotation.from_matrix([[0.28, -0.96, 0.0], [0.96, 0.28, 0.0], [0.0, 0.0, 1.0]])");
}

}  // namespace
}  // namespace plumb
