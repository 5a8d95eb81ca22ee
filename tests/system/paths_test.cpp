#include "system/paths.h"

#include <gmock/gmock.h>

#include "support/process.h"
#include "system/files.h"

namespace plumb::test {
namespace {

TEST(Paths, AreTakenApartAndJoinedAsText) {
  EXPECT_EQ(join_path("a", "図.plumb"), "a/図.plumb");
  EXPECT_EQ(join_path("", "b"), "b");
  EXPECT_EQ(join_path("a", "/b"), "/b");
  EXPECT_EQ(parent_folder("a/b.txt"), "a");
  EXPECT_EQ(parent_folder("b.txt"), "");
  EXPECT_EQ(parent_folder("/"), "/");
  EXPECT_EQ(file_name("a/b.txt"), "b.txt");
  EXPECT_EQ(file_extension("a.b/c.tar.gz"), ".gz");
  EXPECT_EQ(file_extension("a.b/.c"), "");
  EXPECT_EQ(with_extension("a/b.plumb", ".ja.po"), "a/b.ja.po");
  EXPECT_EQ(normal_path("a/./b/../c"), "a/c");
  EXPECT_EQ(relative_path("/a/b/c", "/a/d"), "../b/c");
  EXPECT_TRUE(is_inside_folder("/a/..b", "/a"));
  EXPECT_FALSE(is_inside_folder("/ab", "/a"));
  EXPECT_FALSE(is_inside_folder("", "/a"));
}

TEST(Paths, KeepBytesThatAreNotUtf8) {
  const Scratch folder;
  const std::string name = "caf\xE9.\xFF";
  write(folder / name, "text");
  EXPECT_THAT(list_folder(folder.path().string()).names, testing::ElementsAre(name));
  EXPECT_EQ(file_extension(name), ".\xFF");
  EXPECT_EQ(read_regular_file(join_path(folder.path().string(), name), 4), "text");
}

TEST(Paths, TheRealOneFollowsLinksAsFarAsItExists) {
  const Scratch folder;
  const std::string root = std::filesystem::canonical(folder.path()).string();
  make_folder(root + "/a/b");
  std::filesystem::create_symlink("a/b", folder / "link");
  EXPECT_EQ(real_path(root + "/link/../new/file"), root + "/a/new/file");
  EXPECT_EQ(real_path(""), std::filesystem::current_path().string());
  EXPECT_EQ(absolute_path(""), "");
}

}  // namespace
}  // namespace plumb::test
