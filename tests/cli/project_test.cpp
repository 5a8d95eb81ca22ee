#include <gmock/gmock.h>

#include <algorithm>

#include "support/manual.h"

// The tree itself: its layers.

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

}  // namespace
}  // namespace plumb::test
