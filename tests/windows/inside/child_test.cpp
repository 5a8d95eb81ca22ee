#include "system/child.h"

#include <gmock/gmock.h>

#include <fstream>

#include "support/process.h"
#include "system/files.h"

namespace plumb::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* kStandIn = BUILD_FOLDER "/stand_in";

std::string all_said_by(Child& child) {
  std::string said;
  const Child::Clock::time_point deadline = Child::Clock::now() + 60s;
  for (std::string more = child.listen(deadline); !more.empty(); more = child.listen(deadline)) said += more;
  return said;
}

std::string failure_to_start(const std::string& program) {
  try {
    const Child child({program});
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

TEST(WindowsChild, GetsEachArgumentAsItIs) {
  const std::vector<std::string> words{"",     "two words", R"(a "b" c)", R"(C:\a b\)", R"(\\"\)",
                                       "図😀", "%PATH%",    "a & b",      "*"};
  std::vector<std::string> command{kStandIn, "arguments"};
  std::string expected;
  for (const std::string& word : words) expected += command.emplace_back(word) + "\n";
  Child child(command);
  EXPECT_EQ(all_said_by(child), expected);
}

TEST(WindowsChild, TakesMoreThanAPipeHoldsWithNoDeadlock) {
  Child child({kStandIn, "copy"});
  std::string sent;
  for (int i = 0; i < 100'000; ++i) {
    const std::string line = std::to_string(i) + "\n";
    child.send(line);
    sent += line;
  }
  child.close_input();
  EXPECT_TRUE(all_said_by(child) == sent);
}

TEST(WindowsChild, EndsWithAStatusOrACrashAndItsLastErrors) {
  const auto ending_of = [](const char* role, const char* argument) {
    Child child({kStandIn, role, argument});
    all_said_by(child);
    const Child::Ending ending = child.ending().value_or(Child::Ending{0, "none"});
    return std::to_string(ending.status) + ending.crash + child.errors();
  };
  EXPECT_EQ(ending_of("exit", "7"), "7");
  EXPECT_EQ(ending_of("exit", "-1"), "-1");
  EXPECT_THAT(ending_of("crash", ""), testing::StartsWith("0STATUS_ACCESS_VIOLATION"));
  EXPECT_THAT(ending_of("complain", ""), testing::EndsWith("\ncomplaint 19998\ncomplaint 19999\n"));
}

TEST(WindowsChild, IsKilledWithWhatItStarted) {
  const Scratch folder;
  const std::string file = folder / "file";
  const auto is_free = [&] { return std::ofstream(file).is_open(); };
  {
    Child child({kStandIn, "hang", file});
    ASSERT_TRUE(eventually([&] { return file_exists(file + ".held"); }));
    EXPECT_EQ(child.listen(Child::Clock::now() + 10ms), "");
    EXPECT_FALSE(child.ending());
    EXPECT_FALSE(is_free());
  }
  EXPECT_TRUE(eventually(is_free));
}

TEST(WindowsChild, ThatCannotStartSaysWhy) {
  const Scratch folder;
  write(folder / "a.py", "print(1)\n");
  write(folder / "a.bat", "echo 1\n");
  EXPECT_EQ(failure_to_start("no-such-program"), "it is not on PATH");
  EXPECT_EQ(failure_to_start(folder / "missing"), "No such file or directory");
  EXPECT_EQ(failure_to_start(folder.path()), "Is a directory");
  EXPECT_EQ(failure_to_start(folder / "a.py"),
            "it is not a program; put what runs it first, as in python a.py");
  EXPECT_EQ(failure_to_start(folder / "a.bat"),
            "it is not a program; put what runs it first, as in cmd /c a.bat");
  EXPECT_THAT(failure_to_start(folder / "a.BAT."), testing::HasSubstr("it is not a program"));
  Child shell({"cmd", "/c", "echo", "found"});
  EXPECT_EQ(all_said_by(shell), "found\r\n");
}

}  // namespace
}  // namespace plumb::test
