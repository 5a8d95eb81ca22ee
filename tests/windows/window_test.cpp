#include "window/window.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <glm/geometric.hpp>

#include "windows/fixture.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

/// These share Wine's display and AppData, so they must run one at a time.
class WindowsWindow : public WindowTest {
 protected:
  void SetUp() override {
    program = SOURCE_FOLDER "/tests/windows/bin/plumbline";
    ASSERT_EQ(run(fmt::format("rm -rf {}/Roaming/Plumbline", kAppData)).status, 0);
  }

  /// Prints the dialog's texts, and closes it.
  std::string dialog() {
    Finished seen;
    EXPECT_TRUE(eventually([&] { return (seen = run(stand_in("read-dialog"))).status == 0; }));
    return seen.out;
  }

  void close_window() { EXPECT_EQ(run(stand_in("close-window")).status, 0); }

  [[nodiscard]] bool is_running() const { return run("pgrep -f 'plumbline.ex[e]'").status == 0; }
};

TEST_F(WindowsWindow, DragSaveAndReopen) {
  write(folder / "図 1.plumb", "P = (0, 3, 4)  # drag me\r\nQ = (3, 0, 0)\r\nd = distance(P, Q)\r\n");
  open("'図 1.plumb'");
  const dvec2 goal = handle_at("P") + dvec2(-70, 45);
  drag(handle_at("P"), goal);
  xdotool("mouseup 1");
  EXPECT_LT(glm::distance(handle_at("P"), goal), 2);
  const std::string dragged = screen()["scene"];
  EXPECT_THAT(dragged, testing::Not(HasSubstr("(0, 3, 4)")));
  xdotool("key ctrl+s");
  text_at("Saved");
  close_window();
  EXPECT_EQ(exit_status(), 0);
  EXPECT_THAT(read(folder / "図 1.plumb"), HasSubstr(dragged.substr(0, dragged.find("me") + 2)));

  open("'図 1.plumb'");
  EXPECT_EQ(settled_screen()["scene"], dragged);
}

TEST_F(WindowsWindow, SettingsAndUnsavedWorkOutlastAKillUnderAppData) {
  write(folder / "a.plumb", "A = (1, 2, 3)\n");
  open("a.plumb");
  command("dark");
  xdotool("key Return");
  catch_up();
  xdotool("type 'B = (7, 8, 9)\r'");
  expect_in_scene("B = (7, 8, 9)");
  EXPECT_TRUE(eventually([&] {
    return run(fmt::format(
                   "cd {}/Roaming/Plumbline && grep -q '7, 8, 9' *.unsaved && grep -q dark settings.json",
                   kAppData))
               .status == 0;
  }));
  kill_program();
  open("");
  text_at("Later");
  xdotool("key Return");
  expect_in_scene("B = (7, 8, 9)");
}

TEST_F(WindowsWindow, ItFollowsATraceThatAGameHoldsOpen) {
  ASSERT_EQ(
      run("mkfifo keys && gcc -I'" SOURCE_FOLDER "/src/probe/include' -o game" + recorder_source()).status,
      0);
  const Process game("cd '" + folder.path().string() + "' && exec ./game game <keys");
  std::ofstream keys(folder / "keys");
  keys << "\n\n" << std::flush;
  ASSERT_TRUE(
      eventually([&] { return read(folder / "trace.plumbtrace").find("1f32") != std::string::npos; }));
  open("trace.plumbtrace");
  text_at("Frame 1 of 2");
  keys << "\n\n\n" << std::flush;
  text_at(" of 5");
}

TEST_F(WindowsWindow, ADroppedFileOpens) {
  ASSERT_EQ(run("/usr/bin/cc -o drop '" SOURCE_FOLDER "/tests/window/tools/drop.c' -lX11").status, 0);
  write(folder / "落とす.plumb", "Dropped = (1, 2, 3)\n");
  open("lesson:point-plane");
  ASSERT_EQ(run(R"(./drop $(xdotool getwindowfocus) "file://$PWD/落とす.plumb" text/uri-list)").status, 0);
  expect_in_scene("Dropped = (1, 2, 3)");
}

TEST_F(WindowsWindow, TheDialogOffersOtherDrivesAndTakesAPathAsExplorerCopiesIt) {
  write(folder / "b.plumb", "Copied = (1, 2, 3)\n");
  open("lesson:point-plane");
  xdotool("key ctrl+o");
  text_at("../");
  xdotool("type 'Z:\\\r'");
  click(text_at("C:/"));
  text_at("windows/");
  std::string path = "Z:" + (folder / "b.plumb").string();
  std::ranges::replace(path, '/', '\\');
  xdotool("type '\"" + path + "\"\r'");
  expect_in_scene("Copied = (1, 2, 3)");
}

TEST_F(WindowsWindow, ItTakesTheDisplaysScale) {
  const auto menu_height_at = [&](int dots_per_inch) {
    EXPECT_EQ(
        run(fmt::format(R"(wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d {} /f)",
                        dots_per_inch))
            .status,
        0);
    open("lesson:point-plane", 1900, 1100);
    const std::array<double, 4> box = control({{"name", "File"}})["box"];
    return box[3] - box[1];
  };
  const double large = menu_height_at(144);
  EXPECT_NEAR(large, 1.5 * menu_height_at(96), 1);
}

TEST_F(WindowsWindow, ADoubleClickLeavesNoConsoleAndItsErrorsGoToADialog) {
  const std::string start = fmt::format("double-click \"{} ", kExe);
  ASSERT_EQ(run(stand_in(start + "\"")).status, 0);
  int has_console = 2;
  EXPECT_TRUE(eventually([&] { return (has_console = run(stand_in("has-console")).status) != 2; }));
  EXPECT_EQ(has_console, 1);
  close_window();
  ASSERT_TRUE(eventually([&] { return !is_running(); }));

  ASSERT_EQ(run(stand_in(start + "図.plumb\"")).status, 0);
  EXPECT_THAT(dialog(), HasSubstr("図.plumb: No such file or directory"));
  EXPECT_TRUE(eventually([&] { return !is_running(); }));
}

TEST_F(WindowsWindow, WithNoOpenGl33ItSaysSoInADialog) {
  Process started("MESA_GL_VERSION_OVERRIDE=2.1 exec '" + program + "' 2>/dev/null");
  EXPECT_THAT(dialog(), HasSubstr("OpenGL 3.3 is not available"));
  EXPECT_EQ(started.wait(), 2);
  // A command has a terminal to say it in, and nobody may be there to close a dialog.
  const Finished drawn = run("MESA_GL_VERSION_OVERRIDE=2.1 plumbline render lesson:point-plane -o a.png");
  EXPECT_EQ(drawn.status, 2);
  EXPECT_THAT(drawn.err, HasSubstr("OpenGL 3.3 is not available"));
}

}  // namespace
}  // namespace plumb::test
