#include "system/paths.h"

#include <gmock/gmock.h>

#include "mesh/store.h"
#include "support/scenes.h"
#include "system/files.h"

namespace plumb::test {
namespace {

TEST(WindowsPaths, HaveDrivesSharesAndEitherSlash) {
  EXPECT_EQ(join_path(R"(C:\a)", R"(b\図.plumb)"), "C:/a/b/図.plumb");
  EXPECT_EQ(join_path("C:/a", "D:/b"), "D:/b");
  EXPECT_EQ(join_path("C:/a", R"(\b)"), "C:/b");
  EXPECT_EQ(join_path("//school/maths/a", "/b"), "//school/maths/b");
  EXPECT_EQ(join_path("C:/a", R"(\\school\maths\b)"), "//school/maths/b");
  EXPECT_EQ(parent_folder(R"(C:\a)"), "C:/");
  EXPECT_EQ(parent_folder("C:/"), "C:/");
  EXPECT_EQ(parent_folder("//school/maths/a"), "//school/maths/");
  EXPECT_EQ(parent_folder("//school/maths/"), "//school/maths/");
  EXPECT_EQ(file_name(R"(C:\a.b\c)"), "c");
  EXPECT_EQ(file_name("C:c"), "c");
  EXPECT_EQ(file_extension(R"(a.b\c)"), "");
  EXPECT_EQ(normal_path(R"(\\school\maths\a\..\..\b)"), "//school/maths/b");
  EXPECT_EQ(normal_path(R"(\\?\C:\a)"), "C:/a");
  EXPECT_EQ(normal_path(R"(\\?\UNC\school\maths\a)"), "//school/maths/a");
  EXPECT_EQ(normal_path("../a/../../b"), "../../b");
  EXPECT_TRUE(is_absolute_path("C:/a"));
  EXPECT_TRUE(is_absolute_path(R"(\\school\maths)"));
  EXPECT_FALSE(is_absolute_path("C:a"));
  EXPECT_FALSE(is_absolute_path("/a"));
}

TEST(WindowsPaths, AreComparedInAnyCase) {
  EXPECT_EQ(relative_path("c:/Été/b/c", "C:/éTÉ/d"), "../b/c");
  EXPECT_EQ(relative_path("D:/a", "C:/a"), "");
  EXPECT_TRUE(is_inside_folder("//School/maths/a/b", "//school/MATHS/a"));
  EXPECT_FALSE(is_inside_folder("//school/art/a", "//school/maths"));
}

TEST(WindowsPaths, TheRealOneHasTheCaseThatIsOnTheDisk) {
  const Scratch folder;
  const std::string root = real_path(folder.path().string());
  make_folder(root + "/Maths");
  EXPECT_EQ(real_path(root + R"(\mATHS\x\..\new.plumb)"), root + "/Maths/new.plumb");
  EXPECT_EQ(real_path("C:/"), "C:/");
  EXPECT_EQ(real_path(""), std::filesystem::current_path().generic_string());
  EXPECT_EQ(absolute_path(""), "");
  EXPECT_THAT(drives(), testing::Contains("C:/"));
}

// These look at the text alone, so nothing is contacted.
TEST(WindowsPaths, AFileMayNameOnlyItsOwnServerOrALocalOne) {
  for (const char* path : {"a.obj", "D:/a.obj", "//school/maths/a.obj", R"(\\wsl$\Debian\a.obj)"})
    EXPECT_EQ(untrusted_server_in(path, "C:/scenes"), "") << path;
  EXPECT_EQ(untrusted_server_in("a.obj", "//files.school.invalid/maths"), "");
  EXPECT_EQ(untrusted_server_in("//FILES.school.invalid/art/a.obj", "//files.school.invalid/maths"), "");
  for (const char* path :
       {"//far.invalid/s/a.obj", R"(\\far.invalid\s\a.obj)", R"(\\?\UNC\far.invalid\s\a.obj)"})
    EXPECT_EQ(untrusted_server_in(path, "C:/scenes"), "far.invalid") << path;
  for (const char* path : {"//far@SSL/s/a.obj", "//0/s/a.obj", "//./UNC/far.invalid/s/a.obj",
                           "//?/unc/far.invalid/s/a.obj", "//?/GLOBALROOT/Device/Mup/far.invalid/s/a.obj"})
    EXPECT_NE(untrusted_server_in(path, "C:/scenes"), "") << path;
}

TEST(WindowsPaths, ASceneIsToldWhyItMayNotOpenAStrangersMesh) {
  const Scene scene("M = mesh(\"//far.invalid/s/a.obj\")\n", std::make_shared<MeshStore>("C:/"));
  EXPECT_THAT(problems_of(scene), testing::ElementsAre(testing::HasSubstr(
                                      "it is on far.invalid, and a file may not make Windows sign in")));
}

TEST(WindowsPaths, ASceneIsToldHowToWriteAServersPath) {
  const Scene scene(R"(M = mesh("\\school\maths\ramp.obj"))", std::make_shared<MeshStore>("C:/"));
  EXPECT_THAT(problems_of(scene), testing::ElementsAre(testing::HasSubstr("write //school/maths/ramp.obj")));
}

}  // namespace
}  // namespace plumb::test
