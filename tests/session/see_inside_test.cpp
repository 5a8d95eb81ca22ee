#include <thread>

#include "interact/camera_occlusion.h"
#include "interact/placing.h"
#include "session/level_fixture.h"
#include "session/trace/follow_trace.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

class SeeingInside : public LevelTest {
 protected:
  /// Where a click in the middle of the picture lands on the mesh.
  dvec3 spot_in_the_middle() {
    const Lens lens = session().camera.goal_lens();
    return point_under(value_of(document().scene(), "M"), lens, lens.size() / 2.0).value_or(dvec3(NAN));
  }

  /// Presses J, and expects the whole of that outline to show, at a fair size.
  void expect_next_fault(const Level& level, const std::vector<dvec3>& outline) {
    press({Key::J});
    const Lens lens = session().camera.goal_lens();
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const dvec3& next = outline[(i + 1) % outline.size()];
      EXPECT_TRUE(is_in_sight((outline[i] + next) / 2.0, level, lens)) << "edge " << i;
      EXPECT_GT(
          glm::distance(lens.pixel_of(outline[i]).value_or(dvec2(0)), lens.pixel_of(next).value_or(dvec2(0))),
          20);
    }
  }

  /// Adds a small tetrahedron that lacks its base, and returns the corners of that hole.
  static std::vector<dvec3> add_tent(Level& level, const dvec3& at) {
    const std::vector<dvec3> base{at, at + dvec3(0.4, 0, 0), at + dvec3(0, 0.4, 0)};
    for (std::size_t i = 0; i < 3; ++i)
      level.triangles.push_back({base[i], base[(i + 1) % 3], at + dvec3(0.1, 0.1, 0.1)});
    return base;
  }
};

TEST_F(SeeingInside, TheCutawayOpensTheRoomAndTheMouseReachesItsFloor) {
  for (const Facing facing : {Facing::In, Facing::Out}) {
    start_in(hall(facing), std::string(kFromAbove) + "h = height((10, 8, 9), M)\n");
    const std::string before = text();
    EXPECT_NEAR(spot_in_the_middle().z, 3, 1e-6);
    press({Key::F6});
    EXPECT_EQ(cutaway().axis, 2);
    EXPECT_THAT(cutaway().level, testing::AllOf(testing::Gt(1), testing::Lt(3)));
    EXPECT_LT(glm::distance(spot_in_the_middle(), dvec3(10, 8, 0)), 1e-6);
    EXPECT_EQ(text(), before);
    EXPECT_EQ(full_text(value_of(document().scene(), "h")), "3");
    for (int turn = 0; turn < 40; ++turn) session().camera.zoom(session().camera.size() / 2.0, 0.8);
    EXPECT_LT(glm::distance(session().camera.goal().target, dvec3(10, 8, 0)), 1e-3);
    press({Key::F6});
    EXPECT_FALSE(shown().cutaway);
  }
}

TEST_F(SeeingInside, TheCutawayGoesOverTheSelectionAndUnderItsCeiling) {
  start_in(hall().box({0, 0, 3.2}, {20, 16, 6.2}, Facing::In), "P = (5, 5, 2.8)\nQ = (5, 5, 4)\n");
  for (const auto& [name, height, ceiling] : {std::tuple("P", 2.8, 3.0), std::tuple("Q", 4.0, 6.2)}) {
    document().selection.select(document().scene().find(name));
    press({Key::F6});
    EXPECT_GT(cutaway().level, height);
    EXPECT_LT(cutaway().level, ceiling);
    press({Key::F6});
  }
}

TEST_F(SeeingInside, KeysMoveTheCutawayWithinTheMeshAndAFloorInThePlaneStays) {
  start_in(hall(), "view from (10, -12, 40) to (10, 8, 0), cutaway z > 1\n");
  press({Key::Plus});
  EXPECT_GT(cutaway().level, 1);
  press({Key::Minus});
  EXPECT_EQ(cutaway().level, 1);
  for (int i = 0; i < 50; ++i) press({Key::Minus});
  EXPECT_EQ(cutaway().level, 0);
  EXPECT_NEAR(spot_in_the_middle().z, 0, 1e-6);
}

TEST_F(SeeingInside, AnUprightCutawayRemovesTheNearSideUntilItIsFlipped) {
  start_in(hall(), "view from (10, -30, 1) to (10, 8, 1)\n");
  perform(action::kCutAcrossY);
  EXPECT_EQ(cutaway(), (Cutaway{1, 8, -1}));
  EXPECT_NEAR(spot_in_the_middle().y, 16, 1e-6);
  press({Key::F6, false, true});
  EXPECT_NEAR(spot_in_the_middle().y, 0, 1e-6);
}

TEST_F(SeeingInside, HiddenBackFacesLetTheMouseThroughButTheFrontOfATwoSidedWallDoesNot) {
  for (const bool is_mirrored : {false, true}) {
    start_in(hall().quad({4, 5, 0}, {12, 0, 0}, {0, 0, 2}).quad({4, 5, 0}, {0, 0, 2}, {12, 0, 0}),
             "view from (9, -30, 1) to (9, 8, 1)\n");
    session().preferences.left_handed = is_mirrored;
    EXPECT_NEAR(spot_in_the_middle().y, 0, 1e-6);
    press({Key::F8});
    EXPECT_NEAR(spot_in_the_middle().y, 5, 1e-6);
    press({Key::F8});
    EXPECT_EQ(shown().back_faces, BackFaces::Coloured);
    EXPECT_NEAR(spot_in_the_middle().y, 0, 1e-6);
  }
}

