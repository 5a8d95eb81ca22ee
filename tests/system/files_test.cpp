#include "system/files.h"

#include <gmock/gmock.h>

#include "support/process.h"

namespace plumb::test {
namespace {

class SystemFiles : public testing::Test {
 protected:
  [[nodiscard]] std::string at(const std::string& name) const { return folder / name; }

  Scratch folder;
};

TEST_F(SystemFiles, AreToldFromFoldersAndLinks) {
  write(at("file"), "abc");
  std::filesystem::create_symlink("file", at("link"));
  std::filesystem::create_symlink("missing", at("dangling"));
  EXPECT_TRUE(is_regular_file(at("link")));
  EXPECT_TRUE(is_same_file(at("link"), at("file")));
  EXPECT_FALSE(is_same_file(at("missing"), at("missing")));
  EXPECT_TRUE(is_folder(at(".")));
  EXPECT_FALSE(is_regular_file(at(".")));
  EXPECT_FALSE(file_exists(at("dangling")));
  EXPECT_TRUE(is_name_taken(at("dangling")));
  EXPECT_FALSE(is_name_taken(at("missing")));
  EXPECT_EQ(list_folder(at("file")).failure, "Not a directory");
}

TEST_F(SystemFiles, AStampChangesWithTheDateOrTheSize) {
  EXPECT_FALSE(file_stamp(at("file")));
  EXPECT_FALSE(file_stamp(at(".")));
  write(at("file"), "abc");
  const FileStamp first = file_stamp(at("file")).value_or(FileStamp{});
  EXPECT_EQ(first.size, 3U);
  EXPECT_EQ(file_stamp(at("file")), first);
  std::filesystem::last_write_time(at("file"),
                                   std::filesystem::last_write_time(at("file")) - std::chrono::hours(2));
  const FileStamp older = file_stamp(at("file")).value_or(first);
  EXPECT_NE(older, first);
  EXPECT_GT(older.age(), std::chrono::hours(1));
}

TEST_F(SystemFiles, APartIsReadFromPastFourGibibytes) {
  constexpr std::uint64_t kSize = (std::uint64_t{1} << 32U) + 2;
  write(at("sparse"), "abcdef");
  EXPECT_EQ(read_file_part(at("sparse"), 4, 10), "ef");
  EXPECT_TRUE(has_contents(at("sparse"), "abcdef"));
  EXPECT_FALSE(has_contents(at("sparse"), "abcdeg"));
  std::filesystem::resize_file(at("sparse"), kSize);
  EXPECT_EQ(read_file_part(at("sparse"), kSize - 2, 10), std::string(2, '\0'));
  EXPECT_EQ(read_file_part(at("sparse"), kSize, 10), "");
  EXPECT_THROW(read_file(at("sparse"), 100), std::runtime_error);
}

TEST_F(SystemFiles, ACopyReplacesNothing) {
  make_folder(at("a/b"), Access::OwnerOnly);
  EXPECT_EQ(std::filesystem::status(at("a/b")).permissions(), std::filesystem::perms::owner_all);
  save_file(at("a/b/one"), "1");
  copy_to_new_file(at("a/b/one"), at("two"));
  EXPECT_EQ(read(at("two")), "1");
  EXPECT_THROW(copy_to_new_file(at("a/b/one"), at("two")), std::runtime_error);
  remove_file(at("two"));
  EXPECT_FALSE(std::filesystem::exists(at("two")));
}

}  // namespace
}  // namespace plumb::test
