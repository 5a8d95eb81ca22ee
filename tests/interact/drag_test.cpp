#include "interact/drag.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "figure/ground.h"
#include "interact/history.h"
#include "support/scenes.h"

namespace plumb {
namespace {

using testing::MatchesRegex;

/// A scene seen from above one corner, with a mouse that aims at points in space.
struct Table {
  explicit Table(const std::string& text, const dvec3& eye = {12, 5, 8})
      : scene(text), lens(looking(eye, dvec3(0), {.up = scene.up()}), {800, 600}) {}

  [[nodiscard]] dvec2 pixel(const dvec3& at) const { return lens.pixel_of(at).value_or(dvec2(0)); }

  [[nodiscard]] Drag grab(const dvec3& at, DragKeys keys = {}, dvec2 offset = {0, 0}) const {
    const std::vector<Handle> handles = handles_of(Styles(scene));
    const std::optional<Handle> handle = handle_at(handles, lens, pixel(at) + offset, 1);
    if (!handle) throw std::runtime_error("no handle there");
    return {scene, *handle, lens, pixel(at) + offset, keys};
  }

  /// The first line, after a drag.
  std::string drag(const dvec3& from, const dvec3& to, DragKeys keys = {}) {
    grab(from, keys).move(scene, lens, pixel(to), keys);
    return scene.line(0);
  }

