#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "support/manual.h"
#include "support/program.h"

// The manual's scenes, commands and links. Longer examples are run beside the tests of their features.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : fs::directory_iterator(fs::path(SOURCE_FOLDER) / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back("docs/" + entry.path().filename().string());
  }
  return pages;
}

/// A command as the manual writes it, with each placeholder filled and each optional part taken.
std::string concrete(std::string command) {
  for (const auto& [pattern, filling] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(^(\./run|build/plumbline))", "plumbline"},
           {R"( +#.*| > .*|\\\|\w+|\[|\]|\.\.\.|…)", ""},
           {R"(\\-)", "-"},
           {R"(\\\(aq)", "'"},
           {R"(render SCENE -o FILE)", "render SCENE -o figure.png"},
           {R"(-o FILE$)", "-o out.txt"},
           {R"(\bSCENE\b)", "scene.plumb"},
           {R"(\bTRACE\b)", "trace.plumbtrace"},
           {R"(\bLESSON\b|\bNAME\b)", "two-lines"},
           {R"(\bRULE\b)", "'expect P.z = 2'"},
           {R"(\bURL\b)", "https://example.org/"},
           {R"(\bQUERY\b)", "yaw"},
           {R"(\bPROGRAM\b)", "./my_yaw"},
           {R"(^plumbline paste)", R"(printf '1 2 3\n4 5 6\n' | plumbline paste)"}})
    command = std::regex_replace(command, std::regex(pattern), filling);
  return command;
}

class Manual : public ProgramTest {
 protected:
  /// The files that its commands name.
  void write_its_files() const {
    for (const char* name : {"ramp.plumb", "scene.plumb", "FILE.plumb", "skew-lines.plumb"})
      write(folder / name, fenced_blocks("README.md", "plumb").at(0));
    write(folder / "midpoint.plumb", fenced_blocks("docs/writing-a-lesson.md", "plumb").at(0));
    write(folder / "level.obj", "v 0 0 0\nv 4 0 1\nv 0 4 0\nf 1 2 3\n");
    write(folder / "game.c", fenced_blocks("docs/probe.md", "c").at(0));
    write(folder / "yaw.c", std::regex_replace(fenced_blocks("docs/hunt.md", "c").at(0),
                                               std::regex("double yaw = [^;]*"), "double yaw = atan2(y, x)"));
    const Finished made =
        run("cc -I'" SOURCE_FOLDER
            "/src/probe/include' game.c && ./a.out && cp trace.plumbtrace FILE.plumbtrace && "
            "cc yaw.c -o my_yaw -lm");
    ASSERT_EQ(made.status, 0) << made.err;
  }

  /// A window is asked to close once it has drawn a frame.
  [[nodiscard]] Finished run_to_the_end(const std::string& command) const {
    return run(
        "rm -f drawn; export XDG_STATE_HOME=$PWD SDL_VIDEODRIVER=offscreen PLUMBLINE_SCREEN_REPORT=drawn; " +
        command + R"( & until [ -e drawn ] || ! kill -0 $! 2>/dev/null; do sleep 0.02; done
                             [ ! -e drawn ] || kill $!; wait $!)");
  }
};

TEST_F(Manual, TheFunctionReferenceIsCurrent) {
  EXPECT_EQ(run("plumbline functions").out, manual_page("docs/functions.md"))
      << "Run: build/plumbline functions > docs/functions.md";
}

TEST_F(Manual, EverySceneChecks) {
  int scenes = 0;
  for (const std::string& page : manual_pages()) {
    for (const std::string& scene : fenced_blocks(page, "plumb")) {
      ++scenes;
      write(folder / "example.plumb", scene);
      const Finished done = run("plumbline check example.plumb");
      EXPECT_EQ(done.status, 0) << page << ": " << done.out << done.err;
    }
  }
  EXPECT_GE(scenes, 7);
}

TEST_F(Manual, EveryCommandSucceeds) {
  write_its_files();
  // These are a file's first line, a command named in passing, or those that build the project.
  const std::regex no_command(
      R"(plumbline (((trace|recovery) )?1\b.*|frame|check|ARGS|(build|test|prove|verify|fuzz|bench|stress|package|conda|web|windows)\b.*))");
  std::vector<std::string> pages = manual_pages();
  pages.emplace_back("app/package/plumbline.1.in");
  std::set<std::string> commands;
  for (const std::string& page : pages) {
    for (const char* pattern : {R"(`((?:plumbline|\./run|build/plumbline) [^`\n]+)`)",
                                R"(\n *((?:plumbline|\./run) +(?!\\- )[^ #\n].*))"})
      std::ranges::transform(matches(manual_page(page), pattern), std::inserter(commands, commands.end()),
                             concrete);
  }
  std::erase_if(commands, [&](const std::string& command) { return std::regex_match(command, no_command); });
  EXPECT_GE(commands.size(), 45);
  for (const std::string& command : commands) {
    const Finished done = run_to_the_end(command);
    EXPECT_EQ(done.status, 0) << command << "\n" << done.err;
  }
}

