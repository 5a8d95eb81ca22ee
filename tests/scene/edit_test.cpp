#include "scene/edit/edit.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scene/scene_file.h"
#include "support/scenes.h"
#include "system/files.h"

namespace plumb {
namespace {

TEST(Edit, ChangesOnlyTheNumbersThatMoved) {
  Scene scene("# notes\r\nP  = ( 1/3,2.50 )   # mine\r\nbad = (\r\nd = |P|");
  write_coordinates(scene, {0, {}}, {std::nullopt, "0", "2/3"});
  EXPECT_EQ(scene.text(), "# notes\r\nP  = ( 1/3,0, 2/3 )   # mine\r\nbad = (\r\nd = |P|");
  EXPECT_EQ(exact_text(test::value_of(scene, "d")), "√5/3");
}

TEST(Edit, RedefinesInPlaceOrAppends) {
  Scene scene("P   = (1, 2)  # kept\nQ(0, 0)\nd = distance(P, Q)");
  define(scene, "P=(3, 4)");
  define(scene, "Q = 2P");
  define(scene, "e = 2d");
  EXPECT_EQ(scene.text(), "P   = (3, 4)  # kept\nQ = 2P\nd = distance(P, Q)\ne = 2d\n");
  EXPECT_EQ(exact_text(test::value_of(scene, "e")), "10");
}

TEST(Edit, AChangeOfTypeReachesEveryStatement) {
  Scene scene("a = 1\nexpect a = 1");
  define(scene, "a = (1, 2)");
  EXPECT_EQ(scene.diagnostics().size(), 1U);
  define(scene, "a = 2");
  EXPECT_EQ(scene.diagnostics().size(), 0U);
}

TEST(Files, ReadsUtf16AndRefusesBinary) {
  const test::Scratch folder;
  test::write(folder / "little", std::string("\xFF\xFE\xB8\x03=\0\x31\0", 8));
  test::write(folder / "big", std::string("\0a\0=\0\x31", 6));
  test::write(folder / "binary", std::string("\x89PNG\r\n\x1A\n\0\0", 10));
  EXPECT_EQ(read_scene_file(folder / "little"), "θ=1");
  EXPECT_EQ(read_scene_file(folder / "big"), "a=1");
  EXPECT_THAT([&] { read_scene_file(folder / "binary"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("not text")));
  EXPECT_THAT([] { read_scene_file("/dev/zero"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("limit of 32 MiB")));
}

TEST(Files, SavingFollowsALinkKeepsPermissionsAndLeavesNothingBehind) {
  namespace fs = std::filesystem;
  const test::Scratch folder;
  test::write(folder / "real", "old");
  fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(test::read(folder / "real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()), 2);
  EXPECT_THROW(write_file(folder / "missing/file", "new"), std::runtime_error);
}

}  // namespace
}  // namespace plumb
