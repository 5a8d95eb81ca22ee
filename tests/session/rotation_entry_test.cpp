#include "session/editing/rotation_entry.h"

#include <gmock/gmock.h>

#include "session/fixture.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

class RotationEntry : public SessionTest {
 protected:
  ShownRotation shown() { return rotation_shown_for(document().scene(), 0).value_or(ShownRotation{}); }
  void enter(RotationForm form, const std::string& typed) { shown().enter(document(), form, engine_, typed); }

 private:
  const Engine& engine_ = engine_named("Unity");
};

TEST_F(RotationEntry, ShowsEachForm) {
  start("R = quat_xyzw(0, 0, 3, 4)\n");
  const Engine& engine = engine_named("Unity");
  EXPECT_EQ(shown().text(RotationForm::Xyzw, engine), "0, 0, 0.6, 0.8");
  EXPECT_EQ(shown().text(RotationForm::Wxyz, engine), "0.8, 0, 0, 0.6");
  EXPECT_EQ(shown().text(RotationForm::Matrix, engine), "0.28, -0.96, 0; 0.96, 0.28, 0; 0, 0, 1");
  EXPECT_THAT(shown().text(RotationForm::Euler, engine), testing::StartsWith("0°, 0°, 73.7"));
}

TEST_F(RotationEntry, EachFormCanBeTyped) {
  for (const auto& [form, typed] : {std::pair{RotationForm::Xyzw, "0, 0, 1, 1"},
                                    {RotationForm::Wxyz, "1, 0, 0, 1"},
                                    {RotationForm::Matrix, "0, -1, 0; 1, 0, 0; 0, 0, 1"},
                                    {RotationForm::AxisAngle, "<0, 0, 2>, 90°"},
                                    {RotationForm::Euler, "0, 0, 90"}}) {
    start("B = box((0, 0, 0), <3, 1, 1>, quat_xyzw(0, 0, 0, 1))\nin = contains(B, (0, 3, 0))\n");
    enter(form, typed);
    EXPECT_TRUE(value_of(document().scene(), "in").boolean()) << text();
  }
}

TEST_F(RotationEntry, WhatIsNoRotationChangesNothing) {
  start("R = quat_xyzw(0, 0, 3, 4)\n");
  EXPECT_THROW(enter(RotationForm::Xyzw, "0, 0, 0, 0"), std::runtime_error);
  EXPECT_THROW(enter(RotationForm::Xyzw, "0, 0, 1"), std::runtime_error);
  EXPECT_THROW(enter(RotationForm::Matrix, "1, 1, 0; 0, 1, 0; 0, 0, 1"), std::runtime_error);
  EXPECT_THROW(enter(RotationForm::Matrix, "2, 0, 0; 0, 2, 0; 0, 0, 2"), std::runtime_error);
  EXPECT_EQ(text(), "R = quat_xyzw(0, 0, 3, 4)\n");
}

}  // namespace
}  // namespace plumb::test
