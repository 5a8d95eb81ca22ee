#include "session/fixture.h"

namespace plumb::test {
namespace {

using Choosing = SessionTest;

TEST(Selection, FollowsNamesThroughEditsAndDropsWhatIsGone) {
  Scene scene("a = 1\nb = 2\nc = 3\n");
  int changes = 0;
  Selection selection(scene, [&] { ++changes; });
  selection.toggle(2);
  selection.toggle(0);
  EXPECT_THAT(selection.objects(), testing::ElementsAre(2, 0));
  EXPECT_EQ(changes, 2);
  scene = Scene("c = 3\nb = 2\n");
  EXPECT_THAT(selection.objects(), testing::ElementsAre(0));
  EXPECT_FALSE(selection.contains(1));
}

TEST(Selection, AClickChoosesOneAndASecondOnItChoosesNone) {
  const Scene scene("a = 1\nb = 2\n");
  Selection selection(scene, [] {});
  selection.click(0, false);
  selection.click(1, true);
  EXPECT_THAT(selection.objects(), testing::ElementsAre(0, 1));
  selection.click(1, false);
  EXPECT_THAT(selection.objects(), testing::ElementsAre(1));
  selection.click(1, false);
  EXPECT_EQ(selection.last(), std::nullopt);
}

TEST_F(Choosing, TabMovesOnAndAfterSpaceItAdds) {
  start("a = 1\nb = 2\nc = 3\n");
  press(KeyPress{Key::Tab, false, true});
  EXPECT_EQ(selected(), "c");
  press({Key::Tab});
  EXPECT_EQ(selected(), "a");
  press({Key::Space});
  press({Key::Tab});
  press({Key::Tab});
  EXPECT_EQ(selected(), "a and c");
  press({Key::Escape});
  EXPECT_EQ(selected(), "");
}

TEST_F(Choosing, ARenamedObjectStaysSelected) {
  start("a = 1\nb = a + 1\n");
  document().selection.select(0);
  session().object_editor.rename("first");
  EXPECT_EQ(text(), "first = 1\nb = first + 1\n");
  EXPECT_EQ(selected(), "first");
}

TEST_F(Choosing, AnotherObjectEndsTheSteppingThroughTheLast) {
  start("A = (0, 0, 0)\nB = (3, 4, 0)\nd = distance(A, B)\n");
  document().selection.select(2);
  perform(action::kNextStep);
  EXPECT_EQ(document().study.steps_shown, 1);
  document().selection.select(0);
  EXPECT_EQ(document().study.steps_shown, std::nullopt);
}

}  // namespace
}  // namespace plumb::test