TEST_F(Manual, TheReadmesSceneEvaluatesAsItSays) {
  write(folder / "ramp.plumb", fenced_blocks("README.md", "plumb").at(0));
  EXPECT_THAT(run("plumbline eval ramp.plumb").out,
              testing::HasSubstr(matches(manual_page("README.md"), R"(eval ramp.plumb +# (.*))").at(0)));
}

TEST_F(Manual, TheJsonIsWhatEvalPrints) {
  write(folder / "a.plumb",
        "P = (0, 3, 4)\nd = distance(P, plane((0, 0, 1), <-1, 1, 3>))\n"
        "h = height(P, plane((0, 0, 0), <1, 0, 0>))\n");
  EXPECT_EQ(nlohmann::json::parse(run("plumbline eval --json a.plumb").out),
            nlohmann::json::parse(fenced_blocks("docs/command-line.md", "json").at(0)));
}

TEST_F(Manual, TheTranslatedLineIsTheLessons) {
  write(folder / "midpoint.plumb", fenced_blocks("docs/writing-a-lesson.md", "plumb").at(0));
  write(folder / "midpoint.ja.po", fenced_blocks("docs/translation.md", "po").at(0));
  const Finished done = run("plumbline check --lang ja midpoint.plumb");
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out + done.err, testing::Not(testing::HasSubstr("Drag {A}")));
}

TEST_F(Manual, PastesGiveTheLinesShown) {
  const std::vector<std::string> shown = fenced_blocks("docs/pasting.md", "plumb");
  const std::vector<std::string> pasted = matches(manual_page("docs/pasting.md"), R"(`([^`\n]+)` gives th)");
  ASSERT_EQ(pasted.size(), 2);
  for (std::size_t i = 0; i < pasted.size(); ++i)
    EXPECT_EQ(run("echo '" + pasted[i] + "' | plumbline paste").out, shown.at(i + 1));
  EXPECT_EQ(
      run(R"(printf 'name\tx\ty\tz\nA\t1\t0\t0\nB\t0\t2\t0\nC\t0\t0\t3\n' | plumbline paste --as triangle)")
          .out,
      shown.at(0));
}

TEST_F(Manual, TheClassOnSkewLinesPrintsWithNoRepeats) {
  write(folder / "a.plumb", fenced_blocks("docs/teaching.md", "plumb").at(0));
  const Finished varied = run("plumbline worksheet a.plumb --count 8 -o a.html");
  EXPECT_EQ(varied.status, 0);
  EXPECT_EQ(varied.err, "");
  EXPECT_THAT(run("grep -v ^vary a.plumb | plumbline worksheet - --count 3 -o a.html").err,
              testing::HasSubstr("2 of the problems repeat"));
}

TEST_F(Manual, TheReadmeListsEveryPageOnce) {
  const std::vector<std::string> listed =
      matches(manual_page("README.md"), R"(\n\| \[[^\]]+\]\((docs/[^)]+)\))");
  std::vector<std::string> pages = manual_pages();
  std::erase(pages, "README.md");
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(pages));
}

TEST_F(Manual, EveryPictureIsShownAndCanBeRemade) {
  std::string text;
  for (const std::string& page : manual_pages()) text += manual_page(page);
  const std::string script = manual_page("docs/screenshot");
  for (const auto& entry : fs::directory_iterator(fs::path(SOURCE_FOLDER) / "docs/pictures")) {
    EXPECT_TRUE(text.find("pictures/" + entry.path().filename().string() + ")") != std::string::npos)
        << entry;
    EXPECT_TRUE(script.find("[" + entry.path().stem().string() + "]=") != std::string::npos) << entry;
  }
}

TEST_F(Manual, EveryLinkLeadsSomewhere) {
  for (const std::string& page : manual_pages()) {
    for (const std::string& link : matches(manual_page(page), R"(\]\(([\w./#-]+)\))")) {
      const std::size_t hash = std::min(link.find('#'), link.size());
      const fs::path target =
          hash == 0 ? fs::path(page) : fs::path(page).parent_path() / link.substr(0, hash);
      ASSERT_TRUE(fs::exists(SOURCE_FOLDER / target)) << page << ": " << link;
      if (hash == link.size()) continue;
      std::vector<std::string> anchors = matches(manual_page(target), "\n#+ (.*)");
      for (std::string& anchor : anchors) {
        anchor = "#" + std::regex_replace(anchor, std::regex(R"([^\w -])"), "");
        for (char& c : anchor) c = c == ' ' ? '-' : static_cast<char>(std::tolower(c));
      }
      EXPECT_THAT(anchors, testing::Contains(link.substr(hash))) << page << ": " << link;
    }
  }
}

}  // namespace
}  // namespace plumb::test
