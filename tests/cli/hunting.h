#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "support/program.h"

// What the tests of the hunt share.

namespace plumb::test {

inline std::string between(const std::string& text, const std::string& before, const std::string& after) {
  const std::size_t start = text.find(before);
  if (start == std::string::npos) throw std::runtime_error("no '" + before + "' in: " + text);
  const std::string rest = text.substr(start + before.size());
  return rest.substr(0, rest.find(after));
}

inline std::vector<double> numbers_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<double>(words), {}};
}

/// What a report says of a program that writes through a null pointer, and of one that aborts.
inline std::string segfault() {
  return is_under_wine() ? "crashed with STATUS_ACCESS_VIOLATION" : "crashed with SIGSEGV";
}
inline std::string aborted() { return is_under_wine() ? "exited with status 3" : "crashed with SIGABRT"; }

class Hunt : public ProgramTest {
 protected:
  /// Makes ./NAME from tests/cli/hunted/NAME.c.
  void compile(const std::string& name, const std::string& real = "double") {
    const Finished built = run("cc -std=c99 -DREAL=" + real + " -o " + name +
                               " '" SOURCE_FOLDER "/tests/cli/hunted/" + name + ".c' -lm");
    ASSERT_EQ(built.status, 0) << built.err;
  }

  std::string hunt(const std::string& arguments, int status) {
    const Finished done = run("plumbline hunt " + arguments);
    EXPECT_EQ(done.status, status) << arguments << "\n" << done.out << done.err;
    return done.out + done.err;
  }

  /// The report of a hunt that fails, and saves a scene that checks.
  std::string caught(const std::string& arguments) {
    std::filesystem::remove(folder / "found.plumb");
    const std::string report = hunt("-o found.plumb " + arguments, 1);
    const Finished checked = run("plumbline check found.plumb");
    EXPECT_EQ(checked.out + checked.err, "found.plumb: 1 passed, 0 failed\n") << read(folder / "found.plumb");
    return report;
  }

  static std::vector<double> sent_in(const std::string& report) {
    return numbers_in(between(report, "sent:", "\n"));
  }
};

}  // namespace plumb::test
