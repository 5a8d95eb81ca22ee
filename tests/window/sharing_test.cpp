#include <gmock/gmock.h>

#include "window/window.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Share : public WindowTest {
 protected:
  /// By Python's zlib.
  std::string scene_in(const std::string& link) {
    write(folder / "link.txt", link);
    write(folder / "unpack.py",
          "import base64, sys, zlib\n"
          "data = open('link.txt').read().strip().split('#scene=')[1]\n"
          "sys.stdout.buffer.write(zlib.decompress(base64.urlsafe_b64decode(data + '=='), -15))\n");
    return run("python3 unpack.py").out;
  }
};

TEST_F(Share, TheCommandPrintsALinkThatHoldsTheScene) {
  write(folder / "a.plumb", "# 距離\r\nP = (1, 2, 3)\r\n");
  const Finished done = run("plumbline share a.plumb --base https://example.org/lab/");
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out, testing::MatchesRegex("https://example.org/lab/#scene=[A-Za-z0-9_-]+\n"));
  EXPECT_EQ(scene_in(done.out), "# 距離\r\nP = (1, 2, 3)\r\n");
}

TEST_F(Share, TheCommandSaysWhatIsMissing) {
  EXPECT_THAT(run("plumbline share lesson:vectors").err, HasSubstr("--base"));
  EXPECT_EQ(run("plumbline share lesson:vectors --base 'my site'").status, 2);
  write(folder / "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  EXPECT_THAT(run("plumbline share a.obj --base example.org").err, HasSubstr("mesh files do not go with it"));
}

TEST_F(Share, TheWindowAsksOnceForTheSiteAndKeepsTheCamera) {
  write(folder / "a.plumb", "P = (1, 2, 3)\nQ = (0, 0, 0)\n");
  open("a.plumb");
  handle_at("P");
  xdotool("key t key ctrl+l");
  control({{"name", "The site's address"}, {"focused", true}});
  xdotool("type 'not one\r'");
  text_at("is not a web address");
  control({{"name", "The site's address"}, {"focused", true}});
  xdotool("type 'example.org/lab/\r'");
  click_on({{"name", "Copy the link"}});
  text_at("Copied the link.");
  const std::string link = clipboard();
  EXPECT_THAT(link, StartsWith("https://example.org/lab/#scene="));
  EXPECT_THAT(scene_in(link), StartsWith("P = (1, 2, 3)\nQ = (0, 0, 0)\nview "));
  EXPECT_EQ(screen()["scene"], "P = (1, 2, 3)\nQ = (0, 0, 0)\n");

  kill_program();
  open("lesson:vectors");
  xdotool("key ctrl+l");
  EXPECT_EQ(control({{"name", "Link"}})["value"], "https://example.org/lab/#lesson=vectors");
  EXPECT_THAT(run("XDG_CONFIG_HOME=$PWD/config plumbline share a.plumb").out,
              StartsWith("https://example.org/lab/#scene="));
}

TEST_F(Share, TheSceneIsSavedIntoTheWebPageThatIsBesideTheProgram) {
  std::filesystem::create_directories(folder / "bin/web");
  program = folder / "bin/plumbline";
  std::filesystem::copy_file(PROGRAM_PATH, program);
  write(folder / "a.plumb", "P = (1, 2, 3)\n");
  open("a.plumb");
  choose("File", {"Save as web page…"});
  control({{"name", "A name or a path"}, {"focused", true}});
  xdotool("key Return");
  text_at("has no web page to put the scene in");
  EXPECT_FALSE(std::filesystem::exists(folder / "a.html"));

  write(folder / "bin/web/plumbline.html", read(SOURCE_FOLDER "/app/web/index.html"));
  control({{"name", "A name or a path"}, {"focused", true}});
  xdotool("key Return");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "a.html"); }));
  const std::string page = read(folder / "a.html");
  const std::size_t begin = page.find("scene=", page.find("plumbline-opens"));
  EXPECT_THAT(scene_in("#" + page.substr(begin, page.find('"', begin) - begin)),
              StartsWith("P = (1, 2, 3)\n"));
}

}  // namespace
}  // namespace plumb::test
