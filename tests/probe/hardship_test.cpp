#include <csignal>

#include "probe/writers.h"

// The probe neither harms its host nor loses what it was given.

namespace plumb::test {
namespace {

class ProbeHardship : public ProbeWriters {
 protected:
  void SetUp() override { ASSERT_TRUE(builds("gcc -std=c99 -pthread" + host("stress.c"))); }

  /// The host ends well, and is told once why recording stopped.
  void expect_stopped(const std::string& command, const std::string& reason) const {
    const Finished done = run("{ " + command + "; }; cat status");
    EXPECT_EQ(done.out, "0\n") << command;
    EXPECT_THAT(done.err, testing::MatchesRegex("plumbline: stopped recording to [^\n]*: " + reason + "\n"))
        << command;
  }
};

TEST_F(ProbeHardship, EachRunStartsTheNamedFileAfreshWithAHeaderOfItsOwn) {
  ASSERT_EQ(run("./host && head -n 1 trace.plumbtrace >first && PLUMBLINE_TRACE= ./host").status, 0);
  EXPECT_EQ(counted(), 10'000U);
  EXPECT_FALSE(read(folder / "trace.plumbtrace").starts_with(read(folder / "first")));
  ASSERT_EQ(run("PLUMBLINE_TRACE='my trace' ./host").status, 0);
  EXPECT_EQ(lines("my trace").size(), 10'000U);
}

TEST_F(ProbeHardship, ThreadsAndChildrenDoNotMixTheirLines) {
  for (const char* command :
       {"timeout -s KILL 60 ./host threads", "timeout -s KILL 60 ./host forks",
        "PLUMBLINE_TRACE=/dev/stdout timeout -s KILL 60 ./host threads | cat >trace.plumbtrace",
        "ulimit -f 100000; timeout -s KILL 60 ./host forks"}) {
    SCOPED_TRACE(command);
    ASSERT_EQ(run(command).status, 0);
    expect_four_writers();
  }
}

TEST_F(ProbeHardship, AKillOrACrashLosesNoCallThatReturned) {
  expect_a_kill_to_lose_nothing();
  EXPECT_EQ(run("ulimit -c 0; ./host crash").status, 128 + SIGABRT);
  EXPECT_EQ(counted(), 100U);
}

TEST_F(ProbeHardship, TheHostOutlivesAFullDiskAndAPathThatCannotBeWritten) {
  expect_stopped("PLUMBLINE_TRACE=/dev/full ./host; echo $? >status", "No space left on device");
  expect_stopped("PLUMBLINE_TRACE=no/folder ./host; echo $? >status", "No such file or directory");
  expect_stopped("PLUMBLINE_TRACE=. ./host; echo $? >status", "Is a directory");
}

TEST_F(ProbeHardship, TheHostOutlivesAPipeThatIsClosedUnreadOrStalled) {
  const std::string piped = "{ PLUMBLINE_TRACE=/dev/stdout timeout -s KILL 60 ./host; echo $? >status; }";
  expect_stopped(piped + " | head -n 5 >/dev/null", "Broken pipe");
  expect_stopped("rm status; " + piped + " | until [ -e status ]; do sleep 0.1; done",
                 "Connection timed out");
  expect_stopped("mkfifo unread; PLUMBLINE_TRACE=unread timeout -s KILL 60 ./host; echo $? >status",
                 "No such device or address");
  // The message itself meets the closed pipe.
  EXPECT_EQ(run(piped + " 2>&1 | head -n 5 >/dev/null; cat status").out, "0\n");
}

TEST_F(ProbeHardship, TheHostOutlivesAFileSizeLimitAndTheTraceEndsWithAWholeLine) {
  expect_stopped("./host limit; echo $? >status", "File too large");
  EXPECT_GT(counted(), 10U);
  EXPECT_GT(std::filesystem::file_size(folder / "trace.plumbtrace"), 4500U);
  expect_stopped("./host late-limit; echo $? >status", "File too large");
  EXPECT_EQ(counted(), 100U);
}

/// A write that stands in for the C library's runs out of room in mid-line, and later has room again.
TEST_F(ProbeHardship, ADiskThatFillsInMidLineLeavesNoTornLineAndNoGap) {
  write(folder / "disk.c", R"(#include <sys/types.h>
ssize_t __real_write(int, const void*, size_t);
ssize_t __wrap_write(int file, const void* text, size_t size) {
  static int calls;
  return __real_write(file, text, ++calls == 52 ? 5 : size);
})");
  ASSERT_TRUE(builds("gcc -pthread disk.c -Wl,--wrap=write" + host("stress.c")));
  expect_stopped("./host; echo $? >status", "No space left on device");
  EXPECT_EQ(counted(), 50U);
}

TEST_F(ProbeHardship, TheTraceDoesNotTakeThePlaceOfAClosedStream) {
  EXPECT_EQ(run("./host closed-output").status, 0);
  EXPECT_EQ(counted(), 1U);
}

using ProbeFile = ProbeTest;

constexpr const char* kTalker = R"(#include <plumbline/probe.h>
int main(void) {
  if (write(1, "before\n", 7) < 0) return 1;
  PLUMB_FRAME();
  return write(1, "after\n", 6) < 0;
})";

TEST_F(ProbeFile, AFileThatTheProgramWasHandedIsAddedTo) {
  write(folder / "a.c", kTalker);
  ASSERT_TRUE(builds("gcc -std=c99 a.c"));
  const std::string all = "before\nplumbline\nframe\nafter\n";
  const std::string kept = "old\nplumbline\nframe\n";
  for (const auto& [command, expected] : std::initializer_list<std::pair<std::string, std::string>>{
           {"/dev/stdout ./host >>log", "old\n" + all},
           {"/dev/stdout ./host >log", all},
           {"/dev/stdout ./host | cat >>log", "old\n" + all},
           {"/proc/self/fd/1 ./host >>log", "old\n" + all},
           {"log ./host >>log", "old\n" + all},
           {"link ./host >>log", "old\n" + all},
           {"/dev/stderr ./host 2>>log", kept},
           {"/dev/fd/7 ./host 7>>log", kept},
           {"/dev/stdin ./host <log", "old\n"}}) {
    write(folder / "log", "old\n");
    ASSERT_EQ(run("ln -sf /dev/stdout link; PLUMBLINE_TRACE=" + command).status, 0) << command;
    EXPECT_EQ(run("cut -d ' ' -f 1 log").out, expected) << command;
  }
}

TEST_F(ProbeFile, AFileThatIsNotATraceIsLeftAlone) {
  write(folder / "a.c", kTalker);
  ASSERT_TRUE(builds("gcc -std=c99 a.c"));
  for (const std::string text : {"v 0 0 0\n", "p", "plumbline 1\nP = (1, 2, 3)\n"}) {
    write(folder / "mine", text);
    const Finished done = run("PLUMBLINE_TRACE=mine ./host");
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.err, "plumbline: stopped recording to mine: it holds something other than a trace\n");
    EXPECT_EQ(read(folder / "mine"), text);
  }
  for (const std::string text : {"", "plumbline trace 1\nr = 1\n", "\xEF\xBB\xBFplumbline trace 1\r\n"}) {
    write(folder / "mine", text);
    ASSERT_EQ(run("PLUMBLINE_TRACE=mine ./host").status, 0);
    EXPECT_THAT(statements("mine"), testing::ElementsAre("frame"));
  }
}

}  // namespace
}  // namespace plumb::test