  Scene scene;
  Lens lens;
};

constexpr DragKeys kShift{true, false, {}};
constexpr DragKeys kCtrl{false, true, {}};

TEST(Drag, MovesOnTheLevelAndRoundsToAPixel) {
  EXPECT_EQ(Table("P = (0, 1, 1/3)").drag({0, 1, 1.0 / 3}, {2.3499999, -1, 1.0 / 3}), "P = (2.35, -1, 1/3)");
  EXPECT_EQ(Table("P = (0, 1, 1)\nup y").drag({0, 1, 1}, {2, 1, -1}), "P = (2, 1, -1)");
}

TEST(Drag, ShiftAndAxisLocksChooseOneCoordinate) {
  EXPECT_EQ(Table("P = (0, 1)").drag({0, 1, 0}, {0, 1, 2.5}, kShift), "P = (0, 1, 2.5)");
  EXPECT_THAT(Table("P = (0, 1, 1)").drag({0, 1, 1}, {0.2, 3, 1}, {false, false, 1}),
              MatchesRegex(R"(P = \(0, [23]\.[0-9]+, 1\))"));
}

TEST(Drag, ALevelCameraMovesInThePlaneThatFacesIt) {
  EXPECT_EQ(Table("P = (1, 0, 0)", {14, 1, 0.5}).drag({1, 0, 0}, {1, 2, 1.5}), "P = (1, 2, 1.5)");
}

TEST(Drag, KeepsTheGrabOffsetEvenWhenShiftChanges) {
  Table table("P = (0.123456, 1, 1)");
  const dvec2 offset(6, -5);
  Drag drag = table.grab({0.123456, 1, 1}, {}, offset);
  drag.move(table.scene, table.lens, table.pixel({0.123456, 1, 1}) + offset, {});
  EXPECT_EQ(table.scene.text(), "P = (0.123456, 1, 1)");
  drag.move(table.scene, table.lens, table.pixel({2, 2, 1}) + offset, {});
  drag.move(table.scene, table.lens, table.pixel({2, 2, 1}) + offset, kShift);
  EXPECT_EQ(table.scene.text(), "P = (2, 2, 1)");
  drag.move(table.scene, table.lens, table.pixel({2, 2, 3}) + offset, kShift);
  drag.move(table.scene, table.lens, table.pixel({1, 0, 3}) + offset, {});
  EXPECT_EQ(table.scene.text(), "P = (1, 0, 3)");
}

TEST(Drag, AColumnMovesByItsTip) {
  EXPECT_EQ(Table("M = [[1, 0, 0], [0, 2, 0], [0, 0, 1]]").drag({0, 2, 0}, {-1, 3, 0}),
            "M = [[1, -1, 0], [0, 3, 0], [0, 0, 1]]");
  EXPECT_EQ(Table("M = [[1, 0, 0, 0], [0, 1, 0, -3], [0, 0, 1, 0]]").drag({0, -3, 0}, {2, -1, 0}),
            "M = [[1, 0, 0, 2], [0, 1, 0, -1], [0, 0, 1, 0]]");
}

TEST(Drag, AFaceOfATurnedBoxChangesOneHalfExtent) {
  // After a quarter turn, its own x runs along the world's y.
  EXPECT_EQ(Table("B = box((0, 0, 0), <3, 1, 1>, rotation(<0, 0, 1>, 90°))").drag({0, 3, 0}, {0, 4, 0}),
            "B = box((0, 0, 0), <4, 1, 1>, rotation(<0, 0, 1>, 90°))");
}

/// The scene after the ring round the upright axis has been dragged a twelfth of the way round.
Scene turned_by_ring(const std::string& text) {
  Table table(text);
  for (Handle ring : handles_of(Styles(table.scene))) {
    if (ring.kind != Handle::Kind::Ring || ring.axis.z < 0.99) continue;
    ring = as_seen(ring, table.lens);
    const dvec3 out = ring.at - ring.centre;
    const dvec3 to = ring.centre + std::sqrt(0.75) * out + 0.5 * glm::cross(ring.axis, out);
    Drag(table.scene, ring, table.lens, table.pixel(ring.at), {})
        .move(table.scene, table.lens, table.pixel(to), {});
    break;
  }
  return table.scene;
}

TEST(Drag, ARingTurnsARotationAndKeepsItsForm) {
  EXPECT_EQ(turned_by_ring(R"(R = euler("ZYX", 10°, 20°, 40°))").text(),
            R"(R = euler("ZYX", 40°, 20°, 40°))");
  EXPECT_EQ(turned_by_ring("a = 15°\nR = rotation(<0, 0, 1>, a)").line(0), "a = 45°");
  const Scene quaternion = turned_by_ring("R = quat_xyzw(0, 0, 0, 1)\nv = R * <1, 0, 0>");
  EXPECT_THAT(quaternion.line(0), testing::StartsWith("R = quat_xyzw(0, 0, 0.25"));
  EXPECT_NEAR(to_double(test::value_of(quaternion, "v").vec().y), 0.5, 1e-3);
}

TEST(Drag, StopsShortOfTheHorizon) {
  Table table("P = (0, 0, 0)", {14, 0, 3});
  table.grab(dvec3(0)).move(table.scene, table.lens, {400, 0}, {});
  EXPECT_EQ(table.scene.text(), "P = (0, 0, 0)");
}

TEST(Drag, SnapsToTheGridAndExactlyToSpecialCases) {
  EXPECT_EQ(Table("P = (0, 0, 1)").drag({0, 0, 1}, {1.1, 1.9, 1}, kCtrl), "P = (1, 2, 1)");
  Table plane("P = (0, 0, 1)\nE: 3x + y + z = 6\non = contains(E, P)");
  plane.drag({0, 0, 1}, {1.3, 1.2, 1}, kCtrl);
  EXPECT_TRUE(test::value_of(plane.scene, "on").boolean());
  Table edge("P = (0, 0, 0)\nT = triangle((3, -2), (1, 3), (-3, -3))\nwhere = locate(P, T)");
  edge.drag(dvec3(0), {2.1, 0.37, 0}, kCtrl);
  EXPECT_EQ(test::value_of(edge.scene, "where").text(), "edge");
  Table vectors("v = <0, 2, 0>\nu = <3, 1, 0>\nsame = parallel(u, v)");
  vectors.drag({0, 2, 0}, {1.9, 0.7, 0}, kCtrl);
  EXPECT_TRUE(test::value_of(vectors.scene, "same").boolean());
}

TEST(Drag, SnapsToWhatItSaysAndCanReachEveryGridLine) {
  // From this far the squares are 0.5 wide, and from twice as far, 1.
  for (const auto& [zoom, said] : {std::pair{0.5, "to the grid"}, {1.0, "to half a grid square"}}) {
    Table table("P = (0, 0, 0)", zoom * dvec3(12, 5, 8));
    ASSERT_DOUBLE_EQ(grid_step(table.lens.camera()), zoom);
    Drag drag = table.grab(dvec3(0), kCtrl);
    drag.move(table.scene, table.lens, table.pixel({0.6, 1.6, 0}), kCtrl);
    EXPECT_EQ(table.scene.text(), "P = (0.5, 1.5, 0)");
    EXPECT_EQ(drag.snapped(), said);
  }
}

TEST(Drag, EveryKindOfHandleRewritesItsInput) {
  EXPECT_EQ(Table("n = <0, 0, 2>\nE = plane((1, 1, 0), n)").drag({1, 1, 2}, {2, 0, 2}), "n = <1, -1, 2>");
  const dvec3 right(-5.0 / 13, 12.0 / 13, 0);  // As the eye at (12, 5, 8) sees it.
  EXPECT_EQ(Table("S = sphere((0, 0, 0), 1)").drag(right, 2.5 * right), "S = sphere((0, 0, 0), 2.5)");
  EXPECT_EQ(Table("S = sphere((0, 0, 0), 1)").drag(right, -2.0 * right), "S = sphere((0, 0, 0), 0)");
  EXPECT_EQ(Table("r = 1\nK = cylinder(-k, k, r)").drag(right, 2.0 * right), "r = 2");
  EXPECT_EQ(Table("r = 1\nK = cylinder(-k, k, r)", {0, 12, 5}).drag({-1, 0, 0}, {-2, 0, 0}), "r = 2");
  EXPECT_EQ(Table("t = slider(0.5, 0, 1)\nQ = lerp((0, 0), (0, 4), t)").drag({0, 2, 0}, {0, 3, 0}),
            "t = slider(0.75, 0, 1)");
  EXPECT_EQ(Table("P = (0, 0, 3)\nS = stand(P, plane((0, 0), k))").drag(dvec3(0), {1, 2, 0}),
            "P = (1, 2, 3)");
}

TEST(Drag, MovesAWholeShapeOnlyIfAllItsPointsAreInputs) {
  Table table("A = (0, 0, 0)\nS = segment(A, (0, 2, 1/3))\nT = segment(A, 2A)");
  EXPECT_FALSE(body_handle(table.scene, 2, dvec3(0)));
  Drag(table.scene, body_handle(table.scene, 1, dvec3(0)).value_or(Handle{}), table.lens,
       table.pixel(dvec3(0)), {})
      .move(table.scene, table.lens, table.pixel({1, 1, 0}), {});
  EXPECT_EQ(table.scene.text(), "A = (1, 1, 0)\nS = segment(A, (1, 3, 1/3))\nT = segment(A, 2A)");
}

TEST(History, UndoesAndRedoesWholeGestures) {
  Scene scene("a = 1\n");
  History history(scene);
  for (const char* line : {"a = 2", "a = 11"}) scene.replace_line(0, line);
  history.commit(scene);
  history.commit(scene);
  scene.append_line("a1 = 1");
  history.commit(scene);
  history.undo(scene);
  EXPECT_EQ(scene.text(), "a = 11\n");
  history.undo(scene);
  EXPECT_EQ(scene.text(), "a = 1\n");
  EXPECT_FALSE(history.can_undo());
  history.redo(scene);
  history.redo(scene);
  scene.replace_line(0, "a = 3");
  history.cancel(scene);
  EXPECT_EQ(scene.text(), "a = 11\na1 = 1\n");
}

}  // namespace
}  // namespace plumb
