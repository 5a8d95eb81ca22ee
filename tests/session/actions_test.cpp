#include <set>

#include "session/fixture.h"
#include "support/manual.h"

namespace plumb::test {
namespace {

using Acting = SessionTest;

TEST(Actions, EachIdNamesOneActionAndEachActionOfTheMenusHasAnId) {
  std::set<std::string_view> names;
  for (const Action* action : all_actions()) {
    EXPECT_TRUE(names.insert(action->id.name).second) << action->id.name;
    EXPECT_THAT(std::string(action->id.name), testing::MatchesRegex("[a-z]+\\.[a-z_]+"));
    EXPECT_EQ(&action_of(action->id), action);
  }
  const std::vector<std::string> declared =
      matches(read(SOURCE_FOLDER "/src/session/actions/action_ids.h"), R"re(ActionId k\w+\("(.*)"\))re");
  for (const std::string& name : declared) EXPECT_TRUE(names.contains(name)) << name << " is in no menu";
  EXPECT_EQ(names.size(), declared.size() + tools().size());
  EXPECT_EQ(action_of(ActionId("build.triangle")).label, "Triangle");
}

TEST(Actions, AShortcutIsSpelledAsOnTheKeyboard) {
  EXPECT_EQ(shortcut_text(action_of(action::kRedo).shortcut), "Ctrl+Shift+Z");
  EXPECT_EQ(shortcut_text(action_of(action::kNextScene).shortcut), "Ctrl+PageDown");
  EXPECT_EQ(shortcut_text(action_of(action::kFilter).shortcut), "/");
  EXPECT_EQ(shortcut_text({Key::F12}), "F12");
  EXPECT_EQ(shortcut_text({Key::Down}), "Down");
  EXPECT_EQ(shortcut_text(action_of(action::kRedefine).shortcut), "");
}

TEST_F(Acting, EveryShortcutOfASceneLeadsToItsOwnAction) {
  start("a = 1\n");
  for (const Action* action : all_actions()) {
    if (action->shortcut.key == Key::None || action->id.name.starts_with("trace.")) continue;
    EXPECT_EQ(session().actions.for_key(action->shortcut), action) << action->id.name;
  }
}

TEST_F(Acting, ATraceTakesItsKeysFromTheOtherMenus) {
  start("a = 1\n");
  EXPECT_FALSE(session().actions.is_enabled(action::kNextMark));
  EXPECT_FALSE(session().actions.is_on(action::kFollow));
  session().navigator.open(file("a.plumbtrace", "plumbline trace 1\nframe\nA = (0, 0, 1)\n"));
  EXPECT_EQ(session().actions.for_key({Key::N})->id, action::kNextMark);
  EXPECT_EQ(session().actions.for_key({Key::Home})->id, action::kFirstFrame);
  EXPECT_EQ(session().actions.for_key({Key::H}), nullptr);
}

TEST_F(Acting, AnActionWaitsForTheQueueAndADisabledOneIsNotQueued) {
  start("A = (1, 2, 3)\n");
  session().actions.perform(action::kHide);
  EXPECT_TRUE(session().edits.is_empty());
  document().selection.select(0);
  session().actions.perform(action::kHide);
  EXPECT_FALSE(session().actions.is_on(action::kHide));
  session().run_edits();
  EXPECT_TRUE(session().actions.is_on(action::kHide));
  EXPECT_THAT(text(), testing::HasSubstr("hidden"));
}

TEST_F(Acting, AHeldKeyRepeatsOnlyWhatIsMeantTo) {
  start("a = 1\n");
  document().enter("b = 2");
  press({Key::N, true, false, false, true});
  EXPECT_EQ(session().documents.all().size(), 1);
  press({Key::Z, true, false, false, true});
  EXPECT_EQ(text(), "a = 1\n");
}

TEST_F(Acting, CopyTakesTheSelectionOrElseTheScene) {
  start("A = (1, 2, 3)\n");
  perform(action::kCopy);
  EXPECT_EQ(clipboard, "A = (1, 2, 3)\n");
  document().selection.select(0);
  perform(action::kCopy);
  EXPECT_EQ(clipboard, "(1, 2, 3)");
  EXPECT_EQ(session().messages.text(), "Copied (1, 2, 3)");
}

TEST_F(Acting, AnEnginesAxesSetBothTheUpAxisAndTheHandedness) {
  start("A = (1, 2, 3)\n");
  perform(action::kUnityAxes);
  for (const ActionId id : {action::kUnityAxes, action::kYUp, action::kLeftHanded})
    EXPECT_TRUE(session().actions.is_on(id)) << id.name;
  for (const ActionId id : {action::kGodotAxes, action::kUnrealAxes, action::kZUp})
    EXPECT_FALSE(session().actions.is_on(id)) << id.name;
  perform(action::kZUp);
  EXPECT_TRUE(session().actions.is_on(action::kUnrealAxes));
}

}  // namespace
}  // namespace plumb::test
