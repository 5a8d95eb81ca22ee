#include <gmock/gmock.h>

#include <algorithm>
#include <regex>

#include "support/program.h"

// The tree itself: its layers and its manual.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using Project = ProgramTest;

std::vector<std::string> matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

TEST_F(Project, EachLayerIncludesOnlyThoseBeforeIt) {
  const fs::path source = fs::path(SOURCE_FOLDER) / "src";
  std::vector<std::string> allowed{"embedded"};
  for (const std::string& layer : matches(read(source / "CMakeLists.txt"), R"(\nplumbline_layer\((\w+))")) {
    allowed.push_back(layer);
    for (const auto& file : fs::recursive_directory_iterator(source / layer)) {
      if (!file.is_regular_file()) continue;
      const std::string text = read(file.path());
      for (const std::string& used : matches(text, R"(#include "(\w+))"))
        EXPECT_THAT(allowed, testing::Contains(used)) << file;
      EXPECT_THAT(matches(text, layer == "render" ? "#include <(SDL|imgui)" : "#include <(SDL|imgui|glad)"),
                  testing::IsEmpty())
          << file;
    }
  }
  allowed.emplace_back("probe");  // which stands alone
  const auto folders = std::ranges::count_if(fs::directory_iterator(source),
                                             [](const auto& entry) { return entry.is_directory(); });
  EXPECT_EQ(std::ssize(allowed), folders + 1);
}

TEST_F(Project, TheFunctionReferenceIsCurrent) {
  EXPECT_EQ(run("plumbline functions").out, read(fs::path(SOURCE_FOLDER) / "docs/functions.md"))
      << "Run: build/plumbline functions > docs/functions.md";
}

/// With flags that would ruin the error bounds if they reached the library.
TEST_F(Project, TheLibraryExampleBuildsWithoutTheWindowsDependencies) {
  const std::string page = read(fs::path(SOURCE_FOLDER) / "docs/library.md");
  const std::string program = matches(page, "```cpp\n([^`]*)").at(0);
  write(folder / "CMakeLists.txt", matches(page, "```cmake\n([^`]*)").at(0));
  write(folder / "main.cpp", program);
  fs::create_directory_symlink(SOURCE_FOLDER, folder / "plumbline");
  const Finished built = run("cmake -G Ninja -B out -DCMAKE_CXX_FLAGS=-ffast-math && ninja -C out");
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  std::string expected;
  for (const std::string& line : matches(program, "; +// (.*)")) expected += line + "\n";
  EXPECT_EQ(run("out/game").out, expected);
  EXPECT_EQ(run("grep -ciE 'sdl2|imgui|glad|freetype|libfmt' out/build.ninja").out, "0\n");
}

TEST_F(Project, EverySceneInTheManualChecks) {
  constexpr std::string_view kFence = "```plumb\n";
  int scenes = 0;
  for (const char* page :
       {"README.md", "docs/language.md", "docs/writing-a-lesson.md", "docs/meshes.md", "docs/precision.md"}) {
    const std::string text = read(fs::path(SOURCE_FOLDER) / page);
    for (std::size_t at = text.find(kFence); at != std::string::npos; at = text.find(kFence, at), ++scenes) {
      at += kFence.size();
      write(folder / "example.plumb", text.substr(at, text.find("```", at) - at));
      const Finished done = run("plumbline check example.plumb");
      EXPECT_EQ(done.status, 0) << page << ": " << done.out << done.err;
    }
  }
  EXPECT_GE(scenes, 3);
}

}  // namespace
}  // namespace plumb::test
