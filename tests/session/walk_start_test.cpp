#include "session/level_fixture.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

class StartingToWalk : public LevelTest {
 protected:
  dvec3 foot() { return to_glm(value_of(document().scene(), "S").vec()); }

  /// Presses G, and expects a character at that height, in sight, which then walks its own height ahead.
  void expect_start(const Level& level, double height, const std::string& view = kFromAbove) {
    start_in(level, view);
    press({Key::G});
    ASSERT_TRUE(session().camera.is_walking());
    const dvec3 first = foot();
    const double stature = to_double(value_of(document().scene(), "stature").number());
    EXPECT_NEAR(first.z, height, 1e-9);
    EXPECT_FALSE(session().camera.is_at_eyes());
    for (const double share : {0.3, 0.9})
      EXPECT_TRUE(is_in_sight(first + dvec3(0, 0, share * stature), level, session().camera.lens()));
    for (int tap = 0; tap < 8; ++tap) press({Key::W});
    EXPECT_NEAR(glm::distance(foot(), first), stature, stature / 50);
  }

  static Level field() { return Level().quad({-40, -40, 0}, {100, 0, 0}, {0, 100, 0}); }
};

TEST_F(StartingToWalk, ItStartsUnderTheRoofWhicheverWayTheShellFaces) {
  expect_start(hall(Facing::In), 0);
  expect_start(hall(Facing::Out), 0);
  expect_start(Level().quad({0, 0, 0}, {20, 0, 0}, {0, 16, 0}).quad({0, 0, 3}, {20, 0, 0}, {0, 16, 0}), 0);
}

TEST_F(StartingToWalk, ItStartsNeitherOnNorInAThickRoof) {
  expect_start(hall().box({-2, -2, -2}, {22, 18, 6}, Facing::Out), 0);
}

TEST_F(StartingToWalk, ItStartsOnTheStoreyThatIsInSightAndNotInALoft) {
  Level house;
  for (const double slab : {0.0, 3.0, 6.0, 7.0}) house.box({0, 0, slab - 0.25}, {20, 16, slab}, Facing::Out);
  expect_start(house, 3);
  expect_start(house, 0, "view from (10, -12, 40) to (10, 8, 0), cutaway z > 2\n");
}

TEST_F(StartingToWalk, ItTurnsToFaceAlongACorridor) {
  expect_start(Level().box({0, 7, 0}, {40, 9, 2.6}, Facing::In), 0);
}

TEST_F(StartingToWalk, ItFitsAWideLevelThatIsNotInMetres) {
  expect_start(Level().box({-4000, -4000, 0}, {4000, 4000, 192}, Facing::In), 0);
}

TEST_F(StartingToWalk, OnOpenGroundItEntersAHouseButStaysOnABridgeOrABlock) {
  expect_start(field().box({4, 2, 0.125}, {16, 14, 3}, Facing::In), 0.125);
  expect_start(field().box({0, 2, 3}, {20, 14, 3.5}, Facing::Out), 3.5);
  expect_start(field().box({4, 2, 0}, {16, 14, 3}, Facing::Out), 3);
  expect_start(field().box({-20, -20, -1}, {40, 40, 3}, Facing::Out), 3);
}

TEST_F(StartingToWalk, ItStartsOnTopOfABlockOfTerrain) {
  Level block = Level().quad({0, 0, -4}, {0, 20, 0}, {20, 0, 0});
  const auto top = [](int x, int y) { return dvec3(x, y, 0.3 * std::sin(0.7 * x) * std::cos(0.45 * y)); };
  for (int x = 0; x < 20; ++x) {
    for (int y = 0; y < 20; ++y) {
      block.triangles.push_back({top(x, y), top(x + 1, y), top(x + 1, y + 1)});
      block.triangles.push_back({top(x, y), top(x + 1, y + 1), top(x, y + 1)});
    }
  }
  start_in(block);
  press({Key::G});
  EXPECT_NEAR(foot().z, 0, 0.3);
}

TEST_F(StartingToWalk, TheCharacterStaysInSightWhenItStopsAndIsNeverCutAway) {
  expect_start(hall(), 0);
  press({Key::Escape});
  EXPECT_TRUE(is_in_sight(foot() + dvec3(0, 0, 1), hall(), session().camera.goal_lens()));
  perform(action::kCutAcrossZ);
  session().see_inside.move_cutaway(0.1);
  press({Key::G});
  EXPECT_TRUE(is_in_sight(foot() + dvec3(0, 0, 1.6), hall(), session().camera.lens()));
  EXPECT_LT(cutaway().level, 3);
}

TEST_F(StartingToWalk, AFileWithYPlainlyUpIsStoodUprightUnlessTheSceneSaysOtherwise) {
  start_on(file("level.obj", hall().obj(true)));
  press({Key::G});
  EXPECT_THAT(text(), HasSubstr("up y"));
  EXPECT_EQ(foot().y, 0);
  start("up z\nM = mesh(\"level.obj\")\n");
  press({Key::G});
  EXPECT_EQ(document().scene().up(), Up::Z);
  // Its walls are larger than its floor.
  start_on(file("corridor.obj", Level().box({0, 0, 0}, {40, 2, 4}, Facing::In).obj()));
  press({Key::G});
  EXPECT_EQ(document().scene().up(), Up::Z);
}

}  // namespace
}  // namespace plumb::test
