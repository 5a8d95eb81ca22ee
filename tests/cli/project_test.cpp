#include <gmock/gmock.h>

#include <algorithm>

#include "support/manual.h"

// The tree itself: its layers, and what would not compile on another platform.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;

TEST(Project, EachLayerIncludesOnlyThoseBeforeIt) {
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

/// The sources of the program whose code, apart from comments and strings, has the pattern. The probe stands
/// alone.
std::vector<std::string> sources_with(const std::string& pattern) {
  const Finished found = shell(
      R"(grep -rlP --include=*.h --include=*.cpp --exclude-dir=probe '^[^"/]*()" + pattern + ")' app src",
      SOURCE_FOLDER);
  EXPECT_EQ(found.err, "");
  return matches(found.out, "(.+)\n");
}

TEST(Project, OnlyTheSystemLayerKnowsThePlatform) {
  const auto all_in = [](const char* folder) {
    return testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::StartsWith(folder)));
  };
  EXPECT_THAT(sources_with(R"(#include <(unistd|poll|spawn|sys/\w+|fontconfig/\w+)\.h>)"),
              all_in("src/system/posix/"));
  EXPECT_THAT(sources_with(R"(#include <(fcntl|io)\.h>)"),
              testing::Each(testing::MatchesRegex("src/system/(posix|windows)/.*")));
  EXPECT_THAT(sources_with(R"(#include <windows\.h>)"), testing::ElementsAre("src/system/windows/win32.h"));
  EXPECT_THAT(sources_with(R"(std::(filesystem|j?thread|async)\b|#include <fstream>)"),
              all_in("src/system/"));
}

TEST(Project, NothingAssumesTheSizeOfLongOrUsesANameThatWindowsDefines) {
  // GMP's own functions take a long.
  EXPECT_THAT(sources_with(R"(\blong\b(?! double))"), testing::ElementsAre("src/number/rational.cpp"));
  EXPECT_THAT(sources_with(R"(\b(near|far)\b)"), testing::IsEmpty());
}

}  // namespace
}  // namespace plumb::test