TEST_F(SeeingInside, ASavedSceneReopensAsItWasSeenWithOneViewLine) {
  start_in(hall());
  for (const Key key : {Key::F6, Key::F7, Key::F8}) press({key});
  session().see_inside.move_cutaway(1.25);
  perform(action::kSave);
  EXPECT_THAT(text(), testing::EndsWith(" to (10, 8, 0), cutaway z > 1.25, see-through, backfaces hidden\n"));
  start_on(folder / "a.plumb");
  EXPECT_EQ(shown(), (MeshView{Cutaway{2, 1.25}, true, BackFaces::Hidden}));
  for (const Key key : {Key::F6, Key::F7, Key::F8, Key::F8}) press({key});
  perform(action::kSave);
  EXPECT_EQ(text(), std::string("M = mesh(\"level.obj\")\n") + kFromAbove);
}

TEST_F(SeeingInside, AViewLineTakesItsOptionsInAnyOrderAndNamesAMistake) {
  start_in(hall(), "a = 2\nview backfaces coloured, cutaway x < -a + 7\n");
  EXPECT_EQ(shown(), (MeshView{Cutaway{0, 5, -1}, false, BackFaces::Coloured}));
  start_in(hall(), "view flat, cutaway z > 1/0\n");
  EXPECT_EQ(shown(), MeshView());
  for (const auto& [line, problem] :
       {std::pair("view cutaway w > 1", "such as z > 3"), std::pair("view cutaway z = 1", "such as z > 3"),
        std::pair("view cutaway z > (1, 2, 3)", "is a number"),
        std::pair("view flat, see-through, see-through", "once each"),
        std::pair("view backfaces red", "'hidden' or 'coloured'")})
    EXPECT_THAT(problems_of(Scene(line)), testing::ElementsAre(HasSubstr(problem))) << line;
}

TEST_F(SeeingInside, TheyHoldFromFrameToFrameOfATrace) {
  file("level.obj", hall().obj());
  start_on(file("a.plumbtrace", std::string("plumbline trace 1\nM = mesh(\"level.obj\")\n") + kFromAbove +
                                    "frame\nA = (1, 1, 1)\nframe\nB = (2, 2, 1)\n"));
  const auto wait_for = [&](const char* name) {
    for (int tries = 0; tries < 6000 && !(document().scene().find(name) && session().see_inside.has_meshes());
         ++tries) {
      follow_trace(document(), session().camera);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    ASSERT_TRUE(document().scene().find(name));
  };
  wait_for("A");
  for (const Key key : {Key::F6, Key::F7, Key::F8}) press({key});
  const MeshView chosen = shown();
  EXPECT_TRUE(chosen.cutaway && chosen.is_see_through && chosen.back_faces == BackFaces::Hidden);
  press({Key::Right});
  wait_for("B");
  EXPECT_EQ(shown(), chosen);
  EXPECT_NEAR(spot_in_the_middle().z, 0, 1e-6);
}

TEST_F(SeeingInside, AFaultInARoomIsShownFromInsideWithNoCutaway) {
  Level level = hall();
  const std::vector<dvec3> hole = add_tent(level, {10, 8, 1});
  start_in(level);
  expect_next_fault(level, hole);
  EXPECT_FALSE(shown().cutaway);
}

TEST_F(SeeingInside, AFaultThatIsWalledInTakesACutawayWhichTheNextGivesBack) {
  Level level = hall().box({4.8, 4.8, 0.8}, {5.6, 5.6, 1.3}, Facing::Out);
  const std::vector<dvec3> walled_in = add_tent(level, {5, 5, 1});
  const std::vector<dvec3> in_the_open = add_tent(level, {14, 8, 1});
  start_in(level);
  expect_next_fault(level, walled_in);
  EXPECT_TRUE(shown().cutaway);
  expect_next_fault(level, in_the_open);
  EXPECT_FALSE(shown().cutaway);
}

TEST_F(SeeingInside, AFaultShowsInAParallelViewAndFromUnderTheUsersCutaway) {
  Level level = hall();
  const std::vector<dvec3> hole = add_tent(level, {10, 8, 2});
  for (const char* view :
       {"view orthographic from (0, 0, 9) to (9, 9, 0)\n", "view flat\n", "view cutaway z > 1\n"}) {
    SCOPED_TRACE(view);
    start_in(level, view);
    expect_next_fault(level, hole);
  }
}

TEST_F(SeeingInside, AMarkBesideAWallIsSeenFromItsOwnSide) {
  const std::vector<dvec3> mark{{0.1, 8, 0.1}, {0.1, 8, 1.7}, {0.9, 8, 0.1}, {0.9, 8, 1.7}};
  const Level thick = hall().box({-0.3, -0.3, -0.3}, {20.3, 16.3, 3.3}, Facing::Out);
  for (const Level& level : {hall(), hall(Facing::Out), thick}) {
    start_in(level, "view from (-7, 8, 4) to (0.5, 8, 0.9)\n");
    const Camera clear = with_clear_view(session().camera.goal(), document().figure().meshes, mark);
    for (const dvec3& point : mark) EXPECT_TRUE(is_in_sight(point, level, {clear, {800, 600}}));
  }
}

}  // namespace
}  // namespace plumb::test
